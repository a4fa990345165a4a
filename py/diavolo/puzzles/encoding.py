"""A puzzle's position as a short string, with the letters `a` to `z` for the numbers 0 to 25.

Slashes separate the fields of `EncodedPosition`, and commas separate the piles. A card is its
`kind_number`, since no rule of Diavolo depends on suits. Every pile is one run, so its two ends are
enough to describe it. For example, the pile `yu` is a red king, a black queen and a red jack.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from diavolo.core.cards import ACE, DECK, KING, Card, Cards
from diavolo.core.position import Pile, Position
from diavolo.core.rules import DIAVOLO
from diavolo.search_tools.card_numbers import KIND_COUNT, kind_number

_LETTER_A = ord("a")


class EncodedPosition(NamedTuple):
    """An ending in its last pass, with every card face up."""

    pile_bottoms_and_tops: tuple[
        tuple[int, ...], ...
    ]  # each pile's bottom and top card; empty for a space
    foundations: tuple[int, ...]  # their heights: red, black, red, black
    sent_run_kings: bytes  # the king of each finished run that has been sent
    waste: bytes
    stock: bytes  # in the order in which it is drawn

    def __str__(self) -> str:
        piles = ",".join(map(_numbers_to_letters, self.pile_bottoms_and_tops))
        return "/".join([piles, *map(_numbers_to_letters, self[1:])])

    @staticmethod
    def parse(text: str) -> EncodedPosition:
        piles, foundations, runs, waste, stock = text.split("/")
        ends = tuple(tuple(_letters_to_numbers(pile)) for pile in piles.split(","))
        return EncodedPosition(
            ends,
            tuple(_letters_to_numbers(foundations)),
            *map(_letters_to_numbers, (runs, waste, stock)),
        )

    def position(self) -> Position:
        """Cards of one kind take its two suits in turn, so those in play get different names."""
        twins = [
            cycle([card for card in DECK if kind_number(card) == kind])
            for kind in range(KIND_COUNT)
        ]

        def cards(kinds: Iterable[int]) -> Cards:
            return tuple(next(twins[kind]) for kind in kinds)

        def run(lowest: int, top: int) -> Cards:
            return cards(range(lowest, top - 1, -2))

        waste, stock = cards(self.waste), cards(self.stock)[::-1]
        tableau = tuple(Pile((), run(*ends) if ends else ()) for ends in self.pile_bottoms_and_tops)
        foundations = tuple(
            cards(kind_number(Card.of(rank, "HS"[slot % 2])) for rank in range(ACE, height + 1))
            for slot, height in enumerate(self.foundations)
        )
        sent = [run(king, king - 2 * (KING - 1)) for king in self.sent_run_kings]
        sequences = (*sent, *[()] * (DIAVOLO.sequences - len(sent)))
        return Position(DIAVOLO, tableau, foundations, sequences, stock, waste, 0)


def _numbers_to_letters(numbers: Iterable[int]) -> str:
    return bytes(_LETTER_A + number for number in numbers).decode()


def _letters_to_numbers(letters: str) -> bytes:
    return bytes(letter - _LETTER_A for letter in letters.encode())
