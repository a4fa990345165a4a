"""`diavolo replay`."""

from __future__ import annotations

import argparse

from diavolo.cli.answers import Answer, add_record_arguments, print_answer_for_each_record
from diavolo.core import Game
from diavolo.core.position_text import position_as_text
from diavolo.core.records import position_to_json
from diavolo.words import Message, Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return print_answer_for_each_record(args, _replay_answer)


def _replay_answer(game: Game, voice: Voice) -> Answer:
    start = Message("cli.deal", game=game.rules, number=game.number) if game.number else game.rules
    heading = voice.say("cli.outcome", start=start, won=game.won, count=game.move_count)
    data = {"position": position_to_json(game.position), "won": game.won}
    return Answer(data, f"{heading}\n{position_as_text(game.position, voice)}")
