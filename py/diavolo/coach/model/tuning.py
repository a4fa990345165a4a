"""Which rules the coach is sound for, and all that it knows of each: a file of fitted numbers."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from diavolo.coach.model.counts import TableCounts
from diavolo.coach.model.features import MOST_PILES, cells, tallies
from diavolo.core import GAMES, Rules
from diavolo.rows import judged_game

POINTS = 1000  # to one unit of log odds


class SearchSettings(NamedTuple):
    """How to search."""

    width: int  # how many tables to keep at a time
    budget: int  # how many to judge before narrowing to one
    step_cost: int  # the cost of each step that a plan takes before it turns a card
    turn_bonus: int  # the reward for each card that it turns
    patience: int  # what a plan must gain to be preferred to seeing more of the stock


class Tuning(NamedTuple):
    weights: Sequence[int]  # whole numbers, so that every Python gives the same hint
    settings: SearchSettings

    def score(self, table: TableCounts, stage: int) -> int:
        weights, score = self.weights, 0
        for cell in cells(table, stage):
            score += weights[cell]
        for cell, amount in tallies(table, stage):
            score += weights[cell] * amount
        return score


def tuning_file(game_id: str) -> str:
    return os.path.join(os.path.dirname(__file__), "tunings", f"{game_id}.json")


@cache
def tuning_of(game_id: str) -> Tuning:
    with open(tuning_file(game_id), encoding="utf-8") as file:
        fields = json.load(file)
    return Tuning(fields["weights"], SearchSettings(**fields["settings"]))


def tuning_for(rules: Rules) -> Tuning:
    return tuning_of(nearest_game(rules)[0].id)


@lru_cache(maxsize=16)
def nearest_game(rules: Rules) -> tuple[Rules, tuple[str, ...]]:
    """The tuned game most like these rules, and the fields that keep the coach from using it.

    With none, the coach is sound. Its reasons and its argument that hints end lean on every field
    but the id and the sizes of the piles.
    """
    games = sorted(
        GAMES.values(),
        key=lambda game: (len(_unlike(rules, game)), game.id != rules.id),
    )
    game = next(game for game in games if judged_game(game) or os.path.exists(tuning_file(game.id)))
    return game, _unlike(rules, game)


def _unlike(rules: Rules, game: Rules) -> tuple[str, ...]:
    piles = game.piles if 0 < len(rules.piles) <= MOST_PILES else rules.piles
    pairs = zip(Rules._fields, rules._replace(id=game.id, piles=piles), game, strict=True)
    return tuple(field for field, given, tuned in pairs if given != tuned)
