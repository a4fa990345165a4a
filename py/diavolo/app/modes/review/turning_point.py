"""Finds the move after which a game could no longer be won.

Every position before a winnable one is winnable, and every position after a lost one is lost. So a
binary search needs to solve only a few positions. A position is named by its number of moves.
"""

from __future__ import annotations

from collections.abc import Sequence

from diavolo.app.commands.solver_help import search_for_win
from diavolo.app.session.dead_end_check import SlicedWork
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, SECONDS_PER_QUESTION, UNKNOWN, WINNABLE
from diavolo.core import Game, Move, Position
from diavolo.core.moves import DRAW, REDEAL

_SECONDS_PER_PROBE = 1.5


class TurningPointSearch:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.last_move_number = game.move_count
        self.last_winnable = self.last_move_number if game.won else -1
        self.first_lost = self.last_move_number + 1
        self.saving_line: list[Move] = []  # these moves keep the win from `last_winnable`
        self.done = game.won
        self._undecided: set[int] = set()

    @property
    def win_was_lost(self) -> bool:
        return 0 <= self.last_winnable < self.last_move_number

    @property
    def losing_move(self) -> Move | None:
        """A move is blamed only if the position before it is proven winnable, and the next lost."""
        proven = self.done and self.win_was_lost and self.first_lost == self.last_winnable + 1
        return self.game.at(self.first_lost).last_move if proven else None

    def verdict(self, number: int) -> str:
        if number <= self.last_winnable:
            return WINNABLE
        return LOST if number >= self.first_lost else UNKNOWN

    def run(self, session: Session, *, prove_loss: bool) -> SlicedWork:
        """Search the game on the table, and have its later hints agree with what was found."""
        yield from self.search(session, prove_loss=prove_loss)
        self.save_corrections(session, needs_proof=prove_loss)

    def search(self, session: Session, *, prove_loss: bool) -> SlicedWork:
        if not self.done:
            yield from self._probe(session, self.last_move_number, _SECONDS_PER_PROBE)
        while (number := self._next_probe(prove_loss)) is not None:
            yield from self._probe(session, number, _SECONDS_PER_PROBE)
            if prove_loss and self._next_probe(prove_loss) is None and self._unsettled_moves():
                # The suspected move gets a longer search, because only a proof can blame it.
                yield from self._probe(session, self.last_winnable + 1, SECONDS_PER_QUESTION)
        self.done = True

    def save_corrections(self, session: Session, *, needs_proof: bool) -> None:
        if self.win_was_lost:
            position, corrections = (
                self.game.at(self.last_winnable).position,
                session.attempt.corrections,
            )
            if self.losing_move:
                corrections.note_losing(position, self.losing_move)
            if self.losing_move or not needs_proof:
                corrections.note_better(position, self.saving_line)
            session.save()

    def _unsettled_moves(self) -> range:
        return range(self.last_winnable + 1, self.first_lost)

    def _next_probe(self, prove_loss: bool) -> int | None:
        numbers = self._unsettled_moves()
        undecided = sorted(self._undecided.intersection(numbers))
        gap = range(numbers.start, undecided[0]) if undecided else numbers
        if not gap and undecided and prove_loss:
            gap = range(undecided[-1] + 1, numbers.stop)
        return gap[len(gap) // 2] if gap else None

    def _probe(self, session: Session, number: int, seconds: float) -> SlicedWork:
        solution = yield from search_for_win(session, self.game.at(number), seconds)
        if solution.verdict == WINNABLE:
            self.last_winnable = number
            self.saving_line = _up_to_irreversible_move(
                self.game.at(number).position, solution.moves
            )
        elif solution.verdict == LOST:
            self.first_lost = number
        else:
            self._undecided.add(number)
        session.outbox.redraw()


def can_be_reversed(position: Position, move: Move) -> bool:
    """Whether one more move would put every card back where it is now."""
    if move in (DRAW, REDEAL):
        return False
    after = position.play(move)
    ways_back = (back for back in after.moves_from(move.target) if back.target == move.source)
    return any(after.play(back) == position for back in ways_back)


def _up_to_irreversible_move(position: Position, line: Sequence[Move]) -> list[Move]:
    """The start of a winning line, up to and including its first move that can't be reversed.

    Going through the stock to reach a card doesn't end it.
    """
    for count, move in enumerate(line, 1):
        only_draws = move in (DRAW, REDEAL) and position.rules.has_waste
        if not (only_draws or can_be_reversed(position, move)):
            return list(line[:count])
        position = position.play(move)
    return list(line)
