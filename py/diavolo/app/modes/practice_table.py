"""The base class for a lesson, a drill or a puzzle. The player's own game waits meanwhile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.commands.moving import sound_of
from diavolo.app.input.card_events import chosen_move
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.modes.scene import LARGE_NOTICE_APPEARANCE, Scene
from diavolo.app.narration import last_move_message
from diavolo.app.saves.settings import OFF, ON
from diavolo.app.session.notices import Button
from diavolo.app.session.session import Session
from diavolo.core import BadNotation, Game, Move
from diavolo.core.rules import TAUGHT_GAME
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent, CardEvent

BACK_TO_GAME = Button("notices.to_my_game", {"type": "dismiss"})
_TOOLBAR_BUTTONS = "new", "undo", "redo", "restart", "hint", "ask"


def require_site_has_lessons(session: Session) -> None:
    if not session.page.has_lessons:
        raise BadNotation(Message("notices.not_on_this_site", game=TAUGHT_GAME))


class PracticeTable(Mode):
    stops_clock = True

    def __init__(self, session: Session, game: Game) -> None:
        session.show_dialog(None)
        session.forget_position()
        super().__init__(session)
        self.game = game

    def handle(self, event: AppEvent, session: Session) -> Mode:
        if event["type"] == "new" and "grade" not in event:
            return self.on_new(session)
        mode = super().handle(event, session)
        if event["type"] == "stored":  # a move in another tab must not end this mode
            self._mode_generation = session.mode_generation
        return mode

    def on_new(self, session: Session) -> Mode:
        return self

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        move = chosen_move(event, session, self.game)
        return self.try_move(move, session) if move else self

    def try_move(self, move: Move, session: Session) -> Mode:
        raise NotImplementedError

    def on_hint(self, session: Session) -> Mode:
        if not self.game.won:
            self.give_hint(session)
        return self

    def on_can_i_win(self, session: Session) -> Mode:
        return self

    def practice_scene(
        self, label: Sayable, *, shows_stock: bool = False, **enabled: bool
    ) -> Scene:
        """What every practice table shows. Only the toolbar buttons named here can be enabled."""
        appearance = {"timer": OFF, "score": OFF, "seen": ON if shows_stock else OFF}
        return Scene(
            self.game,
            is_current_game=False,
            label=label,
            appearance={**LARGE_NOTICE_APPEARANCE, **appearance},
            enabled={**dict.fromkeys(_TOOLBAR_BUTTONS, False), **enabled},
            aids="stock" if shows_stock else "none",
            menu_buttons=(),
            shows_winnable_light=False,
        )

    def give_hint(self, session: Session) -> None:
        raise NotImplementedError

    def dismiss(self, session: Session) -> Mode:
        session.forget_position()
        game = session.game
        session.outbox.announce(Message("table.seated", game=game.rules, deal=game.number))
        return Playing(session)

    def is_thinking(self, session: Session) -> bool:
        return self._job is not None

    def show(self, game: Game, session: Session) -> None:
        """Put that game's cards on the table, and drop the selection and the last response."""
        self.game, self._job = game, None
        session.selection.clear()
        session.notices.set_response(None)
        session.outbox.redraw()

    def play(self, move: Move, session: Session) -> None:
        self.show(self.game.play(move), session)
        session.outbox.play_sound(sound_of(self.game))
        session.outbox.announce(last_move_message(self.game))
