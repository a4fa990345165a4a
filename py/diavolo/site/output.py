"""Writes the site to a folder, without touching any file that a build did not write."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from diavolo.site.errors import BuildError

FILE_LIST = ".diavolo-site"  # the files that the last build wrote, one a line
_HASHED_FOLDERS = "r/", "python/"


def check_folder(out: Path) -> None:
    try:
        if out.exists() and not out.is_dir():
            raise BuildError(f"{out} is a file, not a folder")
        if out.is_dir() and not (out / FILE_LIST).is_file() and _has_visible_files(out):
            raise BuildError(f"{out} holds other files; choose a new or empty folder")
    except OSError as error:
        raise BuildError(f"Could not read {out}: {error.strerror}") from None


def write_site(out: Path, files: dict[str, bytes]) -> None:
    check_folder(out)
    try:
        out.mkdir(parents=True, exist_ok=True)
        file_list = out / FILE_LIST
        earlier = set(file_list.read_text("utf-8").splitlines()) if file_list.exists() else set()
        _write_atomically(file_list, "\n".join(sorted(earlier | set(files))).encode())
        # Write the pages last, so that a page served meanwhile never links to a missing file.
        for name in sorted(files, key=lambda name: not name.startswith(_HASHED_FOLDERS)):
            _write_atomically(out / name, files[name])
        for name in earlier - set(files):
            _remove(out.resolve(), name)
        _write_atomically(file_list, "\n".join(sorted(files)).encode())
    except OSError as error:
        raise BuildError(f"Could not write to {out}: {error.strerror}") from None


def _has_visible_files(folder: Path) -> bool:
    """A folder that holds only hidden files, such as `.git` or `.DS_Store`, counts as empty."""
    return any(not path.name.startswith(".") for path in folder.iterdir())


def _write_atomically(file: Path, data: bytes) -> None:
    if file.is_file() and file.read_bytes() == data:
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    temporary = file.with_name(f".{file.name}.{os.getpid()}")
    temporary.write_bytes(data)
    temporary.replace(file)


def _remove(out: Path, name: str) -> None:
    file = (out / name).resolve()
    if out in file.parents and file.is_file():
        file.unlink()
        with suppress(OSError):  # stop at the first folder that still holds something
            for folder in file.parents[: file.parents.index(out)]:
                folder.rmdir()
