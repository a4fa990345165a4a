"""What a step does for a later one of the plan, where the link can be seen.

The search also finds links through several cards and trips to the foundations. Nobody could check
those on the table, so they are not given as reasons.
"""

from __future__ import annotations

from diavolo.coach import reasons
from diavolo.coach.explain.naming import told_plan
from diavolo.coach.model.counts import CHILD, DOWN, KIND, LOOSE, RANK, RUN, TALON, UP, Step
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.search import cycles_freely
from diavolo.coach.reasons import Reason
from diavolo.core.talon import reach, talon_of


def link(layout: Layout, plan: tuple[Step, ...], *, by_its_way: bool = False) -> Reason | None:
    """`by_its_way` asks only for a link that the card going the other way would not make."""
    first, told = plan[0], told_plan(layout, plan)
    for at, step in enumerate(plan[1:], 1):
        if step.way == RUN or step.source == LOOSE:
            continue
        if first.way == DOWN and KIND[step.card] == CHILD[first.card]:
            return reasons.MakesPlace(told[at])
        if first.way == UP and step.card == first.card + RANK:
            return reasons.FollowsUp(told[at])
        next_in_talon = at == 1 and first.source == step.source == TALON and not by_its_way
        if next_in_talon and (reason := _in_the_talon(layout, first.spot, step.spot)):
            return reason
    return None


def _in_the_talon(layout: Layout, gone: int, spot: int) -> Reason | None:
    """`spot` is where the next card to be played lies, once the waste's top has gone."""
    talon, draw = talon_of(layout.position), layout.table.rules.draw
    was = spot + (spot >= gone)
    if was == gone - 1:
        return reasons.UncoversNext(talon[was])
    if draw > 1 and cycles_freely(layout.table) and was not in reach(len(talon), gone + 1, draw):
        return reasons.ShiftsDraws(talon[was])
    return None
