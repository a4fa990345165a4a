"""Find the next best plan when the solver has shown that the coach's first choice loses."""

from __future__ import annotations

from collections.abc import Collection

from diavolo.coach.model.counts import IrreversibleStep
from diavolo.coach.model.decision import Decision, drawing_may_help, next_move_towards
from diavolo.coach.model.features import stage_of
from diavolo.coach.model.lookahead import HintedMove, knowledge_after
from diavolo.coach.model.preparation import safe_preparations
from diavolo.coach.model.search import BeamSearch
from diavolo.coach.model.steps import available_options, equivalent_steps
from diavolo.coach.model.tuning import tuning_for
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.core import Move, Position
from diavolo.core.endgame import certain_finish


def has_equivalent_move_in(position: Position, move: Move, moves: Collection[Move]) -> bool:
    """Whether one of the moves takes the same cards to the same kind of place."""
    return any(
        (other.source, other.target.kind, position.moved_cards(other))
        == (move.source, move.target.kind, position.moved_cards(move))
        for other in moves
    )


def finish_avoiding(visible: VisibleTable, avoid: Collection[Move]) -> list[Move]:
    """A certain finish that starts with none of the moves, or an empty list if there is none."""
    position, finish = visible.position, visible.finishing_moves()
    if not finish or not has_equivalent_move_in(position, finish[0], avoid):
        return finish or []
    others = (
        each for each in position.legal_moves() if not has_equivalent_move_in(position, each, avoid)
    )
    lines = ([move, *rest] for move in others if (rest := certain_finish(position.play(move))))
    return next(lines, [])


def next_best_hints(visible: VisibleTable, avoid: Collection[Move]) -> list[HintedMove]:
    """Every hint up to another step, or else one draw.

    It goes all the way to the step because later hints don't know `avoid`, and would turn back.
    """
    table, normalised = visible.counts, visible.counts.normalised_copy()
    steps = filter(None, map(visible.step_of, avoid))
    # A card that can be taken back gives the same table by going up or down, so both steps lose.
    losing = {each[:3] for step in steps for each in equivalent_steps(table, step)}

    def may_begin(step: IrreversibleStep) -> bool:
        if step[:3] in losing or not safe_preparations(normalised, step):
            return False
        move = next_move_towards(visible, normalised, (step,)).move
        return move is not None and not has_equivalent_move_in(visible.position, move, avoid)

    tuning, draw = tuning_for(table.rules), visible.draw_or_redeal()
    plan = BeamSearch(normalised, tuning, may_begin).best_plan()
    if not plan and draw not in avoid and drawing_may_help(normalised):
        return [HintedMove(visible, draw, Decision(draw))]
    if not plan:
        options = [option for option in available_options(normalised) if may_begin(option[0])]
        options.sort(key=lambda option: -tuning.score(option[1], stage_of(normalised)))
        plan = tuple(step for step, _ in options[:1])
    return _hints_up_to_step(visible, plan[0]) if plan else []


def _hints_up_to_step(visible: VisibleTable, step: IrreversibleStep) -> list[HintedMove]:
    hints: list[HintedMove] = []
    while True:
        decision = next_move_towards(visible, visible.counts.normalised_copy(), (step,))
        assert decision.move
        hints.append(hint := HintedMove(visible, decision.move, decision))
        knowledge = knowledge_after(hint)
        if knowledge is None or (not hint.is_draw_or_redeal and hint.completes_step):
            return hints
        visible = VisibleTable(knowledge)
