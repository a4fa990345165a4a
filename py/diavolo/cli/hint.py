"""`diavolo hint`."""

from __future__ import annotations

import argparse

from diavolo.cli.answers import (
    Answer,
    add_record_arguments,
    heading_and_moves,
    print_answer_for_each_record,
)
from diavolo.coach import Knowledge, follow, hint, plan
from diavolo.core import Game
from diavolo.words import Voice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    to_the_end = "take every hint, until the game is won or they end"
    one_purpose = "give the next hints that serve one purpose, and that purpose"
    how_far = parser.add_mutually_exclusive_group()
    how_far.add_argument("--follow", action="store_true", help=to_the_end)
    how_far.add_argument("--plan", action="store_true", help=one_purpose)


def run(args: argparse.Namespace) -> int:
    return print_answer_for_each_record(
        args,
        _answer_after_following_hints
        if args.follow
        else _plan_answer
        if args.plan
        else _hint_answer,
    )


def _hint_answer(game: Game, voice: Voice) -> Answer:
    advice = hint(Knowledge.of(game), voice)
    return Answer(advice._asdict(), f"{advice.move}  {advice.why}" if advice.move else advice.why)


def _plan_answer(game: Game, voice: Voice) -> Answer:
    planned = plan(game)
    why = voice.say(planned)
    return Answer({"moves": planned.moves, "why": why}, heading_and_moves(why, planned.moves))


def _answer_after_following_hints(game: Game, voice: Voice) -> Answer:
    end = follow(game)
    moves = end.moves[game.move_count :]
    verdict = voice.say("cli.verdict_won" if end.won else "cli.verdict_ended", count=len(moves))
    return Answer({"moves": moves, "won": end.won}, heading_and_moves(verdict, moves))
