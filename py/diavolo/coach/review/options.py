"""What a player can choose between."""

from __future__ import annotations

from diavolo.coach.review.table import (
    KINGS,
    PARENT,
    PILES,
    RUNS,
    TALON,
    TURN_STOCK,
    TWOS,
    UP,
    Line,
    Shift,
    Table,
)


def options(table: Table) -> list[Line]:
    """Each step that is open, alone or after a move that opens it; a card sent up; a draw."""
    at_once = steps(table)
    lines: list[Line] = [(step,) for step in at_once]
    if table.stock or (table.waste and table.redeals):
        lines.append((TURN_STOCK,))
    open_now = {(source, target < UP) for source, target in at_once}
    for first in shifts(table):
        if first[1] >= UP:
            lines.append((first,))
        for step in steps(table.after((first,))):
            if (step[0], step[1] < UP) not in open_now and step != first[::-1]:
                lines.append((first, step))
    return lines


def steps(table: Table) -> list[Shift]:
    """The moves that can't be reversed: a whole pile lifted, or the waste's card played."""
    tops, found = table.tops, []
    for pile in PILES:
        base = table.bases[pile]
        if tops[pile] < TWOS and base >= KINGS and table.runs[base & 1] < 2:
            found.append((pile, RUNS))
        if base == tops[pile] and (target := table.foundation_for(base)):
            found.append((pile, target))
        if PARENT[base] in tops and (base < KINGS or table.down[pile]):
            found.append((pile, tops.index(PARENT[base])))
    if table.waste:
        card = table.waste[-1]
        if target := table.foundation_for(card):
            found.append((TALON, target))
        if PARENT[card] in tops:
            found.append((TALON, tops.index(PARENT[card])))
    return found


def shifts(table: Table) -> list[Shift]:
    """The moves that only rearrange: to a foundation, back from one, or part of a run across."""
    tops, found = table.tops, []
    for slot, card in enumerate(table.ups):
        if card and PARENT[card] in tops and card not in table.ups[:slot]:
            found.append((UP + slot, tops.index(PARENT[card])))
    for pile in PILES:
        card = tops[pile]
        if target := table.foundation_for(card):
            if card != table.bases[pile]:
                found.append((pile, target))
            found += [(source, pile) for source in PILES if table.holds(source, card)]
    return found


def is_step(table: Table, shift: Shift) -> bool:
    source, target = shift
    if source < UP:
        return table.carried(source, target) == table.bases[source]
    return source == TALON
