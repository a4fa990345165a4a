"""Fit a game's judge: `python -m diavolo.lab.rows.learn GAME PARTS --games 20000`.

PARTS is a file of the unrounded weights. Learning goes on from it if it is there, so one Spider
can start from another's. The games are dealt from numbers that no deal has.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import tempfile
from array import array
from pathlib import Path

from diavolo.core import Rules
from diavolo.core.deals import LAST_DEAL
from diavolo.lab.rows.twin import built, shared_units, strands_of
from diavolo.rows.features import FEATURES
from diavolo.rows.judge import judge_file


def judge_text(rules: Rules, printed: bytes) -> str:
    numbers = array("h", printed).tolist()
    width = len(numbers) // (FEATURES + 1)
    signs, *rows = (numbers[start : start + width] for start in range(0, len(numbers), width))
    shape = {"strands": strands_of(rules), "shared": shared_units(rules)}
    judge = {**shape, "signs": signs, "rows": rows}
    return json.dumps(judge, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit a game's judge to the coach's own games.")
    add = parser.add_argument
    add("game", type=Rules.named)
    add("parts", help="the file of unrounded weights")
    add("--games", type=int, default=20_000)
    add("--units", type=int, default=128, help="as many as PARTS was made with")
    add("--seed", type=int, default=1, help="chooses the games")
    add("--effort", type=int, default=100, help="tables opened for each line")
    add("--rates", type=float, nargs=2, default=(1e-4, 2.5e-5), metavar=("FIRST", "LAST"))
    add("--consolation", type=float, default=0.3, help="the most that a lost game is worth")
    args = parser.parse_args()
    first = (LAST_DEAL + 1) * args.seed
    given = args.parts, first, args.games, args.effort, *args.rates, args.consolation
    with tempfile.TemporaryDirectory() as folder:
        program = built(args.game, folder, args.units)
        printed = subprocess.check_output([program, "learn", *map(str, given)])
    Path(judge_file(args.game.id)).write_text(judge_text(args.game, printed), "utf-8")


if __name__ == "__main__":
    main()
