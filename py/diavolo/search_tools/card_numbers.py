"""Cards as small numbers, which a search handles faster than `Card` objects.

Each numbering puts the aces first and the kings last. A card's *kind* is its rank and colour, and
the two cards of one kind, such as 7H and 7D, are *twins*. A card's *parents* are the cards that it
can be built on.
"""

from __future__ import annotations

from diavolo.core.cards import KING, SUITS, Card

CARD_NUMBERS_PER_RANK = len(
    SUITS
)  # the difference between two ranks, where cards are numbered to 51
KIND_COUNT = 2 * KING
FIRST_KING_KIND = KIND_COUNT - 2  # the red king is 24 and the black king 25


def card_number(card: Card, suits: str = SUITS) -> int:
    """Number a card from 0 to 51, with the suits of each rank in the order of `suits`.

    On a foundation, a card follows the card numbered `number - CARD_NUMBERS_PER_RANK`.
    """
    return CARD_NUMBERS_PER_RANK * (card.rank - 1) + suits.index(card.suit)


def kind_number(card: Card) -> int:
    """Number a card's rank and colour from 0 to 25. The colours swap places at each rank.

    The red ace is 0, the black ace 1, the black 2 is 2, the red 2 is 3, and so on. So a card's
    parents are `kind + 2`, and on a foundation it follows `(kind ^ 1) - 2`.
    """
    return 2 * (card.rank - 1) + (card.rank + card.red) % 2


def card_number_with_twins_adjacent(card: Card) -> int:
    """Number a card from 0 to 51, so that its parents are `CARD_NUMBERS_PER_RANK` higher."""
    return 2 * kind_number(card) + (card.suit in "HS")
