"""Shows on a terminal that a long command is still at work."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from diavolo.words import Voice

_UPDATE_SECONDS = 1.0


@contextmanager
def showing_progress(record_number: int, voice: Voice) -> Iterator[None]:
    """Count the seconds on standard error, and erase the count before the answer is printed."""
    if not sys.stderr.isatty():
        yield
        return
    start, done = time.monotonic(), threading.Event()

    def count_seconds() -> None:
        line = ""
        while not done.wait(_UPDATE_SECONDS):
            seconds = round(time.monotonic() - start)
            line = voice.say("cli.working", number=record_number, seconds=seconds)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    counter = threading.Thread(target=count_seconds, daemon=True)
    counter.start()
    try:
        yield
    finally:
        done.set()
        counter.join()
