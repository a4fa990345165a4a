"""The `diavolo` command.

Each subcommand is a module of this package with `add_arguments(parser)` and `run(args) -> int`.
Only the one that is asked for is imported. `args.voice` speaks the language of `--language`, and
the games of `--rules` are known while the subcommand runs.
"""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from diavolo import __version__
from diavolo.core import BadInput, Rules
from diavolo.core.rules import knowing_games
from diavolo.site.errors import BuildError
from diavolo.words import BadCatalogue, Voice

COMMANDS = {
    "deal": "show a numbered deal",
    "moves": "list the legal moves",
    "replay": "show the position after a record's moves",
    "solve": "say whether a position can be won, seeing every card",
    "hint": "advise a move, seeing only what the player has seen",
    "review": "give the chance of winning move by move, and the costliest decisions",
    "puzzles": "list the puzzles, with their answers",
    "drills": "list the middle-game drills, with their answers",
    "survey": "measure win rates over a range of deals",
    "translations": "list the entries that are missing, out of date or faulty",
    "build": "write the static site to a folder",
    "serve": "build the site and serve it on 127.0.0.1",
}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every terminal has curly quotes
    arguments = sys.argv[1:] if arguments is None else arguments
    args = _parser(arguments).parse_args(arguments)
    try:
        status = _run_command(args)
        sys.stdout.flush()
    except BadCatalogue as error:
        report_error(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The pipe was closed, as by `| head`. Without this, Python would report it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _run_command(args: argparse.Namespace) -> int:
    args.voice = Voice.named(args.language)
    try:
        args.own_games = _read_own_games(args.rules_before + args.rules_after)
        with knowing_games(args.own_games):
            status: int = args.run(args)
    except BadInput as error:
        return report_error(args.voice.say(error))
    except BuildError as error:
        return report_error(error)
    return status


def _read_own_games(files: Sequence[Path]) -> tuple[Rules, ...]:
    if not files:
        return ()
    from diavolo.site.config import read_rules_files  # it would slow every other command's start

    return read_rules_files(files)


def report_error(cause: object) -> int:
    """Print the cause on standard error, and return the exit status for it."""
    print(f"diavolo: {cause}", file=sys.stderr, flush=True)
    return 1


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="diavolo",
        description="Diavolo Solitaire and its relatives.",
        epilog="`diavolo serve` starts the game; `diavolo COMMAND --help` explains a command.",
    )
    parser.add_argument("--version", action="version", version=f"diavolo {__version__}")
    _add_language_argument(parser, "en")
    _add_rules_argument(parser, "rules_before")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if name in arguments:
            module = importlib.import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            # With no default here, a language given before the command is kept.
            _add_language_argument(command, argparse.SUPPRESS)
            _add_rules_argument(command, "rules_after")
            command.set_defaults(run=module.run)
    return parser


def _add_language_argument(parser: argparse.ArgumentParser, default: str) -> None:
    about = "the language of the answers, such as pl (default: en)"
    parser.add_argument("--language", metavar="CODE", default=default, help=about)


def _add_rules_argument(parser: argparse.ArgumentParser, name: str) -> None:
    about = "a TOML file whose [rules.ID] tables define more games"
    parser.add_argument(
        "--rules", metavar="FILE", dest=name, type=Path, action="append", default=[], help=about
    )
