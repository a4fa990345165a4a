"""Hint: the first press shows a plan and its reason, and the second press plays it."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.attempts import help
from diavolo.app.commands.background_check import DEAD_END_MESSAGE
from diavolo.app.commands.solver_help import is_helped
from diavolo.app.late_parts import COACH
from diavolo.app.modes.mode import Job, Mode
from diavolo.app.modes.playing import Playing, make_and_animate
from diavolo.app.modes.scene import Scene
from diavolo.app.modes.with_notice import UntilCardsAreTouched
from diavolo.app.narration import line_message, move_message
from diavolo.app.session.notices import Button, Notice, mode_button
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST
from diavolo.core import Game, Move, Position
from diavolo.core.moves import DRAW, REDEAL
from diavolo.generators import run_until
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import ModeEvent

_MAX_HINT_MOVES_ANNOUNCED = 6
PLANNING_NOTICE = Notice(Message("notices.planning"), tone="busy")


class Suggestion(NamedTuple):
    moves: Sequence[Move]
    why: Sayable
    alternative: Move | None = None


class ShowingHint(Playing):
    name = "hint"

    def __init__(self, session: Session, suggestion: Suggestion, *others: Button) -> None:
        super().__init__(session)
        self._moves, why, self._alternative = suggestion
        several = len(self._moves) > 1
        play = mode_button(play_label(self._moves), self.name)
        step = [Button("notices.one_move", self.event("step"))] * (several and not others)
        session.selection.clear()
        session.show_response_notice(why, *others, *step, play, tone="hint")
        announce_moves(session, session.position, self._moves)

    def is_active(self, session: Session) -> bool:
        """The hint ends when a move is refused. It also ends when a tap asks the player to choose
        between two targets, unless one of those is the plan's next move.
        """
        selected = session.selection.cards
        astray = (
            selected
            and selected.by_tap
            and (len(self._moves) == 1 or not self._includes_first_move(selected.moves))
        )
        return super().is_active(session) and not (session.outbox.refused or astray)

    def scene(self, session: Session) -> Scene:
        if session.selection.cards and session.selection.cards.by_tap:
            return super().scene(session)
        return super().scene(session)._replace(hint=self._moves, alternative=self._alternative)

    def make_chosen_move(self, move: Move, session: Session) -> Mode:
        """A player who follows the plan is shown the rest of it."""
        mode = super().make_chosen_move(move, session)
        follows = self._includes_first_move([move]) and len(self._moves) > 1
        is_at_rest = mode is not self and mode.scene(session).tick_ms is None
        goes_on = follows and is_at_rest and session.late_parts.has(*COACH)
        return _start_job(session, _rest_of_plan(session)) if goes_on else mode

    def command(self, event: ModeEvent, session: Session) -> Mode:
        """A press made while Python was starting came before the hint could be read, so it is
        ignored.
        """
        if session.clock.input_was_queued:
            return self
        if event.get("do") == "step":
            return self.make_chosen_move(self._moves[0], session)
        return make_and_animate(session, self._moves)

    def dismiss(self, session: Session) -> Mode:
        return Playing(session).dismiss(session)

    def _includes_first_move(self, moves: Sequence[Move]) -> bool:
        first = self._moves[0]
        return any((m.source, m.target.kind) == (first.source, first.target.kind) for m in moves)


class WaitingForHint(UntilCardsAreTouched):
    """The coach is still thinking."""

    name = "hint"

    def command(self, event: ModeEvent, session: Session) -> Mode:
        """A second press must not play a plan that the player has not seen."""
        return self


def enter(session: Session, current: Mode) -> Mode:
    if answered := current.on_hint(session):
        return answered
    if session.dead_end_check.is_dead_end:
        session.notices.set_response(None)
        session.dead_end_check.warn_again()
        session.outbox.announce(DEAD_END_MESSAGE)
        return Playing(session)
    session.late_parts.require(*COACH)
    session.selection.clear()
    return _start_job(session, _hint(session))


def _start_job(session: Session, job: Job) -> Mode:
    """If the job needs only one slice, the hint is shown at once, with no notice before it."""
    following = run_until(job, lambda: True, unfinished=False)
    if following is False:
        return WaitingForHint(session, PLANNING_NOTICE, job)
    return following if isinstance(following, Mode) else Playing(session)


def _hint(session: Session) -> Job:
    found = yield from suggestion(session, session.game)
    if not found.moves:
        session.show_response_notice(
            found.why, *([] if session.game.won else [mode_button("page.ask", "ask")])
        )
        return Playing(session)
    if session.attempt.note_hint():
        help.add_hint(session.store, session.attempt.deal_id)
    return ShowingHint(session, found)


def _rest_of_plan(session: Session) -> Job:
    rest = yield from suggestion(session, session.game)
    if rest.moves:
        return ShowingHint(session, rest)
    session.outbox.redraw()
    return None


def suggestion(session: Session, game: Game) -> Generator[None, None, Suggestion]:
    """The coach's plan, corrected by what the solver has already shown the player.

    A better line that a review found is preferred, and a move that was shown to lose is avoided.
    """
    from diavolo import coach

    corrections, position = session.attempt.corrections, game.position
    if better := corrections.better_line(position):
        return Suggestion(better, line_message("notices.better_move", position, better))
    helped = is_helped(session)
    legal = position.legal_moves()
    losing = [move for move in legal if helped and _is_shown_to_lose(session, game, move)]
    plan = yield from coach.planning(game, losing)
    for count, move in enumerate(plan.moves):
        is_losing = helped and _is_shown_to_lose(session, game, move)
        if count and (is_losing or corrections.better_line(game.position)):
            moves = plan.moves[:count]
            return Suggestion(moves, line_message("notices.up_to_the_turn", position, moves))
        game = game.play(move)
    return Suggestion(plan.moves, plan, plan.alternative)


def _is_shown_to_lose(session: Session, game: Game, move: Move) -> bool:
    before, after = session.verdicts.known(game), session.verdicts.known(game.play(move))
    newly_lost = after and after.verdict == LOST and not (before and before.verdict == LOST)
    return bool(newly_lost) or move == session.attempt.corrections.losing_move(game.position)


def play_label(moves: Sequence[Move]) -> Message:
    """The label of the button that plays a hint. It counts the moves, as not all may be on show."""
    if len(moves) == 1:
        return Message("notices.play_hint")
    return Message("notices.play_plan", count=len(moves))


def announce_moves(session: Session, position: Position, moves: Sequence[Move]) -> None:
    """Announce the first moves of a plan for a screen reader, and count the rest."""
    told: list[Sayable] = []
    for move, same in groupby(moves):
        count = len(list(same))
        for nth in range(count):
            if move != DRAW:
                told.append(move_message(position, move))
            elif not nth:
                told.append(Message("table.draws", count=count))
            position = position.play(move)
    if set(moves) - {DRAW, REDEAL}:
        session.outbox.announce(
            Message("table.hint_move", count=len(told), moves=told[:_MAX_HINT_MOVES_ANNOUNCED])
        )
    if len(told) > _MAX_HINT_MOVES_ANNOUNCED:
        session.outbox.announce(
            Message("table.more_moves", count=len(told) - _MAX_HINT_MOVES_ANNOUNCED)
        )
