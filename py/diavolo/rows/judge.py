"""How good a table is: a small neural network, fitted to the coach's own games by `lab.rows`.

Its one hidden layer is a sum over features, so a move changes it by one addition. The layer is held
in a single integer, 16 bits to a unit, which lets plain Python work on all the units at once.
Whole numbers also make every Python agree.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from functools import cache

from diavolo.rows.features import EVERY_STRAND, Feature

POINTS = 256  # to one unit of log odds
EVEN = 0x8000  # the value of an even chance


class Judge:
    """`shared` units see every feature. Each strand has a copy of the others, for its own."""

    def __init__(self, rows: list[list[int]], signs: list[int], shared: int, strands: int) -> None:
        self.strands = strands
        self._rows, self._shared, self._own = rows, shared, len(signs) - shared
        self._spread: dict[Feature, int] = {}
        signs = signs[:shared] + signs[shared:] * strands
        # A unit is stored with its top bit added, so that bit says whether it is positive.
        self.top_bits = _packed([0x8000] * len(signs))
        self._flips = _packed([*(0xFFFF * (sign < 0) for sign in signs), EVEN])

    def layer(self, features: Iterable[Feature]) -> int:
        spread = self._spread
        return sum([spread.get(feature) or self._spread_out(feature) for feature in features])

    def value(self, layer: int) -> int:
        """Drop the negative units and add up the rest, each with its sign.

        Modulo 0xFFFF every place counts alike, and flipping a unit's bits negates it.
        """
        positive = layer & self.top_bits
        return (layer & positive - (positive >> 15) ^ self._flips) % 0xFFFF

    def _spread_out(self, feature: Feature) -> int:
        row, whose = self._rows[feature[0]], feature[1]
        units = row[: self._shared]
        for strand in range(self.strands):
            units += row[self._shared :] if whose in (strand, EVERY_STRAND) else [0] * self._own
        packed = self._spread[feature] = _packed(units)
        return packed


def judge_file(game_id: str) -> str:
    return os.path.join(os.path.dirname(__file__), "judges", f"{game_id}.json")


@cache
def judge_of(game_id: str) -> Judge:
    with open(judge_file(game_id), encoding="utf-8") as file:
        return Judge(**json.load(file))


def _packed(units: list[int]) -> int:
    return sum([unit << 16 * place for place, unit in enumerate(units)])
