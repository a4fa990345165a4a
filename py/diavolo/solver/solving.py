"""Run the search that suits a game, check the line that it finds, and keep to a time limit."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from time import perf_counter

from diavolo.core.autoplay import finished_runs
from diavolo.core.endgame import too_many_runs
from diavolo.core.errors import IllegalMove
from diavolo.core.position import Position
from diavolo.core.unknown_cards import require_every_card
from diavolo.generators import run_to_end, run_until
from diavolo.solver.families import family_for
from diavolo.solver.results import LOST, UNKNOWN, Search, Solution
from diavolo.solver.shortening import leaves_finished_run_unsent, shortened_line


def search(position: Position) -> Search:
    """Solve a position in short slices. Every run takes the same slices to the same answer."""
    require_every_card(position)
    if position.won:
        return Solution("winnable")
    if too_many_runs(position):
        return LOST
    # Replay the line under the real rules, so that a faulty search can never claim a false win.
    try:
        found = yield from _find_win_that_sends_runs(position)
        if found.verdict != "winnable":
            return found
        line = yield from shortened_line(position, found.moves)
    except IllegalMove:
        return UNKNOWN
    return Solution("winnable", tuple(line.moves)) if line.positions[-1].won else UNKNOWN


def _find_win_that_sends_runs(position: Position) -> Search:
    """In some games the table sends a finished run at once. So where a line leaves one unsent, this
    sends it and searches on from there. The first line stands only if no win is found that way."""
    found, reached = (yield from family_for(position).find_win(position)), position
    for index, move in enumerate(found.moves if position.rules.runs_leave else ()):
        if leaves_finished_run_unsent(reached, move):
            send = finished_runs(reached)[0]
            after = reached.play(send)
            if after.won:
                return found._replace(moves=(*found.moves[:index], send))
            rest = LOST if too_many_runs(after) else (yield from _find_win_that_sends_runs(after))
            if rest.verdict == "winnable":
                return rest._replace(moves=(*found.moves[:index], send, *rest.moves))
            break
        reached = reached.play(move)
        yield
    return found


def solve(position: Position, seconds: float = 2.0, *, short: bool = False) -> Solution:
    """Solve a position, or answer unknown when the time is up.

    With `short`, a winning line is then made shorter, which takes up to about half a second more.
    """
    solution = run_with_time_limit(search(position), seconds, perf_counter)
    if not short:
        return solution
    # It is imported here, so that the page doesn't load it for a verdict.
    from diavolo.solver.shorter_lines import search_for_shorter_line

    return solution._replace(moves=run_to_end(search_for_shorter_line(position, solution.moves)))


def run_with_time_limit(work: Search, limit: float, clock: Callable[[], float]) -> Solution:
    deadline = clock() + limit
    return run_until(work, lambda: clock() >= deadline, UNKNOWN)


def run_with_slice_limit(work: Search, limit: int) -> Solution:
    return run_with_time_limit(work, limit, count().__next__)
