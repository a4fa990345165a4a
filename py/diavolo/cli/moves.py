"""`diavolo moves`."""

from __future__ import annotations

import argparse

from diavolo.cli.answers import Answer, add_record_arguments, print_answer_for_each_record
from diavolo.core import Game
from diavolo.words import Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return print_answer_for_each_record(args, _moves_answer)


def _moves_answer(game: Game, voice: Voice) -> Answer:
    moves = game.position.legal_moves()
    return Answer({"moves": moves}, " ".join(moves) or voice.say("cli.no_moves"))
