"""Tables to learn the chance of winning from.

`lab/chances.py` runs this, under PyPy where it can. For each table it writes to standard output
the features, as a padded row of 16-bit numbers, and then the table, packed.
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Iterator
from itertools import islice
from random import Random

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review.features import FEATURES, features
from diavolo.coach.review.options import is_step, options
from diavolo.coach.review.ordinary import next_line, play_on
from diavolo.coach.review.table import BLANK, PILES, TURN_STOCK, UP, Line, Table
from diavolo.core import Game
from diavolo.core.games import DIAVOLO
from diavolo.lab.playouts import packed

WIDTH = 200  # of a row
SHARE = 0.25  # of a game's tables that are kept; neighbours teach much the same
LONGEST = 400


class Style:
    """A player drawn by lot: partly the ordinary one, and otherwise led by its own likings."""

    def __init__(self, lot: Random) -> None:
        self.lot = lot
        self.ordinary = lot.choice((0.0, 0.0, 0.5, 0.8, 0.95, 1.0))
        self.lapses = lot.choice((0.0, 0.0, 0.0, 0.03, 0.1, 0.4))
        self.up, self.pair = lot.uniform(-1.5, 1.5), lot.choice((-9.0, -1.0, 0.0, 0.5))
        self.depth = lot.choice((0.0, 0.3))

    def line(self, table: Table) -> Line:
        if table.stock and self.lot.random() < self.lapses:
            return (TURN_STOCK,)
        if self.lot.random() < self.ordinary:
            return next_line(table)
        return max(options(table), key=lambda line: self._liking(table, line), default=())

    def _liking(self, table: Table, line: Line) -> float:
        source, target = line[-1]
        liking = self.lot.random()
        if line[0] == TURN_STOCK:
            return liking
        if len(line) == 1 and not is_step(table, line[0]):
            return liking + 2 * self.up
        liking += 2.5 + self.up * (target >= UP) + self.pair * (len(line) - 1)
        return liking + (self.depth * len(table.down[source]) if source < UP else 0)


def tables(lot: Random) -> Iterator[Table]:
    """Tables that are about to show a card, from the games of endless different players."""
    start = Table.of(Knowledge.of(Game.deal(DIAVOLO.id, 1)))
    for pile in PILES:
        start.coming[start.tops[pile]] += 1
        start.bases[pile] = start.tops[pile] = BLANK
    while True:
        style, table = Style(lot), reshuffled(start, lot)
        for _ in range(LONGEST):
            line = () if table.cleared else style.line(table)
            if not line:
                break
            if lot.random() < SHARE:
                # The review also asks about the moves that were not made.
                seen = _as_seen(table).after(lot.choice([line, *options(table)]))
                play_on(seen)
                if seen.showing_blank:
                    yield seen
            table = table.after(line)


def _as_seen(table: Table) -> Table:
    seen = table.copy()
    seen.down = [(BLANK,) * len(cards) for cards in table.down]
    if table.redeals == DIAVOLO.redeals:
        seen.stock = [BLANK] * len(table.stock)
    return seen


def reshuffled(table: Table, lot: Random) -> Table:
    cards = table.unseen()
    lot.shuffle(cards)
    return table.dealt(cards)


def main() -> None:
    count, seed = map(int, sys.argv[1:])
    for table in islice(tables(Random(seed)), count):
        row = [*features(table), *[FEATURES] * WIDTH][:WIDTH]
        sys.stdout.buffer.write(array("H", row).tobytes() + packed(table))


if __name__ == "__main__":
    main()
