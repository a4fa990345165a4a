"""Why a move was chosen: the fact in the plan, the rule or the score that decided it."""

from __future__ import annotations

from diavolo.coach import reasons
from diavolo.coach.explain.aims import for_route
from diavolo.coach.explain.draws import for_drawing
from diavolo.coach.explain.links import link
from diavolo.coach.explain.naming import Grounds, kind, needs_place, pile, told_apart
from diavolo.coach.explain.what_if import taken
from diavolo.coach.model.ahead import Hinted
from diavolo.coach.model.counts import (
    CHILD,
    DOWN,
    KIND,
    KINGS,
    LOOSE,
    RANK,
    RUN,
    SPACE,
    SUIT,
    TALON,
    UP,
    Step,
    TableCounts,
    card_of,
)
from diavolo.coach.model.decision import Decision, outlived, to_come
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.routes import settled
from diavolo.coach.model.search import turns_card
from diavolo.coach.reasons import Reason
from diavolo.core import Card, Move
from diavolo.core.cards import KING
from diavolo.core.moves import DRAW, REDEAL, TABLEAU


def grounds_for(layout: Layout, move: Move, decision: Decision) -> Grounds:
    if move in (DRAW, REDEAL):
        return for_drawing(Hinted(layout, move, decision))
    other = layout.other_way(move)
    if move.source.kind == move.target.kind == TABLEAU and layout.step_of(move) is None:
        return Grounds(_for_splitting(layout, move, decision), other)
    if decision.spare:
        idle = outlived(layout.table, decision.shift)
        return Grounds(reasons.LowerCardsGoUp() if idle else reasons.CanComeBack(), other)
    if decision.route:
        return Grounds(for_route(layout, decision.route, decision.plan), other)
    return _for_step(layout, move, decision.plan, other)


def _for_splitting(layout: Layout, move: Move, decision: Decision) -> Reason:
    if not decision.shift and decision.plan[0].way == RUN:
        return reasons.BuildsRun()
    return reasons.ClearsWayUp(_left_on_top(layout, move))


def _for_step(layout: Layout, move: Move, plan: tuple[Step, ...], other: Move | None) -> Grounds:
    step, table = plan[0], layout.table
    if other:
        reason = _up_or_down(layout, plan) if layout.step_of(other) else _gain(layout, move, plan)
        return Grounds(reason, other)
    # A move that this one rules out is named only where the depth of their piles decided.
    result = taken(settled(table), step)
    for other, rival in layout.steps_at_hand():
        deeper = _deeper(table, step, rival)
        if deeper and result and taken(result, rival) is None:
            return Grounds(deeper, other)
    return Grounds(_gain(layout, move, plan))


def _deeper(table: TableCounts, step: Step, rival: Step) -> Reason | None:
    """None unless both steps turn a card, and the first does so in the deeper pile."""
    if not (turns_card(table, step) and turns_card(table, rival)):
        return None
    count, fewer = table.face_down[step.source], table.face_down[rival.source]
    place, other = pile(step.source), pile(rival.source)
    return reasons.TurnsDeeper(place, count, other, fewer) if count > fewer else None


def _up_or_down(layout: Layout, plan: tuple[Step, ...]) -> Reason:
    step, table = plan[0], layout.table
    if linked := link(layout, plan, by_its_way=True):
        return linked
    child = CHILD[step.card]
    if step.way == DOWN:
        otherwise = reasons.KeptForRun() if table.rules.sequences else reasons.NotNeededUp()
        return needs_place(table, child) or otherwise
    if child < RANK:
        return reasons.Ace()
    if not to_come(table, child):
        return reasons.NoneToCome(kind(child))
    if table.free[KIND[step.card]] > (step.source != TALON):
        return reasons.HasPlace(kind(child), layout.place_for(child, avoid=step.source))
    if all(table.takes(each) for each in (child, child + SUIT) if table.still_to_come(each)):
        return reasons.GoesUpToo(kind(child))
    return reasons.LeavesFree(layout.place_for(step.card))


def _gain(layout: Layout, move: Move, plan: tuple[Step, ...]) -> Reason:
    """What the step does at once, or else for the plan, or else for the cards to come."""
    step, table = plan[0], layout.table
    if step.source >= 0 or step.way == RUN:
        return _from_a_pile(layout, move, plan)
    if linked := link(layout, plan):
        return linked
    if step.source == TALON and table.redeals == 0 and table.ahead:
        return reasons.LastPass()
    child = CHILD[step.card]
    if step.way == DOWN and (needed := needs_place(table, child)):
        return needed
    if step.way == UP and child < RANK:
        return reasons.Ace()
    if follows := _next_can_follow(table, step):
        return follows
    if step.source == LOOSE:
        return _opens(layout, move)
    more = len(table.talon) + table.unseen_stock > 1
    return reasons.ClearsWaste() if more else reasons.LastCard()


def _from_a_pile(layout: Layout, move: Move, plan: tuple[Step, ...]) -> Reason:
    opens = _opens(layout, move)
    if isinstance(opens, reasons.Uncovers) and plan[1:]:
        played = plan[1][:2] == (move.source.slot, layout.number(opens.card))
        return reasons.UncoversNext(opens.card) if played else opens
    if plan[0].way == RUN and isinstance(opens, reasons.Empties):
        return reasons.RunCounts(layout.table.rules.sequences)
    if not isinstance(opens, reasons.Empties):
        return opens
    # An empty pile that no king wants is the least of what a move may do.
    if plan[0].way == DOWN:
        return link(layout, plan) or reasons.JoinsPiles(bool(layout.table.rules.sequences))
    return link(layout, plan) or _next_can_follow(layout.table, plan[0]) or opens


def _next_can_follow(table: TableCounts, step: Step) -> Reason | None:
    successor = step.card + RANK
    if step.way != UP or not table.still_to_come(successor):
        return None
    return reasons.NextCanFollow(*told_apart(table.rules, card_of(successor)))


def _opens(layout: Layout, move: Move) -> Reason:
    """What a move leaves behind in its pile."""
    if layout.position.play(move).face_up(move.source):
        return reasons.Uncovers(_left_on_top(layout, move))
    count, place = layout.table.face_down[move.source.slot], move.source
    if count:
        return reasons.Turns(count, place)
    wanted = any(layout.table.waiting[KINGS:SPACE]) and not layout.table.free[SPACE]
    king = layout.position.moving(move)[0].rank == KING  # it is counted as waiting itself
    return reasons.EmptiesForKing(place) if wanted and not king else reasons.Empties(place)


def _left_on_top(layout: Layout, move: Move) -> Card:
    return layout.position.play(move).face_up(move.source)[-1]
