"""The card counter: where the copies of each card are, as far as the player knows."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.core import Rules
from diavolo.core.cards import ACE, KING, Card

_RANKS = range(ACE, KING + 1)
_SUITS_OF_COLOUR = {"red": "DH", "black": "CS"}


class Count(NamedTuple):
    """How many cards of one rank and colour, or one rank and suit, are in each place."""

    rank: int
    red: bool
    up: int  # on the ace foundations
    in_runs: int  # on the sequence foundations
    on_table: int  # face up on the tableau, or in a free cell
    in_stock: int  # seen, and now in the waste or the stock
    unseen: int


def count_cards(knowledge: Knowledge) -> list[Count]:
    """One count for each rank and colour: aces first, red before black."""
    colours = _SUITS_OF_COLOUR.values()
    return [_count_copies(knowledge, rank, suits) for rank in _RANKS for suits in colours]


def counts_by_suit_or_colour(knowledge: Knowledge) -> dict[str, list[Count]]:
    """The counts from ace to king for each suit, or for each colour if suits don't matter."""
    rules = knowledge.rules
    suits = {suit: suit for suit in "SHCD" if suit in rules.suits}
    columns = suits if rules.suits_matter else _SUITS_OF_COLOUR
    return {
        name: [_count_copies(knowledge, rank, each) for rank in _RANKS]
        for name, each in columns.items()
    }


def count_fields_for(rules: Rules) -> list[str]:
    """The names of the fields of `Count` that apply to this game."""
    unused = {
        "up": rules.wins_by_runs_only,
        "in_runs": not rules.sequences,
        "in_stock": not rules.has_waste,
    }
    return [place for place in Count._fields[2:] if not unused.get(place)]


def _count_copies(knowledge: Knowledge, rank: int, suits: str) -> Count:
    cards = [Card.of(rank, suit) for suit in suits]
    talon = knowledge.stock, knowledge.waste
    table = knowledge.face_up + knowledge.cells
    areas = knowledge.foundations, knowledge.sequences, table, talon
    seen = [sum(pile.count(card) for pile in piles for card in cards) for piles in areas]
    up, in_runs, on_table, in_stock = seen
    unseen = sum(map(knowledge.rules.pack.count, cards)) - sum(seen)
    return Count(rank, cards[0].red, up, in_runs, on_table, in_stock, unseen)
