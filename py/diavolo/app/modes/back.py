"""Take me back: to the last position that is proven winnable."""

from __future__ import annotations

from diavolo.app.commands.solver_help import record_help
from diavolo.app.commands.steps import UNDO_THAT, rewind
from diavolo.app.commands.tracing import Trace
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.ask import asking, tell_verdict
from diavolo.app.modes.hint import Hinting, Suggestion
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.narration import in_turn, line_told
from diavolo.app.session.notices import NEW_GAME, SHOW_ME
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import WINNABLE
from diavolo.words import Message


def enter(session: Session) -> Mode:
    session.late_parts.require(*SOLVER)
    return asking(session, "notices.looking_back", _go_back(session, Trace(session.game)))


def _go_back(session: Session, trace: Trace) -> Job:
    yield from trace.run(session, loss_too=False)
    record_help(session)
    if trace.slipped:
        told = Message("notices.taken_back", count=trace.last - trace.safe_to)
        rewind(session, trace.safe_to, told)
        better = in_turn(told, line_told("notices.keeps_win", session.position, trace.saving_line))
        return Hinting(session, Suggestion(trace.saving_line, better), UNDO_THAT, SHOW_ME)
    if trace.safe_to == trace.last:
        tell_verdict(session, WINNABLE)
    else:
        key = "notices.never_winnable" if trace.lost_from == 0 else "notices.none_known"
        session.remark(key, NEW_GAME)
    return None
