"""Ways to run a long computation that is written as a generator.

Searches in this project yield after each *slice* of work, which lasts about a millisecond or less,
and return their answer at the end. The caller can therefore pause one, or give up on it, without
a thread.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from itertools import count
from typing import TypeVar, cast

_Answer = TypeVar("_Answer")
_Default = TypeVar("_Default")


def run_until(
    work: Generator[None, None, _Answer], should_stop: Callable[[], bool], unfinished: _Default
) -> _Answer | _Default:
    """Run at least one slice, and return the answer. If `should_stop` becomes true first, return
    `unfinished`; the work can then be resumed."""
    try:
        next(work)
        while not should_stop():
            next(work)
    except StopIteration as end:
        answer: _Answer = end.value
        return answer
    return unfinished


def run_to_end(work: Generator[None, None, _Answer]) -> _Answer:
    return cast("_Answer", run_until(work, lambda: False, None))


def advance_while(
    work: Generator[None, None, _Answer], should_continue: Callable[[], bool]
) -> Generator[None, None, _Answer | None]:
    """Run the work from inside another generator, yielding after each slice. The result is None
    if `should_continue` becomes false first; the work can then be resumed."""
    try:
        while should_continue():
            yield next(work)
    except StopIteration as end:
        answer: _Answer = end.value
        return answer
    return None


def advance(
    work: Generator[None, None, _Answer], slices: int
) -> Generator[None, None, _Answer | None]:
    """Like `advance_while`, for at most that many slices."""
    slices_run = count()
    return advance_while(work, lambda: next(slices_run) < slices)
