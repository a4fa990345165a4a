"""Review: step through the game, with the chance of winning and the decisions that changed it."""

from __future__ import annotations

from diavolo.app.commands.solver_help import help_would_count, record_help
from diavolo.app.late_parts import COACH, SOLVER
from diavolo.app.modes.confirming_help import ConfirmingHelp
from diavolo.app.modes.mode import Mode
from diavolo.app.session.session import Session


def enter(session: Session, current: Mode) -> Mode:
    session.late_parts.require(*COACH, *SOLVER)
    if help_would_count(session):
        return ConfirmingHelp(session, "review", _start)
    return _start(session)


def _start(session: Session) -> Mode:
    from diavolo.app.modes.review.reviewing import Reviewing

    session.show_dialog(None)
    session.forget_position()
    record_help(session)
    return Reviewing(session)
