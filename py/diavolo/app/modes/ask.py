"""A question to the solver, which thinks while play goes on. This file's is Can I still win?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.commands.solver_help import help_would_count, is_helped, is_promised, solve
from diavolo.app.commands.watching import count_as_help, with_its_price
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.session.notices import REVIEW, SHOW_ME, TAKE_ME_BACK, WINNABLE_DEAL, entering
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, SECONDS_ON_REQUEST, WINNABLE
from diavolo.core.auto_finish import can_finish
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import ModeEvent

_ANYWAY = entering("notices.ask_anyway", "ask")


class Asking(Playing):
    def __init__(self, session: Session, meanwhile: str, job: Job) -> None:
        super().__init__(session, job)
        session.remark(meanwhile, tone="busy")

    def lasts(self, session: Session) -> bool:
        return self._job is not None and super().lasts(session)

    def dismiss(self, session: Session) -> Mode:
        remark = session.notices.remark
        super().dismiss(session)
        return Playing(session) if remark and remark.tone == "busy" else self


def asking(session: Session, meanwhile: str, job: Job) -> Mode:
    """Put a question about the game on the table, unless it is already won."""
    session.show_dialog(None)
    session.grip.release()
    if session.game.won:
        session.remark("notices.already_won")
        return Playing(session)
    return Asking(session, meanwhile, job)


class Warned(Playing):
    """The player has been told what the answer costs. Asking again accepts that."""

    name = "ask"

    def lasts(self, session: Session) -> bool:
        remark = session.notices.remark
        return super().lasts(session) and remark is not None and _ANYWAY in remark.offers

    def command(self, event: ModeEvent, session: Session) -> Mode:
        # A press that was held through a start was made before the warning could be read.
        return self if session.clock.input_was_held else _ask(session)


def enter(session: Session) -> Mode:
    session.late_parts.require(*SOLVER)
    if not help_would_count(session) or session.lookout.dead_end:
        return _ask(session)
    session.grip.release()
    session.remark("notices.ask_costs", _ANYWAY, tone="tip")
    return Warned(session)


def _ask(session: Session) -> Mode:
    session.lookout.stop()
    return asking(session, "notices.thinking", _answer(session))


def _answer(session: Session) -> Job:
    if is_promised(session, session.game):
        tell_verdict(session, WINNABLE)
        return None
    solution = yield from solve(session, session.game, SECONDS_ON_REQUEST)
    tell_verdict(session, solution.verdict)
    return None


def tell_verdict(session: Session, verdict: str) -> None:
    text = Message("notices.verdict", verdict=verdict)
    count_as_help(session, verdict)
    if verdict == WINNABLE:
        # Asking is free once Finish is on offer, but Show me would still make the win a helped one.
        is_free = can_finish(session.game) and not is_helped(session)
        session.remark(text, *([] if is_free else [SHOW_ME]), tone=verdict)
    elif session.game.move_count:
        session.remark(with_its_price(session, text), TAKE_ME_BACK, REVIEW, tone=verdict)
    else:
        text = Message("notices.never_winnable") if verdict == LOST else text
        session.remark(text, WINNABLE_DEAL, tone=verdict)
