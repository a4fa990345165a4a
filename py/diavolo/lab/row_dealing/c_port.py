"""Compile and run the C port, which makes the same moves as the Python many times faster."""

from __future__ import annotations

import json
from array import array
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import chain
from pathlib import Path
from subprocess import PIPE, Popen
from typing import NamedTuple

from diavolo.coach.row_dealing import search
from diavolo.core import Game, Rules
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW
from diavolo.lab.c_compiler import compiled_program
from diavolo.row_dealing import table_search
from diavolo.row_dealing.compact_tables import HEADER_INDEX, core_move_between
from diavolo.row_dealing.encoding import card_code
from diavolo.row_dealing.evaluator import POINTS_PER_LOG_ODDS, weights_path
from diavolo.solver import beam_search

_FOUNDATION_TARGET, _DEAL_TARGET = 10, 11  # the C port's targets that are not piles


class CPortGame(NamedTuple):
    """A game that the C port played. Each move is written as `source,target,count`."""

    start: Game
    won: bool
    moves: list[str]

    def replayed(self) -> Game:
        """Replay the moves under the real rules, and check the C port's verdict."""
        game = self.start
        for move in self.moves:
            source, target, count = map(int, move.split(","))
            slots = source, HEADER_INDEX if target == _FOUNDATION_TARGET else target
            deals = target == _DEAL_TARGET
            game = game.play(DRAW if deals else core_move_between(game.position, *slots, count))
        if self.won != (game.won or finish_is_certain(game.position)):
            raise RuntimeError(f"The C port is wrong about deal {game.number}")
        return game


def compiled_c_port(
    rules: Rules, units: int, tables_per_hint: int = search.TABLES_PER_HINT
) -> AbstractContextManager[Path]:
    """Compile the port for one game and an evaluator of that many units, with Python's settings."""
    settings = {
        "ALTERNATES": int(rules.has_alternating_tableau),
        "RUN_GROUPS": run_group_count(rules),
        "STORED_UNITS": units,
        "SHARED_UNITS": shared_hidden_unit_count(rules),
        "PACK_CODES": ",".join(str(card_code(rules, card)) for card in rules.pack),
        "PILE_SIZES": ",".join(map(str, rules.piles)),
        "POINTS_PER_LOG_ODDS": POINTS_PER_LOG_ODDS,
        "PRIORITY_DISCOUNT_PER_SPACE": table_search.PRIORITY_DISCOUNT_PER_SPACE,
        "TABLES_PER_HINT": tables_per_hint,
        "EMPTY_STOCK_BUDGET_MULTIPLIER": search.EMPTY_STOCK_BUDGET_MULTIPLIER,
        "TURNED_CARD_BONUS": search.TURNED_CARD_BONUS,
        "EXPANSIONS_PER_KEPT_TABLE": beam_search.EXPANSIONS_PER_KEPT_TABLE,
        "CANDIDATES_PER_KEPT_TABLE": beam_search.CANDIDATES_PER_KEPT_TABLE,
        "SIBLING_PENALTY": beam_search.SIBLING_PENALTY,
    }
    flags = ["-O3", "-march=native", "-ffast-math", *(f"-D{k}={v}" for k, v in settings.items())]
    return compiled_program(Path(__file__).with_suffix(".c"), *flags)


def run_group_count(rules: Rules) -> int:
    """How many sets of cards can share a run: one for each suit, or two if colours alternate."""
    return 2 if rules.has_alternating_tableau else len(rules.suits)


def shared_hidden_unit_count(rules: Rules) -> int:
    """How many hidden units see every run group. Spider has more, since any suit builds on any."""
    return 16 if rules.has_alternating_tableau else 48


class CPortProcess(NamedTuple):
    rules: Rules
    process: Popen[str]

    def play(self, number: int) -> CPortGame:
        assert self.process.stdin and self.process.stdout
        print(number, file=self.process.stdin, flush=True)
        won, *moves = self.process.stdout.readline().split()
        return CPortGame(Game.deal(self.rules.id, number), won == "1", moves)


@contextmanager
def running_c_port(
    rules: Rules, max_beam_width: int = 0, tables_per_hint: int = search.TABLES_PER_HINT
) -> Iterator[CPortProcess]:
    """Start the port as the coach or, given a beam width, as the solver's beam search."""
    evaluator = json.loads(Path(weights_path(rules.id)).read_text("utf-8"))
    with compiled_c_port(rules, len(evaluator["signs"]), tables_per_hint) as program:
        weights = program.with_name("weights")
        weights.write_bytes(array("h", chain(evaluator["signs"], *evaluator["rows"])).tobytes())
        job = "solve" if max_beam_width else "follow"
        command = [str(program), job, str(weights), str(max_beam_width)]
        with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
            yield CPortProcess(rules, process)
