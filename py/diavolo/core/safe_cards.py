"""Tell when a card is *safe*: sending it to a foundation cannot lose a winnable game.

"Safe cards" in docs/solver-and-coach.md has the proof.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from diavolo.core.cards import DECK, KING, SUITS, Card
from diavolo.core.position import Position
from diavolo.core.rules import Rules

_ACES = DECK[::KING]


def has_safe_cards(rules: Rules) -> bool:
    """Whether `is_safe` applies. It needs every card to end on a foundation of its own suit."""
    if rules.by_colour or rules.sequences or rules.suits != SUITS:
        return False
    # A card may be needed to fill a space before a deal, or to carry off what is dealt onto it.
    needed_for_rows = rules.deals_rows and (rules.carries == "any" or not rules.deals_to_spaces)
    return rules.foundations == len(SUITS) * rules.decks and not needed_for_rows


def lowest_foundation_heights(position: Position) -> dict[str, int]:
    """For each suit, the height that all its foundations have reached."""
    lowest = {}
    for ace in _ACES:
        heights = [len(pile) for pile in position.foundations if pile and pile[0] == ace]
        lowest[ace.suit] = min(heights) if len(heights) == position.rules.decks else 0
    return lowest


def is_safe(card: Card, lowest: Mapping[str, int], rules: Rules) -> bool:
    """Whether no card will need to lie on this one, given `lowest_foundation_heights`.

    That is so when every card that could lie on it, and every card that could lie on those, can go
    to a foundation instead. With two decks, the other copy of this card must also have a foundation
    waiting.
    """
    behind = ranks_behind(rules)[card.suit]
    return all(lowest[suit] >= card.rank - behind[suit] for suit in SUITS)


@cache
def ranks_behind(rules: Rules) -> dict[str, dict[str, int]]:
    """For a safe card of each suit, how far below its rank each suit's foundations may be."""
    # Where a covered card can move, it may need a parent even though a foundation is waiting for
    # it. So it must be up already.
    waiting = 0 if rules.carries == "any" else 1
    orders = (rules.builds, rules.runs) if waiting else (rules.builds,)

    def allowed(ace: Card, other: Card) -> int:
        if ace == other:
            return 1
        if "any" in orders:
            return 1 + waiting
        if "alternate" in orders:
            return (1 if ace.red != other.red else 2) + waiting
        return KING

    return {ace.suit: {other.suit: allowed(ace, other) for other in _ACES} for ace in _ACES}
