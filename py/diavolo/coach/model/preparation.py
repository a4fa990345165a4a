"""Find the foundation moves that lead from the real table to a step chosen by the search.

The search works on the normalised table, where every card that can go up has gone. The player
shouldn't have to make all those moves, so the coach hints only the ones that the step needs. Each
of them leaves the normalised table the same, so the next hint finds the same plan with fewer moves
left to make. That is why hints never undo each other.
"""

from __future__ import annotations

from typing import NamedTuple

from diavolo.coach.model.counts import IrreversibleStep, TableCounts
from diavolo.coach.model.steps import equivalent_steps, make_foundation_moves_for_step, table_after


class PreparedStep(NamedTuple):
    foundation_moves: list[int]  # these are made before the step
    step: IrreversibleStep


def after_foundation_move(table: TableCounts, move: int) -> TableCounts:
    result = table.copy()
    result.make_foundation_move(move)
    return result


def safe_preparations(table: TableCounts, step: IrreversibleStep) -> list[PreparedStep]:
    """The shortest ways to prepare the step without changing the plan on the way.

    There are two if the card can go either up or down at once. There are none if a move on the way
    would change the normalised table, which happens when two suits or two kings want one place.
    """
    normalised = table.normalised_copy()
    goal = table_after(normalised, step)
    if goal is None:
        return []
    first = remaining = _shortest_preparations(table, step, goal)
    made = []  # a move can open a shorter way, so this may end up shorter than `first`
    while remaining and (moves := remaining[0].foundation_moves):
        made.append(moves[0])
        table = after_foundation_move(table, moves[0])
        remaining = _shortest_preparations(table, step, goal)
        is_nearer = remaining and len(remaining[0].foundation_moves) < len(moves)
        if not is_nearer or table.normalised_copy().on_foundations != normalised.on_foundations:
            return []
    return [PreparedStep(made, first[0].step)] if made else first


def _shortest_preparations(
    table: TableCounts, step: IrreversibleStep, goal: TableCounts
) -> list[PreparedStep]:
    found = []
    for each in equivalent_steps(table, step):
        moves, result = list[int](), table.copy()
        if make_foundation_moves_for_step(result, each, moves):
            result.play(each)
            result.normalise()
            if result.on_foundations == goal.on_foundations:
                found.append(PreparedStep(moves, each))
    shortest = min((len(each.foundation_moves) for each in found), default=0)
    return [each for each in found if len(each.foundation_moves) == shortest]
