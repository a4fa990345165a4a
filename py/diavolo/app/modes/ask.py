"""Can I still win? The solver thinks about it while play goes on."""

from __future__ import annotations

from diavolo.app.commands.background_check import record_verdict_as_help
from diavolo.app.commands.solver_help import (
    help_would_count,
    is_helped,
    is_start_of_proven_deal,
    search_for_win,
)
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.confirming_help import ConfirmingHelp
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.modes.with_notice import WithNotice
from diavolo.app.session.notices import (
    REVIEW,
    SHOW_ME,
    TAKE_ME_BACK,
    WINNABLE_DEAL,
    Notice,
)
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, SECONDS_PER_QUESTION, WINNABLE
from diavolo.core.auto_finish import can_finish
from diavolo.words import Message


def start_solver_job(session: Session, notice_key: str, job: Job) -> Mode:
    """A mode in which the solver works on a job, and a notice says so."""
    session.show_dialog(None)
    session.selection.clear()
    session.outbox.announce(notice_key)
    return WithNotice(session, Notice(Message(notice_key), tone="busy"), job)


def start_solver_question(session: Session, notice_key: str, job: Job) -> Mode:
    """Like `start_solver_job`, for a question that makes no sense once the game is won."""
    if not session.game.won:
        return start_solver_job(session, notice_key, job)
    session.show_dialog(None)
    session.show_response_notice("notices.already_won")
    return Playing(session)


def enter(session: Session, current: Mode) -> Mode:
    if answered := current.on_can_i_win(session):
        return answered
    session.late_parts.require(*SOLVER)
    if not help_would_count(session) or session.dead_end_check.is_dead_end:
        return _ask(session)
    return ConfirmingHelp(session, "ask", _ask, "notices.ask_anyway")


def _ask(session: Session) -> Mode:
    session.dead_end_check.stop()
    return start_solver_question(session, "notices.thinking", _answer(session))


def _answer(session: Session) -> Job:
    if is_start_of_proven_deal(session, session.game):
        show_verdict(session, WINNABLE)
        return None
    solution = yield from search_for_win(session, session.game, SECONDS_PER_QUESTION)
    show_verdict(session, solution.verdict)
    return None


def show_verdict(session: Session, verdict: str) -> None:
    text = Message("notices.verdict", verdict=verdict)
    record_verdict_as_help(session, verdict)
    if verdict == WINNABLE:
        # Asking is free once Finish is on offer, but Show me would still make the win a helped one.
        is_free = can_finish(session.game) and not is_helped(session)
        session.show_response_notice(text, *([] if is_free else [SHOW_ME]), tone=verdict)
    elif session.game.move_count:
        session.show_response_notice(text, REVIEW, TAKE_ME_BACK, tone=verdict)
    else:
        text = Message("notices.never_winnable") if verdict == LOST else text
        session.show_response_notice(text, WINNABLE_DEAL, tone=verdict)
