"""What can be picked up from a tableau pile, and what can be put on one."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from diavolo.core.cards import FOLLOW_TEST_BY_BUILD_ORDER, KING, BuildOrder
from diavolo.core.rules import Rules
from diavolo.general_search.states import CARDS, FACE_DOWN, ONE_CARD, UNSEEN


class Pickup(NamedTuple):
    card: int  # the lowest of the cards that are picked up
    cards: bytes
    rest: bytes  # what is left of the pile, with its top card turned face up
    is_loose: bool  # true if the card lies on a face-up card


@cache
def followers(order: BuildOrder) -> list[bytes]:
    """For each card number, the cards that can follow it in that order."""
    follows = FOLLOW_TEST_BY_BUILD_ORDER[order]
    found = [bytes(n for n, card in enumerate(CARDS) if follows(card, below)) for below in CARDS]
    return found + [b""] * (2 * FACE_DOWN - len(found))


def pickups(rules: Rules, pile: bytes) -> list[Pickup]:
    """Each group of cards that moves together, from the smallest up."""
    found, in_run, carries_any = [], followers(rules.runs), rules.carries == "any"
    for index in range(len(pile) - 1, -1, -1):
        card, rest = pile[index], pile[:index]
        if card >= UNSEEN:
            break
        is_loose = index > 0 and rest[-1] < FACE_DOWN
        if rest and not is_loose:
            rest = rest[:-1] + ONE_CARD[rest[-1] - FACE_DOWN]
        found.append(Pickup(card, pile[index:], rest, is_loose))
        if not (is_loose and (carries_any or card in in_run[rest[-1]])):
            break
    return found


def ends_in_finished_run(rules: Rules, pile: bytes) -> bool:
    in_run = followers(rules.runs)
    return len(pile) >= KING and all(pile[-n] in in_run[pile[-n - 1]] for n in range(1, KING))


def up_to_first_face_up_card(pile: bytes) -> bytes:
    return pile[: sum(card >= FACE_DOWN for card in pile) + 1]
