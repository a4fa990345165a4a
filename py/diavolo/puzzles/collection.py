"""The shipped puzzles. `endings.txt` has a line for each, easiest first."""

from __future__ import annotations

import os
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from diavolo.core.errors import BadNotation
from diavolo.core.finishing import finish
from diavolo.core.game import Game
from diavolo.core.moves import Move
from diavolo.core.position import Position
from diavolo.core.talon import talon_of
from diavolo.puzzles.tables import Table
from diavolo.puzzles.themes import Lesson, lesson_of
from diavolo.words import Message, quoted

PUZZLES_FILE = os.path.join(os.path.dirname(__file__), "endings.txt")
# The days go round the first 400 puzzles for ever, however many are added. The stride shares no
# factor with that, and is near its golden section, so every week has easy and hard ones.
DAILY, _STRIDE = 400, 247


class Puzzle(NamedTuple):
    number: int
    position: Position
    moves: tuple[Move, ...]  # they win
    traps: tuple[Move, ...]  # every first move that loses, the tempting one first
    crux: int  # how many of the moves matter; plain play makes the rest
    lesson: Lesson
    stake: int  # where in the talon the card lies that the tempting move leaves stuck
    deal: int  # the game that it comes from

    @property
    def theme(self) -> str:
        return self.lesson.theme


class Entry(NamedTuple):
    """A line of the file: what can't be worked out from the rest without a search."""

    deal: int
    table: Table
    stake: int
    helper: int  # a later spot in the stock whose card, coming first, would undo the trap; or 0
    traps: tuple[Move, ...]
    crux: tuple[Move, ...]

    def __str__(self) -> str:
        return " ".join([*map(str, self[:-2]), *map(",".join, (self.traps, self.crux))])

    def lesson(self, position: Position) -> Lesson | None:
        talon = talon_of(position)
        helper = talon[self.helper] if self.helper else None
        return lesson_of(position, self.traps, self.crux, talon[self.stake], helper)

    @staticmethod
    def parse(line: str) -> Entry:
        deal, table, stake, helper, *lists = line.split()
        traps, crux = (tuple(map(Move.parse, moves.split(","))) for moves in lists)
        return Entry(int(deal), Table.parse(table), int(stake), int(helper), traps, crux)


def count() -> int:
    return len(_lines())


def puzzle(number: int | str) -> Puzzle:
    """A puzzle by its number, from 1, given as a number or in digits."""
    given: object = number
    if isinstance(given, str) and given.strip().isdecimal() and len(given) < 40:
        given = int(given)
    if isinstance(given, bool) or not isinstance(given, int) or not 1 <= given <= count():
        raise BadNotation(Message("puzzles.bad_number", text=quoted(number), last=count()))
    return _puzzle(given)


@cache
def numbers_by_theme() -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for number, entry in enumerate(map(Entry.parse, _lines()), 1):
        if lesson := entry.lesson(entry.table.position()):
            numbers.setdefault(lesson.theme, []).append(number)
    return numbers


def number_of_day(day: str) -> int:
    """The puzzle of a day, such as `2027-01-31`."""
    try:
        ordinal = date.fromisoformat(day.strip()).toordinal()
    except ValueError:
        raise BadNotation(Message("puzzles.bad_day", text=quoted(day))) from None
    return ordinal * _STRIDE % DAILY + 1


@lru_cache(maxsize=4)
def _puzzle(number: int) -> Puzzle:
    deal, table, stake, _, traps, crux = entry = Entry.parse(_lines()[number - 1])
    position = table.position()
    rest = finish(Game(position).replay(crux))
    lesson = entry.lesson(position)
    assert rest and lesson, f"puzzle {number} is not as it was mined"
    return Puzzle(number, position, (*crux, *rest), traps, len(crux), lesson, stake, deal)


@cache
def _lines() -> list[str]:
    with open(PUZZLES_FILE, encoding="utf-8") as file:
        return file.read().splitlines()
