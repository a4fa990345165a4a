"""The review of the game on the table. The player can play on from any of its positions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.commands import moving
from diavolo.app.commands.habit_study import record_habit_and_mistakes
from diavolo.app.modes.hint import ShowingHint, Suggestion
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing, make_and_animate
from diavolo.app.modes.review.annotations import ADVICE_TONE
from diavolo.app.modes.review.reviewing import Reviewing
from diavolo.app.modes.scene import Scene
from diavolo.app.session.notices import Button, mode_button
from diavolo.app.session.session import Session
from diavolo.core import Move
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import ModeEvent


class ReviewingOwnGame(Reviewing):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.game)

    def scene(self, session: Session) -> Scene:
        return super().scene(session)._replace(counted_game=session.game)

    def on_move(self, move: Move, session: Session) -> Mode:
        """A move plays on from the position shown, and ends the review."""
        self.go_to_shown_position(session)
        return Playing(session).make_chosen_move(move, session)

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] in ("undo", "redo"):
            return super().on_game_event(event, session)
        return self.dismiss(session).on_game_event(event, session)

    def on_hint(self, session: Session) -> Mode:
        """The first press shows a hint for the position shown, and the second plays on with it."""
        if self._hint and self._hint.moves:
            self.go_to_shown_position(session)
            return make_and_animate(session, self._hint.moves)
        return super().on_hint(session)

    def command(self, event: ModeEvent, session: Session) -> Mode:
        if event.get("do") != "branch":
            return super().command(event, session)
        number = max(0, min(self._last, event["value"]))
        moving.play_from(session, number)
        if (annotation := self.findings.annotation_at(number)) and annotation.better:
            better = Suggestion(annotation.better, annotation.reason)
            return ShowingHint(session, better, moving.UNDO_THAT)
        return self

    def go_to_shown_position(self, session: Session) -> None:
        moving.play_from(session, self._cursor)

    def dismiss(self, session: Session) -> Mode:
        """A better move stays on offer, unless the player has reached the end of the review."""
        session.dead_end_check.stop()
        session.selection.clear()
        session.notices.set_response(None)
        numbers = [
            each.flag.at
            for each in filter(None, (self._annotation, *self.findings.annotations))
            if each.better and each.flag.tone != ADVICE_TONE and self._can_retry(each.flag.at)
        ]
        if numbers and not (session.game.won or self.is_at_end):
            back = Button("notices.try_it", {"type": "return", "to": numbers[0]})
            session.show_response_notice(
                Message("notices.better_kept", number=numbers[0] + 1), back
            )
        return Playing(session)

    def keep_coach_findings(self, session: Session) -> None:
        game, review = self.findings.game, self.findings.review
        if review:
            record_habit_and_mistakes(session, session.attempt.id, game, review)
            for moment in review.clear_mistakes:
                position = game.at(moment.number).position
                session.attempt.corrections.note_better(position, moment.better)
        session.save()

    def keep_solver_findings(self, session: Session) -> None:
        self.turning_point.save_corrections(session, needs_proof=True)

    def retry_buttons(self, label: str, number: int) -> list[Button]:
        return [Button(label, self.event("branch", number))] if self._can_retry(number) else []

    def hint_buttons(self) -> list[Button]:
        return [mode_button("notices.play_hint", "hint")]

    def _can_retry(self, number: int) -> bool:
        return number < self._last and not self.findings.is_lost_at(number)
