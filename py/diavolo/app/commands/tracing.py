"""Looking back over a game for where the win slipped away.

Every position before a winnable one is winnable, and every one after a lost one is lost, so a
few searches, placed by halving, settle a whole game.
"""

from __future__ import annotations

from collections.abc import Sequence

from diavolo.app.commands.solver_help import solve
from diavolo.app.session.lookout import Thinking
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, SECONDS_ON_REQUEST, UNKNOWN, WINNABLE
from diavolo.core import Game, Move, Position
from diavolo.core.moves import DRAW, REDEAL, SEQUENCE, TABLEAU, WASTE

_SECONDS_A_PROBE = 1.5


class Trace:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.last = game.move_count
        self.safe_to = self.last if game.won else -1  # the last position proven winnable
        self.lost_from = self.last + 1  # the first proven lost
        self.saving_line: list[Move] = []  # keeps the win from `safe_to`
        self.done = game.won
        self._undecided: set[int] = set()

    @property
    def slipped(self) -> bool:
        return 0 <= self.safe_to < self.last

    @property
    def losing_move(self) -> Move | None:
        """Only a proof convicts a move."""
        proven = self.done and self.slipped and self.lost_from == self.safe_to + 1
        return self.game.at(self.lost_from).last_move if proven else None

    def verdict(self, number: int) -> str:
        if number <= self.safe_to:
            return WINNABLE
        return LOST if number >= self.lost_from else UNKNOWN

    def run(self, session: Session, *, loss_too: bool) -> Thinking:
        if not self.done:
            yield from self._probe(session, self.last, _SECONDS_A_PROBE)
        while (number := self._next_probe(loss_too)) is not None:
            yield from self._probe(session, number, _SECONDS_A_PROBE)
            if loss_too and self._next_probe(loss_too) is None and self._open():
                # One long look at the move under suspicion, since only a proof may convict it.
                yield from self._probe(session, self.safe_to + 1, SECONDS_ON_REQUEST)
        self.done = True
        if self.slipped:
            position, corrections = self.game.at(self.safe_to).position, session.attempt.corrections
            if self.losing_move:
                corrections.note_losing(position, self.losing_move)
            if self.losing_move or not loss_too:
                corrections.note_better(position, self.saving_line)
            session.save()

    def _open(self) -> range:
        return range(self.safe_to + 1, self.lost_from)

    def _next_probe(self, loss_too: bool) -> int | None:
        numbers = self._open()
        undecided = sorted(self._undecided.intersection(numbers))
        gap = range(numbers.start, undecided[0]) if undecided else numbers
        if not gap and undecided and loss_too:
            gap = range(undecided[-1] + 1, numbers.stop)
        return gap[len(gap) // 2] if gap else None

    def _probe(self, session: Session, number: int, seconds: float) -> Thinking:
        solution = yield from solve(session, self.game.at(number), seconds)
        if solution.verdict == WINNABLE:
            self.safe_to = number
            self.saving_line = _past_the_danger(self.game.at(number).position, solution.moves)
        elif solution.verdict == LOST:
            self.lost_from = number
        else:
            self._undecided.add(number)
        session.outbox.redraw()


def _past_the_danger(position: Position, line: Sequence[Move]) -> list[Move]:
    """A winning line as far as its first move that can't be reversed."""
    for count, move in enumerate(line, 1):
        if move == DRAW and position.rules.deals_rows:
            return list(line[:count])
        if move not in (DRAW, REDEAL):
            whole = position.moved_cards(move) == position.face_up(move.source)
            lifts = whole and move.source.kind == TABLEAU
            if lifts or move.source == WASTE or move.target.kind == SEQUENCE:
                return list(line[:count])
        position = position.play(move)
    return list(line)
