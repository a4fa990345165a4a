"""Remembers what the solver has found out about the positions of the attempt on the table."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from diavolo.core import Game, Position
from diavolo.generators import advance_while

if TYPE_CHECKING:
    from diavolo.solver import Solution

WINNABLE, LOST, UNKNOWN = "winnable", "lost", "unknown"
SECONDS_PER_QUESTION = 8.0
_MAX_CACHED_POSITIONS = 1000


class Verdicts:
    def __init__(self) -> None:
        self._seconds_spent = 0.0
        self._solutions: dict[Position, tuple[Solution, float]] = {}

    def add_time_spent(self, seconds: float) -> None:
        """Only time spent thinking counts towards a search's limit, not the time between slices."""
        self._seconds_spent += seconds

    def known(self, game: Game) -> Solution | None:
        found = self._solutions.get(game.position)
        return found[0] if found else None

    def solve(self, game: Game, seconds: float) -> Generator[None, None, Solution]:
        """Search a position, unless its verdict is known or it has been searched for this long."""
        from diavolo.solver import Solution, search

        solution, allowed = self._solutions.get(game.position, (Solution("unknown", ()), 0.0))
        if solution.verdict == UNKNOWN and (inherited := self._implied_by_previous_position(game)):
            solution = inherited
        elif solution.verdict == UNKNOWN and allowed < seconds:
            deadline, allowed = self._seconds_spent + seconds, seconds
            found = yield from advance_while(
                search(game.position), lambda: self._seconds_spent < deadline
            )
            solution = found or solution
        if len(self._solutions) >= _MAX_CACHED_POSITIONS:
            del self._solutions[next(iter(self._solutions))]
        self._solutions[game.position] = solution, allowed
        return solution

    def _implied_by_previous_position(self, game: Game) -> Solution | None:
        """A lost game stays lost. After the first move of a winning line, the rest still wins."""
        before = self.known(game.previous) if game.previous else None
        if before and (before.verdict == LOST or before.moves[:1] == (game.last_move,)):
            return before._replace(moves=before.moves[1:])
        return None
