"""Show me: plays a winning line on the table. The player can pause, step, speed up or skip."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts import help
from diavolo.app.commands import moving
from diavolo.app.commands.solver_help import is_helped, search_for_win, shorten_line
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.ask import show_verdict, start_solver_question
from diavolo.app.modes.confirming_help import ConfirmingHelp
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.modes.scene import Scene
from diavolo.app.narration import last_move_message
from diavolo.app.session.notices import Button, Notice
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import SECONDS_PER_QUESTION, WINNABLE
from diavolo.core import Move
from diavolo.core.moves import DRAW
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent, ModeEvent

_MOVE_MS = 650
_DRAW_MS = 280
_FAST_SPEED_FACTOR = 4
_UNDO_ENABLED = {"undo": True}
_YOUR_TURN_MESSAGE = Message("notices.your_turn")


class ShowingLine(Mode):
    """The line is shown on a copy of the game, so Undo or a reload returns to the player's own.

    The moves shown join the player's game, as one step, when the line wins or the player takes
    over.
    """

    name = "show"

    def __init__(self, session: Session, line: tuple[Move, ...]) -> None:
        super().__init__(session)
        self._line, self._shown, self._moves_shown = line, session.game, 0
        self._paused = self._fast = False

    def scene(self, session: Session) -> Scene:
        pace_label = "notices.slower" if self._fast else "notices.faster"
        buttons = (
            Button("notices.skip", self.event("skip")),
            Button("notices.step", self.event("step"))
            if self._paused
            else Button(pace_label, self.event("pace")),
            Button("notices.play_on" if self._paused else "notices.pause", self.event("pause")),
        )
        rest = self._line[self._moves_shown :]
        pace = (_DRAW_MS if rest[0] == DRAW else _MOVE_MS) // (
            _FAST_SPEED_FACTOR if self._fast else 1
        )
        tick = None if self._paused or not session.page.visible or session.dialog else pace
        notice = Notice(_moves_left_message(rest), buttons, WINNABLE)
        return Scene(
            self._shown,
            notice,
            tick_ms=tick,
            is_current_game=False,
            enabled=_UNDO_ENABLED,
            verdict=WINNABLE,
        )

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        start = session.game.move_count
        mode = self.dismiss(session).on_card_event(event, session)
        if self._moves_shown and not session.game.won:
            response = session.notices.response
            if response is None or _return_button(start) not in response.buttons:
                text, tone = (
                    (response.text, response.tone) if response else (_YOUR_TURN_MESSAGE, "plain")
                )
                session.notices.set_response(Notice(text, (_return_button(start),), tone))
        return mode

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] != "undo":
            return Playing(session).on_game_event(event, session)
        session.show_response_notice("notices.back_in_own_game")
        return Playing(session)

    def dismiss(self, session: Session) -> Mode:
        if self._moves_shown:
            way_back = _return_button(session.game.move_count)
            moving.make_moves(session, self._line[: self._moves_shown], announce_moves=False)
            if not session.game.won:
                session.show_response_notice(_YOUR_TURN_MESSAGE, way_back)
        return Playing(session)

    def before_other_mode(self, session: Session) -> None:
        self.dismiss(session)

    def command(self, event: ModeEvent, session: Session) -> Mode:
        match event.get("do"):
            case "pause":
                self._paused = not self._paused
            case "pace":
                self._fast, self._paused = not self._fast, False
            case "step":
                self._paused = True
                return self._advance(session)
            case "skip":
                self._moves_shown = len(self._line)
                return self.dismiss(session)
        return self

    def tick(self, session: Session) -> Mode:
        return self if self._paused else self._advance(session)

    def _advance(self, session: Session) -> Mode:
        self._shown = self._shown.play(self._line[self._moves_shown])
        self._moves_shown += 1
        session.outbox.play_sound(moving.sound_of(self._shown))
        if not self._fast or self._paused:
            session.outbox.announce(last_move_message(self._shown))
        return self.dismiss(session) if self._shown.won else self


def _return_button(move_count: int) -> Button:
    return Button("notices.return", {"type": "return", "to": move_count})


def enter(session: Session, current: Mode) -> Mode:
    session.late_parts.require(*SOLVER)
    current.go_to_shown_position(session)
    attempt = session.attempt
    was_shown = help.help_given(session.store, attempt.deal_id).shown
    if attempt.day and not (session.game.won or was_shown):
        return ConfirmingHelp(session, "show", _start, warning="notices.show_me_costs_day")
    # Unlike the solver's other help, this counts even while Finish is on offer.
    is_free = session.game.won or is_helped(session)
    return _start(session) if is_free else ConfirmingHelp(session, "show", _start)


def _start(session: Session) -> Mode:
    return start_solver_question(session, "notices.seeking_win", _find_line(session))


def _find_line(session: Session) -> Job:
    solution = yield from search_for_win(session, session.game, SECONDS_PER_QUESTION)
    if solution.verdict != WINNABLE:
        show_verdict(session, solution.verdict)
        return None
    line = yield from shorten_line(session.game.position, solution.moves)
    help.add_shown_line(session.store, session.attempt.deal_id)
    session.forget_position()
    session.outbox.announce(_moves_left_message(line))
    return ShowingLine(session, line)


def _moves_left_message(line: tuple[Move, ...]) -> Message:
    return Message("notices.showing", count=len(line))
