"""The ordinary player's chance of winning.

Its play is certain up to the next unseen card, so that much is played out. A small network,
fitted by `lab/chances.py`, judges the table from there.
"""

from __future__ import annotations

import json
import math
import os
from functools import cache
from typing import NamedTuple

from diavolo.coach.review.features import features
from diavolo.coach.review.ordinary import play_on
from diavolo.coach.review.table import Line, Table
from diavolo.core import GAMES, Rules

UNIT = 64  # of the weights, which are whole numbers so that every Python sums them alike


class Network(NamedTuple):
    rows: list[list[int]]  # for each feature: its own log odds, then what it adds to each unit
    outputs: list[int]  # for each hidden unit

    def chance(self, table: Table) -> float:
        rows = self.rows
        direct, *hidden = map(sum, zip(*[rows[each] for each in features(table)], strict=True))
        units = sum(each * out for each, out in zip(hidden, self.outputs, strict=True) if each > 0)
        return round(0.5 + 0.5 * math.tanh((direct + units / UNIT) / UNIT / 2), 4)


def network_file(game_id: str) -> str:
    return os.path.join(os.path.dirname(__file__), f"{game_id}.json")


def has_chances(rules: Rules) -> bool:
    """Whether an estimate has been calibrated for these very rules."""
    return GAMES.get(rules.id) == rules and os.path.exists(network_file(rules.id))


@cache
def network_of(game_id: str) -> Network:
    with open(network_file(game_id), encoding="utf-8") as file:
        return Network(**json.load(file))


class Estimator:
    """Remembers its answers, since many choices in a game lead to the same table."""

    def __init__(self, rules: Rules) -> None:
        self._network = network_of(rules.id)
        self._known: dict[tuple[int, ...], float] = {}

    def chance(self, table: Table, line: Line = ()) -> float:
        """The chance after some moves, before any card that they show is known."""
        table = table.after(line)
        play_on(table)
        if table.spoilt or not table.showing_blank:
            return float(table.cleared)
        piles = *table.bases, *table.tops, *map(len, table.down), *table.ups, *table.runs
        key = *piles, table.redeals, len(table.stock), *table.stock, *table.waste
        if key not in self._known:
            self._known[key] = self._network.chance(table)
        return self._known[key]
