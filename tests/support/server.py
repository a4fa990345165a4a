"""A plain static server under a sub-path, which a test can stop, slow down or make misbehave."""

import contextlib
import gzip
import mimetypes
import re
import socket
import sys
import threading
import time
import zlib
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
CHUNK = 16_384
gzipped = cache(lambda data: gzip.compress(data, 6))


class Served(NamedTuple):
    path: str  # relative to the site
    status: int
    size: int  # of the body as sent


class Server:
    """Serves `folder` at `url`.

    `faults` maps a pattern such as `*.wasm` to an HTTP status, to bytes to send instead, to "cut"
    (hang up half way) or to "stall" (go silent half way). `bytes_per_second` is shared by all
    connections, as a real line is. `host="localhost"` makes another site for the browser.
    """

    def __init__(
        self,
        folder,
        *,
        prefix="/games/solitaire/",
        host="127.0.0.1",
        cors=True,
        compress=False,
        max_age=None,
        bytes_per_second=None,
    ):
        self.folder, self.prefix, self.cors = Path(folder), prefix, cors
        self.compress, self.max_age, self.bytes_per_second = compress, max_age, bytes_per_second
        self.faults = {}
        self.moved_to = None  # an address that every request is redirected to, with its path
        self.types = dict(TYPES)
        self.served = []
        self.port = 0
        if compress:  # ahead of time, so that no measurement includes it
            for file in filter(Path.is_file, self.folder.rglob("*")):
                gzipped(file.read_bytes())
        self._line = threading.Lock()
        self.start()
        self.origin = f"http://{host}:{self.port}"
        self.url = self.origin + prefix

    def start(self):
        """After `stop`, come back at the same address."""
        self.stopped, self.connections = threading.Event(), set()
        self._http = _Http(("127.0.0.1", self.port), _Handler)
        self._http.owner, self.port = self, self._http.server_port
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if not self.stopped.is_set():
            self.stopped.set()
            self._http.shutdown()
            self._http.server_close()
            for connection in list(self.connections):
                with contextlib.suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def downloads(self, pattern="*"):
        """The files sent in full so far."""
        return [sent for sent in self.served if sent.status == 200 and fnmatch(sent.path, pattern)]

    def pace(self, size):
        if rate := self.bytes_per_second:
            with self._line:
                time.sleep(size / rate)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Http(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError):  # the browser hung up
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.owner.connections.add(self.connection)
        super().handle()

    def do_GET(self):
        owner, address = self.server.owner, unquote(urlsplit(self.path).path)
        path = re.sub("(^|/)$", r"\1index.html", address.removeprefix(owner.prefix))
        file = owner.folder / path
        if owner.moved_to:
            location = owner.moved_to + self.path.removeprefix(owner.prefix)
            return self.show_response_notice(path, 301, {"Location": location})
        fault = next((how for name, how in owner.faults.items() if fnmatch(path, name)), None)
        if isinstance(fault, int):
            return self.show_response_notice(path, fault)
        if not address.startswith(owner.prefix) or ".." in path or not file.is_file():
            return self.show_response_notice(path, 404)
        body = fault if isinstance(fault, bytes) else file.read_bytes()
        kind = owner.types.get(file.suffix) or mimetypes.guess_type(path)[0]
        headers = {
            "Content-Type": kind or "application/octet-stream",
            "ETag": f'"{zlib.crc32(body):x}"',
        }
        if owner.max_age is not None:
            headers["Cache-Control"] = f"max-age={owner.max_age}"
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.show_response_notice(path, 304, headers)
        if owner.compress:
            body, headers["Content-Encoding"] = gzipped(body), "gzip"
        return self.show_response_notice(path, 200, headers, body, fault)

    def show_response_notice(self, path, status, headers=(), body=b"", fault=None):
        owner = self.server.owner
        self.send_response(status)
        for name, value in dict(headers).items():
            self.send_header(name, value)
        if owner.cors:
            self.send_header("Access-Control-Allow-Origin", "*")
        if status != 304:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if fault in ("cut", "stall"):
            body, status, self.close_connection = body[: len(body) // 2], 206, True
        owner.served.append(Served(path, status, len(body)))
        step = CHUNK if owner.bytes_per_second else len(body) + 1
        for start in range(0, len(body), step):
            owner.pace(len(body[start : start + step]))
            self.wfile.write(body[start : start + step])
        if fault == "stall":
            owner.stopped.wait()

    def log_message(self, *_):
        pass
