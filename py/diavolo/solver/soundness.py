"""How a family of searches states the rules that its arguments hold for."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from diavolo.core.cards import SUITS
from diavolo.core.games import Rules
from diavolo.words import Fact

ANY = None
UP_TO_TWENTY = range(1, 21)  # as many piles as the notation can name


class NoSearchFor(Fact, key="solver.no_search_for"):
    """No family is sound for the rules, and the search of every move did not end."""

    fields: list[str]  # of `Rules`, in which they differ from those of the nearest family


class SoundFor(NamedTuple):
    """For each field of `Rules` but its id, the values allowed, or `ANY`."""

    decks: Container[int] | None
    piles: Container[int] | None  # how many there are; their sizes never matter
    foundations: Container[int] | None
    by_colour: Container[bool] | None
    sequences: Container[int] | None
    draw: Container[int] | None
    deals_rows: Container[bool] | None
    redeals: Container[int | None] | None
    take_back: Container[bool] | None
    suits: Container[str] | None = (SUITS,)
    builds: Container[str] | None = ("alternate",)
    runs: Container[str] | None = ("alternate",)
    kings_only: Container[bool] | None = (True,)
    deals_to_spaces: Container[bool] | None = (True,)
    runs_leave: Container[bool] | None = ANY  # no legal move depends on it

    def misfits(self, rules: Rules) -> list[str]:
        """The fields whose values are not allowed."""
        values = rules._asdict() | {"piles": len(rules.piles)}
        return [
            field
            for field, allowed in self._asdict().items()
            if allowed is not ANY and values[field] not in allowed
        ]
