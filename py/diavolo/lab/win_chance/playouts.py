"""Run many games of the ordinary player in C, each with a new shuffle of the unseen cards."""

from __future__ import annotations

import subprocess
from array import array
from pathlib import Path

from diavolo.coach.review.compact_table import CompactTable
from diavolo.lab.c_compiler import compiled_program

_CARDS_IN_PACK = 104
PACKED_TABLE_SIZE = 37 + 2 * _CARDS_IN_PACK  # in bytes


def pack_table(table: CompactTable) -> bytes:
    """The table as bytes, in the layout of `PackedTable` in playouts.c."""
    unseen = table.unseen_cards()
    piles = [*table.bases, *table.pile_top_cards, *map(len, table.face_down)]
    piles += table.foundation_tops + table.runs_sent
    counts = [table.redeals, len(table.stock), len(table.waste), len(unseen)]
    cards = [card for pile in table.face_down for card in pile] + table.stock + table.waste
    padded = [bytes(each).ljust(_CARDS_IN_PACK) for each in (cards, unseen)]
    return bytes(piles + counts) + b"".join(padded)


def playout_win_rates(tables: bytes, playouts: int, seed: int = 1) -> list[float]:
    """For each of the packed tables, which are joined end to end, the share of its playouts won."""
    with compiled_program(Path(__file__).with_suffix(".c"), "-O2") as program:
        wins = subprocess.check_output([program, str(playouts), str(seed)], input=tables)
    return [count / playouts for count in array("I", wins)]
