"""The folders that the build uses, and helpers to read and write a whole folder."""

from __future__ import annotations

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
IN_PYODIDE = PACKAGE / "site" / "in_pyodide"


def web_folder() -> Path:
    """The `web/` folder, which is inside an installed package and at the top of a checkout."""
    installed = PACKAGE / "web"
    return installed if installed.is_dir() else PACKAGE.parent.parent / "web"


def cache_folder() -> Path:
    if chosen := os.environ.get("DIAVOLO_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "diavolo"


def read_tree(folder: Path) -> dict[str, bytes]:
    """Every file under a folder by its relative path, except hidden files and bytecode caches."""
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def write_tree(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
