"""Choose the searches that suit a position.

A *family* is a module or package of the solver with searches made for certain rules. They leave out
moves, so they can be trusted only under the rules that `FAMILIES` lists for them. A family is
imported when it is first needed, and has two functions that take a position:

- `find_win` searches for a win.
- `find_progress` searches for a way to turn a face-down card, or to win if there is no such card.
  Its verdict is "winnable" if it finds one.
"""

from __future__ import annotations

from collections.abc import Container, Generator
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from diavolo.core.cards import SUITS
from diavolo.core.position import Position
from diavolo.core.rules import Rules
from diavolo.row_dealing import MAX_PILES
from diavolo.solver.results import Search, SearchOutcome, Solution
from diavolo.words import Fact

ANY_VALUE = None
_ProgressSearch = Generator[None, None, Solution | SearchOutcome]


class NoSearchFor(Fact, key="solver.no_search_for"):
    """No family supports the rules, and the search of every legal move did not finish."""

    fields: list[str]  # the fields of `Rules` that keep them from the nearest family


class SupportedRules(NamedTuple):
    """For each field of `Rules` but its id, the values that a family supports, or `ANY_VALUE`."""

    decks: Container[int] | None = (2,)
    piles: Container[int] | None = range(1, 21)  # how many there are; their sizes never matter
    foundations: Container[int] | None = (4,)
    by_colour: Container[bool] | None = (False,)
    sequences: Container[int] | None = (0,)
    draw: Container[int] | None = (1,)
    deals_rows: Container[bool] | None = (False,)
    redeals: Container[int | None] | None = (None,)
    take_back: Container[bool] | None = (True,)
    suits: Container[str] | None = (SUITS,)
    builds: Container[str] | None = ("alternate",)
    runs: Container[str] | None = ("alternate",)
    kings_only: Container[bool] | None = (True,)
    deals_to_spaces: Container[bool] | None = (True,)
    runs_leave: Container[bool] | None = ANY_VALUE  # no legal move depends on it

    def unsupported_fields(self, rules: Rules) -> list[str]:
        values = rules._asdict() | {"piles": len(rules.piles)}
        return [
            field
            for field, allowed in self._asdict().items()
            if allowed is not ANY_VALUE and values[field] not in allowed
        ]


class Family(NamedTuple):
    name: str
    supports: SupportedRules
    find_progress_slice_limit: int = (
        2500  # how long `find_progress` may run: about a quarter of a second
    )
    find_progress_borrowed_from: str = ""  # another family whose `find_progress` this one uses

    def find_win(self, position: Position) -> Search:
        search: Search = import_module(f"diavolo.solver.{self.name}").find_win(position)
        return search

    def find_progress(self, position: Position) -> _ProgressSearch:
        module = import_module(f"diavolo.solver.{self.find_progress_borrowed_from or self.name}")
        search: _ProgressSearch = module.find_progress(position)
        return search


_ROW_DEALING_RULES = SupportedRules(
    piles=range(1, MAX_PILES + 1),
    draw=ANY_VALUE,
    deals_rows=[True],
    redeals=ANY_VALUE,
    take_back=[False],
)
FAMILIES = (
    Family(
        "diavolo",
        SupportedRules(by_colour=[True], sequences=[4], redeals=[None, *range(100)]),
        find_progress_slice_limit=8000,
    ),
    Family("rouge_et_noir", _ROW_DEALING_RULES._replace(by_colour=[True], sequences=[4])),
    Family("double_klondike", SupportedRules(foundations=[8])),
    # The one-deck search needs to know every card, and a search for progress may not.
    Family(
        "klondike",
        SupportedRules(decks=[1], draw=range(1, 6)),
        find_progress_borrowed_from="double_klondike",
    ),
    Family(
        "spider",
        _ROW_DEALING_RULES._replace(
            foundations=[0],
            sequences=[8],
            suits=["S", "HS", "CDHS"],
            builds=["any"],
            runs=["suit"],
            kings_only=[False],
            deals_to_spaces=[False],
        ),
    ),
)
EXHAUSTIVE_FAMILY = Family(
    "exhaustive",
    SupportedRules._make(ANY_VALUE for _ in SupportedRules._fields),
    find_progress_slice_limit=500,
)


def family_for(position: Position) -> Family:
    return _family_supporting(_rules_in_force(position))


def unsupported_fields(position: Position) -> list[str]:
    """The fields of its rules that keep a position from the nearest family; none if one fits."""
    rules = _rules_in_force(position)
    return min((family.supports.unsupported_fields(rules) for family in FAMILIES), key=len)


def _rules_in_force(position: Position) -> Rules:
    """Legal moves depend on the redeals that are left, not on those that the game began with."""
    return position.rules._replace(redeals=position.redeals_left)


@lru_cache(maxsize=32)
def _family_supporting(rules: Rules) -> Family:
    suitable = (family for family in FAMILIES if not family.supports.unsupported_fields(rules))
    return next(suitable, EXHAUSTIVE_FAMILY)
