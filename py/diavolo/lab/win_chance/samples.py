"""Generate the tables that the chance of winning is fitted to, with their playouts' results."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review.compact_table import (
    DRAW_OR_REDEAL,
    FIRST_FOUNDATION,
    PILE_INDEXES,
    UNSEEN_CODE,
    CompactLine,
    CompactTable,
)
from diavolo.coach.review.features import FEATURE_COUNT, active_features
from diavolo.coach.review.options import available_lines, is_irreversible
from diavolo.coach.review.ordinary_player import choose_line, play_out
from diavolo.core import Game
from diavolo.core.rules import DIAVOLO
from diavolo.lab.batches import checkpointed, report_progress
from diavolo.lab.win_chance.playouts import pack_table, parallel_playout_win_rates

FEATURES_PER_SAMPLE = 200  # each row is padded to this length
TABLES_PER_BATCH = 20_000
_SAMPLING_RATE = 0.25  # the share of a game's tables that is kept, since neighbours are much alike
_MAX_TURNS_PER_GAME = 400


class RandomStylePlayer:
    """A player with random settings, who mixes the ordinary player's moves with its own."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.ordinary_rate = rng.choice((0.0, 0.0, 0.5, 0.8, 0.95, 1.0))
        self.blind_draw_rate = rng.choice((0.0, 0.0, 0.0, 0.03, 0.1, 0.4))
        self.foundation_bonus = rng.uniform(-1.5, 1.5)
        self.two_move_bonus = rng.choice((-9.0, -1.0, 0.0, 0.5))
        self.depth_bonus = rng.choice((0.0, 0.3))

    def choose_line(self, table: CompactTable) -> CompactLine:
        if table.stock and self.rng.random() < self.blind_draw_rate:
            return (DRAW_OR_REDEAL,)
        if self.rng.random() < self.ordinary_rate:
            return choose_line(table)
        return max(
            available_lines(table), key=lambda line: self._score_line(table, line), default=()
        )

    def _score_line(self, table: CompactTable, line: CompactLine) -> float:
        source, target = line[-1]
        preference = self.rng.random()
        if line[0] == DRAW_OR_REDEAL:
            return preference
        if len(line) == 1 and not is_irreversible(table, line[0]):
            return preference + 2 * self.foundation_bonus
        foundation_bonus = self.foundation_bonus * (target >= FIRST_FOUNDATION)
        preference += 2.5 + foundation_bonus + self.two_move_bonus * (len(line) - 1)
        depth = len(table.face_down[source]) if source < FIRST_FOUNDATION else 0
        return preference + self.depth_bonus * depth


class Samples(NamedTuple):
    features: array[int]  # a padded row of 16-bit numbers for each table
    win_rates: list[float]  # the share of each table's playouts that was won


def generate_samples(count: int, playouts: int, seed: int, work_folder: Path) -> Samples:
    """All the games draw on one random generator, so only the playouts can use several cores."""
    features, win_rates, random_state = array("H"), list[float](), Random(seed).getstate()
    while (done := len(win_rates)) < count:
        indexes = range(done, min(done + TABLES_PER_BATCH, count))
        batch, random_state = checkpointed(_sample_batch, work_folder)(
            indexes, random_state, playouts, seed
        )
        features += batch.features
        win_rates += batch.win_rates
        report_progress(f"played out {min(len(win_rates), count)} of {count} tables")
    del features[count * FEATURES_PER_SAMPLE :], win_rates[count:]
    return Samples(features, win_rates)


def _sample_batch(
    indexes: range, random_state: tuple[Any, ...], playouts: int, seed: int
) -> tuple[Samples, tuple[Any, ...]]:
    """Those samples and the rest of the last one's game, and the generator's state after it."""
    rng, features, packed = Random(), array("H"), list[bytes]()
    rng.setstate(random_state)
    while len(packed) < len(indexes):
        for table in _tables_from_one_game(rng):
            padded = active_features(table) + [FEATURE_COUNT] * FEATURES_PER_SAMPLE
            features.extend(padded[:FEATURES_PER_SAMPLE])
            packed.append(pack_table(table))
    win_rates = parallel_playout_win_rates(b"".join(packed), playouts, seed, indexes.start)
    return Samples(features, win_rates), rng.getstate()


def sample_tables(rng: Random) -> Iterator[CompactTable]:
    """An endless supply of tables that are about to show a card, from many players' games."""
    while True:
        yield from _tables_from_one_game(rng)


def _tables_from_one_game(rng: Random) -> Iterator[CompactTable]:
    player, table = RandomStylePlayer(rng), with_unseen_cards_shuffled(_unseen_deal(), rng)
    for _ in range(_MAX_TURNS_PER_GAME):
        line = () if table.finish_is_certain else player.choose_line(table)
        if not line:
            break
        if rng.random() < _SAMPLING_RATE:
            # The review also asks about the moves that were not made.
            seen = _with_unseen_hidden(table).after(rng.choice([line, *available_lines(table)]))
            play_out(seen)
            if seen.reveals_unseen_card:
                yield seen
        table = table.after(line)


@cache
def _unseen_deal() -> CompactTable:
    """The start of a game, before any card has been seen."""
    start = CompactTable.of(Knowledge.of(Game.deal(DIAVOLO.id, 1)))
    for pile in PILE_INDEXES:
        start.copies_to_come[start.pile_top_cards[pile]] += 1
        start.bases[pile] = start.pile_top_cards[pile] = UNSEEN_CODE
    return start


def _with_unseen_hidden(table: CompactTable) -> CompactTable:
    seen = table.copy()
    seen.face_down = [(UNSEEN_CODE,) * len(cards) for cards in table.face_down]
    if table.redeals == DIAVOLO.redeals:
        seen.stock = [UNSEEN_CODE] * len(table.stock)
    return seen


def with_unseen_cards_shuffled(table: CompactTable, rng: Random) -> CompactTable:
    cards = table.unseen_cards()
    rng.shuffle(cards)
    return table.with_unseen_dealt(cards)
