"""Learn a game's weights by self-play. This is the recipe for each file in coach/model/tunings/.

It is temporal-difference learning, TD(λ), with a replay buffer. The score of each table in a game
is moved towards the chances of the tables that followed it, and finally towards the result. Playing
a game costs far more than learning from it, so each game is learnt from several times. No library
would help, because each update is a few additions and the next update depends on it.
"""

from __future__ import annotations

import json
import math
import pickle
from array import array
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from diavolo.coach.model.counts import TableCounts
from diavolo.coach.model.features import SCALED_FEATURE_COUNT, scaled_features, stage_of
from diavolo.coach.model.tuning import (
    POINTS_PER_LOG_ODDS,
    SearchSettings,
    Tuning,
    active_features,
    weight_count,
)
from diavolo.core import Game, Rules
from diavolo.core.deals import random_below, splitmix64
from diavolo.lab.batches import batches_of, parallel_map, report_progress
from diavolo.lab.self_play import search_planner, wins_with_planner

FIRST_TRAINING_DEAL = 3_000_000_000  # far from every deal that a figure is measured on
STORED_GAMES_LEARNT_PER_NEW_GAME = 8  # how many stored games are learnt from after each new one
REPLAY_BUFFER_GAMES = 6000
GAMES_PER_WEIGHT_UPDATE = 20  # the games use the same rounded weights for this long
GAMES_PER_JOB = 5  # how many of those one process plays at a time
# For each of the four scaled features: its first weight, and how fast it learns compared with other
# features.
INITIAL_SCALED_WEIGHTS = (3.0, -0.04, -0.12, 0.15)
SCALED_FEATURE_LEARNING_RATE_FACTORS = (4.0, 0.02, 0.04, 4.0)


class TrainingSchedule(NamedTuple):
    # Each round's games and learning rate. A checkpoint is written after each round.
    game_counts_and_learning_rates: tuple[tuple[int, float], ...]
    training_search: SearchSettings  # a cheap search for the training games
    hint_search: SearchSettings  # the search that hints use
    td_lambda: float = 0.5  # how much of a table's target comes from beyond the next table
    weight_decay: float = 0.002  # applied at each update, so that a rare feature stays near zero
    # What a win is worth if it needs the last pass. The coach wins nearly every game of Diavolo, so
    # wins alone would teach it little. Valuing a pass to spare teaches it from every game.
    last_pass_reward: float = 1.0


TRAINING_SCHEDULES = {
    "diavolo": TrainingSchedule(
        ((3000, 0.001), (3000, 0.001), (3000, 0.0006), (3000, 0.0003), (3000, 0.00015)),
        SearchSettings(width=1, budget=60, step_cost=0, turn_bonus=100, patience=0),
        SearchSettings(width=4, budget=200, step_cost=0, turn_bonus=100, patience=0),
        last_pass_reward=0.85,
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
        ((3000, 0.001), (3000, 0.0007), (3000, 0.0005), (3000, 0.0002)),
        SearchSettings(width=3, budget=90, step_cost=60, turn_bonus=200, patience=None),
        SearchSettings(
            width=8, budget=320, step_cost=60, turn_bonus=200, patience=None, turns_compared=3
        ),
    ),
}


class PlayedGame(NamedTuple):
    """The unscaled and scaled features of each table of a game, last table first."""

    features_by_table: list[tuple[array[int], list[tuple[int, int]]]]
    won: bool
    needed_last_pass: bool


class Trainer:
    def __init__(self, game_id: str, schedule: TrainingSchedule) -> None:
        self.game_id, self.schedule = game_id, schedule
        self.games_played = self.rounds_played = 0
        unscaled = weight_count(Rules.named(game_id)) - SCALED_FEATURE_COUNT
        stages = SCALED_FEATURE_COUNT // len(INITIAL_SCALED_WEIGHTS)
        self.float_weights = [0.0] * unscaled + [*INITIAL_SCALED_WEIGHTS] * stages
        self.replay_buffer = deque[PlayedGame](maxlen=REPLAY_BUFFER_GAMES)

    def play_round(self) -> None:
        """Play the games of the schedule's next round, and learn after each."""
        games, rate = self.schedule.game_counts_and_learning_rates[self.rounds_played]
        first_deal, random_bits = (
            FIRST_TRAINING_DEAL + self.games_played,
            splitmix64(self.games_played),
        )
        wins, kept = 0, 1 - self.schedule.weight_decay
        for deals in batches_of(range(first_deal, first_deal + games), GAMES_PER_WEIGHT_UPDATE):
            tuning = Tuning(self.rounded_weights(), self.schedule.training_search)
            play = partial(_play_deals, self.game_id, tuning)
            for game in chain(*parallel_map(play, batches_of(deals, GAMES_PER_JOB))):
                self._store_and_learn(game, rate, random_bits)
                wins += game.won
            unscaled = self.float_weights[:-SCALED_FEATURE_COUNT]
            self.float_weights[:-SCALED_FEATURE_COUNT] = [weight * kept for weight in unscaled]
        self.rounds_played += 1
        report_progress(f"played {self.games_played} games, and won {wins} of the last {games}")

    def rounded_weights(self) -> list[int]:
        return [round(weight * POINTS_PER_LOG_ODDS) for weight in self.float_weights]

    def _store_and_learn(self, game: PlayedGame, rate: float, random_bits: Iterator[int]) -> None:
        self.games_played += 1
        self.replay_buffer.append(game)
        # The first few games would be overfitted if they were replayed as often as later ones.
        for _ in range(min(STORED_GAMES_LEARNT_PER_NEW_GAME, self.games_played // 50 + 1)):
            index = random_below(len(self.replay_buffer), random_bits)
            self._learn_from(self.replay_buffer[index], rate)

    def _learn_from(self, game: PlayedGame, rate: float) -> None:
        weights = self.float_weights
        target = game.won * (self.schedule.last_pass_reward if game.needed_last_pass else 1.0)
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
            target = chance + self.schedule.td_lambda * (target - chance)


def train(game_id: str, work_folder: Path) -> bytes:
    """The content of the game's tuning file. It resumes from any checkpoint in the folder."""
    schedule, checkpoint = TRAINING_SCHEDULES[game_id], work_folder / f"{game_id}.pickle"
    trainer = Trainer(game_id, schedule)
    if checkpoint.exists():
        stored: Trainer = pickle.loads(checkpoint.read_bytes())
        trainer = stored if stored.schedule == schedule else trainer
    while trainer.rounds_played < len(schedule.game_counts_and_learning_rates):
        trainer.play_round()
        unfinished = checkpoint.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(trainer))
        unfinished.replace(checkpoint)
    fields = {"settings": schedule.hint_search._asdict(), "weights": trainer.rounded_weights()}
    return f"{json.dumps(fields, separators=(',', ':'))}\n".encode()


def _play_deals(game_id: str, tuning: Tuning, deals: range) -> list[PlayedGame]:
    games = []
    for deal in deals:
        history: list[TableCounts] = []
        won = wins_with_planner(Game.deal(game_id, deal), search_planner(tuning), history)
        if tuning.settings.patience is None:  # no choice was made while the stock was unseen
            history = [table for table in history if not table.unseen_stock_size]
        last_pass = any(table.redeals == 0 and table.talon for table in history)
        games.append(PlayedGame([*map(_features_of, reversed(history))], won, last_pass))
    return games


def _features_of(table: TableCounts) -> tuple[array[int], list[tuple[int, int]]]:
    stage = stage_of(table)
    return array("H", active_features(table, stage)), scaled_features(table, stage)
