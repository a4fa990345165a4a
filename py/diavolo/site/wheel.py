"""Chooses which of the package's files the browser gets, and finds what they import."""

from __future__ import annotations

import ast
import sys
from collections.abc import Collection
from fnmatch import fnmatch
from pathlib import Path

from diavolo.app import late_parts
from diavolo.core.rules import DIAVOLO, GAMES
from diavolo.site.errors import BuildError
from diavolo.site.paths import PACKAGE, read_tree
from diavolo.words import ENGLISH, catalogue

_EXCLUDED_FROM_BROWSER = ["cli/*", "lab/*", "site/*", "web/*", "__main__.py", "py.typed"]
# The browser gets the catalogue as a bundle, so it needs neither the sources nor their tools.
_EXCLUDED_FROM_BROWSER += ["words/*.ftl", "words/*.txt", "words/compiled/*", "words/compiler.py"]
_EXCLUDED_FROM_BROWSER += [
    "words/locales.py",
    "words/stale_entries.py",
    "words/translation_checks.py",
]
_TOPICS_NOT_IN_BROWSER = (
    "cli",
    "guide",
    "strategy",
)  # only the command line and the build use these
BROWSER_TOPICS = [
    name for name in catalogue.topics(ENGLISH.language) if name not in _TOPICS_NOT_IN_BROWSER
]


def browser_sources(games: Collection[str] = tuple(GAMES)) -> dict[str, bytes]:
    """The code of every game, so that any save can be read, and what only these games need."""
    return {
        f"diavolo/{name}": data
        for name, data in read_tree(PACKAGE).items()
        if not any(fnmatch(name, pattern) for pattern in _EXCLUDED_FROM_BROWSER)
        and _game_of_file(name) in (None, *games)
    }


def split_late_parts(
    files: dict[str, bytes],
) -> tuple[dict[str, bytes], dict[str, dict[str, bytes]]]:
    """Separate the wheel's files from those of each part that the browser downloads later."""
    parts: dict[str, dict[str, bytes]] = {}
    for path, data in files.items():
        package = path.split("/")[1]
        parts.setdefault(package if package in late_parts.PACKAGES else "", {})[path] = data
    return parts.pop(""), parts


def catalogue_bundle(language: str) -> bytes:
    return catalogue.bundle(language, BROWSER_TOPICS)


def _game_of_file(name: str) -> str | None:
    """The game that a file belongs to, or None if every site needs the file."""
    if name.startswith("course/"):
        return DIAVOLO.id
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
