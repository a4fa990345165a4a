"""Places on the table, and moves between them as short strings."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from diavolo.core.errors import BadNotation
from diavolo.words import Message, quoted

TABLEAU = "t"
FOUNDATION = "f"
SEQUENCE = "s"
CELL = "c"
MAX_PLACES_OF_A_KIND = 20
MAX_CARDS_IN_A_MOVE = 208


class Place(NamedTuple):
    kind: str  # TABLEAU, FOUNDATION, SEQUENCE, CELL, "stock" or "w"
    slot: int = 0  # which place of that kind, from 0; the notation counts from 1

    @staticmethod
    def parse(text: str) -> Place | None:
        return _PLACE_BY_NAME.get(text)

    @property
    def message(self) -> Message:
        return Message("cards.place", kind=self.kind, number=self.slot + 1)

    def __str__(self) -> str:
        return self.kind if self in (STOCK, WASTE) else f"{self.kind}{self.slot + 1}"


STOCK = Place("stock")
WASTE = Place("w")
# This has more places than any game, so that the error for `t12-t1` is "there is no pile 12" rather
# than "not a move".
_PLACE_BY_NAME = {
    f"{kind}{slot + 1}": Place(kind, slot)
    for kind in (TABLEAU, FOUNDATION, SEQUENCE, CELL)
    for slot in range(MAX_PLACES_OF_A_KIND)
} | {"stock": STOCK, "w": WASTE}
_CARD_COUNT_BY_TEXT = {str(count): count for count in range(1, MAX_CARDS_IN_A_MOVE + 1)}


class Move(str):
    """A move is a string in the notation, so `Move.parse("W-T3") == "w-t3"`."""

    source: Place
    target: Place
    card_count = 0  # the 3 of `t2-t5:3`; 0 means that the cards on the piles decide

    @staticmethod
    def parse(text: object) -> Move:
        if isinstance(text, Move):
            return text
        if isinstance(text, str):
            source, dash, target = (part.strip() for part in text.lower().partition("-"))
            if not dash and source in (DRAW, REDEAL):
                return DRAW if source == DRAW else REDEAL
            target, colon, card_count = (part.strip() for part in target.partition(":"))
            start, end = Place.parse(source), Place.parse(target)
            if start and end and STOCK not in (start, end):
                if not colon:
                    return Move.between(start, end)
                if card_count in _CARD_COUNT_BY_TEXT and start.kind == end.kind == TABLEAU:
                    return Move.between(start, end, _CARD_COUNT_BY_TEXT[card_count])
        raise BadNotation(Message("input.bad_move", text=quoted(text)))

    @staticmethod
    @cache
    def between(source: Place, target: Place, card_count: int = 0) -> Move:
        move = _new_move(f"{source}-{target}" + f":{card_count}" * bool(card_count), source, target)
        move.card_count = card_count
        return move


def _new_move(text: str, source: Place, target: Place) -> Move:
    move = Move(text)
    move.source, move.target = source, target
    return move


DRAW = _new_move("d", STOCK, WASTE)
REDEAL = _new_move("r", WASTE, STOCK)
