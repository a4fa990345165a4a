"""`diavolo deal`."""

from __future__ import annotations

import argparse
import json

from diavolo.cli.answers import add_json_argument, report_bad_input
from diavolo.core import BadInput, Game
from diavolo.core.deals import LAST_DEAL
from diavolo.core.position_text import position_as_text
from diavolo.core.records import position_to_json
from diavolo.core.rules import DEFAULT_GAME, GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", metavar="NUMBER", help=f"from 1 to {LAST_DEAL}")
    games = f"{', '.join(GAMES)}, or a game of --rules (default: %(default)s)"
    parser.add_argument("--game", metavar="ID", default=DEFAULT_GAME, help=games)
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    try:
        game = Game.deal(args.game, args.number)
    except BadInput as error:
        return report_bad_input(args, error)
    if args.json:
        print(json.dumps(position_to_json(game.position)))
    else:
        print(args.voice.say("cli.deal", game=game.rules, number=game.number))
        print(position_as_text(game.position, args.voice))
    return 0
