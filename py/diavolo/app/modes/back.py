"""Take me back: returns the game to the last position that is proven winnable."""

from __future__ import annotations

from diavolo.app.commands.moving import UNDO_THAT, rewind
from diavolo.app.commands.solver_help import help_would_count, record_help
from diavolo.app.late_parts import SOLVER
from diavolo.app.modes.ask import show_verdict, start_solver_question
from diavolo.app.modes.confirming_help import ConfirmingHelp
from diavolo.app.modes.hint import ShowingHint, Suggestion
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.review.turning_point import TurningPointSearch
from diavolo.app.narration import line_message, two_sentences
from diavolo.app.session.notices import NEW_GAME, SHOW_ME
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import WINNABLE
from diavolo.words import Message


def enter(session: Session, current: Mode) -> Mode:
    session.late_parts.require(*SOLVER)
    return ConfirmingHelp(session, "back", _start) if help_would_count(session) else _start(session)


def _start(session: Session) -> Mode:
    return start_solver_question(
        session, "notices.looking_back", _go_back(session, TurningPointSearch(session.game))
    )


def _go_back(session: Session, turning_point: TurningPointSearch) -> Job:
    yield from turning_point.run(session, prove_loss=False)
    record_help(session)
    if turning_point.win_was_lost:
        told = Message(
            "notices.taken_back", count=turning_point.last_move_number - turning_point.last_winnable
        )
        rewind(session, turning_point.last_winnable, told)
        better = two_sentences(
            told, line_message("notices.keeps_win", session.position, turning_point.saving_line)
        )
        return ShowingHint(
            session, Suggestion(turning_point.saving_line, better), UNDO_THAT, SHOW_ME
        )
    if turning_point.last_winnable == turning_point.last_move_number:
        show_verdict(session, WINNABLE)
    else:
        key = "notices.never_winnable" if turning_point.first_lost == 0 else "notices.none_known"
        session.show_response_notice(key, NEW_GAME)
    return None
