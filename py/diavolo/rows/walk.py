"""Open the tables that steps lead to, the best-looking first, without dealing.

The order depends on the tables alone, never on the way to them. So a walk that starts one step
along a line opens the rest of that line no later, and finds a way there that is shorter. The
coach's hints rest on this: see docs/spider.md.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import NamedTuple

from diavolo.rows.judge import POINTS
from diavolo.rows.tables import SPACES, TURNED, UNFINISHED, Step, Table, Tables, after

# A space that is filled for a moment is not yet lost, so the order counts it for less.
SPACE_DISCOUNT = POINTS // 10
_KEY_BITS = 64
_KEY = 2**_KEY_BITS - 1
_OPENED = -1

Trail = tuple[Step | None, "Trail"] | None  # a step, or None for a deal, and those before it


class Stop(NamedTuple):
    """A table that has been opened."""

    value: int
    key: int
    table: Table
    length: int  # of the trail, in this walk
    trail: Trail
    peak: bool  # no step makes it better, short of turning an unseen card
    turns: list[tuple[int, Step]]  # the steps that do turn one, each after its value


class Walk:
    def __init__(self, tables: Tables, start: Table, trail: Trail = None) -> None:
        self._tables = tables
        key, layer = tables.sums(start)
        # For each key: its value, then the length, table and trail of its shortest way so far.
        self._met: dict[int, tuple[int, int, Table, Trail]] = {
            key: (tables.judge.value(layer), 0, start, trail)
        }
        self.waiting = [-key]
        self.win: Trail = None  # the way to a certain finish, once there is one

    def open(self, barred: list[Step] | None = None) -> Stop:
        """The best table that is waiting. Its `barred` steps are not taken."""
        met, waiting, judged = self._met, self.waiting, self._tables.judge.value
        key = -heappop(waiting) & _KEY
        value, length, table, trail = met[key]
        met[key] = value, _OPENED, table, None
        if length and trail and trail[0]:
            table = after(table, trail[0])
        layer, peak, turns, further = sum([part.layer for part in table]), True, [], length + 1
        steps = self._tables.steps(table)
        for step in [step for step in steps if step not in barred] if barred else steps:
            shift = step[2]
            child = key + shift[3]
            if known := met.get(child):
                worth = known[0]
                if further < known[1]:
                    met[child] = worth, further, table, (step, trail)
            elif child & TURNED:
                turns.append((judged(layer + shift[4]), step))
                continue
            elif child & UNFINISHED:
                worth = judged(layer + shift[4])
                met[child] = worth, further, table, (step, trail)
                order = worth - SPACE_DISCOUNT * ((child & SPACES) >> 8)
                heappush(waiting, -(order << _KEY_BITS | child))
            else:
                self.win = step, trail
                break
            if worth > value:
                peak = False
        return Stop(value, key, table, length, trail, peak, turns)


def extended(trail: Trail, steps: list[Step]) -> Trail:
    for step in steps:
        trail = step, trail
    return trail


def unwound(trail: Trail) -> list[Step | None]:
    steps = []
    while trail:
        step, trail = trail
        steps.append(step)
    return steps[::-1]
