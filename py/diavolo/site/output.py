"""Put the site in a folder without touching anything that a build did not write."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from diavolo.site.programs import BuildError

LEDGER = ".diavolo-site"  # the files that the last build wrote, one a line
_HASHED = "r/", "python/"


def check(out: Path) -> None:
    try:
        if out.exists() and not out.is_dir():
            raise BuildError(f"{out} is a file, not a folder")
        if out.is_dir() and not (out / LEDGER).is_file() and _visible(out):
            raise BuildError(f"{out} holds other files; choose a new or empty folder")
    except OSError as error:
        raise BuildError(f"Could not read {out}: {error.strerror}") from None


def write(out: Path, files: dict[str, bytes]) -> None:
    check(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        ledger = out / LEDGER
        earlier = set(ledger.read_text("utf-8").splitlines()) if ledger.exists() else set()
        _replace(ledger, "\n".join(sorted(earlier | set(files))).encode())
        # The pages go last, so that a server running meanwhile never names a missing file.
        for name in sorted(files, key=lambda name: not name.startswith(_HASHED)):
            _replace(out / name, files[name])
        for name in earlier - set(files):
            _remove(out.resolve(), name)
        _replace(ledger, "\n".join(sorted(files)).encode())
    except OSError as error:
        raise BuildError(f"Could not write to {out}: {error.strerror}") from None


def _visible(folder: Path) -> bool:
    """A folder with only `.git` or `.DS_Store` in it is as good as empty."""
    return any(not path.name.startswith(".") for path in folder.iterdir())


def _replace(file: Path, data: bytes) -> None:
    if file.is_file() and file.read_bytes() == data:
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    part = file.with_name(f".{file.name}.{os.getpid()}")
    part.write_bytes(data)
    part.replace(file)


def _remove(out: Path, name: str) -> None:
    file = (out / name).resolve()
    if out in file.parents and file.is_file():
        file.unlink()
        with suppress(OSError):  # stop at the first folder that still holds something
            for folder in file.parents[: file.parents.index(out)]:
                folder.rmdir()
