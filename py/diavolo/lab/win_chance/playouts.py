"""Run many games of the ordinary player in C, each with a new shuffle of the unseen cards."""

from __future__ import annotations

from diavolo.coach.review.compact_table import CompactTable
from diavolo.core.rules import DIAVOLO
from diavolo.lab.waste_games.c_port import playouts_won

_CARDS_IN_PACK = 104
PACKED_TABLE_SIZE = 37 + 2 * _CARDS_IN_PACK  # in bytes


def pack_table(table: CompactTable) -> bytes:
    """The table as bytes, in the layout of `PackedTable` in waste_games/c_port.c."""
    unseen = table.unseen_cards()
    piles = [*table.bases, *table.pile_top_cards, *map(len, table.face_down)]
    piles += table.foundation_tops + table.runs_sent
    counts = [table.redeals, len(table.stock), len(table.waste), len(unseen)]
    cards = [card for pile in table.face_down for card in pile] + table.stock + table.waste
    padded = [bytes(each).ljust(_CARDS_IN_PACK) for each in (cards, unseen)]
    return bytes(piles + counts) + b"".join(padded)


def playout_win_rates(
    tables: bytes, playouts: int, seed: int = 1, first_index: int = 0
) -> list[float]:
    """For each of the packed tables, which are joined end to end, the share of its playouts won.

    A table's shuffles depend on the seed and on its index. So a long list can be played in parts,
    each with the index of its first table.
    """
    packed = (tables[at : at + PACKED_TABLE_SIZE] for at in range(0, len(tables), PACKED_TABLE_SIZE))
    return [
        playouts_won(DIAVOLO, table, playouts, seed << 48 | index << 24) / playouts
        for index, table in enumerate(packed, first_index)
    ]
