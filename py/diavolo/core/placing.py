"""From what a search wants done with a card to the move that does it."""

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


def piles_for(position: Position, card: Card) -> list[int]:
    """The slots of the tableau piles that take the card, from the left."""
    takes = position.rules.takes
    return [slot for slot, (_, up) in enumerate(position.tableau) if takes(up, card)]


def move_up(position: Position, source: Place) -> Move:
    """Send up the top card of a place. Some foundation must take it."""
    target = foundation_for(position, position.face_up(source)[-1])
    assert target is not None
    return Move.between(source, target)


def move_run_up(position: Position, source: Place) -> Move:
    """Send a finished run to the first free place for one."""
    return Move.between(source, Place(SEQUENCE, position.sequences.index(())))


def turn_stock(position: Position) -> Move:
    """The next move towards any card of the talon."""
    return DRAW if position.stock else REDEAL
