"""Cards as small integers, so that the coach can use them as indexes into lists.

A card's number is `4 * rank + suit_group`, with the ace as rank 1. A *suit group* is the suits that
a foundation treats as the same. In Klondike each suit is a group: diamonds 0, clubs 1, hearts 2 and
spades 3. In Diavolo the foundations build by colour, so the only groups are red 0 and black 1.
Rank 0 stands for an empty foundation, and rank 14 for an empty pile.

A card's *kind* is its rank and colour, which is all that matters on the tableau. Its *parent* is
the kind that it can be built on, and its *child* is the kind that can be built on it.

For example, the 7 of hearts is 30 in Klondike and 28 in Diavolo. Its kind is 28 (a red 7), its
parent is 33 (a black 8) and its child is 25 (a black 6). In Klondike it goes on a foundation after
`30 - NUMBERS_PER_RANK`, the 6 of hearts.
"""

from __future__ import annotations

from diavolo.core import Card, Rules
from diavolo.core.cards import DECK, KING

_SUIT_ORDER = "DCHS"
NUMBERS_PER_RANK = len(_SUIT_ORDER)  # the difference between the numbers of neighbouring ranks
SUIT_BIT = 2  # the bit in which the two suits of one colour differ
FIRST_KING = NUMBERS_PER_RANK * KING
EMPTY_PILE = FIRST_KING + NUMBERS_PER_RANK  # the parent of every king
CARD_NUMBER_LIMIT = (
    EMPTY_PILE + NUMBERS_PER_RANK
)  # the length of a list that is indexed by card number
CARD_NUMBERS = range(NUMBERS_PER_RANK, EMPTY_PILE)

KIND_OF = [card & ~SUIT_BIT for card in range(CARD_NUMBER_LIMIT)]
PARENT_OF = [min((kind + NUMBERS_PER_RANK) ^ 1, EMPTY_PILE) for kind in KIND_OF]
CHILD_OF = [(kind - NUMBERS_PER_RANK) ^ 1 for kind in KIND_OF]
# The queen down to the ace of a finished run: first under a red king, then under a black one.
RUN_CARDS_BY_KING_COLOUR = [
    [NUMBERS_PER_RANK * rank + (colour + KING - rank) % 2 for rank in range(KING - 1, 0, -1)]
    for colour in (0, 1)
]

_NUMBER_BY_CODE = {
    card.code: NUMBERS_PER_RANK * card.rank + _SUIT_ORDER.index(card.suit) for card in DECK
}
_CARD_BY_NUMBER = {_NUMBER_BY_CODE[card.code]: card for card in DECK}


def card_number(card: Card, rules: Rules) -> int:
    number = _NUMBER_BY_CODE[card.code]
    return KIND_OF[number] if rules.by_colour else number


def card_from_number(number: int) -> Card:
    """If foundations build by colour, the card is a diamond or a club, whatever its real suit."""
    return _CARD_BY_NUMBER[number]
