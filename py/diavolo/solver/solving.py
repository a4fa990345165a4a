"""Run the search that suits a game, check the line that it finds, and keep to a time limit."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from time import perf_counter

from diavolo.core.endgame import too_many_runs
from diavolo.core.errors import IllegalMove
from diavolo.core.position import Position
from diavolo.core.unknown_cards import require_every_card
from diavolo.generators import run_until
from diavolo.solver.families import family_for
from diavolo.solver.results import LOST, UNKNOWN, Search, Solution
from diavolo.solver.shortening import shortened_line


def search(position: Position) -> Search:
    """Solve a position in short slices. Every run takes the same slices to the same answer."""
    require_every_card(position)
    if position.won:
        return Solution("winnable")
    if too_many_runs(position):
        return LOST
    found = yield from family_for(position).find_win(position)
    if found.verdict != "winnable":
        return found
    # Replay the line under the real rules, so that a faulty search can never claim a false win.
    try:
        line = yield from shortened_line(position, found.moves)
    except IllegalMove:
        return UNKNOWN
    return Solution("winnable", tuple(line.moves)) if line.positions[-1].won else UNKNOWN


def solve(position: Position, seconds: float = 2.0) -> Solution:
    """Solve a position, or answer unknown when the time is up."""
    return run_with_time_limit(search(position), seconds, perf_counter)


def run_with_time_limit(work: Search, limit: float, clock: Callable[[], float]) -> Solution:
    deadline = clock() + limit
    return run_until(work, lambda: clock() >= deadline, UNKNOWN)


def run_with_slice_limit(work: Search, limit: int) -> Solution:
    return run_with_time_limit(work, limit, count().__next__)
