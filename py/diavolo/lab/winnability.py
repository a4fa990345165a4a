"""Whether the solver wins a deal within a budget, which is the test for every list of deals.

A budget counts work and not seconds, so every machine gives the same answer.
"""

from __future__ import annotations

import atexit
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from typing import NamedTuple

from diavolo.core import Game, Position, Rules
from diavolo.core.daily import BASE_36_DIGITS
from diavolo.lab.errors import RecipeError
from diavolo.lab.row_dealing.c_port import CPortProcess, running_c_port
from diavolo.solver.families import family_for
from diavolo.solver.results import Search, Verdict
from diavolo.solver.shortening import shortened_line
from diavolo.solver.solving import run_with_slice_limit

BUDGET_MULTIPLES = 1, 4, 16  # each is tried only if the one before wins no candidate
DIGITS_PER_LINE = 100


class Budget(NamedTuple):
    """Slices of the solver or, if there is a width, the widest beam of the C port's search."""

    slices: int = 0
    beam_width: int = 0
    # Whether the slices also pay for taking the plainly pointless moves out of the line.
    includes_tidying: bool = False

    def times(self, multiple: int) -> Budget:
        return self._replace(slices=self.slices * multiple, beam_width=self.beam_width * multiple)


ROW_DEALING_BUDGET = Budget(beam_width=8)


def verdict(game_id: str, budget: Budget, number: int) -> Verdict:
    """A deal is called winnable only once `core` has replayed the line."""
    if budget.beam_width:
        played = _beam_search(game_id, budget.beam_width).play(number)
        if not played.won:
            return "unknown"
        played.replayed()
        return "winnable"
    start = Game.deal(game_id, number)
    found = run_with_slice_limit(_search(start.position, budget.includes_tidying), budget.slices)
    if found.verdict == "winnable" and not start.replay(found.moves).won:
        raise RecipeError(f"The solver's line for deal {number} of {game_id} does not win")
    return found.verdict


def _search(position: Position, includes_tidying: bool) -> Search:
    found = yield from family_for(position).find_win(position)
    if includes_tidying and found.verdict == "winnable":
        yield from shortened_line(position, found.moves)
    return found


def is_won(game_id: str, budget: Budget, number: int) -> bool:
    return verdict(game_id, budget, number) == "winnable"


def first_won_digit(
    candidates: Sequence[int], budget: Budget, wins: Callable[[Budget, int], bool]
) -> str:
    """The base-36 digit of the first candidate that is won, with a larger budget if need be."""
    for multiple in BUDGET_MULTIPLES:
        for digit, number in zip(BASE_36_DIGITS, candidates, strict=True):
            if wins(budget.times(multiple), number):
                return digit
    raise RecipeError(
        f"The solver won neither deal {candidates[0]} nor the next {len(candidates) - 1} "
        "candidates, so it needs a larger budget"
    )


def digits_as_text(digits: str) -> str:
    """A list's file. Only a full line ends, so a longer list starts with the same bytes."""
    lines = (digits[at : at + DIGITS_PER_LINE] for at in range(0, len(digits), DIGITS_PER_LINE))
    return "".join(line + "\n" * (len(line) == DIGITS_PER_LINE) for line in lines)


@cache
def _beam_search(game_id: str, max_width: int) -> CPortProcess:
    """The port takes a second to compile, so each process keeps its own until it ends."""
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(running_c_port(Rules.named(game_id), max_width))
