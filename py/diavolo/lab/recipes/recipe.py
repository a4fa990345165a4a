"""What a recipe is, and how one is run."""

from __future__ import annotations

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import diavolo
from diavolo.lab.batches import report_progress
from diavolo.lab.errors import RecipeError

PACKAGE = Path(diavolo.__file__).parent
_SOURCE_SUFFIXES = ".py", ".c", ".h"
_FOLDERS_THAT_MAKE_NO_DATA = "app", "cli", "site", "words"


class Recipe(NamedTuple):
    name: str
    file: str  # the shipped file, from the package's folder
    # Returns the file's content. It keeps checkpoints in the given folder, and resumes from them.
    make: Callable[[Path], bytes]
    needs_cc: bool = False
    depends_on: tuple[Recipe, ...] = ()  # the recipes whose shipped files it reads
    is_frozen: bool = False  # players' progress is stored by the numbers of the file's lines

    def shipped_content(self) -> bytes | None:
        path = PACKAGE / self.file
        return path.read_bytes() if path.exists() else None


def run_recipe(recipe: Recipe, work_root: Path, out_folder: Path | None = None) -> bool:
    """Make the file and write it, and return whether it is the same as the one that was shipped.

    It replaces the shipped file, unless there is another folder to write it in.
    """
    target = (out_folder or PACKAGE) / recipe.file
    target.parent.mkdir(parents=True, exist_ok=True)
    content = recipe.make(_work_folder(recipe, work_root))
    shipped = recipe.shipped_content()
    replaces_shipped = target.resolve() == (PACKAGE / recipe.file).resolve()
    if recipe.is_frozen and replaces_shipped and shipped not in (None, content):
        raise RecipeError(
            f"{recipe.file} was left as it is, because the recipe made a different file, and "
            "players' progress is stored by its line numbers. Add --out FOLDER to see the new one"
        )
    _write_atomically(target, content)
    shutil.rmtree(work_root / recipe.name)
    return content == shipped


def _work_folder(recipe: Recipe, work_root: Path) -> Path:
    """Checkpoints are used only with the code and the inputs that made them."""
    folder = work_root / recipe.name / _hash_of_inputs(recipe)
    if folder.exists():
        report_progress("resuming")
    elif folder.parent.exists():
        report_progress("starting again, because the code or its inputs have changed")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _hash_of_inputs(recipe: Recipe) -> str:
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*")):
        makes_data = path.relative_to(PACKAGE).parts[0] not in _FOLDERS_THAT_MAKE_NO_DATA
        if makes_data and path.suffix in _SOURCE_SUFFIXES:
            digest.update(path.read_bytes())
    for other in recipe.depends_on:
        digest.update(other.shipped_content() or b"")
    return digest.hexdigest()[:16]


def _write_atomically(path: Path, content: bytes) -> None:
    unfinished = path.with_name(f".{path.name}.new")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
