"""Review: a summary of a game, and then the decisions that changed the chance of winning it."""

from __future__ import annotations

from diavolo.app.attempts import help
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.commands.solver_help import help_would_count, record_help
from diavolo.app.late_parts import COACH, SOLVER
from diavolo.app.modes.confirming_help import ConfirmingHelp
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.playing import Playing
from diavolo.app.narration import hides_cards
from diavolo.app.saves import entries
from diavolo.app.session.session import Session


def enter(session: Session, current: Mode) -> Mode:
    session.late_parts.require(*COACH, *SOLVER)
    if help_would_count(session):
        return ConfirmingHelp(session, "review", _start)
    return _start(session)


def from_link(session: Session, attempt_id: str) -> Mode:
    """Open a stored attempt. What the solver says of it counts as help with that deal."""
    session.late_parts.require(*COACH, *SOLVER)
    attempt = _stored_attempt(session, attempt_id)
    if attempt is None:
        session.show_dialog(None)
        session.show_response_notice("review.past_missing")
        return Playing(session)
    if attempt.game.won or help.help_given(session.store, attempt.deal_id).helped:
        return _start_past(session, attempt)
    return ConfirmingHelp(
        session,
        "review",
        lambda session: _start_past(session, attempt),
        label="notices.review",
        warning="review.past_costs"
        if hides_cards(attempt.game.rules)
        else "review.past_costs_open",
    )


def _stored_attempt(session: Session, attempt_id: str) -> Attempt | None:
    parsed = entries.parse_attempt_id(attempt_id)
    if parsed is None or parsed[0] not in session.page.games:
        return None
    session.store.require(*entries.keys_of_deal(entries.deal_id_of(attempt_id)))
    return Attempt.load(session.store, attempt_id)


def _start(session: Session) -> Mode:
    from diavolo.app.modes.review.own_game import ReviewingOwnGame

    record_help(session)
    return ReviewingOwnGame(session)


def _start_past(session: Session, attempt: Attempt) -> Mode:
    from diavolo.app.modes.review.past_game import ReviewingPastGame

    if not attempt.game.won:  # every position of a won game is winnable, so it needs no solver
        help.add_solver_help(session.store, attempt.deal_id)
    return ReviewingPastGame(session, attempt.game, attempt.id)
