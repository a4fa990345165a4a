"""Build and run the twin, which makes the Python's moves many times faster. Needs `cc`."""

from __future__ import annotations

import json
import subprocess
import tempfile
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from diavolo.coach.rows import lines
from diavolo.core import Game, Rules
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW
from diavolo.rows import walk
from diavolo.rows.judge import POINTS, judge_file
from diavolo.rows.tables import HEAD, code_of, move_between
from diavolo.solver import sweeps

_HEAD, _DEAL = 10, 11  # the twin's targets that are not piles


class Played(NamedTuple):
    start: Game
    won: bool
    opened: int  # tables, by the sweeps
    steps: list[str]

    def replayed(self) -> Game:
        """The game up to the certain finish, if any, under the real rules."""
        game = self.start
        for step in self.steps:
            source, target, count = map(int, step.split(","))
            slots = source, HEAD if target == _HEAD else target
            game = game.play(
                DRAW if target == _DEAL else move_between(game.position, *slots, count)
            )
        if self.won != (game.won or finish_is_certain(game.position)):
            raise RuntimeError(f"The twin is wrong about deal {game.number}")
        return game


def built(rules: Rules, folder: str, width: int, effort: int = lines.EFFORT) -> str:
    """The program for one game and a judge of that many units, with the Python's own settings."""
    settings = {
        "WEAVES": int(rules.weaves),
        "STRANDS": strands_of(rules),
        "WIDTH": width,
        "SHARED": shared_units(rules),
        "PACK": ",".join(str(code_of(rules, card)) for card in rules.pack),
        "SIZES": ",".join(map(str, rules.piles)),
        "POINTS": POINTS,
        "SPACE_DISCOUNT": walk.SPACE_DISCOUNT,
        "COACH_EFFORT": effort,
        "ENDING": lines.ENDING,
        "TURN_BONUS": lines.TURN_BONUS,
        "SWEEP_EFFORT": sweeps.EFFORT,
        "CHOICE": sweeps.CHOICE,
        "SIBLING_COST": sweeps.SIBLING_COST,
    }
    program, source = str(Path(folder, "twin")), str(Path(__file__).with_suffix(".c"))
    flags = ["-O3", "-march=native", "-ffast-math", *(f"-D{k}={v}" for k, v in settings.items())]
    subprocess.run(["cc", *flags, "-o", program, source, "-lm"], check=True)
    return program


def strands_of(rules: Rules) -> int:
    return 2 if rules.weaves else len(rules.suits)


def shared_units(rules: Rules) -> int:
    """Where any suit builds on any other, most of what counts is the same for every strand."""
    return 16 if rules.weaves else 48


class Twin(NamedTuple):
    rules: Rules
    process: subprocess.Popen[str]

    def play(self, number: int) -> Played:
        assert self.process.stdin and self.process.stdout
        print(number, file=self.process.stdin, flush=True)
        _, won, opened, *steps = self.process.stdout.readline().split()
        return Played(Game.deal(self.rules.id, number), won == "1", int(opened), steps)


@contextmanager
def twin(rules: Rules, widest: int = 0, effort: int = lines.EFFORT) -> Iterator[Twin]:
    """The twin of the coach, or of the solver's sweeps up to a width."""
    judge = json.loads(Path(judge_file(rules.id)).read_text("utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        weights = Path(folder, "judge")
        weights.write_bytes(array("h", chain(judge["signs"], *judge["rows"])).tobytes())
        program = built(rules, folder, len(judge["signs"]), effort)
        job = [program, "sweeps" if widest else "follow", str(weights), str(widest)]
        with subprocess.Popen(job, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
            yield Twin(rules, run)
