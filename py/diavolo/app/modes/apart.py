"""A table of its own, such as a lesson's. The player's game waits as it was."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.commands.steps import sound_of
from diavolo.app.input.cards import chosen_move
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.narration import told
from diavolo.app.session.notices import Offer
from diavolo.app.session.session import Session
from diavolo.core import BadNotation, Game, Move
from diavolo.core.rules import TAUGHT_GAME
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent, CardEvent

LEAVE = Offer("notices.to_my_game", {"type": "dismiss"})


def check_offered(session: Session) -> None:
    if not session.page.teaches:
        raise BadNotation(Message("notices.not_on_this_site", game=TAUGHT_GAME))


class TableApart(Mode):
    stops_clock = True

    def __init__(self, session: Session, game: Game) -> None:
        session.show_dialog(None)
        session.clear()
        super().__init__(session)
        self.game = game

    def handle(self, event: AppEvent, session: Session) -> Mode:
        if event["type"] == "new" and "grade" not in event:
            return self.on_new(session)
        mode = super().handle(event, session)
        if event["type"] == "stored":  # another tab's moves are no reason to leave
            self._clearings = session.clearings
        return mode

    def on_new(self, session: Session) -> Mode:
        return self

    def on_cards(self, event: CardEvent, session: Session) -> Mode:
        move = chosen_move(event, session, self.game)
        return self.attempt(move, session) if move else self

    def attempt(self, move: Move, session: Session) -> Mode:
        raise NotImplementedError

    def hand_over(self, name: str, session: Session) -> Mode:
        if name == "hint" and not self.game.won:
            self.give_hint(session)
        return self if name in ("hint", "ask") else super().hand_over(name, session)

    def give_hint(self, session: Session) -> None:
        raise NotImplementedError

    def dismiss(self, session: Session) -> Mode:
        session.clear()
        game = session.game
        session.outbox.announce(Message("table.seated", game=game.rules, deal=game.number))
        return Playing(session)

    def is_thinking(self, session: Session) -> bool:
        return self._job is not None

    def show(self, game: Game, session: Session) -> None:
        """Put that game's cards on the table, and drop all that was about the position before."""
        self.game, self._job = game, None
        session.grip.release()
        session.notices.set_remark(None)
        session.outbox.redraw()

    def play(self, move: Move, session: Session) -> None:
        self.show(self.game.play(move), session)
        session.outbox.play_sound(sound_of(self.game))
        session.outbox.announce(told(self.game))
