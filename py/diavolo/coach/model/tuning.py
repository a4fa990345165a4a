"""The weights and search settings of each game, and which rules the coach supports."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from diavolo.coach.model.counts import TableCounts
from diavolo.coach.model.features import MAX_PILES, active_features, scaled_features
from diavolo.core import GAMES, Rules
from diavolo.row_dealing import shipped_rules_with_same_moves

POINTS_PER_LOG_ODDS = 1000


class SearchSettings(NamedTuple):
    """The limits and rewards of the search. Scores are in the same points as the weights."""

    width: int  # how many plans the beam keeps at a time
    budget: int  # how many tables to score before the beam narrows to one plan
    step_cost: int  # the cost of each step that a plan takes before it turns a card
    turn_bonus: int  # the reward for each card that a plan turns
    patience: int  # how much a plan must gain to be better than drawing an unseen card


class Tuning(NamedTuple):
    """What was learnt or chosen for one game, as stored in `tunings/<game>.json`."""

    weights: Sequence[int]  # one for each feature; integers, so that every Python agrees
    settings: SearchSettings

    def score(self, table: TableCounts, stage: int) -> int:
        """Estimate the log odds of winning from the table, in points."""
        weights, score = self.weights, 0
        for feature in active_features(table, stage):
            score += weights[feature]
        for feature, amount in scaled_features(table, stage):
            score += weights[feature] * amount
        return score


def tuning_file_path(game_id: str) -> str:
    return os.path.join(os.path.dirname(__file__), "tunings", f"{game_id}.json")


@cache
def load_tuning(game_id: str) -> Tuning:
    with open(tuning_file_path(game_id), encoding="utf-8") as file:
        fields = json.load(file)
    return Tuning(fields["weights"], SearchSettings(**fields["settings"]))


def tuning_for(rules: Rules) -> Tuning:
    """The tuning of the supported game that is most like these rules."""
    return load_tuning(nearest_supported_game(rules)[0].id)


@lru_cache(maxsize=16)
def nearest_supported_game(rules: Rules) -> tuple[Rules, tuple[str, ...]]:
    """The supported game most like these rules, and the fields in which the two differ.

    The coach gives hints only if no field differs. Its reasons, and the proof that its hints end,
    depend on every field except the id and the sizes of the piles.
    """
    games = sorted(
        GAMES.values(), key=lambda game: (len(_differing_fields(rules, game)), game.id != rules.id)
    )
    game = next(
        game
        for game in games
        if shipped_rules_with_same_moves(game) or os.path.exists(tuning_file_path(game.id))
    )
    return game, _differing_fields(rules, game)


def _differing_fields(rules: Rules, game: Rules) -> tuple[str, ...]:
    piles = game.piles if 0 < len(rules.piles) <= MAX_PILES else rules.piles
    pairs = zip(Rules._fields, rules._replace(id=game.id, piles=piles), game, strict=True)
    return tuple(field for field, given, tuned in pairs if given != tuned)
