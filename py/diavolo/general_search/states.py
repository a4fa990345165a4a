"""A position as bytes, which a search stores and compares much faster than a `Position`.

A *state* is a row of fields with `DIVIDER` between them: the foundations, the free cells, the
waste, the stock, the redeals that are left, and then each pile. Cards are listed from bottom to
top. Positions share a state if they differ only in ways that no rule reads, such as the order of
the free cells.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from diavolo.core.cards import DECK, Card, Cards
from diavolo.core.position import Pile
from diavolo.core.rules import Rules
from diavolo.search_tools.card_numbers import card_number

FOUNDATIONS, CELLS, WASTE, STOCK, REDEALS, FIRST_PILE = range(6)  # the indexes of the fields
DIVIDER = b"\xff"
UNLIMITED = b""  # in the field of redeals, which otherwise holds a number in digits

CARDS = sorted(DECK, key=card_number)  # the card that each number stands for
UNSEEN = 60  # the number of a card that the player has not seen; it fits nowhere
FACE_DOWN = 64  # this is added to the number of a face-down card
ONE_CARD = [bytes([number]) for number in range(2 * FACE_DOWN)]
_BY_SUIT = {card: card_number(card) for card in DECK}
_BY_COLOUR = {card: card_number(Card.of(card.rank, "D" if card.red else "C")) for card in DECK}

# A move is the source's field and which part of it, the same for the target, and a number of cards.
# The part is a card for the cells, the foundation's cards for the foundations, and otherwise empty.
CompactMove = tuple[int, bytes, int, bytes, int]
Step = tuple[CompactMove, ...]  # the moves that lead from one state of a search to the next
FINISHED_RUNS = -1  # the target of a move that sends a finished run
DRAW_OR_REDEAL: CompactMove = (STOCK, b"", WASTE, b"", 0)

_Value = TypeVar("_Value")


class Memo(dict[bytes, _Value], Generic[_Value]):
    """Works out each value when it is first asked for. It is faster than `functools.cache`."""

    def __init__(self, work_out: Callable[[bytes], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: bytes) -> _Value:
        value = self[key] = self._work_out(key)
        return value


class CardNumbers:
    """Numbers cards by rank and then by suit. Where suits don't matter, twins share a number."""

    def __init__(self, rules: Rules) -> None:
        self._numbers = _BY_SUIT if rules.suits_matter else _BY_COLOUR

    def of_cards(self, cards: Cards) -> bytes:
        return bytes([self._numbers.get(card, UNSEEN) for card in cards])

    def of_pile(self, pile: Pile) -> bytes:
        down = bytes([number + FACE_DOWN for number in self.of_cards(pile.down)])
        return down + self.of_cards(pile.up)


def face_down_count(state: bytes) -> int:
    piles = state.split(DIVIDER, FIRST_PILE)[-1]
    return len(piles.translate(None, _ALL_BUT_FACE_DOWN))


_ALL_BUT_FACE_DOWN = bytes(range(FACE_DOWN)) + DIVIDER
