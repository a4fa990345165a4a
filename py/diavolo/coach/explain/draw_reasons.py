"""Explain a draw: by what is wrong with the other move, or by what the stock will bring."""

from __future__ import annotations

from diavolo.coach import reasons
from diavolo.coach.explain.move_costs import useless_space_reason, visible_cost
from diavolo.coach.explain.player_terms import Explanation, needs_place_reason
from diavolo.coach.explain.what_if import (
    score_change,
    score_change_by_card,
    try_plan,
    try_plan_after_step,
)
from diavolo.coach.model import lookahead
from diavolo.coach.model.card_numbers import CHILD_OF
from diavolo.coach.model.counts import FROM_TALON, IrreversibleStep, StepSequence, TableCounts
from diavolo.coach.model.lookahead import HintedMove
from diavolo.coach.model.tuning import tuning_for
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.coach.reasons import Reason
from diavolo.core import Move
from diavolo.core.moves import FOUNDATION, REDEAL, TABLEAU, WASTE


def explain_draw(hint: HintedMove) -> Explanation:
    """Name the most tempting move that the coach rejects, if its fault can be seen."""
    visible, plan, then = hint.visible, hint.decision.plan, lookahead.hint_after(hint)
    table, legal = visible.counts, visible.legal_steps()
    rejected = [each for each in legal if not (then and hint.is_contradicted_by(then, each[0]))]
    # If a card could go either up or down, only going up is considered.
    going_up = {step[:2] for _, step in rejected if step.destination == FOUNDATION}
    rejected = [
        (move, step)
        for move, step in rejected
        if step.destination != TABLEAU or step[:2] not in going_up
    ]
    tempting = [(move, step) for move, step in rejected if not _only_empties_pile(table, step)]
    if table.unseen_stock_size and not tempting and (kept := _explain_card_kept_down(visible)):
        return kept
    for other, step in (tempting or rejected)[:1]:
        cost = _cost_of_step(visible, other, step, plan)
        if reason := cost or (None if plan else _why_step_can_wait(table, step)):
            return Explanation(reason, other)
    if not table.unseen_stock_size:
        return Explanation(_reason_naming_coming_card(hint))
    if visible.knowledge.waste and not visible.position.moves_from(WASTE):
        return Explanation(reasons.WasteCardHasNoMove(visible.knowledge.waste[-1]))
    if any(table.turns_card(step) for _, step in legal):
        return Explanation(reasons.StockHasUnseenCards(table.unseen_stock_size))
    return Explanation(reasons.NoMoveTurnsCard())


def _explain_card_kept_down(visible: VisibleTable) -> Explanation | None:
    """Say why a card that could go up and come back should stay down, if there is such a card."""
    for other in visible.position.legal_moves():
        if other.target.kind == FOUNDATION and visible.step_of(other) is None:
            child = CHILD_OF[visible.card_number(visible.position.moved_cards(other)[0])]
            reason = needs_place_reason(visible.counts, child) or reasons.NotNeededOnFoundation()
            return Explanation(reason, other, alternative_postponed=True)
    return None


def _only_empties_pile(table: TableCounts, step: IrreversibleStep) -> bool:
    return step.destination == TABLEAU and table.empties_pile(step)


def _cost_of_step(
    visible: VisibleTable, move: Move, step: IrreversibleStep, plan: StepSequence
) -> Reason | None:
    """Compare where the plan ends with the step and without it, and name what the step loses."""
    start = visible.counts.normalised_copy()
    # A coach that always sees the whole stock first has found no fault with the step.
    if tuning_for(start.rules).settings.patience is None:
        return None
    trial = try_plan_after_step(start, plan, step)
    # With free redeals a plan is only the quickest way on, so other steps are merely postponed.
    if not trial or trial.skipped_a_step or (plan and start.talon_cycles_freely):
        return None
    # No hidden card could make better use of the place, so this step only waits for the stock.
    if start.redeals is None and start.turns_card(step):
        return None
    if _only_empties_pile(visible.counts, step) and (reason := useless_space_reason(visible, step)):
        return reason
    end = try_plan(start, plan).final_table
    if score_change(start, end, trial.final_table) > 0:
        return None
    return visible_cost(visible, move, step, score_change_by_card(start, end, trial.final_table))


def _why_step_can_wait(table: TableCounts, step: IrreversibleStep) -> Reason | None:
    if table.redeals is None:
        return reasons.SeeStockFirst() if table.unseen_stock_size else None
    if table.redeals:
        return (
            reasons.CardReturnsAfterRedeal() if step.source == FROM_TALON else reasons.MoveCanWait()
        )
    return (
        None if table.turns_card(step) or not table.unseen_stock_size else reasons.MoveTurnsNoCard()
    )


def _reason_naming_coming_card(hint: HintedMove) -> Reason:
    """Name the card that the draws lead to. The later hints say which card will be played."""
    drawing = lookahead.consecutive_draws(hint)
    playing = lookahead.hints_until_waste_is_played(lookahead.hint_after(drawing[-1]))
    if not playing:
        return reasons.NothingWorthPlaying()
    card, last = playing[-1].card, lookahead.hints_with_one_purpose(playing[0])[-1]
    needs_room = not playing[0].visible.position.moves_from(WASTE)
    turns = len(playing) == 1 and last.turns_card
    if any(each.move == REDEAL for each in drawing):
        if needs_room:
            return reasons.NextPassCardNeedsRoom(card)
        if turns:
            return reasons.NextPassCardHelpsTurnCard(card, last.move.source)
        return reasons.PlayableCardInNextPass(card)
    if needs_room:
        return reasons.CardComingNeedsRoom(card, len(drawing))
    if turns:
        return reasons.ComingCardHelpsTurnCard(card, len(drawing), last.move.source)
    return reasons.PlayableCardComing(card, len(drawing))
