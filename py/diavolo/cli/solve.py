"""`diavolo solve`."""

from __future__ import annotations

import argparse
import math
from functools import partial

from diavolo.cli.answers import (
    Answer,
    add_record_arguments,
    heading_and_moves,
    print_answer_for_each_record,
)
from diavolo.core import Game
from diavolo.solver import solve
from diavolo.words import Voice


def parse_seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    limit = "the time allowed for each record (default: %(default)s)"
    parser.add_argument("--seconds", metavar="S", type=parse_seconds, default=2.0, help=limit)


def run(args: argparse.Namespace) -> int:
    return print_answer_for_each_record(args, partial(_solve_answer, args.seconds))


def _solve_answer(limit: float, game: Game, voice: Voice) -> Answer:
    verdict, moves, reason = solve(game.position, limit)
    if reason:
        text = voice.say(reason)
    elif verdict == "unknown":
        text = voice.say("cli.undecided", seconds=f"{limit:g}")
    elif moves:
        text = heading_and_moves(voice.say("cli.winnable", count=len(moves)), moves)
    else:
        text = voice.say("cli.lost" if verdict == "lost" else "cli.already_won")
    return Answer({"verdict": verdict, "moves": moves}, text)
