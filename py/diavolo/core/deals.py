"""Numbered deals. A number gives the same cards for ever, so no result here may ever change."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar

from diavolo.core.cards import Cards
from diavolo.core.errors import BadNotation
from diavolo.core.position import Pile, Position
from diavolo.core.rules import Rules
from diavolo.words import Message, quoted

LAST_DEAL = 2**32 - 1
LAST_MICROSOFT_DEAL = 2**31 - 1
LAST_RANDOM_DEAL = 99_999  # a deal picked at random has a number short enough to say aloud
_TWO_TO_THE_64 = 2**64
_Item = TypeVar("_Item")


def splitmix64(seed: int) -> Iterator[int]:
    """The SplitMix64 generator of Steele, Lea and Flood: an endless stream of 64-bit words."""
    state = seed
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _TWO_TO_THE_64
        word = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _TWO_TO_THE_64
        word = (word ^ word >> 27) * 0x94D049BB133111EB % _TWO_TO_THE_64
        yield word ^ word >> 31


def random_below(bound: int, words: Iterator[int]) -> int:
    """An unbiased number from 0 to `bound - 1`.

    It skips words beyond the last whole multiple of `bound`, which would favour low numbers.
    """
    limit = _TWO_TO_THE_64 - _TWO_TO_THE_64 % bound
    return next(word for word in words if word < limit) % bound


def shuffled(items: Sequence[_Item], seed: int) -> list[_Item]:
    """Fisher and Yates's shuffle, from the last place down."""
    pack, words = list(items), splitmix64(seed)
    for last in range(len(pack) - 1, 0, -1):
        other = random_below(last + 1, words)
        pack[last], pack[other] = pack[other], pack[last]
    return pack


def parse_deal_number(given: object) -> int:
    """Read a deal number, given as a number or in digits."""
    number = given
    if isinstance(given, str):
        digits = given.strip()
        if digits.isascii() and digits.isdigit() and len(digits) < 40:
            number = int(digits)
    elif isinstance(given, float) and given.is_integer():
        number = int(given)
    if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= LAST_DEAL:
        raise BadNotation(Message("input.bad_deal", text=quoted(given), last=LAST_DEAL))
    return number


def deal(rules: Rules, number: int) -> Position:
    """Fill the piles one after another from the front of the shuffled pack; the rest is stock."""
    number = parse_deal_number(number)
    if rules.shuffle == "microsoft" and number <= LAST_MICROSOFT_DEAL:
        pack = _microsoft_pack(rules, number)
    else:
        pack = tuple(shuffled(rules.pack, number))
    tableau = []
    for size, down in zip(rules.piles, rules.face_down_counts, strict=True):
        cards, pack = pack[:size], pack[size:]
        tableau.append(Pile(cards[:down], cards[down:]))
    foundations, sequences = ((),) * rules.foundations, ((),) * rules.sequences
    cells = ((),) * rules.cells
    return Position(rules, tuple(tableau), foundations, sequences, pack, (), rules.redeals, cells)


def _microsoft_pack(rules: Rules, number: int) -> Cards:
    """The deal that Microsoft's FreeCell gives for that number, listed pile by pile."""
    left, state, drawn = sorted(rules.pack), number, []
    while left:
        state = (214013 * state + 2531011) % 2**31
        chosen = (state >> 16) % len(left)
        left[chosen], left[-1] = left[-1], left[chosen]
        drawn.append(left.pop())
    # It deals in rows, across the piles from the left.
    rows = range(max(rules.piles))
    slots = [slot for row in rows for slot, size in enumerate(rules.piles) if row < size]
    by_pile = sorted(range(len(slots)), key=slots.__getitem__)
    return (*(drawn[index] for index in by_pile), *drawn[len(slots) :])
