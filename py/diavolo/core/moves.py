"""Places on the table, and moves between them as short strings."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from diavolo.core.cards import KING
from diavolo.core.errors import BadNotation
from diavolo.words import ENGLISH, Message, quoted

TABLEAU = "t"
FOUNDATION = "f"
SEQUENCE = "s"


class Place(NamedTuple):
    kind: str
    slot: int = 0  # from 0; notation counts from 1

    @staticmethod
    def parse(text: str) -> Place | None:
        return _PLACES.get(text)

    @property
    def message(self) -> Message:
        return Message("cards.place", kind=self.kind, number=self.slot + 1)

    @property
    def name(self) -> str:
        """`pile 3`."""
        return ENGLISH.say(self)

    def __str__(self) -> str:
        return self.kind if self in (STOCK, WASTE) else f"{self.kind}{self.slot + 1}"


STOCK = Place("stock")
WASTE = Place("w")
# More places than any game has, so that `t12-t1` is told "no pile 12" rather than "not a move".
_PLACES = {
    f"{kind}{slot + 1}": Place(kind, slot)
    for kind in (TABLEAU, FOUNDATION, SEQUENCE)
    for slot in range(20)
} | {"stock": STOCK, "w": WASTE}
_SIZES = {str(size): size for size in range(1, KING + 1)}


class Move(str):
    """A move is its own notation: `Move.parse("W-T3") == "w-t3"`."""

    source: Place
    target: Place
    size = 0  # how many cards it names, as in `t2-t5:3`; 0 leaves that to the piles

    @staticmethod
    def parse(text: object) -> Move:
        if isinstance(text, Move):
            return text
        if isinstance(text, str):
            source, dash, target = (part.strip() for part in text.lower().partition("-"))
            if not dash and source in (DRAW, REDEAL):
                return DRAW if source == DRAW else REDEAL
            target, colon, size = (part.strip() for part in target.partition(":"))
            start, end = Place.parse(source), Place.parse(target)
            if start and end and STOCK not in (start, end):
                if not colon:
                    return Move.between(start, end)
                if size in _SIZES and start.kind == end.kind == TABLEAU:
                    return Move.between(start, end, _SIZES[size])
        raise BadNotation(Message("input.bad_move", text=quoted(text)))

    @staticmethod
    @cache
    def between(source: Place, target: Place, size: int = 0) -> Move:
        move = _move(f"{source}-{target}" + f":{size}" * bool(size), source, target)
        move.size = size
        return move


def _move(text: str, source: Place, target: Place) -> Move:
    move = Move(text)
    move.source, move.target = source, target
    return move


DRAW = _move("d", STOCK, WASTE)
REDEAL = _move("r", WASTE, STOCK)
