"""A quick test that some card can never be uncovered, which proves a state lost.

It plays a far easier game, in which moves only ever help. A card that has been on the tableau
stays there as a parent, a card that has gone up stays up, and the whole stock is within reach. Only
a card that is loose now takes up a parent, and only until it can go up. Every real move is possible
in that game, so a card that can't be uncovered there never can be.

A set of cards is a number with one bit for each card. A set of *kinds* has both twins' bits.
"""

from __future__ import annotations

from diavolo.core.cards import KING, SUITS
from diavolo.general_search.piles import up_to_first_face_up_card
from diavolo.general_search.states import (
    DIVIDER,
    FACE_DOWN,
    FIRST_PILE,
    FOUNDATIONS,
    REDEALS,
    STOCK,
    WASTE,
    Memo,
)
from diavolo.general_search.steps import StepFinder

_PER_RANK = len(SUITS)
_CLUBS = sum(1 << _PER_RANK * rank for rank in range(KING))
_DIAMONDS = _CLUBS << 1
_ACES = 0b1111
_KINGS = _ACES << _PER_RANK * (KING - 1)
_BITS = [1 << number % FACE_DOWN for number in range(2 * FACE_DOWN)]


class DeadlockTest:
    """Use this only where `ShortCuts.drops_deadlocks` is set."""

    def __init__(self, finder: StepFinder) -> None:
        self._takes_back = not finder.short_cuts.never_takes_back
        self._sets, self._piles = Memo(_set_of), Memo(_stack_and_loose_cards)
        self._cards_up = Memo(
            lambda field: sum(
                _set_of(bytes(range(pile[-1], -1, -_PER_RANK)))
                for pile in finder.foundations[field].started
            )
        )

    def is_deadlocked(self, state: bytes) -> bool:
        fields = state.split(DIVIDER)
        up, waste = self._cards_up[fields[FOUNDATIONS]], fields[WASTE]
        in_hand = self._sets[fields[STOCK]]
        if fields[REDEALS] != b"0":
            in_hand, waste = in_hand | self._sets[waste], b""
        stacks, loose = {}, 0  # the keys of `stacks` are the cards that lie on top of the others
        for pile in fields[FIRST_PILE:]:
            stack, more = self._piles[pile]
            loose |= more
            if stack:
                stacks[_BITS[stack[-1]]] = stack
        bases, piles = sum(stacks), len(fields) - FIRST_PILE
        on_tableau, waste_top = bases | loose, _BITS[waste[-1]] if waste else 0
        while bases or waste_top:
            staying = loose & ~up
            uncovered = _kinds_that_outnumber(on_tableau, _one_parent_of_each(staying))
            fitting = _other_colour(uncovered) >> _PER_RANK
            if len(stacks) + (staying & _KINGS).bit_count() < piles:
                fitting |= _KINGS
            in_hand |= waste_top
            going_up = (up << _PER_RANK | _ACES) & ~up & (in_hand | on_tableau & uncovered)
            coming = (in_hand | up if self._takes_back else in_hand) & fitting & ~on_tableau
            leaving = (bases | waste_top) & (going_up | fitting)
            if not going_up | coming | leaving:
                return True
            up |= going_up
            on_tableau |= coming
            if leaving & waste_top:
                leaving ^= waste_top
                waste = waste[:-1]
                waste_top = _BITS[waste[-1]] if waste else 0
            bases ^= leaving
            while leaving:
                base = leaving & -leaving
                leaving ^= base
                if stack := stacks.pop(base)[:-1]:
                    stacks[base := _BITS[stack[-1]]] = stack
                    bases |= base
                    on_tableau |= base
                    if len(stack) == 1 and base & _KINGS:  # it has no need to move
                        del stacks[base]
                        bases ^= base
                        loose |= base
        return False


def _set_of(cards: bytes) -> int:
    return sum(map(_BITS.__getitem__, cards))


def _stack_and_loose_cards(pile: bytes) -> tuple[bytes, int]:
    """The base with the cards under it, and the other cards. A king in a space is loose."""
    stack = up_to_first_face_up_card(pile)
    if len(stack) == 1 and _BITS[stack[0]] & _KINGS:
        stack = b""
    return stack, _set_of(pile[len(stack) :])


def _twins_of(cards: int) -> int:
    """Clubs and spades change places, and so do diamonds and hearts."""
    black = (cards & _CLUBS) << 3 | cards >> 3 & _CLUBS
    return black | (cards & _DIAMONDS) << 1 | cards >> 1 & _DIAMONDS


def _other_colour(cards: int) -> int:
    """Clubs and diamonds change places, and so do hearts and spades."""
    even = _CLUBS * 0b101
    return (cards & even) << 1 | cards >> 1 & even


def _one_parent_of_each(cards: int) -> int:
    return _other_colour(cards & ~_KINGS) << _PER_RANK


def _kinds_that_outnumber(cards: int, others: int) -> int:
    twins, other_twins = _twins_of(cards), _twins_of(others)
    return (cards | twins) & ~(others | other_twins) | cards & twins & ~(others & other_twins)
