"""Refuse a position that is plainly impossible, such as one with a card missing."""

from __future__ import annotations

from collections import Counter
from itertools import chain
from typing import NoReturn

from diavolo.core.cards import DECK, KING, top_run_length
from diavolo.core.errors import BadPosition
from diavolo.core.illegal_moves import why_foundation_refuses
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, TABLEAU, Place
from diavolo.core.position import Position
from diavolo.words import Message

_MAX_FAULTS_LISTED = 6


def check_position(position: Position) -> None:
    _check_pile_counts(position)
    _check_no_card_missing_or_extra(position)
    _check_tableau(position)
    _check_foundations(position)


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
    for slot, cards in enumerate(position.cells):
        if len(cards) > 1:
            _raise_bad_position("input.full_cell", place=Place(CELL, slot))


def _check_no_card_missing_or_extra(position: Position) -> None:
    rules = position.rules
    piles = (*chain(*position.tableau), *position.foundations, *position.sequences, *position.cells)
    counts = Counter(chain(*piles, position.stock, position.waste))
    pack = Counter(rules.pack)
    wrong = sorted((card for card in DECK if counts[card] != pack[card]), key=lambda c: -counts[c])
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


def _check_tableau(position: Position) -> None:
    for slot, (down, up) in enumerate(position.tableau):
        place, run = Place(TABLEAU, slot), top_run_length(up, position.rules.builds)
        if down and not any(position.rules.face_down_counts):
            _raise_bad_position("input.all_face_up", game=position.rules, place=place)
        if down and not up:
            _raise_bad_position("input.unturned", place=place)
        if run < len(up) and position.rules.keeps_piles_in_order:
            _raise_bad_position(
                "input.disordered", place=place, card=up[-run].code, top=up[-run - 1].code
            )


def _check_foundations(position: Position) -> None:
    """Build each foundation again, card by card, under the rules themselves."""
    piles = position.foundations
    for slot, cards in enumerate(piles):
        for height, card in enumerate(cards):
            built = (*piles[:slot], cards[:height]) + ((),) * (len(piles) - slot - 1)
            earlier = position._replace(foundations=built)
            if not earlier.foundation_takes(slot, card):
                place = Place(FOUNDATION, slot)
                cause = why_foundation_refuses(position.rules, cards[:height], card)
                _raise_bad_position(
                    "input.bad_foundation", place=place, card=card.code, cause=cause
                )
    for slot, cards in enumerate(position.sequences):
        if cards and not len(cards) == top_run_length(cards, position.rules.runs) == KING:
            _raise_bad_position("input.bad_sequence", place=Place(SEQUENCE, slot))
