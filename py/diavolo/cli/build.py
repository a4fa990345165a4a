"""`diavolo build`."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable
from pathlib import Path

from diavolo.site import urls
from diavolo.site.build import build
from diavolo.site.config import Config, read_config


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "a new or empty folder, or one that holds an earlier build"
    parser.add_argument("out", metavar="OUT", type=Path, help=about)
    add_site_arguments(parser)


def add_site_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"a site.toml, which may set: {', '.join(Config._fields)}"
    parser.add_argument("--config", metavar="FILE", type=Path, help=about)
    parser.set_defaults(given_flags=())
    parser.add_argument(
        "--contact",
        metavar="ADDRESS",
        type=_as_argparse_type(urls.parse_contact),
        action=_StoreAndNoteGiven,
        default=os.environ.get("DIAVOLO_CONTACT") or None,
        help="a web page or email address for feedback (default: the file's, or $DIAVOLO_CONTACT)",
    )
    parser.add_argument(
        "--site-url",
        metavar="URL",
        type=_as_argparse_type(urls.parse_site_url),
        action=_StoreAndNoteGiven,
        default=os.environ.get("DIAVOLO_SITE_URL") or None,
        help="the site's public address (default: the file's, or $DIAVOLO_SITE_URL)",
    )
    about = "copy the scripts and style sheets as they are, for debugging"
    parser.add_argument("--no-minify", dest="minify", action="store_false", help=about)
    about = "start Pyodide with none of our patches, to tell whether one of them is at fault"
    parser.add_argument("--stock-pyodide", action="store_true", help=about)


def build_into(out: Path, args: argparse.Namespace) -> None:
    config = read_config(args.config, args.own_games)
    build(
        out,
        config=config,
        contact=args.contact if "contact" in args.given_flags else config.contact or args.contact,
        site_url=args.site_url if "site_url" in args.given_flags else config.url or args.site_url,
        minify=args.minify,
        stock_pyodide=args.stock_pyodide,
    )


def run(args: argparse.Namespace) -> int:
    build_into(args.out, args)
    print(args.voice.say("cli.wrote_site", folder=str(args.out)))
    return 0


def _as_argparse_type(read: Callable[[str], str]) -> Callable[[str], str]:
    def check(text: str) -> str:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return check


class _StoreAndNoteGiven(argparse.Action):
    """Notes that the flag was given. A given flag overrides site.toml, but its default does not."""

    def __call__(
        self, parser: object, args: argparse.Namespace, value: object, flag: object = None
    ) -> None:
        setattr(args, self.dest, value)
        args.given_flags = {*args.given_flags, self.dest}
