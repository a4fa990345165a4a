"""Train a game's evaluator on the coach's own games.

Training goes in rounds. In each, the C port plays games with the current weights and writes
examples (see self_play.h), and the network learns from those. The games are shuffled from seeds
that no deal uses.
"""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import NamedTuple

import jax
import joblib
import numpy as np

from diavolo.core import Rules
from diavolo.core.deals import LAST_DEAL
from diavolo.lab.batches import report_progress
from diavolo.lab.row_dealing.c_port import compiled_c_port, run_group_count, write_weights
from diavolo.lab.row_dealing.network import (
    Array,
    Network,
    NetworkShape,
    TrainingState,
    example_type,
)
from diavolo.row_dealing.evaluator import POINTS_PER_LOG_ODDS, Weights

PROCESSES = 2  # each plays half of a round's games
SEEDS_PER_PROCESS = 10**6
ROUNDS_PER_CHECKPOINT = 10
EMPTY_STOCK_BUDGET_MULTIPLIER = 3


class Phase(NamedTuple):
    game_id: str
    rounds: int
    games_per_round: int
    tables_per_line: int  # far fewer than a hint expands, because more games teach more
    consolation: float  # the most that a lost game is worth
    learning_rate: float
    weight_decay: float = 0.1
    endgame_break_cost: int = 0  # see the constant of that name in the coach


class Schedule(NamedTuple):
    shape: NetworkShape
    phases: tuple[Phase, ...]


_SPIDER_SHAPE = NetworkShape(
    shared_units=144, units_per_group=28, shared_banks=9, banks_per_group=2
)
# Every Spider starts with two suits. With four a beginner never wins, and with one it learns less.
_TWO_SUIT_PHASES = (
    Phase("spider-2", 30, 200, 25, 0.4, 2e-4, weight_decay=1.5),
    Phase("spider-2", 90, 300, 40, 0.2, 1e-4, weight_decay=1.5),
    Phase("spider-2", 60, 300, 40, 0.1, 1e-4),
    Phase("spider-2", 100, 300, 80, 0.05, 3e-5),
)
SCHEDULES = {
    "rouge-et-noir": Schedule(
        NetworkShape(shared_units=44, units_per_group=106, shared_banks=2, banks_per_group=7),
        (
            Phase("rouge-et-noir", 30, 400, 20, 0.4, 2e-4),
            Phase("rouge-et-noir", 70, 500, 40, 0.1, 1e-4),
            Phase("rouge-et-noir", 30, 500, 40, 0.1, 3e-5),
            Phase("rouge-et-noir", 100, 600, 80, 0.05, 3e-5),
            Phase("rouge-et-noir", 60, 600, 200, 0.02, 2e-5),
        ),
    ),
    "spider-1": Schedule(
        _SPIDER_SHAPE,
        (
            *_TWO_SUIT_PHASES,
            Phase("spider-1", 40, 300, 40, 0.02, 1e-4, endgame_break_cost=150),
            Phase("spider-1", 20, 300, 60, 0.02, 3e-5, endgame_break_cost=150),
        ),
    ),
    "spider-2": Schedule(_SPIDER_SHAPE, _TWO_SUIT_PHASES),
    "spider-4": Schedule(
        _SPIDER_SHAPE,
        (
            *_TWO_SUIT_PHASES,
            Phase("spider-4", 40, 300, 60, 0.1, 1e-4),
            Phase("spider-4", 70, 300, 100, 0.04, 4e-5),
            Phase("spider-4", 90, 300, 120, 0.03, 3e-5, endgame_break_cost=150),
            Phase("spider-4", 60, 300, 120, 0.02, 1e-5, endgame_break_cost=150),
        ),
    ),
}


def train(game_id: str, work_folder: Path) -> bytes:
    """The content of the game's file of weights."""
    weights = trained_weights(SCHEDULES[game_id], work_folder)
    return (json.dumps(weights._asdict(), separators=(",", ":")) + "\n").encode()


def trained_weights(schedule: Schedule, work_folder: Path) -> Weights:
    """Run the schedule, from its last checkpoint in the folder if it has one."""
    shape = schedule.shape
    rounds = [phase._replace(rounds=1) for phase in schedule.phases for _ in range(phase.rounds)]
    work_folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as programs:

        @cache
        def network_for(phase: Phase) -> Network:
            return Network(shape, run_group_count(Rules.named(phase.game_id)), phase.weight_decay)

        @cache
        def program_for(game_id: str) -> Path:
            units = shape.shared_units, shape.stored_units
            return programs.enter_context(compiled_c_port(Rules.named(game_id), *units))

        def checkpoint_after(count: int) -> Path:
            return work_folder / f"{count}-{joblib.hash(repr((shape, rounds[:count])))}"

        ends = [*range(0, len(rounds), ROUNDS_PER_CHECKPOINT), len(rounds)]
        if done := max((end for end in ends if checkpoint_after(end).exists()), default=0):
            state = joblib.load(checkpoint_after(done))
        else:
            state = network_for(rounds[0]).initial_state(np.random.default_rng(0))
        results: list[float] = []
        for number, phase in enumerate(rounds[done:], done + 1):
            network = network_for(phase)
            weights = _rounded_weights(network, state)
            examples, share_won = _play_round(program_for(phase.game_id), weights, phase, number)
            state = network.fit(state, examples, phase.learning_rate, np.random.default_rng(number))
            results.append(share_won)
            if number in ends:
                joblib.dump(jax.device_get(state), work_folder / "unfinished")
                (work_folder / "unfinished").rename(checkpoint_after(number))
                progress = f"round {number} of {len(rounds)}"
                report_progress(f"{phase.game_id}, {progress}: won {np.mean(results):.1%}")
                results.clear()
        return _rounded_weights(network_for(rounds[-1]), state)


def _rounded_weights(network: Network, state: TrainingState) -> Weights:
    rows = np.rint(network.weights(state) * POINTS_PER_LOG_ODDS).astype(int).tolist()
    shape = network.shape
    return Weights(network.group_count, shape.shared_units, shape.signs().tolist(), rows)


def _play_round(program: Path, weights: Weights, phase: Phase, number: int) -> tuple[Array, float]:
    """The examples from one round's games, and the share of the games that were won."""
    tables = phase.tables_per_line, EMPTY_STOCK_BUDGET_MULTIPLIER * phase.tables_per_line
    settings: tuple[float, ...] = phase.games_per_round // PROCESSES, *tables
    settings += phase.consolation, phase.endgame_break_cost
    start = program, write_weights(weights, program), "train"
    commands = [[*map(str, (*start, seed, *settings))] for seed in _first_seeds(number)]
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(_run_to_end, commands))
    examples = np.frombuffer(
        b"".join(run.stdout for run in runs), example_type(weights.group_count)
    )
    return examples, sum(int(run.stderr) for run in runs) / phase.games_per_round


def _run_to_end(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, capture_output=True, check=True)


def _first_seeds(round_number: int) -> Iterator[int]:
    for process in range(PROCESSES):
        yield LAST_DEAL + 1 + SEEDS_PER_PROCESS * (round_number * PROCESSES + process)
