"""Replay a line under the real rules, and take out the moves that are plainly pointless."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from diavolo.core.autoplay import finished_runs
from diavolo.core.errors import IllegalMove
from diavolo.core.moves import DRAW, REDEAL, SEQUENCE, TABLEAU, Move, Place
from diavolo.core.position import Position


class Line:
    """Moves, and the position before and after each. Every one comes from `Position.play`."""

    def __init__(self, start: Position) -> None:
        self.moves: list[Move] = []
        self.positions = [start]

    def extend(self, moves: Sequence[Move]) -> Generator[None, None, None]:
        """Play the moves, leaving out every stretch that ends where it began."""
        met = {position: index for index, position in enumerate(self.positions)}
        for move in moves:
            if self.positions[-1].won:
                break
            position = self.positions[-1].play(move)
            index = met.setdefault(position, len(self.positions))
            while len(self.positions) > index + 1:
                del met[self.positions.pop()], self.moves[-1]
            if index == len(self.positions):
                self.moves.append(move)
                self.positions.append(position)
            yield

    def shorten(self) -> Generator[None, None, None]:
        """Where cards go to one place only to go on to another, send them straight there."""
        length = len(self.moves) + 1
        while len(self.moves) < length:
            length = len(self.moves)
            for first in reversed(range(length)):
                if first < len(self.moves) and self.moves[first] not in (DRAW, REDEAL):
                    yield from self._merge(first)
                    yield

    def _merge(self, first: int) -> Generator[None, None, None]:
        moves, stop = self.moves, self.moves[first].target
        later = (at for at in range(first + 1, len(moves)) if self._touches(moves[at], stop))
        second = next(later, None)
        if second is None or moves[second].source != stop:
            return
        source, target = moves[first].source, moves[second].target
        direct = [] if source == target else [Move.between(source, target)]
        between = moves[first + 1 : second]
        for waits, shorter in ((source, between + direct), (target, direct + between)):
            if not any(self._touches(move, waits) for move in between) and (
                yield from self._replace(first, second + 1, shorter)
            ):
                return

    def _replace(self, start: int, end: int, moves: list[Move]) -> Generator[None, None, bool]:
        """Put other moves in the place of some, if they are legal and lead to the same position."""
        positions = [self.positions[start]]
        for move in moves:
            if _keeps_a_run_waiting(positions[-1], move):
                return False
            try:
                positions.append(positions[-1].play(move))
            except IllegalMove:
                return False
            yield
        if positions[-1] != self.positions[end]:
            return False
        self.moves[start:end], self.positions[start : end + 1] = moves, positions
        return True

    def _touches(self, move: Move, place: Place) -> bool:
        if move == DRAW and self.positions[0].rules.deals_rows:
            return place.kind == TABLEAU
        return place in (move.source, move.target)


def tidied(start: Position, moves: Sequence[Move]) -> Generator[None, None, Line]:
    line = Line(start)
    yield from line.extend(moves)
    yield from line.shorten()
    return line


def _keeps_a_run_waiting(position: Position, move: Move) -> bool:
    """A table would have sent the run by then, and the line could not be followed there."""
    waits = position.rules.runs_leave and move.target.kind != SEQUENCE
    return waits and bool(finished_runs(position))
