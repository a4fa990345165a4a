"""Reads the text that `print(position)`, `diavolo deal` and `diavolo replay` write.

    Klondike, deal 7
    game    klondike
    stock   [QS 4C ?]
    w       -
    redeals no limit
    f1      AH 2H
    t2      [2C] 9S 8D

The heading, and the labels of the stock and the redeals, may be in any language. So the stock's row
is known by its brackets, and the redeals' row by coming straight after the waste's.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from diavolo.core import BadNotation, Game, Pile, Position, Rules
from diavolo.core.cards import UNKNOWN
from diavolo.core.deals import LAST_DEAL, deal
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, STOCK, TABLEAU, WASTE, Place
from diavolo.core.position_text import GAME_LABEL
from diavolo.core.records import position_from_json, position_to_json
from diavolo.core.rules import KNOWN_GAMES
from diavolo.core.unknown_cards import card_counts
from diavolo.formats.text_lines import Line, naming_line, parse_pile
from diavolo.words import Message, Voice, quoted

_REDEALS_LABEL = "redeals"


def _label_and_rest(line: Line) -> tuple[str, str]:
    label, *rest = re.split(r"[\s:]+", line.text, maxsplit=1)
    return label.lower(), "".join(rest)


def has_table_row(lines: Sequence[Line]) -> bool:
    labels = (_label_and_rest(line)[0] for line in lines)
    return any(label == GAME_LABEL or Place.parse(label) for label in labels)


def split_tables(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """Each table begins at its `game` row, or at the heading just before that row."""
    starts = [at for at, line in enumerate(lines) if _label_and_rest(line)[0] == GAME_LABEL][1:]
    starts = [at if has_table_row(lines[at - 1 : at]) else at - 1 for at in starts]
    return [lines[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]


def read_table(lines: Sequence[Line], voice: Voice) -> Game:
    table = _Rows()
    for line in lines:
        with naming_line(line):
            table.read(line, is_first=line is lines[0])
    rules = table.rules or _rules_named_in(table.heading, voice)
    position = table.position(rules)
    # A deal that has not been played keeps its number, which the heading gives.
    numbers = (int(digits) for digits in re.findall(r"\b[0-9]{1,10}\b", table.heading)[:3])
    dealt = (each for each in numbers if 1 <= each <= LAST_DEAL and deal(rules, each) == position)
    return Game(position, next(dealt, None))


class _Rows:
    def __init__(self) -> None:
        self.heading = ""
        self.rules: Rules | None = None
        self._piles: dict[Place, tuple[Line, Pile]] = {}
        self._redeals: dict[str, str | None] = {}  # as the field of a position in JSON

    def read(self, line: Line, *, is_first: bool) -> None:
        label, rest = _label_and_rest(line)
        is_after_waste = list(self._piles)[-1:] == [WASTE] and not self._redeals
        if label == GAME_LABEL and not self.rules:
            self.rules = Rules.named(rest)
        elif place := Place.parse(label):
            self._add_pile(place, line, rest)
        elif label == _REDEALS_LABEL or is_after_waste:
            digits = re.search(r"-?[0-9]+", rest)
            self._redeals = {"redeals_left": digits[0] if digits else None}
        elif not self._piles and (stock := re.search(r"\s(\[.*|-)$", line.text)):
            self._add_pile(STOCK, line, stock[1])
        elif is_first:
            self.heading = line.text
        else:
            raise BadNotation(Message("reading.not_a_row", text=quoted(line.text)))

    def _add_pile(self, place: Place, line: Line, text: str) -> None:
        pile = parse_pile(text)
        if place in self._piles:
            raise BadNotation(Message("reading.place_twice", place=place))
        if pile.down and place.kind not in (TABLEAU, STOCK.kind):
            raise BadNotation(Message("reading.never_face_down", place=place))
        self._piles[place] = line, pile

    def position(self, rules: Rules) -> Position:
        """A place that has no row is empty, but the stock takes any unknown cards left over."""
        places = deal(rules, 1).places()
        for place, (line, pile) in self._piles.items():
            if place not in places and any(pile):
                with naming_line(line):
                    raise BadNotation(Message("rules.no_such_place", place=place))
        piles = dict.fromkeys((STOCK, WASTE, *places), Pile((), ()))
        piles |= {place: pile for place, (_, pile) in self._piles.items() if place in piles}

        def of_kind(kind: str) -> list[Pile]:
            return [pile for place, pile in piles.items() if place.kind == kind]

        foundations, sequences, cells = (
            tuple(pile.up for pile in of_kind(kind)) for kind in (FOUNDATION, SEQUENCE, CELL)
        )
        tableau, stock = tuple(of_kind(TABLEAU)), piles[STOCK].down + piles[STOCK].up
        unchecked = Position(
            rules, tableau, foundations, sequences, stock, piles[WASTE].up, rules.redeals, cells
        )
        if STOCK not in self._piles and UNKNOWN in (counts := card_counts(unchecked)):
            rest = len(rules.pack) - counts.total() if rules.has_stock else 0
            unchecked = unchecked._replace(stock=(UNKNOWN,) * rest)
        return position_from_json(position_to_json(unchecked) | self._redeals)


def _rules_named_in(heading: str, voice: Voice) -> Rules:
    """The game whose name begins the heading. Of two such names, the longer one is meant."""
    names = {
        name.lower(): rules
        for rules in KNOWN_GAMES.values()
        for name in (rules.public_id, voice.say(rules))
    }
    fitting = [name for name in names if heading.lower().startswith(name)]
    if not fitting:
        raise BadNotation(Message("reading.no_game_row"))
    return names[max(fitting, key=len)]
