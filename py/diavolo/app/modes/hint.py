"""A hint on the table: the first press shows a plan and says why, and the second plays it."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.attempts import help
from diavolo.app.commands.solver_help import is_helped
from diavolo.app.commands.watching import dead_end_told
from diavolo.app.late_parts import COACH
from diavolo.app.modes.mode import Job, Mode, Scene
from diavolo.app.modes.playing import Playing, make
from diavolo.app.narration import line_told, move_name
from diavolo.app.session.notices import Notice, Offer, entering
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST
from diavolo.core import Game, Move, Position
from diavolo.core.moves import DRAW, REDEAL
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import ModeEvent

_READ_OUT = 6
PLANNING = Notice(Message("notices.planning"), tone="busy")


class Suggestion(NamedTuple):
    moves: Sequence[Move]
    why: Sayable
    alternative: Move | None = None


class Hinting(Playing):
    name = "hint"

    def __init__(self, session: Session, suggestion: Suggestion, *others: Offer) -> None:
        super().__init__(session)
        self._moves, why, self._alternative = suggestion
        several = len(self._moves) > 1
        play = entering("notices.play_plan" if several else "notices.play_hint", self.name)
        step = [Offer("notices.one_move", self.event("step"))] * (several and not others)
        session.grip.release()
        session.remark(why, *others, *step, play, tone="hint")
        read_out(session, session.position, self._moves)

    def lasts(self, session: Session) -> bool:
        """A refusal takes the notice, and the hint goes with it. So does an either-or, unless it
        is the one that the plan's next move needs."""
        held = session.grip.held
        astray = held and held.by_tap and (len(self._moves) == 1 or not self._begins(held.moves))
        return super().lasts(session) and not (session.outbox.refused or astray)

    def scene(self, session: Session) -> Scene:
        if session.grip.held and session.grip.held.by_tap:
            return super().scene(session)
        return super().scene(session)._replace(hint=self._moves, alternative=self._alternative)

    def make_chosen(self, move: Move, session: Session) -> Mode:
        """A player who follows the plan is shown the rest of it."""
        mode = super().make_chosen(move, session)
        follows = self._begins([move]) and len(self._moves) > 1
        goes_on = follows and type(mode) is Playing and session.late_parts.has(*COACH)
        return _soon(session, _the_rest(session)) if goes_on else mode

    def command(self, event: ModeEvent, session: Session) -> Mode:
        """A press that was held through a start was made before the hint could be read."""
        if session.clock.input_was_held:
            return self
        if event.get("do") == "step":
            return self.make_chosen(self._moves[0], session)
        return make(session, self._moves)

    def dismiss(self, session: Session) -> Mode:
        return Playing(session).dismiss(session)

    def _begins(self, moves: Sequence[Move]) -> bool:
        first = self._moves[0]
        return any((m.source, m.target.kind) == (first.source, first.target.kind) for m in moves)


class Planning(Playing):
    """The coach is still thinking. Play goes on, and any move ends the thought."""

    name = "hint"

    def __init__(self, session: Session, job: Job) -> None:
        super().__init__(session, job)
        session.notices.set_remark(PLANNING)

    def lasts(self, session: Session) -> bool:
        """A refusal takes the notice, and cards picked up are not to be taken from the hand."""
        waiting = self._job is not None and session.notices.remark is PLANNING
        return waiting and super().lasts(session)

    def command(self, event: ModeEvent, session: Session) -> Mode:
        """A second press plays no plan that is yet to be seen."""
        return self


def enter(session: Session) -> Mode:
    if session.lookout.dead_end:
        session.notices.set_remark(None)
        session.lookout.warn_again()
        session.outbox.announce(dead_end_told(session))
        return Playing(session)
    session.late_parts.require(*COACH)
    session.grip.release()
    return _soon(session, _hint(session))


def _soon(session: Session, job: Job) -> Mode:
    """What the job leads to, at once if the coach needs no time to think."""
    try:
        next(job)
    except StopIteration as end:
        mode: Mode = end.value or Playing(session)
        return mode
    return Planning(session, job)


def _hint(session: Session) -> Job:
    found = yield from suggestion(session, session.game)
    if not found.moves:
        session.remark(found.why, *([] if session.game.won else [entering("page.ask", "ask")]))
        return Playing(session)
    if session.attempt.note_hint():
        help.add_hint(session.store, session.attempt.deal_id)
    return Hinting(session, found)


def _the_rest(session: Session) -> Job:
    rest = yield from suggestion(session, session.game)
    if rest.moves:
        return Hinting(session, rest)
    if session.notices.remark is PLANNING:
        session.notices.set_remark(None)
        session.outbox.redraw()
    return None


def suggestion(session: Session, game: Game) -> Generator[None, None, Suggestion]:
    """The coach's plan, unless the player has been shown a better move here, or that it loses."""
    from diavolo import coach

    corrections, position = session.attempt.corrections, game.position
    if better := corrections.better(position):
        return Suggestion(better, line_told("notices.better_move", position, better))
    helped = is_helped(session)
    legal = position.legal_moves()
    losing = [move for move in legal if helped and _is_shown_to_lose(session, game, move)]
    plan = yield from coach.planning(game, losing)
    for count, move in enumerate(plan.moves):
        is_losing = helped and _is_shown_to_lose(session, game, move)
        if count and (is_losing or corrections.better(game.position)):
            moves = plan.moves[:count]
            return Suggestion(moves, line_told("notices.up_to_the_turn", position, moves))
        game = game.play(move)
    return Suggestion(plan.moves, plan, plan.alternative)


def _is_shown_to_lose(session: Session, game: Game, move: Move) -> bool:
    before, after = session.verdicts.known(game), session.verdicts.known(game.play(move))
    newly_lost = after and after.verdict == LOST and not (before and before.verdict == LOST)
    return bool(newly_lost) or move == session.attempt.corrections.losing(game.position)


def read_out(session: Session, position: Position, moves: Sequence[Move]) -> None:
    """What the marks on the table show, for those who play by ear."""
    told: list[Sayable] = []
    for move, same in groupby(moves):
        count = len(list(same))
        for nth in range(count):
            if move != DRAW:
                told.append(move_name(position, move))
            elif not nth:
                told.append(Message("table.draws", count=count))
            position = position.play(move)
    if set(moves) - {DRAW, REDEAL}:
        session.outbox.announce(Message("table.hint_move", count=len(told), moves=told[:_READ_OUT]))
    if len(told) > _READ_OUT:
        session.outbox.announce(Message("table.more_moves", count=len(told) - _READ_OUT))
