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


class RankAndColour(NamedTuple):
    """A card's *kind*, such as a red 5. It stands for a card whose suit doesn't matter."""

    red: bool
    rank: int

    @property
    def message(self) -> Message:
        return Message("cards.kind", rank=self.rank, colour="red" if self.red else "black")


class Rank(NamedTuple):
    """A card of any suit and colour, such as a 5."""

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
            code = text.strip().upper().translate(_SUIT_SYMBOLS_TO_LETTERS).replace("10", "T")
            if code in _CARD_BY_CODE:
                return _CARD_BY_CODE[code]
        raise BadNotation(Message("input.bad_card", text=quoted(text)))

    @staticmethod
    def of(rank: int, suit: str) -> Card:
        return _CARD_BY_CODE[RANKS[rank - ACE] + suit]

    @property
    def kind(self) -> RankAndColour:
        return RankAndColour(self.red, self.rank)

    @property
    def message(self) -> Message:
        return Message("cards.card", suit=self.suit, **self.kind.message.values)

    @property
    def name(self) -> str:
        """The English name, such as `7 of hearts`."""
        return ENGLISH.say(self)

    def builds_on(self, below: Card) -> bool:
        """Whether this card is one rank lower than `below`, and of the other colour.

        Some games build in another order, which `Rules.takes` takes into account.
        """
        return self.rank + 1 == below.rank and self.red != below.red

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Card.parse({self.code!r})" if self.rank else "UNKNOWN"


Cards = tuple[Card, ...]  # always from bottom to top
DECK = tuple(
    Card(rank, suit, suit in "DH", letter + suit)
    for suit in SUITS
    for rank, letter in enumerate(RANKS, ACE)
)
# It stands for a face-down card that nobody has seen, in a position that a person has entered.
UNKNOWN = Card(0, "?", False, "?")
_CARD_BY_CODE = {card.code: card for card in DECK}
# This also deletes the two variation selectors that phones put after a suit symbol.
_SUIT_SYMBOLS_TO_LETTERS = str.maketrans("♣♦♥♠", SUITS, "\ufe0e\ufe0f")


# What a card must share with the card one rank higher in order to follow it.
BuildOrder = Literal["alternate", "suit", "any"]
FOLLOW_TEST_BY_BUILD_ORDER: dict[BuildOrder, Callable[[Card, Card], bool]] = {
    "alternate": Card.builds_on,
    "suit": lambda card, below: card.rank + 1 == below.rank and card.suit == below.suit,
    "any": lambda card, below: card.rank + 1 == below.rank,
}


def top_run_length(cards: Sequence[Card], order: BuildOrder = "alternate") -> int:
    """How many cards at the end of `cards` follow one another in that order."""
    start, follows = len(cards) - 1, FOLLOW_TEST_BY_BUILD_ORDER[order]
    while start > 0 and follows(cards[start], cards[start - 1]):
        start -= 1
    return len(cards) - max(start, 0)
