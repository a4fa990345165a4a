"""The 52 cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from diavolo.core.errors import BadNotation
from diavolo.words import ENGLISH, Message, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE = 1
KING = 13
RED, BLACK = True, False


class Kind(NamedTuple):
    """A card whose suit doesn't matter: a red 5."""

    red: bool
    rank: int

    @property
    def message(self) -> Message:
        return Message("cards.kind", rank=self.rank, colour="red" if self.red else "black")


class Rank(NamedTuple):
    """A card whose colour doesn't matter either: a 5."""

    rank: int

    @property
    def message(self) -> Message:
        return Message("cards.any_suit", rank=self.rank)


class Card(NamedTuple):
    rank: int
    suit: str
    red: bool
    code: str

    @staticmethod
    def parse(text: object) -> Card:
        """Read `TH`, `10h` or `10♥`."""
        if isinstance(text, str):
            code = text.strip().upper().translate(_SYMBOLS).replace("10", "T")
            if code in _BY_CODE:
                return _BY_CODE[code]
        raise BadNotation(Message("input.bad_card", text=quoted(text)))

    @staticmethod
    def of(rank: int, suit: str) -> Card:
        return _BY_CODE[RANKS[rank - ACE] + suit]

    @property
    def kind(self) -> Kind:
        return Kind(self.red, self.rank)

    @property
    def message(self) -> Message:
        return Message("cards.card", suit=self.suit, **self.kind.message.values)

    @property
    def name(self) -> str:
        """`7 of hearts`."""
        return ENGLISH.say(self)

    def builds_on(self, below: Card) -> bool:
        """One lower, in the other colour. `Rules.takes` knows each game's order."""
        return self.rank + 1 == below.rank and self.red != below.red

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Card.parse({self.code!r})"


Cards = tuple[Card, ...]  # always from bottom to top
DECK = tuple(
    Card(rank, suit, suit in "DH", letter + suit)
    for suit in SUITS
    for rank, letter in enumerate(RANKS, ACE)
)
_BY_CODE = {card.code: card for card in DECK}
# The last two are the selectors that phones put after a suit symbol.
_SYMBOLS = str.maketrans("♣♦♥♠", SUITS, "\ufe0e\ufe0f")


# The ways in which a card can follow one that is a rank higher.
Order = Literal["alternate", "suit", "any"]
FOLLOWS: dict[Order, Callable[[Card, Card], bool]] = {
    "alternate": Card.builds_on,
    "suit": lambda card, below: card.rank + 1 == below.rank and card.suit == below.suit,
    "any": lambda card, below: card.rank + 1 == below.rank,
}


def run_on_top(cards: Sequence[Card], order: Order = "alternate") -> int:
    """How many cards at the end of `cards` are in that order."""
    start, follows = len(cards) - 1, FOLLOWS[order]
    while start > 0 and follows(cards[start], cards[start - 1]):
        start -= 1
    return len(cards) - max(start, 0)
