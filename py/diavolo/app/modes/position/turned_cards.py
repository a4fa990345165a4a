"""Finds which of an entered table's face-down cards a move turns up, and fills them in."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core import Card, Move, Pile, Position
from diavolo.core.cards import Cards
from diavolo.core.moves import DRAW, STOCK, TABLEAU, WASTE, Place


class HiddenCard(NamedTuple):
    place: Place  # where it lay at the start: a tableau pile or the stock
    at: int  # among the face-down cards there, from the bottom
    shown_on: Place


def turned_by(start: Position, before: Position, move: Move) -> list[HiddenCard]:
    """The cards that the move shows for the first time, in order. `before` must be in the first
    pass since `start`, if the move is a draw."""
    after, source = before.play(move), move.source
    left, had = after.face_down_count(source), before.face_down_count(source)
    if move != DRAW:
        return [HiddenCard(source, left, source)] * (source.kind == TABLEAU and left < had)
    return [
        HiddenCard(STOCK, at, WASTE if start.rules.has_waste else Place(TABLEAU, nth))
        for nth, at in enumerate(reversed(range(left, had)))
    ]


def card_at(start: Position, hidden: HiddenCard) -> Card:
    cards = start.stock if hidden.place == STOCK else start.tableau[hidden.place.slot].down
    return cards[hidden.at]


def with_hidden_card(start: Position, hidden: HiddenCard, card: Card) -> Position:
    def replaced(cards: Cards) -> Cards:
        return (*cards[: hidden.at], card, *cards[hidden.at + 1 :])

    if hidden.place == STOCK:
        return start._replace(stock=replaced(start.stock))
    tableau = list(start.tableau)
    down, up = tableau[hidden.place.slot]
    tableau[hidden.place.slot] = Pile(replaced(down), up)
    return start._replace(tableau=tuple(tableau))
