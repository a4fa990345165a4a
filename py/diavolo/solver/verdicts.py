"""What a search can answer."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Literal, NamedTuple, TypeVar

from diavolo.core.moves import Move
from diavolo.words import Fact

Verdict = Literal["winnable", "lost", "unknown"]
_End = TypeVar("_End")

# A two-deck search that has stored this many states gives up.
MAX_STATES = 300_000


class Steps(NamedTuple):
    """A search's own answer, before it is turned into moves."""

    verdict: Verdict
    line: list[int]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # the winning line, where there is one

    @property
    def reason(self) -> Fact | None:
        """Why the verdict is unknown, where it is more than a lack of time or memory."""
        return None


class Undecided(Solution):
    """An unknown with its reason, which is no item of the pair that callers unpack and compare."""

    reason: Fact | None = None

    @staticmethod
    def because(reason: Fact) -> Solution:
        solution = Undecided("unknown")
        solution.reason = reason
        return solution


# A search yields at least once a millisecond, so that its caller can pause it or drop it.
Search = Generator[None, None, Solution]
StepSearch = Generator[None, None, Steps]

LOST = Solution("lost")
UNKNOWN = Solution("unknown")


def advance(search: Generator[None, None, _End], slices: int) -> Generator[None, None, _End | None]:
    """Run a search for some slices. `None` means that it has not ended, and can be run further."""
    try:
        for _ in range(slices):
            yield next(search)
    except StopIteration as end:
        answer: _End = end.value
        return answer
    return None


def in_turns(*searches: tuple[Search, int]) -> Search:
    """Give each search its number of slices in turn, until one has a verdict or all give up."""
    going = list(searches)
    while going:
        search, slices = going.pop(0)
        solution = yield from advance(search, slices)
        if solution is None:
            going.append((search, slices))
        elif solution.verdict != "unknown":
            return solution
    return UNKNOWN


def played_out(
    steps: Steps, play: Callable[[list[int]], Generator[None, None, list[Move]]]
) -> Search:
    moves = (yield from play(steps.line)) if steps.verdict == "winnable" else []
    return Solution(steps.verdict, tuple(moves))
