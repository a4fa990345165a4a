"""Many games of the ordinary player, each over a fresh shuffle of the unseen cards. Needs `cc`."""

from __future__ import annotations

import subprocess
import tempfile
from array import array
from pathlib import Path

from diavolo.coach.review.table import Table

_PACK = 104
PACKED = 37 + 2 * _PACK  # bytes to a table


def packed(table: Table) -> bytes:
    unseen = table.unseen()
    piles = [*table.bases, *table.tops, *map(len, table.down), *table.ups, *table.runs]
    counts = [table.redeals, len(table.stock), len(table.waste), len(unseen)]
    cards = [card for pile in table.down for card in pile] + table.stock + table.waste
    return bytes(piles + counts) + bytes(cards).ljust(_PACK) + bytes(unseen).ljust(_PACK)


def shares_won(tables: bytes, playouts: int, seed: int = 1) -> list[float]:
    """For each of some packed tables, the share of its playouts that are won."""
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder, "playouts"))
        subprocess.run(["cc", "-O2", "-o", program, Path(__file__).with_suffix(".c")], check=True)
        wins = subprocess.check_output([program, str(playouts), str(seed)], input=tables)
    return [count / playouts for count in array("I", wins)]
