"""Find the place that accepts a card, or the move that takes it there."""

from __future__ import annotations

from diavolo.core.cards import Card
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, Move, Place
from diavolo.core.position import Position


def foundation_for(position: Position, card: Card) -> Place | None:
    """The first foundation that takes the card."""
    for slot, cards in enumerate(position.foundations):
        if len(cards) == card.rank - 1 and position.foundation_takes(slot, card):
            return Place(FOUNDATION, slot)
    return None


def piles_accepting(position: Position, card: Card) -> list[int]:
    """The slots of the tableau piles that take the card, from the left."""
    takes = position.rules.takes
    return [slot for slot, (_, up) in enumerate(position.tableau) if takes(up, card)]


def move_to_foundation(position: Position, source: Place) -> Move:
    """The move of a place's top card to a foundation. The caller knows that one accepts it."""
    target = foundation_for(position, position.face_up(source)[-1])
    assert target is not None
    return Move.between(source, target)


def move_to_sequence(position: Position, source: Place) -> Move:
    """The move of a finished run to the first empty sequence foundation."""
    return Move.between(source, Place(SEQUENCE, position.sequences.index(())))


def draw_or_redeal(position: Position) -> Move:
    """A draw, or a redeal if the stock is empty."""
    return DRAW if position.stock else REDEAL
