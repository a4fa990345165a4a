"""Reads a FreeCell board in the form that fc-solve and PySolFC use.

    Foundations: H-2 C-0 D-A S-0
    Freecells:  JD  -  -  -
    : KD 2S 4C 3S 6D 6S
    :

There is a line for each pile, with the bottom card first. The colon is needed only for an empty
pile, and the first two lines may be left out.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from diavolo.core import BadNotation, Card, Game, Pile, Position
from diavolo.core.cards import ACE, Cards
from diavolo.core.rules import FREECELL
from diavolo.core.validation import check_position
from diavolo.formats.text_lines import Line, naming_line, parse_cards
from diavolo.words import Message, quoted

DEAL_HEADING_PATTERN = r"(?i)(freecell\W*)?(game|deal)\s*#?\s*[0-9]+:?"
_FOUNDATIONS_LABELS = "foundations", "founds"
_CELLS_LABELS = "freecells", "fc"
_ROW_LENGTHS_OF_DEAL = [8, 8, 8, 8, 8, 8, 4]


def read_board(lines: Sequence[Line]) -> Game:
    piles: list[Pile] = []
    foundations: list[Cards] = []
    cells: list[Cards] = []
    for line in lines:
        label, _, cards = line.text.lower().rpartition(":")
        with naming_line(line):
            if label.strip() in _FOUNDATIONS_LABELS:
                foundations += filter(None, map(_foundation, cards.split()))
            elif label.strip() in _CELLS_LABELS:
                cells += (parse_cards(word.strip("*")) for word in cards.split())
            elif not re.fullmatch(DEAL_HEADING_PATTERN, line.text):
                piles.append(Pile((), parse_cards(re.sub(r"^[0-9]*\s*:", "", line.text))))
    if len(piles) != len(FREECELL.piles):
        cause = Message("reading.board_lines", count=len(piles), wanted=len(FREECELL.piles))
        if [len(pile.up) for pile in piles] == _ROW_LENGTHS_OF_DEAL:
            cause = Message("reading.board_rows")
        with naming_line(lines[-1]):
            raise BadNotation(cause)
    foundations += [()] * (FREECELL.foundations - len(foundations))
    cells += [()] * (FREECELL.cells - len(cells))
    position = Position(FREECELL, tuple(piles), tuple(foundations), (), (), (), 0, tuple(cells))
    check_position(position)
    return Game(position)


def _foundation(word: str) -> Cards:
    """`H-2` is the ace and the 2 of hearts, and `H-0` is no card."""
    found = re.fullmatch(r"(.)-(..?)", word)
    if not found:
        raise BadNotation(Message("reading.bad_foundation", text=quoted(word)))
    if found[2] == "0":
        return ()
    top = Card.parse(found[2] + found[1])
    return tuple(Card.of(rank, top.suit) for rank in range(ACE, top.rank + 1))
