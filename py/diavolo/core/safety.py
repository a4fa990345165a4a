"""When no win needs a card on the tableau. docs/klondike.md has the proof."""

from __future__ import annotations

from collections.abc import Mapping

from diavolo.core.cards import DECK, KING, SUITS, Card
from diavolo.core.games import Rules
from diavolo.core.position import Position

_ACES = DECK[::KING]


def has_safe_cards(rules: Rules) -> bool:
    """The rule holds only where every card ends on a foundation of its own suit."""
    every_suit_goes_up = rules.foundations == len(SUITS) * rules.decks
    plain = rules.weaves and rules.suits == SUITS and rules.deals_to_spaces
    return every_suit_goes_up and plain and not (rules.by_colour or rules.sequences)


def lowest_foundations(position: Position) -> dict[str, int]:
    """For each suit, the height that all its foundations have reached."""
    lowest = {}
    for ace in _ACES:
        heights = [len(pile) for pile in position.foundations if pile and pile[0] == ace]
        lowest[ace.suit] = min(heights) if len(heights) == position.rules.decks else 0
    return lowest


def is_safe(card: Card, lowest: Mapping[str, int]) -> bool:
    """Whatever could lie on this card, and whatever on that, can go up instead.

    So can the card's double in a second deck, which might otherwise need the place more.
    """
    for ace in _ACES:
        lag = 1 if ace.suit == card.suit else 2 if ace.red != card.red else 3
        if lowest[ace.suit] < card.rank - lag:
            return False
    return True
