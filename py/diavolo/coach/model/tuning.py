"""The weights and search settings of each game, and which rules the coach supports."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from diavolo.coach.model import draw_three_features, features
from diavolo.coach.model.counts import TableCounts
from diavolo.coach.model.features import MAX_PILES, SCALED_FEATURE_COUNT, scaled_features
from diavolo.core import GAMES, Rules
from diavolo.search_tools.comparing_rules import with_only_what_decides_moves

POINTS_PER_LOG_ODDS = 1000


class SearchSettings(NamedTuple):
    """The limits and rewards of the search. Scores are in the same points as the weights."""

    width: int  # how many plans the beam keeps at a time
    budget: int  # how many tables to score before the beam narrows to one plan
    step_cost: int  # the cost of each step that a plan takes before it turns a card
    turn_bonus: int  # the reward for each card that a plan turns
    # How much a plan must gain to be better than drawing an unseen card. None means always draw.
    patience: int | None
    turns_compared: int = 1  # how many plans `turned_cards` chooses between


class Tuning(NamedTuple):
    """What was learnt or chosen for one game, as stored in `tunings/<game>.json`."""

    weights: Sequence[int]  # one for each feature; integers, so that every Python agrees
    settings: SearchSettings

    def score(self, table: TableCounts, stage: int) -> int:
        """Estimate the log odds of winning from the table, in points."""
        weights, score = self.weights, 0
        if table.rules.draw > 1:
            score = draw_three_features.sum_of_weights(table, weights)
        else:
            for feature in features.active_features(table, stage):
                score += weights[feature]
        for feature, amount in scaled_features(table, stage):
            score += weights[feature] * amount
        return score


def active_features(table: TableCounts, stage: int) -> list[int]:
    """The table's unscaled features, from the set that suits its rules."""
    if table.rules.draw > 1:
        return draw_three_features.active_features(table)
    return features.active_features(table, stage)


def weight_count(rules: Rules) -> int:
    unscaled = draw_three_features.feature_count() if rules.draw > 1 else features.FEATURE_COUNT
    return unscaled + SCALED_FEATURE_COUNT


def tuning_file_path(game_id: str) -> str:
    return os.path.join(os.path.dirname(__file__), "tunings", f"{game_id}.json")


@cache
def load_tuning(game_id: str) -> Tuning:
    with open(tuning_file_path(game_id), encoding="utf-8") as file:
        fields = json.load(file)
    return Tuning(fields["weights"], SearchSettings(**fields["settings"]))


def tuning_for(rules: Rules) -> Tuning:
    """Call this only for rules that have a `tuned_game_with_same_moves`."""
    game = tuned_game_with_same_moves(rules)
    if game is None:
        raise ValueError(f"No tuning suits the rules of {rules.id}")
    return load_tuning(game.id)


@lru_cache(maxsize=16)
def tuned_game_with_same_moves(rules: Rules) -> Rules | None:
    """The game whose tuning suits these rules. Only the sizes of their piles may differ.

    This model's reasons, and the proof that its hints end, depend on every other rule of play.
    """
    if rules.has_stock and 0 < len(rules.piles) <= MAX_PILES:
        for game in GAMES.values():
            compared = with_only_what_decides_moves(rules)._replace(piles=game.piles)
            if compared == with_only_what_decides_moves(game):
                return game if os.path.exists(tuning_file_path(game.id)) else None
    return None
