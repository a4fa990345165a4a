"""The loop shared by every command that reads records: one answer or one error for each."""

from __future__ import annotations

import argparse
import json
import textwrap
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from diavolo.cli import report_error
from diavolo.cli.reading import read_records
from diavolo.core import BadInput, Game
from diavolo.core.records import record_from_json
from diavolo.words import Voice


class Answer(NamedTuple):
    data: dict[str, Any]  # the line printed with --json
    text: str  # the same for people


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON per answer")


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    forms = "one JSON record, a JSON array of records, or JSON Lines; - is standard input"
    parser.add_argument("file", metavar="FILE", help=forms)
    add_json_argument(parser)


def answer_each(args: argparse.Namespace, answer: Callable[[Game, Voice], Answer]) -> int:
    """Print `answer(game, voice)` for each record of `args.file`, and return the exit status."""
    voice: Voice = args.voice
    status = 0
    for number, entry in enumerate(read_records(args.file), 1):
        try:
            if isinstance(entry.value, BadInput):
                raise entry.value
            data, text = answer(record_from_json(entry.value), voice)
        except BadInput as error:
            complaint = voice.say("cli.bad_record", number=number, line=entry.line, cause=error)
            status = report_error(complaint)
            data = {"error": voice.say(error)}
            text = voice.say("cli.refused", number=number, cause=error)
        gap = "\n" if number > 1 and "\n" in text else ""
        print(json.dumps(data) if args.json else gap + text, flush=True)
    return status


def report_bad_input(args: argparse.Namespace, error: BadInput) -> int:
    """For a command that reads no records: the error stands in place of its one answer."""
    cause = args.voice.say(error)
    if args.json:
        print(json.dumps({"error": cause}))
    return report_error(cause)


def heading_and_moves(heading: str, moves: Sequence[str]) -> str:
    return "\n".join([heading, *textwrap.wrap(" ".join(moves), 80, break_on_hyphens=False)])
