"""Compile and run the C port, which makes the same moves as the Python many times faster."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from ctypes import CDLL
from functools import cache
from itertools import chain
from pathlib import Path
from subprocess import PIPE, Popen
from typing import NamedTuple

from diavolo.coach.row_dealing import lookahead, search
from diavolo.core import Game, Move, Position, Rules
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW
from diavolo.lab.c_compiler import compiled_program, loaded_library
from diavolo.row_dealing import table_search
from diavolo.row_dealing.compact_tables import HEADER_INDEX, core_move_between
from diavolo.row_dealing.encoding import card_code
from diavolo.row_dealing.evaluator import POINTS_PER_LOG_ODDS, Weights, load_weights
from diavolo.row_dealing.features import FEATURE_COUNT, FIRST_ROW
from diavolo.solver import beam_search

_SOURCE = Path(__file__).with_suffix(".c")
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
            game = game.play(core_move(game.position, [*map(int, move.split(","))]))
        if self.won != (game.won or finish_is_certain(game.position)):
            raise RuntimeError(f"The C port is wrong about deal {game.number}")
        return game


def core_move(position: Position, move: Sequence[int]) -> Move:
    """The real move for the port's source, target and count."""
    source, target, count = move
    if target == _DEAL_TARGET:
        return DRAW
    slot = HEADER_INDEX if target == _FOUNDATION_TARGET else target
    return core_move_between(position, source, slot, count)


@cache
def c_port_library(rules: Rules) -> CDLL:
    """The port as a library, for the random players. They use no evaluator."""
    return loaded_library(_SOURCE, "-O2", *_settings_as_flags(rules, 1, 2, 1))


def compiled_c_port(
    rules: Rules, shared_units: int, units: int, tables_per_hint: int = search.MAIN_LINE_TABLES
) -> AbstractContextManager[Path]:
    """Compile the port for one game and an evaluator of that many units."""
    settings = _settings_as_flags(rules, shared_units, units, tables_per_hint)
    return compiled_program(_SOURCE, "-O3", "-march=native", *settings)


def write_weights(weights: Weights, program: Path) -> Path:
    """Write the weights beside the compiled port, in the form that it reads."""
    path = program.with_name("weights")
    path.write_bytes(array("h", chain(weights.signs, *weights.rows)).tobytes())
    return path


def _settings_as_flags(
    rules: Rules, shared_units: int, units: int, tables_per_hint: int
) -> list[str]:
    """The Python's settings, so that the port doesn't repeat them."""
    settings = {
        "ALTERNATES": int(rules.has_alternating_tableau),
        "RUN_GROUPS": run_group_count(rules),
        "STORED_UNITS": units,
        "SHARED_UNITS": shared_units,
        "FEATURE_COUNT": FEATURE_COUNT,
        **{f"{kind}_ROWS": row for kind, row in FIRST_ROW.items()},
        "PACK_CODES": ",".join(str(card_code(rules, card)) for card in rules.pack),
        "PILE_SIZES": ",".join(map(str, rules.piles)),
        "POINTS_PER_LOG_ODDS": POINTS_PER_LOG_ODDS,
        "PRIORITY_DISCOUNT_PER_SPACE": table_search.PRIORITY_DISCOUNT_PER_SPACE,
        "REPEAT_PENALTY": table_search.REPEAT_PENALTY,
        "MAIN_LINE_TABLES": tables_per_hint,
        "LOOKAHEAD_TABLES": search.LOOKAHEAD_TABLES * tables_per_hint // search.MAIN_LINE_TABLES,
        "ENDINGS_COMPARED": lookahead.ENDINGS_COMPARED,
        "MAX_SCORE_GAP": lookahead.MAX_SCORE_GAP,
        "SAMPLED_ROWS": lookahead.SAMPLED_ROWS,
        "FIRST_IMPRESSION_PERCENT": lookahead.FIRST_IMPRESSION_PERCENT,
        "ENDGAME_BREAK_COST": lookahead.ENDGAME_BREAK_COST,
        "CERTAIN": lookahead.CERTAIN,
        "FALLBACK_TABLES": search.FALLBACK_TABLES,
        "MOVE_COST": search.MOVE_COST,
        "MAX_GAIN_FROM_FILLING": search.MAX_GAIN_FROM_FILLING,
        "EMPTY_STOCK_BUDGET_MULTIPLIER": search.EMPTY_STOCK_BUDGET_MULTIPLIER,
        "TURNED_CARD_BONUS": search.TURNED_CARD_BONUS,
        "EXPANSIONS_PER_KEPT_TABLE": beam_search.EXPANSIONS_PER_KEPT_TABLE,
        "EXPANSIONS_WITHOUT_STOCK": beam_search.EXPANSIONS_WITHOUT_STOCK,
        "FACE_DOWN_COST_WITH_STOCK": beam_search.COSTS_WITH_STOCK.per_face_down_card,
        "FACE_DOWN_COST_WITHOUT_STOCK": beam_search.COSTS_WITHOUT_STOCK.per_face_down_card,
        "BREAK_COST_WITH_STOCK": beam_search.COSTS_WITH_STOCK.per_break,
        "BREAK_COST_WITHOUT_STOCK": beam_search.COSTS_WITHOUT_STOCK.per_break,
        "CANDIDATES_PER_KEPT_TABLE": beam_search.CANDIDATES_PER_KEPT_TABLE,
        "SIBLING_PENALTY": beam_search.SIBLING_PENALTY,
    }
    # Without the first flag, GCC remarks that versions before 4.6 passed vectors differently.
    return ["-Wno-psabi", *(f"-D{name}={value}" for name, value in settings.items())]


def run_group_count(rules: Rules) -> int:
    """How many sets of cards can share a run: one for each suit, or two if colours alternate."""
    return 2 if rules.has_alternating_tableau else len(rules.suits)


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
    rules: Rules, max_beam_width: int = 0, tables_per_hint: int = search.MAIN_LINE_TABLES
) -> Iterator[CPortProcess]:
    """Start the port as the coach or, given a beam width, as the solver's beam search."""
    weights = load_weights(rules.id)
    units = weights.shared_units, len(weights.signs)
    with compiled_c_port(rules, *units, tables_per_hint) as program:
        job = ["solve", str(max_beam_width)] if max_beam_width else ["follow"]
        command = [str(program), str(write_weights(weights, program)), *job]
        with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
            yield CPortProcess(rules, process)
