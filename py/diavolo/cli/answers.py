"""The loop shared by every command that reads records: one answer or one error for each."""

from __future__ import annotations

import argparse
import json
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from diavolo.cli import report_error
from diavolo.cli.progress import showing_progress
from diavolo.cli.record_input import read_games
from diavolo.core import BadInput, Game
from diavolo.words import Voice


class Answer(NamedTuple):
    data: dict[str, Any]  # the line printed with --json
    text: str  # the same answer as text for people


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON per answer")


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    forms = (
        "a link to a game, or a file with links, records in JSON, printed tables, a FreeCell board "
        "or the page's export; - is standard input"
    )
    parser.add_argument("file", metavar="FILE", help=forms)
    add_json_argument(parser)


def print_answer_for_each_record(
    args: argparse.Namespace, answer: Callable[[Game, Voice], Answer]
) -> int:
    """Print `answer(game, voice)` for each record of `args.file`, and return the exit status."""
    voice: Voice = args.voice
    status = 0
    for number, record in enumerate(read_games(args.file, voice), 1):
        try:
            if isinstance(record.game, BadInput):
                raise record.game
            with showing_progress(number, voice):
                data, text = answer(record.game, voice)
        except BadInput as error:
            report = voice.say("cli.bad_record", number=number, line=record.line, cause=error)
            status = report_error(report)
            data = {"error": voice.say(error)}
            text = voice.say("cli.refused", number=number, cause=error)
        gap = "\n" if number > 1 and "\n" in text else ""
        print(json.dumps(data) if args.json else gap + text, flush=True)
    return status


def report_bad_input(args: argparse.Namespace, error: BadInput) -> int:
    """Report an error in place of the answer of a command that reads no records."""
    cause = args.voice.say(error)
    if args.json:
        print(json.dumps({"error": cause}))
    return report_error(cause)


def heading_and_moves(heading: str, moves: Sequence[str]) -> str:
    return "\n".join([heading, *textwrap.wrap(" ".join(moves), 80, break_on_hyphens=False)])
