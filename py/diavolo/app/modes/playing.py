"""Plain play, which every other mode comes back to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from diavolo.app.commands import steps, watching
from diavolo.app.input.cards import chosen_move
from diavolo.app.input.gestures import let_go
from diavolo.app.late_parts import COACH
from diavolo.app.modes.mode import Mode, Scene, enter
from diavolo.app.session.notices import (
    LESSON,
    NEW_GAME,
    REVIEW,
    TAKE_ME_BACK,
    Notice,
    Offer,
    opening,
)
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.app.session.tips import TIPS, WELCOME
from diavolo.core import Game, Move
from diavolo.core.auto_finish import can_finish, finishing_moves
from diavolo.core.endgame import sends_losing_run
from diavolo.core.rules import TAUGHT_GAME
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent

_FRAME_MS = 130
_LONGEST_STEP_MS = 2500


class Playing(Mode):
    def scene(self, session: Session) -> Scene:
        notice = _tip(session) or _news(session)
        return Scene(session.game, notice, can_finish=can_finish(session.game))

    def settle(self, session: Session) -> None:
        is_new = _has_room_for_a_tip(session) and session.tips.follow(session.game)
        if is_new and (tip := _tip(session)):
            session.outbox.announce(tip.title, tip.text)
        if not _tip(session):
            _note_shown(session)

    def on_cards(self, event: CardEvent, session: Session) -> Mode:
        move = chosen_move(event, session, session.game)
        return self.make_chosen(move, session) if move else self

    def make_chosen(self, move: Move, session: Session) -> Mode:
        if sends_losing_run(session.position, move):
            session.grip.release()
            session.show_dialog(OpenDialog("losing-run", move=move))
            return self
        return make(session, [move], autoplay=session.settings.on("autoplay"))

    def on_game(self, event: GameEvent, session: Session) -> Mode:
        match event["type"]:
            case "undo":
                steps.undo(session)
            case "redo":
                steps.redo(session)
            case "restart":
                steps.restart(session)
            case "return":
                steps.play_from(session, event["to"])
                if session.attempt.corrections.better(session.position) and session.late_parts.has(
                    *COACH
                ):
                    return enter("hint", session)
            case "finish" if not session.game.won:
                if line := finishing_moves(session.game):
                    return make(session, line)
                session.refuse("table.finish_not_certain")
            case "send-anyway":
                session.show_dialog(None)
                if not (refusal := session.position.refusal(event["move"])):
                    return make(session, [Move.parse(event["move"])])
                session.refuse(refusal)
        return self

    def dismiss(self, session: Session) -> Mode:
        remark, tip = session.notices.remark, _tip(session)
        if _warns_of_dead_end(session):
            session.lookout.heed()
            return self
        let_go(session)
        session.notices.set_remark(None)
        if tip:
            session.tips.retire()
        elif not remark:
            session.notices.dismiss_alert()
        return self


class Unfolding(Playing):
    """The moves of one step are all made, and are being shown one after another."""

    def __init__(self, session: Session, games: list[Game]) -> None:
        super().__init__(session)
        self._frames = games[:-1]
        self._pace = min(_FRAME_MS, _LONGEST_STEP_MS // len(games))
        session.outbox.play_sound(steps.sound_of(games[0]))

    def lasts(self, session: Session) -> bool:
        return bool(self._frames) and super().lasts(session)

    def scene(self, session: Session) -> Scene:
        return Scene(self._frames[0], _news(session), tick=self._pace)

    def settle(self, session: Session) -> None:
        _note_shown(session)

    def tick(self, session: Session) -> Mode:
        del self._frames[0]
        session.outbox.play_sound(steps.sound_of(self._frames[0] if self._frames else session.game))
        return self

    def on_cards(self, event: CardEvent, session: Session) -> Mode:
        return Playing(session).on_cards(event, session)

    def on_game(self, event: GameEvent, session: Session) -> Mode:
        return Playing(session).on_game(event, session)

    def is_thinking(self, session: Session) -> bool:
        return False


def make(session: Session, moves: Sequence[Move], *, autoplay: bool = False) -> Mode:
    games = steps.make(session, moves, autoplay=autoplay)
    at_once = len(games) == 1 or session.page.still
    return Playing(session) if at_once else Unfolding(session, games)


def _warns_of_dead_end(session: Session) -> bool:
    return session.lookout.warns and not session.notices.remark


def _note_shown(session: Session) -> None:
    if not _warns_of_dead_end(session):
        session.notices.note_shown(session.clock.at)


def _news(session: Session) -> Notice | None:
    if not _warns_of_dead_end(session):
        return session.notices.current
    undo = [Offer("page.undo", {"type": "undo"})] if session.attempt.history.can_undo else []
    offers = *undo, TAKE_ME_BACK, REVIEW, Offer("page.restart", {"type": "restart"}), NEW_GAME
    return Notice(watching.dead_end_told(session), offers, "lost")


def _has_room_for_a_tip(session: Session) -> bool:
    news = _news(session)
    if news and not news.can_wait:
        return False
    return not (session.game.won or can_finish(session.game))


def _tip(session: Session) -> Notice | None:
    tip = session.tips.showing
    if tip is None or not _has_room_for_a_tip(session):
        return None
    if tip == WELCOME and session.game.rules == TAUGHT_GAME:
        title = Message("notices.welcome")
        return Notice(Message("notices.welcome.text"), (LESSON,), "tip", title=title)
    offers = (opening("dialogs.guide", "guide"),) if tip == WELCOME else ()
    return Notice(Message(TIPS[tip]), offers, "tip")
