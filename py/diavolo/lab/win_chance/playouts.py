"""Run many games of the ordinary player in C, each with a new shuffle of the unseen cards."""

from __future__ import annotations

from functools import partial
from itertools import chain

from diavolo.coach.review.compact_table import CompactTable
from diavolo.core.rules import DIAVOLO
from diavolo.lab.batches import parallel_map
from diavolo.lab.waste_games.c_port import playouts_won

_CARDS_IN_PACK = 104
PACKED_TABLE_SIZE = 37 + 2 * _CARDS_IN_PACK  # in bytes
_PLAYOUTS_PER_PART = 6000  # about a tenth of a second's work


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
    packed = (
        tables[at : at + PACKED_TABLE_SIZE] for at in range(0, len(tables), PACKED_TABLE_SIZE)
    )
    return [
        playouts_won(DIAVOLO, table, playouts, seed << 48 | index << 24) / playouts
        for index, table in enumerate(packed, first_index)
    ]


def parallel_playout_win_rates(
    tables: bytes, playouts: int, seed: int, first_index: int = 0
) -> list[float]:
    """The same as `playout_win_rates`, on every core."""
    size = max(_PLAYOUTS_PER_PART // playouts, 1) * PACKED_TABLE_SIZE
    parts = (
        (first_index + at // PACKED_TABLE_SIZE, tables[at : at + size])
        for at in range(0, len(tables), size)
    )
    return [*chain(*parallel_map(partial(_win_rates_of_part, playouts, seed), parts))]


def _win_rates_of_part(playouts: int, seed: int, part: tuple[int, bytes]) -> list[float]:
    first_index, tables = part
    return playout_win_rates(tables, playouts, seed, first_index)
