"""A table that is being entered. It is a `Position` that need not be complete or possible.

A face-up card that has not been entered yet is UNKNOWN. The stock holds whatever is left over.
"""

from __future__ import annotations

from collections import Counter
from itertools import dropwhile
from typing import NamedTuple

from diavolo.core import Card, Pile, Position, Rules
from diavolo.core.cards import ACE, KING, UNKNOWN, Cards
from diavolo.core.deals import deal
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, STOCK, TABLEAU, WASTE, Place
from diavolo.core.unknown_cards import card_counts
from diavolo.core.validation import pile_faults
from diavolo.formats.entered_table import with_goals_filled_in
from diavolo.words import Message

_ONE_SLOT_KINDS = FOUNDATION, SEQUENCE, CELL


class Slot(NamedTuple):
    """Where a card can be entered. `index` counts among the `slot_cards` of the place."""

    place: Place
    at: int = 0


def fresh_draft(rules: Rules) -> Position:
    dealt = deal(rules, 1)
    blank = (Pile((UNKNOWN,) * len(down), (UNKNOWN,) * len(up)) for down, up in dealt.tableau)
    return dealt._replace(tableau=tuple(blank), stock=(UNKNOWN,) * len(dealt.stock))


def draft_of(position: Position) -> Position:
    """While some cards are unknown, so are the suits that were guessed for the goals' cards."""
    for place in position.places() if card_counts(position)[UNKNOWN] else ():
        if place.kind in (FOUNDATION, SEQUENCE):
            position = with_slot_cards(position, place, slot_cards(position, place))
    return position


def slot_cards(draft: Position, place: Place) -> Cards:
    """The cards that the player enters for a place. The stock's are listed from its top."""
    if place == STOCK:
        return tuple(dropwhile(UNKNOWN.__eq__, draft.stock))[::-1]
    cards = draft.face_up(place)
    if place.kind in _ONE_SLOT_KINDS:
        return cards[:1] if place.kind == SEQUENCE else cards[-1:]
    return cards


def slots(draft: Position, place: Place) -> list[Slot]:
    """A slot for each card, and one for a further card once there is no blank left to fill."""
    cards = slot_cards(draft, place)
    is_full = place.kind in _ONE_SLOT_KINDS and bool(cards)
    has_blank = place != STOCK and UNKNOWN in cards
    return [Slot(place, at) for at in range(len(cards) + (not is_full and not has_blank))]


def blanks(draft: Position) -> list[Slot]:
    piles = (place for place in draft.places() if place.kind == TABLEAU or place == WASTE)
    return [
        Slot(place, at)
        for place in piles
        for at, card in enumerate(draft.face_up(place))
        if card == UNKNOWN
    ]


def slot_that_suits(draft: Position, slot: Slot, card: Card) -> Slot:
    """Real foundations stand in no pairs, so a card goes to the other pair if its colour must."""
    if slot.place.kind != FOUNDATION or draft.face_up(slot.place):
        return slot
    filled, ace = with_goals_filled_in(draft), Card.of(ACE, card.suit)
    choices = (slot.place.slot, *range(len(draft.foundations)))
    return next(
        (Slot(Place(FOUNDATION, at)) for at in choices if filled.foundation_takes(at, ace)), slot
    )


def with_card(draft: Position, slot: Slot, card: Card | None) -> Position:
    """Put a card in a slot or, with None, take the slot's card out."""
    cards = list(slot_cards(draft, slot.place))
    cards[slot.at : slot.at + 1] = [card] if card else []
    return with_slot_cards(draft, slot.place, tuple(cards))


def with_slot_cards(draft: Position, place: Place, cards: Cards) -> Position:
    if place.kind == TABLEAU:
        return with_pile(draft, place, Pile(draft.tableau[place.slot].down, cards))
    if place == STOCK:
        return with_rest_in_stock(draft._replace(stock=cards[::-1]))
    if cards and place.kind == FOUNDATION:
        cards = (UNKNOWN,) * (cards[0].rank - 1) + cards
    elif cards and place.kind == SEQUENCE:
        cards += (UNKNOWN,) * (KING - 1)
    return with_rest_in_stock(draft.with_face_up_cards(place, cards))


def with_pile(draft: Position, place: Place, pile: Pile) -> Position:
    """A pile with face-down cards always has a face-up one, if only a blank."""
    tableau = list(draft.tableau)
    tableau[place.slot] = Pile(pile.down, pile.up or (UNKNOWN,) * bool(pile.down))
    return with_rest_in_stock(draft._replace(tableau=tuple(tableau)))


def with_rest_in_stock(draft: Position) -> Position:
    known = slot_cards(draft, STOCK)[::-1]
    rest = len(draft.rules.pack) - sum(card_counts(draft._replace(stock=known)).values())
    return draft._replace(stock=(UNKNOWN,) * rest + known)


def extra_cards(draft: Position) -> Counter[Card]:
    """How often each card is there, for those that are there too often."""
    counts, pack = card_counts(with_goals_filled_in(draft)), Counter(draft.rules.pack)
    return Counter({card: counts[card] for card in counts - pack if card != UNKNOWN})


def faults_by_place(draft: Position) -> dict[Place, list[Message]]:
    """What is wrong so far. A pile is not judged while it has a blank."""
    filled, extra, rules = with_goals_filled_in(draft), extra_cards(draft), draft.rules
    found: dict[Place, list[Message]] = {place: [] for place in draft.places()}
    for place, fault in pile_faults(filled):
        found[place] += [fault] * (UNKNOWN not in slot_cards(draft, place))
    for place, faults in found.items():
        hidden = draft.tableau[place.slot].down if place.kind == TABLEAU else ()
        cards = (*hidden, *filled.face_up(place), *slot_cards(draft, place))
        faults += [too_often(rules, card, extra[card]) for card in extra if card in cards]
    return found


def too_often(rules: Rules, card: Card, count: int) -> Message:
    if limit := rules.pack.count(card):
        return Message("editor.too_often", card=card, count=count, limit=limit)
    return Message("editor.not_in_game", card=card)


def total_fault(draft: Position) -> Message | None:
    """Says if more cards are left over than the stock and waste could ever hold, or too few."""
    rules = draft.rules
    if (surplus := sum(card_counts(draft).values()) - len(rules.pack)) > 0:
        return Message("editor.too_many_cards", count=surplus)
    missing = len(draft.stock + draft.waste) - (len(rules.pack) - sum(rules.piles))
    return Message("editor.cards_missing", count=missing) if missing > 0 else None
