"""Train a game's evaluator: `python -m diavolo.lab.row_dealing.train_evaluator GAME CHECKPOINT`.

CHECKPOINT is a file of the unrounded weights. Training continues from it if it exists, so one
Spider game can start from another's weights. The games are shuffled from seeds that no deal uses.
"""

from __future__ import annotations

import argparse
import json
import subprocess
from array import array
from pathlib import Path

from diavolo.core import Rules
from diavolo.core.deals import LAST_DEAL
from diavolo.lab.row_dealing.c_port import (
    compiled_c_port,
    run_group_count,
    shared_hidden_unit_count,
)
from diavolo.row_dealing.evaluator import weights_path
from diavolo.row_dealing.features import FEATURE_COUNT


def weights_as_json(rules: Rules, printed: bytes) -> str:
    numbers = array("h", printed).tolist()
    width = len(numbers) // (FEATURE_COUNT + 1)
    signs, *rows = (numbers[start : start + width] for start in range(0, len(numbers), width))
    shape = {"strands": run_group_count(rules), "shared": shared_hidden_unit_count(rules)}
    evaluator = {**shape, "signs": signs, "rows": rows}
    return json.dumps(evaluator, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit a game's evaluator to the coach's own games.")
    add = parser.add_argument
    add("game", type=Rules.named)
    add("checkpoint", help="the file of unrounded weights")
    add("--games", type=int, default=20_000)
    add("--units", type=int, default=128, help="as many as the checkpoint was made with")
    add("--seed", type=int, default=1, help="chooses the games")
    add("--effort", type=int, default=100, help="tables expanded for each line")
    add("--rates", type=float, nargs=2, default=(1e-4, 2.5e-5), metavar=("FIRST", "LAST"))
    add("--consolation", type=float, default=0.3, help="the most that a lost game is worth")
    args = parser.parse_args()
    first = (LAST_DEAL + 1) * args.seed
    arguments = args.checkpoint, first, args.games, args.effort, *args.rates, args.consolation
    with compiled_c_port(args.game, args.units) as program:
        printed = subprocess.check_output([program, "train", *map(str, arguments)])
    Path(weights_path(args.game.id)).write_text(weights_as_json(args.game, printed), "utf-8")


if __name__ == "__main__":
    main()
