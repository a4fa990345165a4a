"""Estimate how good a table is, with a small neural network fitted to the coach's own games.

The network has one hidden layer. Each *unit* of that layer is the sum of one weight from each of
the table's features, so a move changes the layer by a single addition. The table's value is the sum
of the positive units, each multiplied by a sign of 1 or -1.

The whole layer is packed into one integer, 16 bits to a unit, so that Python adds all the units at
once. Because the weights are integers, every Python gets the same answer.

For example, units of 5, -3 and 2 with signs of 1, 1 and -1 are stored, with `top_bits` added, as
0x8002_7FFD_8005. The second unit is negative and is dropped, so the value is `EVEN_CHANCE_VALUE + 5
- 2`.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from diavolo.row_dealing.features import EVERY_RUN_GROUP, Feature

POINTS_PER_LOG_ODDS = 512  # a value rises by this much when the log odds of winning rise by 1
EVEN_CHANCE_VALUE = 0x8000


class Weights(NamedTuple):
    """What a file of weights holds.

    The first `shared_units` units see every feature. The others are repeated for each run group,
    and each copy sees only the features that concern its group.
    """

    group_count: int
    shared_units: int
    signs: list[int]  # one for each unit
    rows: list[list[int]]  # one for each feature, with a weight for each unit


class Evaluator:
    def __init__(self, weights: Weights) -> None:
        group_count, shared_units, signs, self._rows = weights
        self.group_count, self._shared_units = group_count, shared_units
        self._units_per_group = len(signs) - shared_units
        self._layer_of_feature: dict[Feature, int] = {}
        signs = signs[:shared_units] + signs[shared_units:] * group_count
        # Each unit is stored with 0x8000 added, so its top bit is set unless it is negative.
        self.top_bits = _pack_units_into_int([0x8000] * len(signs))
        self._sign_mask = _pack_units_into_int(
            [*(0xFFFF * (sign < 0) for sign in signs), EVEN_CHANCE_VALUE]
        )

    def hidden_layer_for(self, features: Iterable[Feature]) -> int:
        """What these features add to the packed hidden layer."""
        known = self._layer_of_feature
        return sum(
            [known.get(feature) or self._pack_feature_weights(feature) for feature in features]
        )

    def score_of_hidden_layer(self, layer: int) -> int:
        """Drop the negative units and add up the rest, each with its sign.

        Taking the packed integer modulo 0xFFFF adds up its 16-bit units, and in that arithmetic,
        flipping the bits of a unit negates it.
        """
        positive = layer & self.top_bits
        return (layer & positive - (positive >> 15) ^ self._sign_mask) % 0xFFFF

    def _pack_feature_weights(self, feature: Feature) -> int:
        row, feature_group = self._rows[feature[0]], feature[1]
        units = row[: self._shared_units]
        for group in range(self.group_count):
            units += (
                row[self._shared_units :]
                if feature_group in (group, EVERY_RUN_GROUP)
                else [0] * self._units_per_group
            )
        packed = self._layer_of_feature[feature] = _pack_units_into_int(units)
        return packed


def weights_path(game_id: str) -> str:
    return os.path.join(os.path.dirname(__file__), "weights", f"{game_id}.json")


def load_weights(game_id: str) -> Weights:
    with open(weights_path(game_id), encoding="utf-8") as file:
        return Weights(**json.load(file))


@cache
def load_evaluator(game_id: str) -> Evaluator:
    return Evaluator(load_weights(game_id))


def _pack_units_into_int(units: list[int]) -> int:
    return sum([unit << 16 * place for place, unit in enumerate(units)])
