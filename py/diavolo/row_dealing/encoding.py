"""Cards and piles as bytes, which are quick to slice, compare and hash.

A *run group* is a set of cards that can be in one run. In Spider it is a suit. Where colours
alternate there are two: group 0 is the black ace, red 2, black 3…, and group 1 starts with the red
ace.

A card's code is its rank, counted from 0, plus 16 times its run group, plus `FACE_DOWN_BIT` while
it is face down. So the codes of a run always count down by one. A pile is the codes of its cards,
from the bottom up.

For example, in four-suit Spider the groups are clubs 0, diamonds 1, hearts 2 and spades 3. A pile
with a face-down 2C under 9H 8H is `bytes([65, 40, 39])`.

Everything but the piles is kept in one more string of bytes, the *header*. The `_FIELD`
constants below give its layout.
"""

from __future__ import annotations

from diavolo.core.cards import BLACK, RED, Card
from diavolo.core.position import Position
from diavolo.core.rules import Rules

RANK_MASK = 15
KING_RANK_CODE = 12
UNSEEN_CARD = 15  # stands for a card that the player has not seen; a search never moves it
FACE_DOWN_BIT = 64

# Where the header's fields start: the size of the stock, the number of finished runs of each of the
# four run groups, and the four `colour_foundation_heights`.
STOCK_SIZE_FIELD, RUNS_SENT_FIELD, FOUNDATIONS_FIELD = 0, 1, 5


def card_code(rules: Rules, card: Card) -> int:
    rank = card.rank - 1
    group = (rank + card.red) % 2 if rules.has_alternating_tableau else rules.suits.index(card.suit)
    return rank + 16 * group


def encoded_piles(position: Position) -> list[bytes]:
    rules = position.rules
    return [
        bytes([FACE_DOWN_BIT + card_code(rules, card) for card in down])
        + bytes([card_code(rules, card) for card in up])
        for down, up in position.tableau
    ]


def colour_foundation_heights(position: Position) -> list[int]:
    """The heights of the two black foundations and then the two red ones, the lower first."""
    heights = []
    for red in (BLACK, RED):
        started = [len(cards) for cards in position.foundations if cards and cards[0].red == red]
        heights += sorted([0, 0, *started])[-2:]
    return heights


def add_to_byte(data: bytes, index: int, amount: int) -> bytes:
    return data[:index] + bytes([data[index] + amount]) + data[index + 1 :]
