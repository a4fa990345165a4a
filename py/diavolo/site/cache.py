"""Keeps results between builds, each under a hash of everything that it depends on.

An entry is put in place by a rename, so a build running in parallel never sees half of one.
"""

from __future__ import annotations

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from diavolo.site.errors import BuildError
from diavolo.site.paths import cache_folder, write_tree


def digest(*parts: str | bytes | dict[str, bytes]) -> str:
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, dict):
            part = digest(*(item for pair in sorted(part.items()) for item in pair))
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A temporary folder on the cache's own file system."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        temporary = tempfile.TemporaryDirectory(prefix="making-", dir=cache_folder())
    except OSError as error:
        advice = "set DIAVOLO_CACHE to a folder that can be written"
        raise BuildError(f"Could not use {cache_folder()}: {error.strerror}; {advice}") from None
    with temporary as folder:
        yield Path(folder)


def cached_folder(name: str, key: str, make: Callable[[Path], None]) -> Path:
    """A cached folder. If there is none for this key yet, `make` is called to fill it."""
    folder = cache_folder() / f"{name}-{key[:16]}"
    if not folder.is_dir():
        with temporary_folder() as work:
            (work / name).mkdir()
            make(work / name)
            try:
                (work / name).rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build got there first
                    raise
    return folder


def convert(
    name: str, key: str, files: dict[str, bytes], converter: Callable[[Path], object]
) -> dict[str, bytes]:
    """The converted files. `converter` changes in place a folder of those not yet cached."""
    store = cache_folder() / name
    entries = {path: store / digest(key, path, data)[:32] for path, data in files.items()}
    if uncached := {path: files[path] for path, entry in entries.items() if not entry.exists()}:
        with temporary_folder() as work:
            write_tree(work, uncached)
            converter(work)
            store.mkdir(exist_ok=True)
            for path in uncached:
                os.replace(work / path, entries[path])
    return {path: entry.read_bytes() for path, entry in entries.items()}
