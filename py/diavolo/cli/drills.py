"""`diavolo drills`."""

from __future__ import annotations

import argparse
import json

from diavolo.cli.answers import add_json_argument
from diavolo.core.position_text import position_as_text
from diavolo.core.records import position_to_json
from diavolo.course import THEMES, Drill, count, drill
from diavolo.words import Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    for number in range(1, count() + 1):
        each, gap = drill(number), "\n" if number > 1 else ""
        text = _as_json(number, each) if args.json else gap + _as_text(number, each, args.voice)
        print(text, flush=True)
    return 0


def _as_json(number: int, each: Drill) -> str:
    record = {"position": position_to_json(each.game.at(0).position), "moves": each.game.moves}
    answer = {"best": each.best, "tempting": each.tempting, "theme": each.theme}
    chances = [percent / 100 for percent in each.percents or ()]
    return json.dumps({"drill": number, **record, **answer, "chances": chances})


def _as_text(number: int, each: Drill, voice: Voice) -> str:
    reason = each.reason()
    lines = (
        voice.say("course.heading", number=number, theme=THEMES[each.theme].name),
        position_as_text(each.game.position, voice),
        voice.say("course.ways", best=" ".join(each.best), tempting=" ".join(each.tempting)),
        *([voice.say(reason)] if reason else []),
    )
    return "\n".join(lines)
