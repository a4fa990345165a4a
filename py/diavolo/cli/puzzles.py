"""`diavolo puzzles`."""

from __future__ import annotations

import argparse
import json

from diavolo.cli.answers import add_json_argument, heading_and_moves
from diavolo.core.position_text import position_as_text
from diavolo.core.records import position_to_json
from diavolo.puzzles import THEMES, Puzzle, count, puzzle
from diavolo.words import Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    for number in range(1, count() + 1):
        each = puzzle(number)
        gap = "\n" if number > 1 else ""
        print(
            _puzzle_as_json(each) if args.json else gap + _puzzle_as_text(each, args.voice),
            flush=True,
        )
    return 0


def _puzzle_as_json(each: Puzzle) -> str:
    start = {"puzzle": each.number, "position": position_to_json(each.position)}
    answer = {"moves": each.moves, "traps": each.traps, "theme": each.theme, "crux": each.crux}
    return json.dumps(start | answer)


def _puzzle_as_text(each: Puzzle, voice: Voice) -> str:
    lines = (
        voice.say("puzzles.heading", number=each.number, theme=THEMES[each.theme].name),
        position_as_text(each.position, voice),
        voice.say("puzzles.traps", moves=" ".join(each.traps)),
        heading_and_moves(voice.say(each.lesson), each.moves),
    )
    return "\n".join(lines)
