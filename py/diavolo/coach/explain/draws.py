"""Why to draw: what is wrong with the move passed over, or what the stock will bring."""

from __future__ import annotations

from diavolo.coach import reasons
from diavolo.coach.explain.costs import cost_of, empties, idle_space
from diavolo.coach.explain.naming import Grounds, needs_place
from diavolo.coach.explain.what_if import (
    end_of,
    gain,
    gains_by_card,
    with_extra,
)
from diavolo.coach.model.ahead import Hinted, draws_from, following, one_purpose, playing_waste
from diavolo.coach.model.counts import CHILD, DOWN, TALON, UP, Step
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.routes import settled
from diavolo.coach.model.search import cycles_freely, turns_card
from diavolo.coach.reasons import Reason
from diavolo.core import Move
from diavolo.core.moves import FOUNDATION, REDEAL, WASTE


def for_drawing(hint: Hinted) -> Grounds:
    """Name the most tempting move that is passed over, if what is wrong with it can be seen."""
    layout, plan, then = hint.layout, hint.decision.plan, following(hint)
    at_hand = layout.steps_at_hand()
    passed = [each for each in at_hand if not (then and hint.passes_over(each[0], then))]
    # A card that could go either way is weighed as going up.
    rising = {step[:2] for _, step in passed if step.way == UP}
    passed = [each for each in passed if each[1].way != DOWN or each[1][:2] not in rising]
    tempting = [each for each in passed if not _only_empties(layout, each[1])]
    unseen = layout.table.unseen_stock
    if unseen and not tempting and (kept := _kept_down(layout)):
        return kept
    for other, step in (tempting or passed)[:1]:
        reason = _cost(layout, other, step, plan) or (None if plan else _can_wait(layout, step))
        if reason:
            return Grounds(reason, other)
    if not unseen:
        return Grounds(_what_comes(hint))
    if layout.knowledge.waste and not layout.position.moves_from(WASTE):
        return Grounds(reasons.NowhereToGo(layout.knowledge.waste[-1]))
    turns = any(turns_card(layout.table, step) for _, step in at_hand)
    return Grounds(reasons.Unseen(unseen) if turns else reasons.NoMoveTurns())


def _kept_down(layout: Layout) -> Grounds | None:
    for other in layout.position.legal_moves():
        if other.target.kind == FOUNDATION and layout.step_of(other) is None:
            child = CHILD[layout.number(layout.position.moving(other)[0])]
            reason = needs_place(layout.table, child) or reasons.NotNeededUp()
            return Grounds(reason, other, put_off=True)
    return None


def _only_empties(layout: Layout, step: Step) -> bool:
    return step.way == DOWN and empties(layout, step)


def _cost(layout: Layout, other: Move, step: Step, plan: tuple[Step, ...]) -> Reason | None:
    """The plan is weighed with the step and without it."""
    home = settled(layout.table)
    trial = with_extra(home, plan, step)
    # With free redeals the plan is only the shortest way forward: the rest is put off, not refused.
    if not trial or trial.stuck or (plan and cycles_freely(home)):
        return None
    # No hidden card could do better with the place, so such a step only waits for the stock.
    if home.redeals is None and turns_card(home, step):
        return None
    if _only_empties(layout, step) and (idle := idle_space(layout, step)):
        return idle
    end = end_of(home, plan)
    loses = gain(home, end, trial.end) <= 0
    return cost_of(layout, other, step, gains_by_card(home, end, trial.end)) if loses else None


def _can_wait(layout: Layout, step: Step) -> Reason | None:
    table = layout.table
    if table.redeals is None:
        return reasons.SeeStockFirst() if table.unseen_stock else None
    if table.redeals:
        return reasons.ComesRound() if step.source == TALON else reasons.CanWait()
    return None if turns_card(table, step) or not table.unseen_stock else reasons.TurnsNothing()


def _what_comes(hint: Hinted) -> Reason:
    """Read from the hints that follow, so the card named is the one that will be played."""
    line = draws_from(hint)
    playing = playing_waste(following(line[-1]))
    if not playing:
        return reasons.NothingWorthPlaying()
    card, last = playing[-1].card, one_purpose(playing[0])[-1]
    draws = 0 if any(each.move == REDEAL for each in line) else len(line)
    if not playing[0].layout.position.moves_from(WASTE):
        return reasons.ComingWithRoom(card, draws) if draws else reasons.NextPassWithRoom(card)
    turns = len(playing) == 1 and last.turns
    if turns and draws:
        return reasons.ComingToTurn(card, draws, last.move.source)
    if turns:
        return reasons.NextPassToTurn(card, last.move.source)
    return reasons.Coming(card, draws) if draws else reasons.NextPass(card)
