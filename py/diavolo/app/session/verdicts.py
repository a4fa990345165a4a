"""What the solver has found out about the game on the table."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from diavolo.core import Game, Position

if TYPE_CHECKING:
    from diavolo.solver import Solution

WINNABLE, LOST, UNKNOWN = "winnable", "lost", "unknown"
SECONDS_ON_REQUEST = 8.0
_REMEMBERED = 1000


class Verdicts:
    def __init__(self) -> None:
        self._thought = 0.0  # seconds
        self._found: dict[Position, tuple[Solution, float]] = {}

    def spend(self, seconds: float) -> None:
        """A slice of thinking has passed. Time between slices counts against no search."""
        self._thought += seconds

    def known(self, game: Game) -> Solution | None:
        found = self._found.get(game.position)
        return found[0] if found else None

    def settle(self, game: Game, seconds: float) -> Generator[None, None, Solution]:
        """Solve a position, unless it is settled or has already had as long as this."""
        from diavolo.solver import Solution, search

        solution, allowed = self._found.get(game.position, (Solution("unknown", ()), 0.0))
        if solution.verdict == UNKNOWN and (inherited := self._inherited(game)):
            solution = inherited
        elif solution.verdict == UNKNOWN and allowed < seconds:
            deadline, allowed = self._thought + seconds, seconds
            searching = search(game.position)
            try:
                while self._thought < deadline:
                    next(searching)
                    yield
            except StopIteration as done:
                solution = done.value
        if len(self._found) >= _REMEMBERED:
            del self._found[next(iter(self._found))]
        self._found[game.position] = solution, allowed
        return solution

    def _inherited(self, game: Game) -> Solution | None:
        """A lost game stays lost, and a move along a winning line keeps the rest of it."""
        before = self.known(game.previous) if game.previous else None
        if before and (before.verdict == LOST or before.moves[:1] == (game.last_move,)):
            return before._replace(moves=before.moves[1:])
        return None
