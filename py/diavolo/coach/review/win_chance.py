"""Estimate the ordinary player's chance of winning.

That player's moves are certain up to the next unseen card, so they are simply played out. A small
neural network, fitted by `lab.win_chance.fit`, estimates the chance from there.
"""

from __future__ import annotations

import json
import math
import os
from functools import cache
from typing import NamedTuple

from diavolo.coach.review.compact_table import CompactLine, CompactTable
from diavolo.coach.review.features import active_features
from diavolo.coach.review.ordinary_player import play_out
from diavolo.core import GAMES, Rules

WEIGHT_SCALE = 64  # weights are multiplied by this and rounded, so that every Python agrees


class Network(NamedTuple):
    """A network with one hidden layer, and a direct weight from each feature to the output."""

    rows: list[list[int]]  # each hidden unit's weight in the log odds of winning
    outputs: list[int]  # for each hidden unit

    def win_chance(self, table: CompactTable) -> float:
        rows = self.rows
        active = [rows[each] for each in active_features(table)]
        direct, *hidden = map(sum, zip(*active, strict=True))
        units = sum(each * out for each, out in zip(hidden, self.outputs, strict=True) if each > 0)
        return round(0.5 + 0.5 * math.tanh((direct + units / WEIGHT_SCALE) / WEIGHT_SCALE / 2), 4)


def network_file_path(game_id: str) -> str:
    return os.path.join(os.path.dirname(__file__), f"{game_id}.json")


def has_win_estimate(rules: Rules) -> bool:
    """Whether a network has been fitted for exactly these rules."""
    return GAMES.get(rules.id) == rules and os.path.exists(network_file_path(rules.id))


@cache
def load_network(game_id: str) -> Network:
    with open(network_file_path(game_id), encoding="utf-8") as file:
        return Network(**json.load(file))


class WinChanceEstimator:
    """Caches the network's answers, since many choices in a game lead to the same table."""

    def __init__(self, rules: Rules) -> None:
        self._network = load_network(rules.id)
        self._cache: dict[tuple[int, ...], float] = {}

    def win_chance(self, table: CompactTable, line: CompactLine = ()) -> float:
        """The chance after some moves, without knowing any card that they show."""
        table = table.after(line)
        play_out(table)
        if table.has_sent_three_runs_of_one_colour or not table.reveals_unseen_card:
            return float(table.finish_is_certain)
        piles = (
            *table.bases,
            *table.pile_top_cards,
            *map(len, table.face_down),
            *table.foundation_tops,
        )
        key = *piles, *table.runs_sent, table.redeals, len(table.stock), *table.stock, *table.waste
        if key not in self._cache:
            self._cache[key] = self._network.win_chance(table)
        return self._cache[key]
