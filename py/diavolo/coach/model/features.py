"""What the coach looks at when it judges a table.

Each feature is one cell of a small grid, such as "two copies in the stock, no place for them,
three ranks above a foundation". A table's score is the sum of its cells' weights, and stands for
the log of the odds of winning. The cells are the same for every game; the weights are not.
"""

from __future__ import annotations

from diavolo.coach.model.counts import (
    HEADING,
    KIND,
    KINGS,
    PARENT,
    RANK,
    RUN_UNDER,
    SPACE,
    SUIT,
    TURNED,
    UNSEEN,
    TableCounts,
)
from diavolo.coach.model.steps import reachable

PHASES = 3
MOST_PILES = 11
_CLOCKS = 12  # how finely the cards left in the stock are told apart

# The 35 ways in which up to four copies can be seen, heading a pile or unseen.
_WAITS = [code for code in range(125) if code % 5 + code // 5 % 5 + code // 25 <= 4]
_WHERE = [_WAITS.index(code) if code in _WAITS else 0 for code in range(125)]
COPIES = [code % HEADING + code % UNSEEN // HEADING + code // UNSEEN for code in range(125)]
_GAP = [0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5]  # ranks above a foundation that wants the card
_NOT_WANTED = 6
_AT_MOST_2 = [0, 1] + [2] * (MOST_PILES - 1)
_DEPTH = [*range(9), 9, 9, 10, 10, 10] + [11] * 100

_sizes: list[int] = []


def _grid(cells: int) -> int:
    _sizes.append(cells)
    return sum(_sizes) - cells


# An outlook is one of 28: four degrees of having a place, by seven gaps.
_WAIT_OUTLOOK = _grid(PHASES * 35 * 28)
_WAIT_RANK = _grid(PHASES * 14 * 5 * 4)
_WAIT_PARENT = _grid(35 * 35 * 3)
_LYING = _grid(14 * 7 * 3 * 2)
_SUPPLY = _grid(7 * 3 * 2 * 35)
_PILE_HEAD = _grid(PHASES * 12 * 14)
_PILE_OUTLOOK = _grid(12 * 28)
_PILE_PARENT = _grid(12 * 35)
_COVER = _grid(PHASES * 4)
_IN_REACH = _grid(14 * 28)
_STRIDE = _grid(60)
_SPACES = _grid(PHASES * 4 * 5 * 5)
_RUN_GAPS = _grid(3 * 13)
TALLIES = _grid(PHASES * _CLOCKS * 4)  # these cells are multiplied by an amount
CELLS = sum(_sizes)


def stage_of(table: TableCounts) -> int:
    """How far the game has come: a phase, and a clock within it.

    A search judges every table at the stage it started from, so that like is compared with like.
    """
    rules, stock = table.rules, table.unseen_stock + table.ahead
    if rules.redeals is None:
        phase, stock = int(not table.unseen_stock), table.unseen_stock
    else:
        phase = max(PHASES - 1 - (table.redeals or 0), 0)
    return phase * _CLOCKS + min((stock + 5) // 6, _CLOCKS - 1)


def tallies(table: TableCounts, stage: int) -> list[tuple[int, int]]:
    """Cells, each with its amount: a constant, then cards in the talon, face down and turned."""
    first, turned = TALLIES + 4 * stage, table.heads.count(TURNED)
    talon = len(table.talon) + table.unseen_stock
    return [(first, 1), (first + 1, talon), (first + 2, sum(table.face_down)), (first + 3, turned)]


def cells(table: TableCounts, stage: int) -> list[int]:
    phase = stage // _CLOCKS
    found: list[int] = []
    outlooks = [0] * SPACE
    for lane in range(table.lanes):
        _lane_cells(table, phase, lane, outlooks, found)
    _pile_cells(table, phase, outlooks, found)
    if table.rules.draw > 1 and not table.unseen_stock:
        spots = reachable(table)
        found.append(
            _STRIDE + min(len(table.talon), 29) * 2 + (len(spots) * 3 > len(table.talon) + 2)
        )
        for spot in spots:
            card = table.talon[spot]
            found.append(_IN_REACH + card // RANK * 28 + outlooks[card])
    if table.rules.sequences:
        for lane in (0, 1):
            gaps = [table.loose[card] for card in RUN_UNDER[lane]].count(0)
            found.append(_RUN_GAPS + min(table.runs[lane], 2) * 13 + gaps)
    return found


def cells_by_card(table: TableCounts, stage: int) -> dict[int, list[int]]:
    """The cells that speak of one card each, so that a score can be explained."""
    by_card: dict[int, list[int]] = {}
    for lane in range(table.lanes):
        found: list[int] = []
        _lane_cells(table, stage // _CLOCKS, lane, [0] * SPACE, found)
        for cell in found:
            if _LYING <= cell < _SUPPLY:  # each card's first cell, which holds its rank
                own = by_card[(cell - _LYING) // 42 * RANK + lane] = []
            own.append(cell)
    return by_card


def _lane_cells(
    table: TableCounts, phase: int, lane: int, outlooks: list[int], found: list[int]
) -> None:
    """Every card of one lane: how its waiting copies could be played, and how its others lie."""
    up, loose, free, waiting = table.up, table.loose, table.free, table.waiting
    back, full, climb = table.rules.take_back, up[lane], 0
    for rank in range(1, 14):
        card = RANK * rank + lane
        wait = waiting[card]
        if up[card] == full:
            if not wait and not loose[card]:
                continue
            gap = _NOT_WANTED
        else:
            climb = 0 if up[card] < up[card - RANK] else climb + 1
            gap = _GAP[climb]
        lying = (gap * 3 + _AT_MOST_2[loose[card]]) * 2 + (free[KIND[card]] > 0)
        where = _WHERE[wait]
        found.append(_LYING + rank * 42 + lying)
        found.append(_SUPPLY + lying * 35 + where)
        if wait:
            parent = PARENT[card]
            places = _AT_MOST_2[free[parent]]
            if places:
                place = places + 1
            else:  # perhaps a parent can come straight back from a foundation
                place = int(
                    back
                    and parent < SPACE
                    and free[PARENT[parent]] > 0
                    and up[parent] + up[parent + SUIT]
                    > up[parent + RANK] + up[parent + RANK + SUIT]
                )
            outlooks[card] = outlook = place * 7 + gap
            parents = _WHERE[waiting[parent] + waiting[parent + SUIT]]
            found.append(_WAIT_OUTLOOK + (phase * 35 + where) * 28 + outlook)
            found.append(_WAIT_RANK + ((phase * 14 + rank) * 5 + COPIES[wait]) * 4 + place)
            found.append(_WAIT_PARENT + (where * 35 + parents) * 3 + places)


def _pile_cells(table: TableCounts, phase: int, outlooks: list[int], found: list[int]) -> None:
    waiting = table.waiting
    for slot, head in enumerate(table.heads):
        if head < TURNED:
            continue
        covered = table.covered[slot]
        depth = _DEPTH[table.face_down[slot] + len(covered)]
        found.append(_PILE_HEAD + (phase * 12 + depth) * 14 + head // RANK)
        if head != TURNED:
            parents = _WHERE[waiting[PARENT[head]] + waiting[PARENT[head] + SUIT]]
            found.append(_PILE_OUTLOOK + depth * 28 + outlooks[head])
            found.append(_PILE_PARENT + depth * 35 + parents)
        above = head
        for card in covered[::-1]:
            order = 0 if PARENT[above] == card else 1 + (above > card) + (above >= KINGS)
            found.append(_COVER + phase * 4 + order)
            above = card
    seen = others = 0
    for king in range(KINGS, SPACE):
        seen += waiting[king] % HEADING
        others += COPIES[waiting[king]] - waiting[king] % HEADING
    spaces = min(table.free[SPACE], 3)
    found.append(_SPACES + ((phase * 4 + spaces) * 5 + min(seen, 4)) * 5 + min(others, 4))
