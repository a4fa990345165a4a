"""Choose the searches that suit a position.

A *family* is a module or package of the solver with searches made for certain rules. They leave out
moves, so they can be trusted only under the rules that `FAMILIES` lists for them. The general
family plays all other rules. A family is imported when it is first needed, and has two functions
that take a position:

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
from diavolo.search_tools.comparing_rules import with_only_what_decides_moves
from diavolo.solver.results import Search, SearchOutcome, Solution

ANY_VALUE = None
_ProgressSearch = Generator[None, None, Solution | SearchOutcome]


class SupportedRules(NamedTuple):
    """For each field that decides which moves are legal, the supported values or `ANY_VALUE`."""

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
    face_down: Container[bool] | None = (True,)  # whether all but each pile's top card is
    cells: Container[int] | None = (0,)
    carries: Container[str] | None = ("run",)

    def include(self, rules: Rules) -> bool:
        values = with_only_what_decides_moves(rules)._asdict()
        values |= {"piles": len(rules.piles), "face_down": values["face_down"] is None}
        return all(
            allowed is ANY_VALUE or values[field] in allowed
            for field, allowed in self._asdict().items()
        )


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
GENERAL_FAMILY = Family(
    "general",
    SupportedRules._make(ANY_VALUE for _ in SupportedRules._fields),
    find_progress_slice_limit=300,
)


def family_for(position: Position) -> Family:
    return _family_supporting(_rules_in_force(position))


def _rules_in_force(position: Position) -> Rules:
    """Legal moves depend on the redeals that are left, not on those that the game began with."""
    return position.rules._replace(redeals=position.redeals_left)


@lru_cache(maxsize=32)
def _family_supporting(rules: Rules) -> Family:
    suitable = (family for family in FAMILIES if family.supports.include(rules))
    return next(suitable, GENERAL_FAMILY)
