"""Explain a single move by the fact in the plan, the rule or the score that decided it."""

from __future__ import annotations

from diavolo.coach import plans, reasons
from diavolo.coach.explain.draw_reasons import explain_draw
from diavolo.coach.explain.player_terms import (
    Explanation,
    describe_card,
    describe_plan,
    kind_from_number,
    needs_place_reason,
)
from diavolo.coach.explain.step_links import link_to_later_step
from diavolo.coach.model.card_numbers import (
    CHILD_OF,
    EMPTY_PILE,
    FIRST_KING,
    KIND_OF,
    ONE_RANK,
    SUIT_BIT,
    card_from_number,
)
from diavolo.coach.model.counts import (
    FROM_RUN,
    FROM_TALON,
    IrreversibleStep,
    StepSequence,
    TableCounts,
)
from diavolo.coach.model.decision import Decision, no_card_needs_it
from diavolo.coach.model.lookahead import HintedMove
from diavolo.coach.model.steps import table_after_equivalent
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.coach.reasons import Reason
from diavolo.core.cards import KING
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU, Place


def explain_move(hint: HintedMove) -> Explanation:
    if hint.is_draw_or_redeal:
        return explain_draw(hint)
    visible, move, decision = hint
    other = visible.move_to_other_destination(move)
    if move.source.kind == move.target.kind == TABLEAU and visible.step_of(move) is None:
        return Explanation(_why_split_run(hint), other)
    if decision.outside_plan:
        unneeded = no_card_needs_it(visible.counts, decision.foundation_move)
        reason = reasons.AllLowerCardsCanGoUp() if unneeded else reasons.CanBeTakenBack()
        return Explanation(reason, other)
    if decision.preparation:
        return Explanation(_why_prepare_step(visible, decision), other)
    if other and visible.step_of(other):
        return Explanation(_why_up_or_down(visible, decision.plan), other)
    deeper = None if other else _explain_deeper_pile(visible, decision.plan[0])
    return deeper or Explanation(_what_step_gains(hint), other)


def explain_last_move(hint: HintedMove) -> Explanation:
    """Explain the move that ends a plan, without promising a next move that the plan won't make."""
    why = explain_move(hint)
    match why.reason:
        case reasons.UncoversNextPlannedCard(card):
            return why._replace(reason=reasons.UncoversCard(card))
        case reasons.MakesPlaceForPlannedCard(step) | reasons.PlannedCardCanFollowUp(step):
            if isinstance(step, plans.PlayPileBase):
                this_step_only = hint.decision._replace(plan=hint.decision.plan[:1])
                return explain_move(hint._replace(decision=this_step_only))
    return why


def _why_split_run(hint: HintedMove) -> Reason:
    if not hint.decision.foundation_move and hint.decision.plan[0].destination == SEQUENCE:
        return reasons.BuildsRun()
    assert hint.uncovered_card
    return reasons.UncoversCardToSendUp(hint.uncovered_card)


def _why_prepare_step(visible: VisibleTable, decision: Decision) -> Reason:
    """Name the step that the foundation moves prepare, and count the moves that are left."""
    step, moves = describe_plan(visible, decision.plan)[0], decision.preparation
    goal: plans.StepGoal | plans.PlanStep = step
    if step.turns:
        goal = plans.ToTurnCard(step, step.turns)
    elif visible.counts.empties_pile(decision.plan[0]):
        goal = plans.ToEmptyPile(step)
    if len(moves) == 1:
        return reasons.MakesWayForStep(goal)
    # The moves for one step either all send cards up or all take cards back.
    reason = reasons.SendingUpMakesWay if moves[0] > 0 else reasons.TakingBackMakesWay
    return reason(len(moves), goal)


def _explain_deeper_pile(visible: VisibleTable, step: IrreversibleStep) -> Explanation | None:
    """Name a move that this step rules out, if that move would turn a card in a shallower pile."""
    table = visible.counts
    result = table.turns_card(step) and table_after_equivalent(table.normalised_copy(), step)
    if not result:
        return None
    place, count = Place(TABLEAU, step.source), table.face_down[step.source]
    for other, rival in visible.legal_steps():
        shallower = table.turns_card(rival) and table.face_down[rival.source] < count
        if shallower and table_after_equivalent(result, rival) is None:
            fewer = table.face_down[rival.source]
            reason = reasons.TurnsCardInDeeperPile(place, count, other.source, fewer)
            return Explanation(reason, other)
    return None


