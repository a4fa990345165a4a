"""The review of a stored game. The player's own game waits, and no statistic changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.modes.review.reviewing import Reviewing
from diavolo.app.modes.scene import Scene
from diavolo.app.saves.settings import OFF
from diavolo.app.session.session import Session
from diavolo.core import Game, Move
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent


class ReviewingPastGame(Reviewing):
    def __init__(self, session: Session, game: Game, attempt_id: str) -> None:
        super().__init__(session, game)
        self._attempt_id = attempt_id
        session.outbox.announce(Message("review.past_opened", game=game.rules, deal=game.number))

    def scene(self, session: Session) -> Scene:
        scene = super().scene(session)
        return scene._replace(
            label=Message("review.past_label", deal=self.findings.game.number),
            layout_id=f"review/{self._attempt_id}",
            appearance={**scene.appearance, "timer": OFF},
            enabled={**scene.enabled, "new": False, "restart": False},
            menu_buttons=(),
        )

    def handle(self, event: AppEvent, session: Session) -> Mode:
        if event["type"] == "new" and "grade" not in event:
            return self
        mode = super().handle(event, session)
        if event["type"] == "stored":  # a move in another tab must not end this mode
            self._mode_generation = session.mode_generation
        return mode

    def on_move(self, move: Move, session: Session) -> Mode:
        session.selection.clear()
        session.refuse("review.past_is_fixed")
        return self

    def dismiss(self, session: Session) -> Mode:
        session.forget_position()
        game = session.game
        session.outbox.announce(Message("table.seated", game=game.rules, deal=game.number))
        return Playing(session)
