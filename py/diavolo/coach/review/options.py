"""List the choices that a player has, so that the review can compare them with the move made."""

from __future__ import annotations

from diavolo.coach.review.compact_table import (
    BLACK_KING,
    BLACK_TWO,
    DRAW_OR_REDEAL,
    FIRST_FOUNDATION,
    PARENT_CODE,
    PILE_INDEXES,
    SEQUENCE_PLACE,
    TALON_PLACE,
    CompactLine,
    CompactMove,
    CompactTable,
)


def available_lines(table: CompactTable) -> list[CompactLine]:
    """Every choice worth comparing, as a line of one or two moves.

    The choices are each irreversible move, alone or after a reversible move that makes it possible;
    sending a card up; and drawing or redealing.
    """
    direct = _irreversible_moves(table)
    lines: list[CompactLine] = [(step,) for step in direct]
    if table.stock or (table.waste and table.redeals):
        lines.append((DRAW_OR_REDEAL,))
    open_now = {(source, target < FIRST_FOUNDATION) for source, target in direct}
    for first in _reversible_moves(table):
        if first[1] >= FIRST_FOUNDATION:
            lines.append((first,))
        for step in _irreversible_moves(table.after((first,))):
            if (step[0], step[1] < FIRST_FOUNDATION) not in open_now and step != first[::-1]:
                lines.append((first, step))
    return lines


def _irreversible_moves(table: CompactTable) -> list[CompactMove]:
    """The moves that take all the face-up cards from a pile, or that play the waste's card."""
    tops, found = table.pile_top_cards, []
    for pile in PILE_INDEXES:
        base = table.bases[pile]
        if tops[pile] < BLACK_TWO and base >= BLACK_KING and table.runs_sent[base & 1] < 2:
            found.append((pile, SEQUENCE_PLACE))
        if base == tops[pile] and (target := table.foundation_for(base)):
            found.append((pile, target))
        if PARENT_CODE[base] in tops and (base < BLACK_KING or table.face_down[pile]):
            found.append((pile, tops.index(PARENT_CODE[base])))
    if table.waste:
        card = table.waste[-1]
        if target := table.foundation_for(card):
            found.append((TALON_PLACE, target))
        if PARENT_CODE[card] in tops:
            found.append((TALON_PLACE, tops.index(PARENT_CODE[card])))
    return found


def _reversible_moves(table: CompactTable) -> list[CompactMove]:
    """The moves that send a card up, take one back, or move part of a run to another pile."""
    tops, found = table.pile_top_cards, []
    for slot, card in enumerate(table.foundation_tops):
        if card and PARENT_CODE[card] in tops and card not in table.foundation_tops[:slot]:
            found.append((FIRST_FOUNDATION + slot, tops.index(PARENT_CODE[card])))
    for pile in PILE_INDEXES:
        card = tops[pile]
        if target := table.foundation_for(card):
            if card != table.bases[pile]:
                found.append((pile, target))
            found += [(each, pile) for each in PILE_INDEXES if table.has_covered_card(each, card)]
    return found


def is_irreversible(table: CompactTable, move: CompactMove) -> bool:
    source, target = move
    if source < FIRST_FOUNDATION:
        return table.moved_card(source, target) == table.bases[source]
    return source == TALON_PLACE
