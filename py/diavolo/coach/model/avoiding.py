"""The next best thing, where the best is known to lose."""

from __future__ import annotations

from collections.abc import Collection

from diavolo.coach.model.ahead import Hinted, Line, known_after
from diavolo.coach.model.counts import Step
from diavolo.coach.model.decision import Decision, next_playable, towards
from diavolo.coach.model.features import stage_of
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.routes import settled, sure_routes
from diavolo.coach.model.search import Search, options_now
from diavolo.coach.model.steps import ways
from diavolo.coach.model.tuning import tuning_for
from diavolo.core import Move
from diavolo.core.endgame import certain_finish
from diavolo.core.moves import DRAW
from diavolo.core.placing import turn_stock


def is_among(layout: Layout, move: Move, moves: Collection[Move]) -> bool:
    """Whether one of the moves takes the same cards to the same kind of place."""
    moving = layout.position.moving
    return any(
        (other.source, other.target.kind, moving(other))
        == (move.source, move.target.kind, moving(move))
        for other in moves
    )


def finish_without(layout: Layout, avoid: Collection[Move]) -> list[Move]:
    """A certain finish that starts with none of the moves; empty if there is none."""
    position = layout.position
    finish = certain_finish(position) if layout.table.solved else None
    if not finish or not is_among(layout, finish[0], avoid):
        return finish or []
    others = (move for move in position.legal_moves() if not is_among(layout, move, avoid))
    lines = ([move, *rest] for move in others if (rest := certain_finish(position.play(move))))
    return next(lines, [])


def next_best(layout: Layout, avoid: Collection[Move]) -> Line:
    """All the way to another step, or else one draw: later hints would lead back to the first."""
    table, home = layout.table, settled(layout.table)
    steps = filter(None, map(layout.step_of, avoid))
    # A card that can come back reaches the same table by either way, so both lose.
    lost = {step._replace(way=way)[:3] for step in steps for way in ways(table, step)}

    def may_begin(step: Step) -> bool:
        if step[:3] in lost or not sure_routes(home, step):
            return False
        move = towards(layout, home, (step,)).move
        return move is not None and not is_among(layout, move, avoid)

    tuning = tuning_for(table.rules)
    plan = Search(home, tuning, may_begin).best()
    draw = DRAW if table.unseen_stock else turn_stock(layout.position)
    if not plan and draw not in avoid and (table.unseen_stock or next_playable(home)):
        return [Hinted(layout, draw, Decision(draw))]
    if not plan:
        options = [option for option in options_now(home) if may_begin(option[0])]
        options.sort(key=lambda option: -tuning.score(option[1], stage_of(home)))
        plan = tuple(step for step, _ in options[:1])
    return _all_the_way(layout, plan[0]) if plan else []


def _all_the_way(layout: Layout, step: Step) -> Line:
    line: Line = []
    while True:
        decision = towards(layout, settled(layout.table), (step,))
        assert decision.move
        line.append(hint := Hinted(layout, decision.move, decision))
        knowledge = known_after(hint)
        if knowledge is None or (not hint.draws and hint.arrives):
            return line
        layout = Layout(knowledge)
