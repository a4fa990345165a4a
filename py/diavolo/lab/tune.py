"""Make a game's weights by self-play: `python -m diavolo.lab.tune GAME`.

Temporal-difference learning, TD(λ), with replay. The score of every table in a game's history is
nudged towards the chances of the tables that followed it, and in the end towards the result.
Playing a game costs far more than learning from it, so each is learnt from several times.
"""

from __future__ import annotations

import argparse
import json
import math
import sys
from array import array
from typing import NamedTuple

from diavolo.coach.model.counts import TableCounts
from diavolo.coach.model.features import CELLS, TALLIES, cells, stage_of, tallies
from diavolo.coach.model.tuning import POINTS, SearchSettings, Tuning, tuning_file
from diavolo.core import Game
from diavolo.core.deals import below, splitmix64
from diavolo.lab.selfplay import planner, play

FIRST_TUNING_DEAL = 3_000_000_000  # far from every deal that a figure is measured on
LAMBDA = 0.5
REPLAYS = 8  # games learnt from, for each one played
MEMORY = 6000  # games
ROUND = 20  # games between one set of weights and the next
SHRINK = 0.002  # each round, so that a cell seldom seen stays near nothing
# For each tally: the weight to start from, and how fast it learns beside a cell.
FIRST_GUESS = (3.0, -0.04, -0.12, 0.15)
PACE = (4.0, 0.02, 0.04, 4.0)


class Schedule(NamedTuple):
    stretches: tuple[tuple[int, float], ...]  # games, and the rate of learning
    practice: SearchSettings  # a cheap search, to learn with
    final: SearchSettings  # the search that hints use


SCHEDULES = {
    "diavolo": Schedule(
        ((2000, 0.001), (2000, 0.0006), (1500, 0.0003)),
        SearchSettings(width=1, budget=60, step_cost=0, turn_bonus=100, patience=0),
        SearchSettings(width=1, budget=60, step_cost=0, turn_bonus=100, patience=0),
    ),
    "double-klondike": Schedule(
        ((700, 0.001), (300, 0.0003)),
        SearchSettings(width=1, budget=50, step_cost=60, turn_bonus=300, patience=350),
        SearchSettings(width=1, budget=50, step_cost=60, turn_bonus=300, patience=350),
    ),
    "klondike": Schedule(
        ((2000, 0.001), (1000, 0.0003)),
        SearchSettings(width=2, budget=80, step_cost=60, turn_bonus=300, patience=350),
        SearchSettings(width=3, budget=150, step_cost=60, turn_bonus=300, patience=350),
    ),
    "klondike-3": Schedule(
        ((3000, 0.001), (3000, 0.0006), (2000, 0.0003)),
        SearchSettings(width=3, budget=90, step_cost=60, turn_bonus=200, patience=200),
        SearchSettings(width=8, budget=320, step_cost=60, turn_bonus=200, patience=200),
    ),
}


class PlayedGame(NamedTuple):
    """A game's history as cells and tallies, last table first."""

    tables: list[tuple[array[int], list[tuple[int, int]]]]
    won: bool


class Learner:
    def __init__(self, game_id: str) -> None:
        self.game_id, self.played = game_id, 0
        self.exact = [0.0] * TALLIES + [*FIRST_GUESS] * ((CELLS - TALLIES) // len(FIRST_GUESS))
        self.weights = self._rounded()
        self.memories: list[PlayedGame] = []

    def study(self, games: int, rate: float, settings: SearchSettings) -> int:
        """Play and learn. Returns how many of the games were won."""
        wins, words = 0, splitmix64(self.played)
        for _ in range(games):
            history: list[TableCounts] = []
            game = Game.deal(self.game_id, FIRST_TUNING_DEAL + self.played)
            won = play(game, planner(Tuning(self.weights, settings)), history)
            self.played, wins = self.played + 1, wins + won
            self.memories.append(PlayedGame([_noted(table) for table in history[::-1]], won))
            del self.memories[:-MEMORY]
            # The first few games would be learnt by heart if they were replayed as often.
            for _ in range(min(REPLAYS, self.played // 50 + 1)):
                self._learn(self.memories[below(len(self.memories), words)], rate)
            if self.played % ROUND == 0:
                self.exact[:TALLIES] = [weight * (1 - SHRINK) for weight in self.exact[:TALLIES]]
                self.weights = self._rounded()
        return wins

    def _rounded(self) -> list[int]:
        return [round(weight * POINTS) for weight in self.exact]

    def _learn(self, memory: PlayedGame, rate: float) -> None:
        exact, target = self.exact, float(memory.won)
        for found, amounts in memory.tables:
            score = 0.0
            for cell in found:
                score += exact[cell]
            for cell, amount in amounts:
                score += exact[cell] * amount
            chance = 1 / (1 + math.exp(-max(score, -30)))
            nudge = rate * (target - chance)
            for cell in found:
                exact[cell] += nudge
            for tally, (cell, amount) in enumerate(amounts):
                exact[cell] += nudge * amount * PACE[tally]
            target = chance + LAMBDA * (target - chance)


def _noted(table: TableCounts) -> tuple[array[int], list[tuple[int, int]]]:
    stage = stage_of(table)
    return array("H", cells(table, stage)), tallies(table, stage)


def tune(game_id: str, schedule: Schedule) -> Tuning:
    learner = Learner(game_id)
    for games, rate in schedule.stretches:
        wins = learner.study(games, rate, schedule.practice)
        print(f"{game_id}: won {wins} of {games} in practice", file=sys.stderr, flush=True)
    return Tuning(learner.weights, schedule.final)


def write(tuning: Tuning, path: str) -> None:
    with open(path, "w", encoding="utf-8") as file:
        fields = {"settings": tuning.settings._asdict(), "weights": tuning.weights}
        print(json.dumps(fields, separators=(",", ":")), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the coach's weights for a game again.")
    parser.add_argument("game", choices=SCHEDULES)
    parser.add_argument("--out", metavar="FILE", help="default: the file that the coach reads")
    args = parser.parse_args()
    write(tune(args.game, SCHEDULES[args.game]), args.out or tuning_file(args.game))


if __name__ == "__main__":
    main()
