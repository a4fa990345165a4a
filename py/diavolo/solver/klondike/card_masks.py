"""Sets of cards from one deck as the bits of an integer, called a *mask*.

Each rank has four bits, in two pairs of twins (cards of the same rank and colour). The colours swap
places from one rank to the next, so a card's two parents are the pair exactly four bits higher. One
shift then finds the parents of a whole set of cards.

For example, bits 0 to 3 are AD AH AC AS, and bits 4 to 7 are 2C 2S 2D 2H. The red aces are `0b11`,
and `0b11 << CARD_NUMBERS_PER_RANK` is the black 2s.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from diavolo.core.cards import DECK, KING, SUITS, Card
from diavolo.search_tools.card_numbers import CARD_NUMBERS_PER_RANK, card_number_with_twins_adjacent

BIT_OF_CARD = {card: 1 << card_number_with_twins_adjacent(card) for card in DECK}
CARD_OF_BIT = {bit: card for card, bit in BIT_OF_CARD.items()}


def mask_of(cards: Iterable[Card]) -> int:
    return sum(BIT_OF_CARD[card] for card in cards)


def single_cards(cards: int) -> Iterator[int]:
    """The single cards of a mask, lowest first."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


ALL_CARDS = mask_of(DECK)
ALL_KINGS = mask_of(card for card in DECK if card.rank == KING)
FIRST_CARD_OF_EACH_PAIR_MASK = ALL_CARDS // 3  # 0101…: the first card of every pair
_FIRST_PAIR_OF_EACH_RANK_MASK = ALL_CARDS // 5  # 0011 0011…: the first pair of every rank
_ALL_ACES = 0b1111
_SUIT_MASKS = {suit: mask_of(card for card in DECK if card.suit == suit) for suit in SUITS}
SUIT_FROM_CARD_UP = {
    bit: _SUIT_MASKS[card.suit] & -bit for card, bit in BIT_OF_CARD.items()
}  # For each card: the mask of that card and the higher cards of its suit.
SUIT_UP_TO_CARD = {
    bit: _SUIT_MASKS[card.suit] & 2 * bit - 1 for card, bit in BIT_OF_CARD.items()
}  # For each card: the mask of that card and the lower cards of its suit.


def next_for_foundations(sent_up: int) -> int:
    """The cards that the foundations accept next, if they hold the cards in `sent_up`."""
    following = (sent_up & _FIRST_PAIR_OF_EACH_RANK_MASK) << CARD_NUMBERS_PER_RANK + 2 | (
        sent_up & ~_FIRST_PAIR_OF_EACH_RANK_MASK
    ) << CARD_NUMBERS_PER_RANK - 2
    return (following | _ALL_ACES) & ALL_CARDS & ~sent_up


@cache
def next_and_safe_for_foundations(sent_up: int) -> tuple[int, int]:
    """`next_for_foundations`, and those of its cards that pass `core.safe_cards.is_safe`."""
    cards = next_for_foundations(sent_up)
    ready = sent_up | cards
    unready_pairs = (~ready | ~ready >> 1) & FIRST_CARD_OF_EACH_PAIR_MASK
    return cards, cards & ~(
        3 * (unready_pairs << CARD_NUMBERS_PER_RANK | unready_pairs << 2 * CARD_NUMBERS_PER_RANK)
    )
