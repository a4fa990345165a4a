"""Replay a line under the real rules, and take out the moves that are plainly pointless."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from diavolo.core.autoplay import finished_runs
from diavolo.core.errors import IllegalMove
from diavolo.core.moves import DRAW, REDEAL, SEQUENCE, TABLEAU, Move, Place
from diavolo.core.position import Position


class ReplayedLine:
    """Moves, and the positions before and after each, all made by `Position.play`."""

    def __init__(self, start: Position) -> None:
        self.moves: list[Move] = []
        self.positions = [start]

    def extend(self, moves: Sequence[Move]) -> Generator[None, None, None]:
        """Play the moves, leaving out every stretch that ends where it began."""
        index_of = {position: index for index, position in enumerate(self.positions)}
        for move in moves:
            if self.positions[-1].won:
                break
            position = self.positions[-1].play(move)
            index = index_of.setdefault(position, len(self.positions))
            while len(self.positions) > index + 1:
                del index_of[self.positions.pop()], self.moves[-1]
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
                    yield from self._merge_with_next_move(first)
                    yield

    def _merge_with_next_move(self, first: int) -> Generator[None, None, None]:
        """Try to replace this move, and the next move from its target, with one direct move."""
        moves, stopover = self.moves, self.moves[first].target
        later = (
            at for at in range(first + 1, len(moves)) if self._move_uses_place(moves[at], stopover)
        )
        second = next(later, None)
        if second is None or moves[second].source != stopover:
            return
        source, target = moves[first].source, moves[second].target
        direct = [] if source == target else [Move.between(source, target)]
        between = moves[first + 1 : second]
        for waiting_place, shorter in ((source, between + direct), (target, direct + between)):
            if not any(self._move_uses_place(move, waiting_place) for move in between) and (
                yield from self._replace_moves(first, second + 1, shorter)
            ):
                return

    def _replace_moves(
        self, start: int, end: int, moves: list[Move]
    ) -> Generator[None, None, bool]:
        """Put other moves in the place of some, if they are legal and lead to the same position."""
        positions = [self.positions[start]]
        for move in moves:
            if leaves_finished_run_unsent(positions[-1], move):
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

    def _move_uses_place(self, move: Move, place: Place) -> bool:
        if move == DRAW and self.positions[0].rules.deals_rows:
            return place.kind == TABLEAU
        return place in (move.source, move.target)


def shortened_line(start: Position, moves: Sequence[Move]) -> Generator[None, None, ReplayedLine]:
    line = ReplayedLine(start)
    yield from line.extend(moves)
    yield from line.shorten()
    return line


def leaves_finished_run_unsent(position: Position, move: Move) -> bool:
    """Whether the move leaves a finished run on the tableau in a game where such runs leave
    unasked.

    The app would already have sent that run, so a player could not follow the line.
    """
    is_other_move = position.rules.runs_leave and move.target.kind != SEQUENCE
    return is_other_move and bool(finished_runs(position))
