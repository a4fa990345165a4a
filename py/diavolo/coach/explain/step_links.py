"""Find how the first step of a plan helps a later one, where the player can see the link.

The search also finds links that pass through several cards and foundation moves. Nobody could check
those on the table, so they are never given as reasons.
"""

from __future__ import annotations

from diavolo.coach import reasons
from diavolo.coach.explain.player_terms import describe_plan
from diavolo.coach.model.card_numbers import CHILD_OF, KIND_OF, NUMBERS_PER_RANK
from diavolo.coach.model.counts import FROM_RUN, FROM_TALON, StepSequence
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.coach.reasons import Reason
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU
from diavolo.core.talon import reachable_indexes, talon_of


def how_step_helps_later_step(
    visible: VisibleTable, plan: StepSequence, *, by_destination: bool = False
) -> Reason | None:
    """With `by_destination`, give only a link that depends on where the first card goes."""
    first, described = plan[0], describe_plan(visible, plan)
    for at, step in enumerate(plan[1:], 1):
        if step.destination == SEQUENCE or step.source == FROM_RUN:
            continue
        if first.destination == TABLEAU and KIND_OF[step.card] == CHILD_OF[first.card]:
            return reasons.MakesPlaceForPlannedCard(described[at])
        if first.destination == FOUNDATION and step.card == first.card + NUMBERS_PER_RANK:
            return reasons.PlannedCardCanGoUpNext(described[at])
        next_in_talon = at == 1 and first.source == step.source == FROM_TALON and not by_destination
        if next_in_talon and (
            link := _how_step_exposes_next_talon_card(visible, first.talon_index, step.talon_index)
        ):
            return link
    return None


def _how_step_exposes_next_talon_card(
    visible: VisibleTable, played: int, next_index: int
) -> Reason | None:
    """`next_index` is the next step's index in the talon after the card at `played` has gone."""
    talon, draw = talon_of(visible.position), visible.counts.rules.draw
    index = next_index + (next_index >= played)
    if index == played - 1:
        return reasons.UncoversNextPlannedCard(talon[index])
    skips_cards = draw > 1 and visible.counts.talon_cycles_freely
    if skips_cards and index not in reachable_indexes(len(talon), played + 1, draw):
        return reasons.ChangesWhichCardsDrawsShow(talon[index])
    return None
