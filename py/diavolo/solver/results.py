"""What a search answers, and ways to combine searches."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Literal, NamedTuple

from diavolo.core.moves import Move
from diavolo.generators import advance
from diavolo.words import Fact

Verdict = Literal["winnable", "lost", "unknown"]

# A two-deck search that has stored this many states gives up.
MAX_STATES = 300_000


class SearchOutcome(NamedTuple):
    """A search's answer in its own terms, before it is turned into moves.

    A *step* is a number that stands for one or more moves. Each family encodes steps in its own
    way.
    """

    verdict: Verdict
    line: list[int]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # the winning line, where there is one
    reason: Fact | None = None  # set where the verdict is unknown because of unusual rules


# A search yields at least once a millisecond, so that its caller can pause it or drop it.
Search = Generator[None, None, Solution]
SearchGenerator = Generator[None, None, SearchOutcome]

LOST = Solution("lost")
UNKNOWN = Solution("unknown")


def run_in_turns(*searches: tuple[Search, int]) -> Search:
    """Give each search its number of slices in turn, until one has a verdict or all give up."""
    running = list(searches)
    while running:
        search, slices = running.pop(0)
        solution = yield from advance(search, slices)
        if solution is None:
            running.append((search, slices))
        elif solution.verdict != "unknown":
            return solution
    return UNKNOWN


def solution_from_steps(
    steps: SearchOutcome, play: Callable[[list[int]], Generator[None, None, list[Move]]]
) -> Search:
    """If the steps win, turn them into moves with `play`."""
    moves = (yield from play(steps.line)) if steps.verdict == "winnable" else []
    return Solution(steps.verdict, tuple(moves))
