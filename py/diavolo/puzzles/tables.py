"""An ending as a few letters, `a` to `z` for the kinds of card. No rule reads a suit, so none is
kept."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from diavolo.core.cards import ACE, DECK, KING, Card, Cards
from diavolo.core.games import DIAVOLO
from diavolo.core.numbering import KINDS, kind_of
from diavolo.core.position import Pile, Position

_A = ord("a")


class Table(NamedTuple):
    """An ending in its last pass, with every card face up."""

    piles: tuple[tuple[int, ...], ...]  # of each, its lowest card and its top one; or nothing
    foundations: tuple[int, ...]  # their heights: red, black, red, black
    runs: bytes  # the kings of those sent
    waste: bytes
    stock: bytes  # in the order in which it is drawn

    def __str__(self) -> str:
        piles = ",".join(map(_letters, self.piles))
        return "/".join([piles, *map(_letters, self[1:])])

    @staticmethod
    def parse(text: str) -> Table:
        piles, foundations, runs, waste, stock = text.split("/")
        ends = tuple(tuple(_numbers(pile)) for pile in piles.split(","))
        return Table(ends, tuple(_numbers(foundations)), *map(_numbers, (runs, waste, stock)))

    def position(self) -> Position:
        """Twins take their two suits in turn, so that those in play have different names."""
        twins = [cycle([card for card in DECK if kind_of(card) == kind]) for kind in range(KINDS)]

        def cards(kinds: Iterable[int]) -> Cards:
            return tuple(next(twins[kind]) for kind in kinds)

        def run(lowest: int, top: int) -> Cards:
            return cards(range(lowest, top - 1, -2))

        waste, stock = cards(self.waste), cards(self.stock)[::-1]
        tableau = tuple(Pile((), run(*ends) if ends else ()) for ends in self.piles)
        foundations = tuple(
            cards(kind_of(Card.of(rank, "HS"[slot % 2])) for rank in range(ACE, height + 1))
            for slot, height in enumerate(self.foundations)
        )
        sent = [run(king, king - 2 * (KING - 1)) for king in self.runs]
        sequences = (*sent, *[()] * (DIAVOLO.sequences - len(sent)))
        return Position(DIAVOLO, tableau, foundations, sequences, stock, waste, 0)


def _letters(numbers: Iterable[int]) -> str:
    return bytes(_A + number for number in numbers).decode()


def _numbers(letters: str) -> bytes:
    return bytes(letter - _A for letter in letters.encode())
