"""Plain play, which every other mode comes back to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from diavolo.app.commands import background_check, moving
from diavolo.app.commands.nudge import Nudge
from diavolo.app.input.card_events import chosen_move
from diavolo.app.input.gestures import put_cards_back
from diavolo.app.late_parts import COACH
from diavolo.app.modes.mode import Job, Mode, enter
from diavolo.app.modes.scene import Scene
from diavolo.app.session.notices import (
    LESSON,
    NEW_GAME,
    REVIEW,
    TAKE_ME_BACK,
    Notice,
    dialog_button,
)
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.app.session.tips import WELCOME, tip_message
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
_DURATION_FACTORS = {"slow": 2, "normal": 1, "fast": 0.5}


class Playing(Mode):
    def __init__(self, session: Session, job: Job | None = None) -> None:
        super().__init__(session, job)
        self._nudge = Nudge()  # the mode ends with each move, so this is for one position

    def scene(self, session: Session) -> Scene:
        notice = _tip(session) or _notice_other_than_tip(session)
        tick_ms = None if session.dialog else self._nudge.tick_ms
        return Scene(session.game, notice, tick_ms=tick_ms, can_finish=can_finish(session.game))

    def before_showing(self, session: Session) -> None:
        if not session.dialog and _can_show_tip(session):
            self._nudge.show_if_ready(session)
        is_new = _can_show_tip(session) and session.tips.update(session.game)
        if is_new and (tip := _tip(session)):
            session.outbox.announce(tip.title, tip.text)
        if not _tip(session):
            _note_shown(session)

    def tick(self, session: Session) -> Mode:
        self._nudge.note_pause()
        return self

    def is_thinking(self, session: Session) -> bool:
        return super().is_thinking(session) or self._nudge.has_work(session)

    def think(self, session: Session, time_is_up: Callable[[], bool]) -> Mode:
        if super().is_thinking(session):
            return super().think(session, time_is_up)
        self._nudge.work(session, time_is_up)
        return self

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        move = chosen_move(event, session, session.game)
        return self.make_chosen_move(move, session) if move else self

    def make_chosen_move(self, move: Move, session: Session) -> Mode:
        if sends_losing_run(session.position, move):
            session.selection.clear()
            session.show_dialog(OpenDialog("losing-run", move=move))
            return self
        return make_and_animate(session, [move], autoplay=session.settings.is_on("autoplay"))

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        match event["type"]:
            case "undo":
                moving.undo(session)
            case "redo":
                moving.redo(session)
            case "restart":
                moving.restart(session)
            case "return":
                moving.play_from(session, event["to"])
                if session.attempt.corrections.better_line(
                    session.position
                ) and session.late_parts.has(*COACH):
                    return enter("hint", session, self)
            case "finish" if not session.game.won:
                if line := finishing_moves(session.game):
                    return make_and_animate(session, line)
                session.refuse("table.finish_not_certain")
            case "send-anyway":
                session.show_dialog(None)
                if not (refusal := session.position.refusal(event["move"])):
                    return make_and_animate(session, [Move.parse(event["move"])])
                session.refuse(refusal)
        return self

    def dismiss(self, session: Session) -> Mode:
        response, tip = session.notices.response, _tip(session)
        if _warns_of_dead_end(session):
            session.dead_end_check.dismiss_warning()
            return self
        put_cards_back(session)
        session.notices.set_response(None)
        if tip:
            session.tips.mark_seen()
        elif not response:
            session.notices.dismiss_queued()
        return self


class Animating(Playing):
    """A step of several moves has been made and saved, and its moves are now shown one by one."""

    def __init__(self, session: Session, games: list[Game]) -> None:
        super().__init__(session)
        self._frames = games[:-1]
        usual_ms = min(_FRAME_MS, _LONGEST_STEP_MS // len(games))
        self._frame_ms = round(usual_ms * _DURATION_FACTORS[session.settings["animation"]])
        session.outbox.play_sound(moving.sound_of(games[0]))

    def is_active(self, session: Session) -> bool:
        return bool(self._frames) and super().is_active(session)

    def scene(self, session: Session) -> Scene:
        return Scene(self._frames[0], _notice_other_than_tip(session), tick_ms=self._frame_ms)

    def before_showing(self, session: Session) -> None:
        _note_shown(session)

    def tick(self, session: Session) -> Mode:
        del self._frames[0]
        session.outbox.play_sound(
            moving.sound_of(self._frames[0] if self._frames else session.game)
        )
        return self

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        return Playing(session).on_card_event(event, session)

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        return Playing(session).on_game_event(event, session)

    def is_thinking(self, session: Session) -> bool:
        return False


def make_and_animate(session: Session, moves: Sequence[Move], *, autoplay: bool = False) -> Mode:
    games = moving.make_moves(session, moves, autoplay=autoplay)
    at_once = len(games) == 1 or not session.animates
    return Playing(session) if at_once else Animating(session, games)


def _warns_of_dead_end(session: Session) -> bool:
    return session.dead_end_check.should_warn and not session.notices.response


def _note_shown(session: Session) -> None:
    if not _warns_of_dead_end(session):
        session.notices.note_shown(session.clock.at)


def _notice_other_than_tip(session: Session) -> Notice | None:
    if not _warns_of_dead_end(session):
        return session.notices.current
    return Notice(background_check.DEAD_END_MESSAGE, (NEW_GAME, REVIEW, TAKE_ME_BACK), "lost")


def _can_show_tip(session: Session) -> bool:
    news = _notice_other_than_tip(session)
    if news and not news.is_low_priority:
        return False
    return not (session.game.won or can_finish(session.game))


def _tip(session: Session) -> Notice | None:
    tip = session.tips.showing
    if tip is None or not _can_show_tip(session):
        return None
    if tip == WELCOME and session.game.rules == TAUGHT_GAME:
        title = Message("notices.welcome")
        return Notice(Message("notices.welcome.text"), (LESSON,), "tip", title=title)
    buttons = (dialog_button("dialogs.guide", "guide"),) if tip == WELCOME else ()
    return Notice(tip_message(tip, session.game.rules), buttons, "tip")
