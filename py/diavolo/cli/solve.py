"""`diavolo solve`."""

from __future__ import annotations

import argparse
import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from diavolo.app.links import read_share_url
from diavolo.app.narration import move_message
from diavolo.cli.answers import (
    Answer,
    add_record_arguments,
    heading_and_moves,
    print_answer_for_each_record,
)
from diavolo.core import BadInput, Game, Move, Position
from diavolo.core.moves import DRAW
from diavolo.core.unknown_cards import require_every_card
from diavolo.formats.game_links import link_to
from diavolo.solver import solve
from diavolo.words import Message, Voice, capital


def parse_seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return value


def _parse_site_url(text: str) -> str:
    try:
        return read_share_url(text)
    except BadInput:
        raise argparse.ArgumentTypeError(f"{text!r} is not an http or https address") from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    limit = "the time allowed for each record's verdict (default: %(default)s)"
    parser.add_argument("--seconds", metavar="S", type=parse_seconds, default=2.0, help=limit)
    site = "the address of a site with this game; the answer then has a link that plays the line"
    parser.add_argument("--site-url", metavar="URL", type=_parse_site_url, help=site)


def run(args: argparse.Namespace) -> int:
    return print_answer_for_each_record(args, partial(_solve_answer, args.seconds, args.site_url))


def _solve_answer(limit: float, site_url: str | None, game: Game, voice: Voice) -> Answer:
    require_every_card(game.position)
    verdict, moves, reason = solve(game.position, limit, short=True)
    data: dict[str, object] = {"verdict": verdict, "moves": moves}
    if reason:
        text = voice.say(reason)
    elif verdict == "unknown":
        text = voice.say("cli.undecided", seconds=f"{limit:g}")
    elif moves:
        notation = heading_and_moves(voice.say("cli.winnable", count=len(moves)), moves)
        text = "\n".join([notation, "", *_line_in_words(game.position, moves, voice)])
    else:
        text = voice.say("cli.lost" if verdict == "lost" else "cli.already_won")
    if moves and site_url:
        data["link"] = link = link_to(site_url, game.replay(moves))
        text += "\n\n" + f"{voice.say('cli.play_it')}\n{link}"
    return Answer(data, text)


def _line_in_words(position: Position, moves: Sequence[Move], voice: Voice) -> Iterator[str]:
    """A row for each move, but only one for several draws in a row."""
    number = 1
    for move, same in groupby(moves):
        count = len(list(same))
        for size in [count] if move == DRAW and position.rules.has_waste else [1] * count:
            words = Message("table.draws", count=size) if size > 1 else move_message(position, move)
            notation = f"{move} x{size}" if size > 1 else move
            yield f"{number:>4}  {notation:<10}{capital(voice.say(words))}"
            number += size
            for _ in range(size):
                position = position.play(move)
