"""Describe a move and its alternative in the player's terms, and assemble the `Advice`."""

from __future__ import annotations

from diavolo.coach import advice
from diavolo.coach.advice import Action, Advice
from diavolo.coach.explain.player_terms import Explanation
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.coach.plans import Plan
from diavolo.coach.purposes import ReasonAdviceChanged
from diavolo.core import Card, Move
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE


def advice_for(
    visible: VisibleTable,
    move: Move,
    why: Explanation,
    plan: Plan,
    change: ReasonAdviceChanged | None = None,
) -> Advice:
    reason, other, postponed = why
    action = _describe_move(visible, move, other)
    other_action = _describe_move(visible, other, move) if other else None
    return Advice(reason, move, action, other, other_action, postponed, plan, change)


def _describe_move(visible: VisibleTable, move: Move, other: Move | None) -> Action:
    if move == DRAW:
        return advice.Draw()
    if move == REDEAL:
        return advice.Redeal()
    if move.target.kind == SEQUENCE:
        return advice.SendRun(move.source)
    cards = visible.position.moved_cards(move)
    two_sources = other is not None and other not in (DRAW, REDEAL) and other.source != move.source
    needs_source = two_sources or _card_is_visible_twice(visible, cards[0])
    if move.target.kind == FOUNDATION:
        return advice.SendUp(cards[0], move.source, needs_source)
    if move.source.kind == FOUNDATION:
        return advice.TakeFromFoundation(cards[0], move.target)
    if other and other.source == move.source and visible.position.moved_cards(other) == cards:
        return advice.PutDown(cards[0], move.target)
    return advice.MoveCard(cards[0], move.source, needs_source, move.target)


def _card_is_visible_twice(visible: VisibleTable, card: Card) -> bool:
    knowledge = visible.knowledge
    return sum(cards.count(card) for cards in (*knowledge.face_up, knowledge.waste[-1:])) > 1
