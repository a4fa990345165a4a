"""`diavolo serve`."""

from __future__ import annotations

import argparse
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

from diavolo.cli.build import add_site_arguments, build_into
from diavolo.site.serve import DEFAULT_PORT, HOST, create_server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"0 takes any free port (default: {DEFAULT_PORT}, or a free one if that is taken)"
    parser.add_argument("--port", metavar="N", type=_parse_port, help=about)
    about = "build into this folder and keep it (default: a temporary one)"
    parser.add_argument("--out", metavar="OUT", type=Path, help=about)
    add_site_arguments(parser)


def run(args: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up as for Ctrl+C
    with tempfile.TemporaryDirectory(prefix="diavolo-") as temporary:
        folder = args.out or Path(temporary)
        # Take the port first, so that a busy one is reported without waiting for a build.
        with create_server(folder, args.port) as server:
            build_into(folder, args)
            address = f"http://{HOST}:{server.server_port}/"
            print(args.voice.say("cli.serving", address=address), flush=True)
            with suppress(KeyboardInterrupt):
                server.serve_forever()
    return 0


def _parse_port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port; ports run from 0 to 65535")
    return int(text)
