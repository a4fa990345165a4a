"""At a mistake, the player tries to find the better move before the review shows it."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.app.modes.review.annotations import Annotation
from diavolo.app.modes.review.turning_point import can_be_reversed
from diavolo.app.narration import move_with_source
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, UNKNOWN, WINNABLE
from diavolo.coach.review import is_as_good_as
from diavolo.core import Game, Move, Position
from diavolo.core.moves import DRAW, REDEAL
from diavolo.words import Message, Sayable

_MAX_PREPARING_MOVES = 4
_SECONDS_PER_TRY = 3.0
_FEEDBACK_BY_VERDICT = {WINNABLE: None, LOST: "review.loses_too", UNKNOWN: "review.cannot_tell"}


class Exercise:
    """A move that can be reversed may prepare another, so it is played on a copy of the game. Any
    other move is only judged, so no hidden card shows."""

    def __init__(self, start: Game, annotation: Annotation) -> None:
        self._start, self.annotation = start, annotation
        self.shown = start
        self._feedback: str | None = None

    @property
    def is_at_start(self) -> bool:
        return self.shown is self._start

    @property
    def text(self) -> Sayable:
        played, position = self.annotation.played, self._start.position
        if self._feedback:
            return Message(self._feedback)
        if played is None or played in (DRAW, REDEAL):
            did = "redeal" if played == REDEAL else "draw" if position.rules.has_waste else "deal"
            return Message("review.find_better_than_stock", did=did)
        return Message("review.find_better", played=move_with_source(position, played))

    def start_again(self, feedback: str | None = None) -> None:
        self.shown, self._feedback = self._start, feedback

    def try_move(self, move: Move, session: Session) -> Generator[None, None, bool]:
        """Returns whether the player has found a better way."""
        start, played = self._start, self.annotation.played
        line = [*self.shown.moves[start.move_count :], move]
        if played and self.is_at_start and _are_alike(start.position, move, played):
            self.start_again("review.same_move")
            return False
        if self._matches_better_line(line):
            return True
        if can_be_reversed(self.shown.position, move) and len(line) <= _MAX_PREPARING_MOVES:
            self.shown, self._feedback = self.shown.play(move), "review.go_on"
            return False
        fault = yield from self._fault_of(line, session)
        self.start_again(fault)
        return fault is None

    def _matches_better_line(self, line: list[Move]) -> bool:
        """The coach's plans are long, so their first move is enough."""
        better = self.annotation.better[: 1 if self.annotation.evidence == "coach" else None]
        if len(line) != len(better) or line[:-1] != list(better[:-1]):
            return False
        return _are_alike(self.shown.position, line[-1], better[-1])

    def _fault_of(self, line: list[Move], session: Session) -> Generator[None, None, str | None]:
        """The catalogue key of what is wrong with a line, or None if it is good."""
        match self.annotation.evidence:
            case "solver":
                end = self._start.replay(line)
                solution = yield from session.verdicts.solve(end, _SECONDS_PER_TRY)
                return _FEEDBACK_BY_VERDICT[solution.verdict]
            case "estimate" if is_as_good_as(self._start, line, self.annotation.better):
                return None
        return "review.not_best"


def _are_alike(position: Position, move: Move, other: Move) -> bool:
    """Whether two moves take the same cards to places that look the same."""
    if (move.source, move.target.kind) != (other.source, other.target.kind):
        return False
    if move in (DRAW, REDEAL):
        return True
    tops = [
        [*map(position.rules.card_or_kind, position.face_up(each.target)[-1:])]
        for each in (move, other)
    ]
    return tops[0] == tops[1] and position.moved_cards(move) == position.moved_cards(other)
