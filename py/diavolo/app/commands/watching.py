"""What the solver looks at unasked after each move: a dead end, and the light if it is on."""

from __future__ import annotations

from diavolo.app.commands import solver_help
from diavolo.app.late_parts import COACH
from diavolo.app.narration import in_turn
from diavolo.app.session.lookout import Thinking
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, WINNABLE
from diavolo.words import Message, Sayable

SECONDS_FOR_THE_LIGHT = 3.0


def watch(session: Session) -> Thinking:
    from diavolo.solver import dead_end

    game, lookout = session.game, session.lookout
    if not game.won:
        lookout.found(dead_end=(yield from dead_end(game.position, game.redealt)))
        if lookout.warns:
            session.outbox.redraw()
            session.outbox.announce(dead_end_told(session))
        if session.settings.on("light"):
            solution = yield from solver_help.solve(session, game, SECONDS_FOR_THE_LIGHT)
            before = session.verdicts.known(game.previous) if game.previous else None
            if before is None or before.verdict != solution.verdict:
                session.outbox.announce(Message("notices.verdict", verdict=solution.verdict))
            count_as_help(session, solution.verdict)
            session.outbox.redraw()
    if session.dialog and session.dialog.name == "statistics" and session.late_parts.has(*COACH):
        from diavolo.app.commands.studying import study_latest

        yield from study_latest(session)
    lookout.finish(game)


def dead_end_told(session: Session) -> Sayable:
    return with_its_price(session, Message("notices.dead_end"))


def with_its_price(session: Session, text: Sayable) -> Sayable:
    """For a notice that offers Take me back and Review."""
    return (
        in_turn(text, Message("notices.helped_if_back"))
        if solver_help.help_would_count(session)
        else text
    )


def count_as_help(session: Session, verdict: str) -> None:
    """A dead end is announced to everyone, so being told of it again is no help."""
    if verdict in (WINNABLE, LOST) and not session.lookout.dead_end:
        solver_help.record_help(session)
