"""The shipped puzzles. `endings.txt` has a line for each, easiest first."""

from __future__ import annotations

import os
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from diavolo.core.auto_finish import finishing_moves
from diavolo.core.errors import BadNotation
from diavolo.core.game import Game
from diavolo.core.moves import Move
from diavolo.core.position import Position
from diavolo.core.talon import talon_of
from diavolo.puzzles.encoding import EncodedPosition
from diavolo.puzzles.themes import PuzzleLesson, lesson_of
from diavolo.words import Message, quoted

PUZZLES_FILE = os.path.join(os.path.dirname(__file__), "endings.txt")
# The daily puzzle cycles through the first 400 for ever, however many are added. The stride has no
# common factor with 400, so each puzzle comes once in a cycle. It is near 400 divided by the golden
# ratio, so every week has both easy and hard puzzles.
DAILY_PUZZLE_COUNT, _DAILY_STRIDE = 400, 247


class Puzzle(NamedTuple):
    number: int
    position: Position
    moves: tuple[Move, ...]  # a winning line
    traps: tuple[Move, ...]  # every first move that loses, the tempting one first
    crux: int  # how many of those moves the player must find; the rest are obvious
    lesson: PuzzleLesson
    key_card_index: int  # in the talon
    deal: int  # the number of the deal that the ending comes from

    @property
    def theme(self) -> str:
        return self.lesson.theme


class PuzzleEntry(NamedTuple):
    """A line of `endings.txt`. It holds the facts that would take a search to work out."""

    deal: int
    encoded_position: EncodedPosition
    key_card_index: int
    # The talon index of a later card that would make the trap harmless if it changed places with
    # the key card, or 0 if there is none.
    rescuing_card_index: int
    traps: tuple[Move, ...]
    crux: tuple[Move, ...]

    def __str__(self) -> str:
        return " ".join([*map(str, self[:-2]), *map(",".join, (self.traps, self.crux))])

    def lesson(self, position: Position) -> PuzzleLesson | None:
        talon = talon_of(position)
        helper = talon[self.rescuing_card_index] if self.rescuing_card_index else None
        return lesson_of(position, self.traps, self.crux, talon[self.key_card_index], helper)

    @staticmethod
    def parse(line: str) -> PuzzleEntry:
        deal, position, key_card, swap_card, *lists = line.split()
        traps, crux = (tuple(map(Move.parse, moves.split(","))) for moves in lists)
        encoded = EncodedPosition.parse(position)
        return PuzzleEntry(int(deal), encoded, int(key_card), int(swap_card), traps, crux)


def count() -> int:
    return len(_file_lines())


def puzzle(number: int | str) -> Puzzle:
    """A puzzle by its number, from 1, given as a number or in digits."""
    given: object = number
    if isinstance(given, str) and given.strip().isdecimal() and len(given) < 40:
        given = int(given)
    if isinstance(given, bool) or not isinstance(given, int) or not 1 <= given <= count():
        raise BadNotation(Message("puzzles.bad_number", text=quoted(number), last=count()))
    return _load_puzzle(given)


@cache
def first_move_kind(number: int) -> str:
    """The kind of place that the solution's first move takes a card from. So the kinds are: draw,
    play the waste's card, move from a pile, and take a card back."""
    return Move.parse(_file_lines()[number - 1].rpartition(" ")[2].partition(",")[0]).source.kind


@cache
def theme_of(number: int) -> str:
    entry = PuzzleEntry.parse(_file_lines()[number - 1])
    lesson = entry.lesson(entry.encoded_position.position())
    assert lesson, f"puzzle {number} has no lesson"
    return lesson.theme


@cache
def numbers_by_theme() -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for number in range(1, count() + 1):
        numbers.setdefault(theme_of(number), []).append(number)
    return numbers


def number_of_day(day: str) -> int:
    """The puzzle of a day, such as `2027-01-31`."""
    try:
        ordinal = date.fromisoformat(day.strip()).toordinal()
    except ValueError:
        raise BadNotation(Message("puzzles.bad_day", text=quoted(day))) from None
    return ordinal * _DAILY_STRIDE % DAILY_PUZZLE_COUNT + 1


@lru_cache(maxsize=4)
def _load_puzzle(number: int) -> Puzzle:
    deal, encoded_position, key_card_index, _, traps, crux = entry = PuzzleEntry.parse(
        _file_lines()[number - 1]
    )
    position = encoded_position.position()
    rest = finishing_moves(Game(position).replay(crux))
    lesson = entry.lesson(position)
    assert rest and lesson, f"puzzle {number} does not match its line in endings.txt"
    return Puzzle(number, position, (*crux, *rest), traps, len(crux), lesson, key_card_index, deal)


@cache
def _file_lines() -> list[str]:
    with open(PUZZLES_FILE, encoding="utf-8") as file:
        return file.read().splitlines()
