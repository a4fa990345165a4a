"""What the solver does after each move without being asked.

It looks for a dead end. If the winnable light is on, it also tries to solve the position. In a game
that has no list of winnable deals, it finds the next one if the player has chosen those.
"""

from __future__ import annotations

from diavolo.app.commands import solver_help
from diavolo.app.commands.habit_study import analyse_recent_games_for_habits
from diavolo.app.commands.next_deal import search_for_spare_deal
from diavolo.app.saves.deal_kinds import needs_spare_deal
from diavolo.app.session.dead_end_check import SlicedWork
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, WINNABLE
from diavolo.words import Message

SECONDS_FOR_WINNABLE_LIGHT = 3.0
_SPARE_DEAL_CANDIDATES_PER_MOVE = 3
DEAD_END_MESSAGE = Message("notices.dead_end")


def check_position(session: Session) -> SlicedWork:
    from diavolo.solver import dead_end

    game, dead_end_check = session.game, session.dead_end_check
    if not game.won:
        dead_end_check.note_result(is_dead_end=(yield from dead_end(game.position, game.redealt)))
        if dead_end_check.should_warn:
            session.outbox.redraw()
            session.outbox.announce(DEAD_END_MESSAGE)
        if session.settings.is_on("light"):
            solution = yield from solver_help.search_for_win(
                session, game, SECONDS_FOR_WINNABLE_LIGHT
            )
            before = session.verdicts.known(game.previous) if game.previous else None
            if before is None or before.verdict != solution.verdict:
                session.outbox.announce(Message("notices.verdict", verdict=solution.verdict))
            record_verdict_as_help(session, solution.verdict)
            session.outbox.redraw()
    yield from analyse_recent_games_for_habits(session)
    if needs_spare_deal(session.store, game.rules):
        yield from search_for_spare_deal(session, _SPARE_DEAL_CANDIDATES_PER_MOVE)
    dead_end_check.finish(game)


def record_verdict_as_help(session: Session, verdict: str) -> None:
    """Every player is told of a dead end, so an answer that only repeats that is no help."""
    if verdict in (WINNABLE, LOST) and not session.dead_end_check.is_dead_end:
        solver_help.record_help(session)
