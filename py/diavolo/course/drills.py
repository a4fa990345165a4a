"""The shipped drills. `./build.sh recipes drills` writes them to drills.txt."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review.compact_table import CompactTable, compact_move
from diavolo.core import Game, Move
from diavolo.core.rules import TAUGHT_GAME
from diavolo.course.encoding import NO_MOVES, DrillEntry
from diavolo.course.reasons import explain
from diavolo.words import Fact

Way = tuple[Move, ...]  # one way on from a decision: a move or two


class Drill(NamedTuple):
    theme: str
    game: Game  # the game just before the decision
    right_ways: tuple[Way, ...]  # the best way, and then any that are nearly as good
    tempting: Way
    # An ordinary player's chance of winning after the best way and after the tempting one, in
    # percent. Only a shipped drill has had them measured.
    percents: tuple[int, int] | None = None
    harmless: tuple[Move, ...] = ()  # moves that cost little, but only put the choice off

    @property
    def best(self) -> Way:
        return self.right_ways[0]

    def reason(self, way: Sequence[Move] = ()) -> Fact | None:
        """Why a right way beats the tempting one. By default it is the best way."""
        table = CompactTable.of(Knowledge.of(self.game))
        lines = (tuple(map(compact_move, each)) for each in (way or self.best, self.tempting))
        found = explain(table, *lines)
        return found[1] if found else None


@cache
def _entries() -> list[DrillEntry]:
    with open(os.path.join(os.path.dirname(__file__), "drills.txt"), encoding="utf-8") as file:
        return [DrillEntry.parse(line) for line in file]


def count() -> int:
    return len(_entries())


@cache
def numbers_by_theme() -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for number, entry in enumerate(_entries(), 1):
        numbers.setdefault(entry.theme, []).append(number)
    return numbers


def drill(number: int) -> Drill:
    """The drills are numbered from 1 to `count()`."""
    entry = _entries()[number - 1]
    return Drill(
        entry.theme,
        Game.deal(TAUGHT_GAME.id, entry.deal).replay(entry.moves.split(",")),
        tuple(map(parse_way, entry.right_ways.split("/"))),
        parse_way(entry.tempting),
        (entry.best_percent, entry.tempting_percent),
        () if entry.harmless == NO_MOVES else parse_way(entry.harmless),
    )


def parse_way(text: str) -> Way:
    return tuple(map(Move.parse, text.split(",")))
