"""Refuse a position that is plainly impossible, such as one with a card missing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NoReturn

from diavolo.core.cards import DECK, KING, UNKNOWN, top_run_length
from diavolo.core.errors import BadPosition
from diavolo.core.illegal_moves import why_foundation_refuses
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, TABLEAU, Place
from diavolo.core.position import Position
from diavolo.core.unknown_cards import card_counts, place_of_unknown_face_up_card
from diavolo.words import Message, Sayable

_MAX_FAULTS_LISTED = 6


class MisplacedCards(BadPosition):
    """A position that has its game's piles, but with cards on them that can't be there."""

    def __init__(self, cause: Sayable, position: Position) -> None:
        super().__init__(cause)
        self.position = position


def check_position(position: Position) -> None:
    _check_pile_counts(position)
    try:
        _check_cards(position)
    except BadPosition as error:
        raise MisplacedCards(error.cause, position) from None


def _check_cards(position: Position) -> None:
    if place := place_of_unknown_face_up_card(position):
        _raise_bad_position("reading.unknown_face_up", place=place)
    _check_no_card_missing_or_extra(position)
    for _, fault in pile_faults(position):
        raise BadPosition(fault)


def _raise_bad_position(key: str, /, **values: object) -> NoReturn:
    raise BadPosition(Message(key, **values))


def _check_pile_counts(position: Position) -> None:
    rules = position.rules
    for key, count, wanted in (
        ("tableau", len(position.tableau), len(rules.piles)),
        ("foundations", len(position.foundations), rules.foundations),
        ("sequences", len(position.sequences), rules.sequences),
        ("cells", len(position.cells), rules.cells),
    ):
        if count != wanted:
            _raise_bad_position("input.pile_count", game=rules, key=key, count=count, wanted=wanted)
    if position.waste and not rules.has_waste:
        _raise_bad_position("input.no_waste", game=rules)
    if position.stock and not rules.has_stock:
        _raise_bad_position("input.no_stock", game=rules)


def _check_no_card_missing_or_extra(position: Position) -> None:
    rules = position.rules
    counts, pack = card_counts(position), Counter(rules.pack)
    # A card that seems to be missing may be one of the unknown ones.
    miscounted = (counts - pack) if counts[UNKNOWN] else (counts - pack) + (pack - counts)
    wrong = sorted((card for card in DECK if card in miscounted), key=lambda card: -counts[card])
    faults = [Message("input.card_count", card=card.code, count=counts[card]) for card in wrong]
    if len(faults) > _MAX_FAULTS_LISTED + 1:
        faults[_MAX_FAULTS_LISTED:] = [
            Message("input.more_faults", count=len(faults) - _MAX_FAULTS_LISTED)
        ]
    if faults and len(pack) < len(DECK):
        suits = [Message("cards.suit", suit=suit) for suit in rules.suits]
        _raise_bad_position(
            "input.wrong_suits", faults=faults, game=rules, suits=suits, count=max(pack.values())
        )
    if faults:
        _raise_bad_position("input.wrong_pack", faults=faults, game=rules, count=rules.decks)
    if sum(counts.values()) != len(rules.pack):
        total, wanted = sum(counts.values()), len(rules.pack)
        _raise_bad_position("reading.card_total", game=rules, count=total, wanted=wanted)


def pile_faults(position: Position) -> Iterator[tuple[Place, Message]]:
    """Each pile that can't exist, and why."""
    for place in position.places():
        if place.kind == TABLEAU:
            fault = _tableau_fault(position, place)
        elif place.kind == FOUNDATION:
            fault = _foundation_fault(position, place)
        else:
            fault = _other_pile_fault(position, place)
        if fault:
            yield place, fault


def _tableau_fault(position: Position, place: Place) -> Message | None:
    rules, (down, up) = position.rules, position.tableau[place.slot]
    if down and not any(rules.face_down_counts):
        return Message("input.all_face_up", game=rules, place=place)
    if down and not up:
        return Message("input.unturned", place=place)
    run = top_run_length(up, rules.builds)
    if run < len(up) and rules.keeps_piles_in_order:
        return Message("input.disordered", place=place, card=up[-run].code, top=up[-run - 1].code)
    return None


def _foundation_fault(position: Position, place: Place) -> Message | None:
    """Build the foundation again, card by card, under the rules themselves."""
    piles, slot = position.foundations, place.slot
    for height, card in enumerate(piles[slot]):
        built = (*piles[:slot], piles[slot][:height]) + ((),) * (len(piles) - slot - 1)
        if not position._replace(foundations=built).foundation_takes(slot, card):
            cause = why_foundation_refuses(position.rules, built[slot], card)
            return Message("input.bad_foundation", place=place, card=card.code, cause=cause)
    return None


def _other_pile_fault(position: Position, place: Place) -> Message | None:
    cards = position.face_up(place)
    if place.kind == CELL and len(cards) > 1:
        return Message("input.full_cell", place=place)
    is_whole_run = len(cards) == top_run_length(cards, position.rules.runs) == KING
    if place.kind == SEQUENCE and cards and not is_whole_run:
        return Message("input.bad_sequence", place=place)
    return None
