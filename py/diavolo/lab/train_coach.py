"""Learn a game's weights by self-play: `python -m diavolo.lab.train_coach GAME`.

This is temporal-difference learning, TD(λ), with a replay buffer. The score of each table in a game
is moved towards the chances of the tables that followed it, and finally towards the result. Playing
a game costs far more than learning from it, so each game is learnt from several times.
"""

from __future__ import annotations

import argparse
import json
import math
import sys
from array import array
from typing import NamedTuple

from diavolo.coach.model.counts import TableCounts
from diavolo.coach.model.features import (
    FEATURE_COUNT,
    FIRST_SCALED_FEATURE,
    active_features,
    scaled_features,
    stage_of,
)
from diavolo.coach.model.tuning import POINTS_PER_LOG_ODDS, SearchSettings, Tuning, tuning_file_path
from diavolo.core import Game
from diavolo.core.deals import random_below, splitmix64
from diavolo.lab.self_play import search_planner, wins_with_planner

FIRST_TRAINING_DEAL = 3_000_000_000  # far from every deal that a figure is measured on
TD_LAMBDA = 0.5
STORED_GAMES_LEARNT_PER_NEW_GAME = 8  # how many stored games are learnt from after each new one
REPLAY_BUFFER_GAMES = 6000
GAMES_PER_WEIGHT_UPDATE = 20  # the games use the same rounded weights for this long
WEIGHT_DECAY = 0.002  # applied at each update, so that a rare feature's weight stays near zero
# For each of the four scaled features: its first weight, and how fast it learns compared with other
# features.
INITIAL_SCALED_WEIGHTS = (3.0, -0.04, -0.12, 0.15)
SCALED_FEATURE_LEARNING_RATE_FACTORS = (4.0, 0.02, 0.04, 4.0)


class TrainingSchedule(NamedTuple):
    game_counts_and_learning_rates: tuple[
        tuple[int, float], ...
    ]  # each phase's games and learning rate
    training_search: SearchSettings  # a cheap search for the training games
    hint_search: SearchSettings  # the search that hints use


TRAINING_SCHEDULES = {
    "diavolo": TrainingSchedule(
        ((2000, 0.001), (2000, 0.0006), (1500, 0.0003)),
        SearchSettings(width=1, budget=60, step_cost=0, turn_bonus=100, patience=0),
        SearchSettings(width=1, budget=60, step_cost=0, turn_bonus=100, patience=0),
    ),
    "double-klondike": TrainingSchedule(
        ((700, 0.001), (300, 0.0003)),
        SearchSettings(width=1, budget=50, step_cost=60, turn_bonus=300, patience=350),
        SearchSettings(width=1, budget=50, step_cost=60, turn_bonus=300, patience=350),
    ),
    "klondike": TrainingSchedule(
        ((2000, 0.001), (1000, 0.0003)),
        SearchSettings(width=2, budget=80, step_cost=60, turn_bonus=300, patience=350),
        SearchSettings(width=3, budget=150, step_cost=60, turn_bonus=300, patience=350),
    ),
    "klondike-3": TrainingSchedule(
        ((3000, 0.001), (3000, 0.0006), (2000, 0.0003)),
        SearchSettings(width=3, budget=90, step_cost=60, turn_bonus=200, patience=200),
        SearchSettings(width=8, budget=320, step_cost=60, turn_bonus=200, patience=200),
    ),
}


class PlayedGame(NamedTuple):
    """The unscaled and scaled features of each table of a game, last table first."""

    features_by_table: list[tuple[array[int], list[tuple[int, int]]]]
    won: bool


class Trainer:
    def __init__(self, game_id: str) -> None:
        self.game_id, self.games_played = game_id, 0
        stages = (FEATURE_COUNT - FIRST_SCALED_FEATURE) // len(INITIAL_SCALED_WEIGHTS)
        self.float_weights = [0.0] * FIRST_SCALED_FEATURE + [*INITIAL_SCALED_WEIGHTS] * stages
        self.weights = self._rounded_weights()
        self.replay_buffer: list[PlayedGame] = []

    def play_and_learn(self, games: int, rate: float, settings: SearchSettings) -> int:
        """Play that many games, learning after each, and return how many were won."""
        wins, random_bits = 0, splitmix64(self.games_played)
        for _ in range(games):
            history: list[TableCounts] = []
            game = Game.deal(self.game_id, FIRST_TRAINING_DEAL + self.games_played)
            won = wins_with_planner(game, search_planner(Tuning(self.weights, settings)), history)
            self.games_played, wins = self.games_played + 1, wins + won
            self.replay_buffer.append(PlayedGame([*map(_features_of, reversed(history))], won))
            del self.replay_buffer[:-REPLAY_BUFFER_GAMES]
            # The first few games would be overfitted if they were replayed as often as later ones.
            for _ in range(min(STORED_GAMES_LEARNT_PER_NEW_GAME, self.games_played // 50 + 1)):
                index = random_below(len(self.replay_buffer), random_bits)
                self._learn_from(self.replay_buffer[index], rate)
            if self.games_played % GAMES_PER_WEIGHT_UPDATE == 0:
                for feature in range(FIRST_SCALED_FEATURE):
                    self.float_weights[feature] *= 1 - WEIGHT_DECAY
                self.weights = self._rounded_weights()
        return wins

    def _rounded_weights(self) -> list[int]:
        return [round(weight * POINTS_PER_LOG_ODDS) for weight in self.float_weights]

    def _learn_from(self, game: PlayedGame, rate: float) -> None:
        weights, target = self.float_weights, float(game.won)
        for found, amounts in game.features_by_table:
            score = 0.0
            for feature in found:
                score += weights[feature]
            for feature, amount in amounts:
                score += weights[feature] * amount
            chance = 1 / (1 + math.exp(-max(score, -30)))
            update = rate * (target - chance)
            for feature in found:
                weights[feature] += update
            for at, (feature, amount) in enumerate(amounts):
                weights[feature] += update * amount * SCALED_FEATURE_LEARNING_RATE_FACTORS[at]
            target = chance + TD_LAMBDA * (target - chance)


def _features_of(table: TableCounts) -> tuple[array[int], list[tuple[int, int]]]:
    stage = stage_of(table)
    return array("H", active_features(table, stage)), scaled_features(table, stage)


def train(game_id: str, schedule: TrainingSchedule) -> Tuning:
    trainer = Trainer(game_id)
    for games, rate in schedule.game_counts_and_learning_rates:
        wins = trainer.play_and_learn(games, rate, schedule.training_search)
        print(f"{game_id}: won {wins} of {games} in training", file=sys.stderr, flush=True)
    return Tuning(trainer.weights, schedule.hint_search)


def write_tuning(tuning: Tuning, path: str) -> None:
    with open(path, "w", encoding="utf-8") as file:
        fields = {"settings": tuning.settings._asdict(), "weights": tuning.weights}
        print(json.dumps(fields, separators=(",", ":")), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the coach's weights for a game again.")
    parser.add_argument("game", choices=TRAINING_SCHEDULES)
    parser.add_argument("--out", metavar="FILE", help="default: the file that the coach reads")
    args = parser.parse_args()
    tuning = train(args.game, TRAINING_SCHEDULES[args.game])
    write_tuning(tuning, args.out or tuning_file_path(args.game))


if __name__ == "__main__":
    main()
