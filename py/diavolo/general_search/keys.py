"""A search visits only one of the states that share a *key*. This chooses what a key leaves out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import chain, pairwise

from diavolo.general_search.piles import followers, up_to_first_face_up_card
from diavolo.general_search.states import DIVIDER, FIRST_PILE, FOUNDATIONS, Memo
from diavolo.general_search.steps import StepFinder

_BOTTOM = b"\xfe"  # this marks the part of a pile that lies on the table


def key_function(finder: StepFinder) -> Callable[[bytes], bytes]:
    if finder.short_cuts.twins_are_alike:
        return partial(_without_loose_cards, Memo(up_to_first_face_up_card))
    if finder.short_cuts.ignores_which_parent:
        parts = Memo(partial(_cut_above_each_parent, followers(finder.rules.builds)))
        return partial(_with_piles_in_parts, finder, parts)
    return bytes


def _without_loose_cards(stacks: Memo[bytes], state: bytes) -> bytes:
    """The other fields tell which cards are loose, and it doesn't matter where those lie."""
    fields = state.split(DIVIDER)
    fields[FIRST_PILE:] = map(stacks.__getitem__, fields[FIRST_PILE:])
    return DIVIDER.join(fields)


def _with_piles_in_parts(finder: StepFinder, parts: Memo[list[bytes]], state: bytes) -> bytes:
    """This keeps which cards can go up, but not which parent a card lies on."""
    fields = state.split(DIVIDER)
    piles, wanted = fields[FIRST_PILE:], finder.foundations[fields[FOUNDATIONS]].wanted
    ready = bytes(sorted([pile[-1] for pile in piles if pile and pile[-1] in wanted]))
    fields[FIRST_PILE:] = ready, *sorted(chain.from_iterable(map(parts.__getitem__, piles)))
    return DIVIDER.join(fields)


def _cut_above_each_parent(builds: list[bytes], pile: bytes) -> list[bytes]:
    cuts = [index for index in range(1, len(pile)) if pile[index] in builds[pile[index - 1]]]
    bottom, *others = (pile[start:end] for start, end in pairwise([0, *cuts, len(pile)]))
    return [_BOTTOM + bottom, *others]
