"""Choose the stretches of a line to search, and keep all the searches within a budget."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import chain, islice
from typing import NamedTuple

from diavolo.solver.shorter_lines.estimates import Weights
from diavolo.solver.shorter_lines.lines import Line
from diavolo.solver.shorter_lines.search import StretchSearch
from diavolo.solver.shorter_lines.states import DEAL

# Each budget takes about half a second or less in CPython, and over twice as long in the page.
MAX_SLICES_WITH_ROWS = 850
MAX_SLICES_WITHOUT_ROWS = 520


class Overlapping(NamedTuple):
    """Stretches of some length, each half over the next, from the win back to the start."""

    steps: int
    width: int
    weights: Weights = Weights()

    def stretches(self, line: Line) -> Iterator[tuple[int, int]]:
        """The line's length may change while a stretch is searched, but not before its start."""
        start = end = len(line.steps)
        while start:
            start, length = max(0, end - self.steps), len(line.steps)
            yield start, end
            end = max(start, end + len(line.steps) - length - self.steps // 2)


class ToTheWin(NamedTuple):
    """One stretch that ends in the win. It leaves out a share of the line after the last row."""

    percent_left_out: int
    width: int
    weights: Weights = Weights()

    def stretches(self, line: Line) -> Iterator[tuple[int, int]]:
        end = len(line.steps)
        start = max((index for index, step in enumerate(line.steps, 1) if step == DEAL), default=0)
        yield start + (end - start) * self.percent_left_out // 100, end


_Sweeps = tuple[Overlapping | ToTheWin, ...]
# Several narrow sweeps save more than one wide one. Where rows are dealt, a search seldom finds a
# win of its own from far away, so it mends short stretches first.
_SWEEPS_WITH_ROWS: _Sweeps = (
    Overlapping(steps=16, width=2),
    Overlapping(steps=30, width=4),
    ToTheWin(percent_left_out=0, width=20),
    Overlapping(steps=50, width=6),
    Overlapping(steps=80, width=8),
    Overlapping(steps=24, width=6),
)
# Elsewhere it often does, and where it fails with some weights it may succeed with others.
_SWEEPS_WITHOUT_ROWS: _Sweeps = (
    ToTheWin(percent_left_out=0, width=10),
    ToTheWin(0, 10, Weights(talon_card=300, draw_left=50, covering=40)),
    Overlapping(steps=36, width=4),
    ToTheWin(20, 10, Weights(250, draw_left=20, covering=30, covers_own_place=160, space=0)),
    ToTheWin(percent_left_out=40, width=8),
)


def sweep_line(line: Line) -> Generator[None, None, None]:
    """Shorten the line in place."""
    deals_rows = line.graph.rules.deals_rows
    slices_left = MAX_SLICES_WITH_ROWS if deals_rows else MAX_SLICES_WITHOUT_ROWS
    for sweep in _SWEEPS_WITH_ROWS if deals_rows else _SWEEPS_WITHOUT_ROWS:
        for start, end in sweep.stretches(line):
            search = StretchSearch(line, start, end, sweep.width, sweep.weights)
            for _ in islice(search.run(), slices_left):
                slices_left -= 1
                yield
            # The best way is used even if no slices are left.
            for _ in chain(search.use_best_way(), [None]):
                slices_left -= 1
                yield
            if slices_left <= 0:
                return
