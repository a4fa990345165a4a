"""A move and its alternative, as a player would put them."""

from __future__ import annotations

from diavolo.coach import advice
from diavolo.coach.advice import Action, Advice
from diavolo.coach.explain.naming import Grounds
from diavolo.coach.model.layout import Layout
from diavolo.coach.plans import Plan
from diavolo.coach.purposes import Change
from diavolo.core import Card, Move
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE


def advice_for(
    layout: Layout, move: Move, grounds: Grounds, plan: Plan, change: Change | None = None
) -> Advice:
    other = grounds.alternative
    action = _action(layout, move, other)
    passed_over = _action(layout, other, move) if other else None
    return Advice(grounds.reason, move, action, other, passed_over, grounds.put_off, plan, change)


def _action(layout: Layout, move: Move, other: Move | None) -> Action:
    if move == DRAW:
        return advice.Draw()
    if move == REDEAL:
        return advice.Redeal()
    if move.target.kind == SEQUENCE:
        return advice.SendRun(move.source)
    cards = layout.position.moving(move)
    rival = other is not None and other not in (DRAW, REDEAL) and other.source != move.source
    twin = rival or _has_twin(layout, cards[0])
    if move.target.kind == FOUNDATION:
        return advice.SendUp(cards[0], move.source, twin)
    if move.source.kind == FOUNDATION:
        return advice.TakeBack(cards[0], move.target)
    if other and other.source == move.source and layout.position.moving(other) == cards:
        return advice.PutDown(cards[0], move.target)
    return advice.MoveCard(cards[0], move.source, twin, move.target)


def _has_twin(layout: Layout, card: Card) -> bool:
    knowledge = layout.knowledge
    return sum(cards.count(card) for cards in (*knowledge.face_up, knowledge.waste[-1:])) > 1
