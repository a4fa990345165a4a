"""`diavolo translations`."""

from __future__ import annotations

import argparse

from diavolo.cli import report_error
from diavolo.words import ENGLISH, Voice, catalogue


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("languages", nargs="*", metavar="CODE", help="default: every one")
    about = "first note which English each new or edited entry was translated from"
    parser.add_argument("--stamp", action="store_true", help=about)


def run(args: argparse.Namespace) -> int:
    """The exit status is 1 if an entry is faulty. Falling back to English is not a fault."""
    if catalogue.IS_COMPILED:
        return report_error("the translations' sources are in a checkout; run this there")
    from diavolo.words import stale_entries, translation_checks

    asked = [Voice.named(code).language for code in args.languages] or catalogue.languages()
    status = 0
    for language in asked:
        if args.stamp and language != ENGLISH.language:
            stale_entries.write_stamps(language)
        for key, what, is_error in translation_checks.find_problems(language):
            print(f"{language} {key}: {what}" + " (said in English)" * (not is_error))
            status |= is_error
    return status
