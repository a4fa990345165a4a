"""The loop shared by every command that reads records: one answer or one error for each."""

from __future__ import annotations

import argparse
import json
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from diavolo.cli import report_error
from diavolo.cli.record_input import read_records
from diavolo.core import BadInput, Game
from diavolo.core.records import record_from_json
from diavolo.words import Voice


class Answer(NamedTuple):
    data: dict[str, Any]  # the line printed with --json
    text: str  # the same answer as text for people


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON per answer")


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    forms = "JSON Lines, one JSON record, or an array of up to 50 MB; - is standard input"
    parser.add_argument("file", metavar="FILE", help=forms)
    add_json_argument(parser)


def print_answer_for_each_record(
    args: argparse.Namespace, answer: Callable[[Game, Voice], Answer]
) -> int:
    """Print `answer(game, voice)` for each record of `args.file`, and return the exit status."""
    voice: Voice = args.voice
    status = 0
    for number, record in enumerate(read_records(args.file), 1):
        try:
            if isinstance(record.value, BadInput):
                raise record.value
            data, text = answer(record_from_json(record.value), voice)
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