def _why_up_or_down(visible: VisibleTable, plan: StepSequence) -> Reason:
    """Why the card goes to a foundation rather than the tableau, or the reverse."""
    step, table = plan[0], visible.counts
    if link := link_to_later_step(visible, plan, by_destination=True):
        return link
    child = CHILD_OF[step.card]
    if step.destination == TABLEAU:
        has_runs = table.rules.sequences
        otherwise = reasons.KeptDownForRun if has_runs else reasons.NotNeededOnFoundation
        return needs_place_reason(table, child) or otherwise()
    if child < ONE_RANK:
        return reasons.AceStartsFoundation()
    kind = kind_from_number(child)
    if not table.kind_to_come(child):
        return reasons.NoLowerCardToCome(kind)
    if table.exposed[KIND_OF[step.card]] > (step.source != FROM_TALON):
        return reasons.LowerCardHasOtherPlace(kind, visible.best_pile_for(child, step.source))
    to_come = filter(table.copies_to_come, (child, child + SUIT_BIT))
    if all(map(table.foundation_takes, to_come)):
        return reasons.LowerCardGoesUpToo(kind)
    return reasons.LeavesPileFree(visible.best_pile_for(step.card))


def _what_step_gains(hint: HintedMove) -> Reason:
    """What the step does at once, or else for the plan, or else for the cards to come."""
    visible, plan = hint.visible, hint.decision.plan
    step, table = plan[0], visible.counts
    if step.source >= 0 or step.destination == SEQUENCE:
        return _what_clearing_pile_gains(hint)
    if link := link_to_later_step(visible, plan):
        return link
    if step.source == FROM_TALON and table.redeals == 0 and table.known_stock:
        return reasons.LastChanceToPlay()
    child = CHILD_OF[step.card]
    if step.destination == TABLEAU and (needed := needs_place_reason(table, child)):
        return needed
    if step.destination == FOUNDATION and child < ONE_RANK:
        return reasons.AceStartsFoundation()
    if follows := _next_rank_can_follow(table, step):
        return follows
    if step.source == FROM_RUN:
        return _effect_on_source_pile(hint)
    more = len(table.talon) + table.unseen_stock > 1
    return reasons.ClearsWaste() if more else reasons.LastCardInTalon()


def _what_clearing_pile_gains(hint: HintedMove) -> Reason:
    """The reason for a step that takes every face-up card from a pile."""
    visible, plan, effect = hint.visible, hint.decision.plan, _effect_on_source_pile(hint)
    runs_to_win = visible.counts.rules.sequences
    if not isinstance(effect, reasons.EmptiesPile):
        return effect
    # Emptying a pile that no king wants is the weakest reason, so look for a better one.
    if plan[0].destination == SEQUENCE:
        return reasons.RunCountsTowardsWin(runs_to_win)
    if link := link_to_later_step(visible, plan):
        return link
    if plan[0].destination == TABLEAU:
        return reasons.JoinsPiles(bool(runs_to_win))
    return _next_rank_can_follow(visible.counts, plan[0]) or effect


def _next_rank_can_follow(table: TableCounts, step: IrreversibleStep) -> Reason | None:
    successor = step.card + ONE_RANK
    if step.destination != FOUNDATION or not table.copies_to_come(successor):
        return None
    return reasons.NextRankCanFollowUp(*describe_card(table.rules, card_from_number(successor)))


def _effect_on_source_pile(hint: HintedMove) -> Reason:
    table, place = hint.visible.counts, hint.move.source
    if card := hint.uncovered_card:
        return reasons.UncoversCard(card)
    if count := table.face_down[place.slot]:
        return reasons.TurnsCard(count, place)
    king_waits = any(table.unplayed[FIRST_KING:EMPTY_PILE]) and not table.exposed[EMPTY_PILE]
    # If a king is moving, it may itself be the king that is counted as waiting.
    for_king = king_waits and hint.card.rank != KING
    return reasons.EmptiesPileForKing(place) if for_king else reasons.EmptiesPile(place)
