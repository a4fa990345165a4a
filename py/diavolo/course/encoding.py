"""The lines of drills.txt. Each holds one drill, and its place in the file is its number."""

from __future__ import annotations

from typing import NamedTuple

NO_MOVES = "-"


class DrillEntry(NamedTuple):
    """A list of moves has commas between them."""

    theme: str
    deal: int
    best_percent: int  # an ordinary player's chance of winning after the best way
    tempting_percent: int
    right_ways: str  # the best way, and then any with the same idea, with `/` between them
    tempting: str
    harmless: str  # moves that cost little, but only put the choice off
    moves: str  # from the deal to the decision

    @staticmethod
    def parse(line: str) -> DrillEntry:
        theme, deal, best_percent, tempting_percent, *lines = line.split()
        return DrillEntry(theme, int(deal), int(best_percent), int(tempting_percent), *lines)

    def __str__(self) -> str:
        return " ".join(map(str, self))
