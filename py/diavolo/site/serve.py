"""Serves a built site to this machine only, much as GitHub Pages would."""

from __future__ import annotations

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from diavolo.site.errors import BuildError

HOST = "127.0.0.1"
DEFAULT_PORT = 8000


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # The system's table often lacks these types, and a browser refuses a module of the wrong type.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")  # for sandboxed iframes
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, so that the site's address stays the last line in the terminal."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed in mid-download
            super().handle_error(request, client_address)


def create_server(folder: Path, port: int | None) -> ThreadingHTTPServer:
    """If no port is given, use the default port, or any free one if it's busy."""
    handler = partial(_Handler, directory=str(folder))
    try:
        return _Server((HOST, DEFAULT_PORT if port is None else port), handler)
    except OSError as error:
        if port is None:
            return create_server(folder, 0)
        raise BuildError(f"Could not listen on port {port}: {error.strerror}") from None
