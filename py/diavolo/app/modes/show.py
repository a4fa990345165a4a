"""Show me: a winning line, played on the table with pause, step, speed and skip."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts import help
from diavolo.app.commands import steps
from diavolo.app.commands.solver_help import solve
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.ask import asking, tell_verdict
from diavolo.app.modes.mode import Job, Mode, Scene
from diavolo.app.modes.playing import Playing
from diavolo.app.narration import told
from diavolo.app.session.notices import Notice, Offer
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import SECONDS_ON_REQUEST, WINNABLE
from diavolo.core import Move
from diavolo.core.moves import DRAW
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent, ModeEvent

_MOVE_MS = 650
_DRAW_MS = 280
_FASTER = 4
_UNDO = {"undo": True}
_YOUR_TURN = Message("notices.your_turn")


class Demonstrating(Mode):
    """The line is shown on a copy of the game, so an undo or a reload finds the player's own. It
    joins the record, as one step, when it wins or the player takes over."""

    name = "show"

    def __init__(self, session: Session, line: tuple[Move, ...]) -> None:
        super().__init__(session)
        self._line, self._shown, self._done = line, session.game, 0
        self._paused = self._fast = False

    def scene(self, session: Session) -> Scene:
        offers = (
            Offer("notices.play_on" if self._paused else "notices.pause", self.event("pause")),
            Offer("notices.step", self.event("step")),
            Offer("notices.slower" if self._fast else "notices.faster", self.event("pace")),
            Offer("notices.skip", self.event("skip")),
        )
        rest = self._line[self._done :]
        pace = (_DRAW_MS if rest[0] == DRAW else _MOVE_MS) // (_FASTER if self._fast else 1)
        tick = None if self._paused or not session.page.visible or session.dialog else pace
        notice = Notice(_to_go(rest), offers, WINNABLE)
        return Scene(self._shown, notice, tick=tick, own=False, enabled=_UNDO, verdict=WINNABLE)

    def on_cards(self, event: CardEvent, session: Session) -> Mode:
        start = session.game.move_count
        mode = self.dismiss(session).on_cards(event, session)
        if self._done and not session.game.won:
            remark = session.notices.remark
            if remark is None or _way_back(start) not in remark.offers:
                text, tone = (remark.text, remark.tone) if remark else (_YOUR_TURN, "plain")
                session.notices.set_remark(Notice(text, (_way_back(start),), tone))
        return mode

    def on_game(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] != "undo":
            return Playing(session).on_game(event, session)
        session.remark("notices.back_in_own_game")
        return Playing(session)

    def dismiss(self, session: Session) -> Mode:
        if self._done:
            way_back = _way_back(session.game.move_count)
            steps.make(session, self._line[: self._done], read_out=False)
            if not session.game.won:
                session.remark(_YOUR_TURN, way_back)
        return Playing(session)

    def hand_over(self, name: str, session: Session) -> Mode:
        return self.dismiss(session).hand_over(name, session)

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
                self._done = len(self._line)
                return self.dismiss(session)
        return self

    def tick(self, session: Session) -> Mode:
        return self if self._paused else self._advance(session)

    def _advance(self, session: Session) -> Mode:
        self._shown = self._shown.play(self._line[self._done])
        self._done += 1
        session.outbox.play_sound(steps.sound_of(self._shown))
        if not self._fast or self._paused:
            session.outbox.announce(told(self._shown))
        return self.dismiss(session) if self._shown.won else self


def _way_back(move_count: int) -> Offer:
    return Offer("notices.return", {"type": "return", "to": move_count})


def enter(session: Session) -> Mode:
    session.late_parts.require(*SOLVER)
    return asking(session, "notices.thinking", _find_line(session))


def _find_line(session: Session) -> Job:
    solution = yield from solve(session, session.game, SECONDS_ON_REQUEST)
    if solution.verdict != WINNABLE:
        tell_verdict(session, solution.verdict)
        return None
    help.add_shown_line(session.store, session.attempt.deal_id)
    session.clear()
    session.outbox.announce(_to_go(solution.moves))
    return Demonstrating(session, solution.moves)


def _to_go(line: tuple[Move, ...]) -> Message:
    return Message("notices.showing", count=len(line))
