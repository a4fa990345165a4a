"""The lines of a text that a person typed or saved, and the cards on a line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from diavolo.core import BadInput, BadNotation, Pile
from diavolo.core.cards import Cards
from diavolo.core.records import parse_card_or_unknown
from diavolo.words import Message

# Byte-order and end-of-file marks, marks of writing direction, and what phones put after a suit.
_INVISIBLE_PATTERN = "[\ufeff\x1a\u200e\u200f\u2066-\u2069\ufe0e\ufe0f]"
_OUTLINE_SUITS_TO_LETTERS = str.maketrans("♧♢♡♤", "CDHS")


class Line(NamedTuple):
    number: int
    text: str


def non_blank_lines(text: str, first_number: int = 1) -> list[Line]:
    lines = re.split(r"\r\n|\r|\n", re.sub(_INVISIBLE_PATTERN, "", text))
    return [Line(at, line.strip()) for at, line in enumerate(lines, first_number) if line.strip()]


@contextmanager
def naming_line(line: Line) -> Iterator[None]:
    """Add the line's number to any error in reading it."""
    try:
        yield
    except BadInput as error:
        raise type(error)(Message("reading.on_line", line=line.number, cause=error.cause)) from None


def parse_cards(text: str) -> Cards:
    """Cards between spaces or commas. A dash stands for no card."""
    words = text.translate(_OUTLINE_SUITS_TO_LETTERS).replace(",", " ").split()
    return tuple(parse_card_or_unknown(word) for word in words if word != "-")


def parse_pile(text: str) -> Pile:
    """A pile such as `[2C ?] 9S 8D`, whose face-down cards are in brackets."""
    found = re.fullmatch(r"(?:\[([^][]*)\])?([^][]*)", text.strip())
    if not found:
        raise BadNotation(Message("reading.bad_brackets"))
    return Pile(parse_cards(found[1] or ""), parse_cards(found[2]))
