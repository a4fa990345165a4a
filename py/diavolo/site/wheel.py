"""Which of the package's files the browser gets, and what they import."""

from __future__ import annotations

import ast
import sys
from collections.abc import Collection
from fnmatch import fnmatch
from pathlib import Path

from diavolo.app import late_parts
from diavolo.core.rules import DIAVOLO, GAMES
from diavolo.site.paths import PACKAGE, read_tree
from diavolo.site.programs import BuildError
from diavolo.words import ENGLISH, catalogue

_LEFT_OUT = ("cli/*", "lab/*", "site/*", "web/*", "__main__.py", "py.typed")
# The catalogue goes apart, less the topics that only the build or the command line speaks.
_LEFT_OUT_WORDS = (
    "*.ftl",
    "*.txt",
    "compiler.py",
    "freshness.py",
    "locales.py",
    "proofreading.py",
    "compiled/*",
)
_UNSPOKEN = ("cli", "guide", "strategy")
SPOKEN_TOPICS = [name for name in catalogue.topics(ENGLISH.language) if name not in _UNSPOKEN]


def browser_sources(games: Collection[str] = tuple(GAMES)) -> dict[str, bytes]:
    """Every game's code, so that any save can be read, and the data of only these games."""
    left_out = (*_LEFT_OUT, *(f"words/{pattern}" for pattern in _LEFT_OUT_WORDS))
    return {
        f"diavolo/{name}": data
        for name, data in read_tree(PACKAGE).items()
        if not any(fnmatch(name, pattern) for pattern in left_out)
        and _data_of(name) in (None, *games)
    }


def split(files: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, dict[str, bytes]]]:
    """The wheel's own files, and those of each later part."""
    parts: dict[str, dict[str, bytes]] = {}
    for path, data in files.items():
        package = path.split("/")[1]
        parts.setdefault(package if package in late_parts.PACKAGES else "", {})[path] = data
    return parts.pop(""), parts


def spoken_words(language: str) -> bytes:
    return catalogue.handed_over(language, SPOKEN_TOPICS)


def _data_of(name: str) -> str | None:
    """The game that a file is data for: the one that it is named after."""
    if name.endswith(".py"):
        return None
    game = Path(name).name.partition(".")[0]
    if game in GAMES:
        return game
    return DIAVOLO.id if name.startswith("puzzles/") else None


def standard_imports(files: dict[str, bytes]) -> set[str]:
    """Every standard module that the files import, inside functions too."""
    names = set()
    for path, source in files.items():
        if not path.endswith(".py"):
            continue
        try:
            tree = ast.parse(source, path)
        except SyntaxError as error:
            raise BuildError(f"Could not compile {path}: {error}") from None
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}
