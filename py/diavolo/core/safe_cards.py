"""Tell when a card is *safe*: sending it to a foundation cannot lose a winnable game.

"Safe cards" in docs/solver-and-coach.md has the proof.
"""

from __future__ import annotations

from collections.abc import Mapping

from diavolo.core.cards import DECK, KING, SUITS, Card
from diavolo.core.position import Position
from diavolo.core.rules import Rules

_ACES = DECK[::KING]


def has_safe_cards(rules: Rules) -> bool:
    """Whether `is_safe` applies. It needs every card to end on a foundation of its own suit."""
    every_suit_goes_up = rules.foundations == len(SUITS) * rules.decks
    plain = rules.has_alternating_tableau and rules.suits == SUITS and rules.deals_to_spaces
    return every_suit_goes_up and plain and not (rules.by_colour or rules.sequences)


def lowest_foundation_heights(position: Position) -> dict[str, int]:
    """For each suit, the height that all its foundations have reached."""
    lowest = {}
    for ace in _ACES:
        heights = [len(pile) for pile in position.foundations if pile and pile[0] == ace]
        lowest[ace.suit] = min(heights) if len(heights) == position.rules.decks else 0
    return lowest


def is_safe(card: Card, lowest: Mapping[str, int]) -> bool:
    """Whether no card will need to lie on this one, given `lowest_foundation_heights`.

    That is so when every card that could lie on it, and every card that could lie on those, can go
    to a foundation instead. With two decks, the other copy of this card must also have a foundation
    waiting.
    """
    for ace in _ACES:
        ranks_behind = 1 if ace.suit == card.suit else 2 if ace.red != card.red else 3
        if lowest[ace.suit] < card.rank - ranks_behind:
            return False
    return True
