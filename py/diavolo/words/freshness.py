"""Which translated entries were made from English that has since changed. No wheel needs this.

A language's `stamps.txt` has a line for each entry: its key, and a hash each of the English and of
the translation as they stood together. An entry is stale while only the English has changed, so
editing the translation is enough to bring it back.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from diavolo.words.compiler import compile_topic

SOURCE = "en"
FOLDER = Path(__file__).parent
_STAMPS = "stamps.txt"


@cache
def written(language: str, topic: str) -> dict[str, Any]:
    """A topic's entries, the stale ones too."""
    return compile_topic(str(FOLDER / language / f"{topic}.ftl"))


def entries(language: str) -> dict[str, Any]:
    """Every entry that a language's files hold, by its whole key."""
    topics = sorted(file.stem for file in (FOLDER / language).glob("*.ftl"))
    return {
        f"{topic}.{name}": pattern
        for topic in topics
        for name, pattern in written(language, topic).items()
    }


def fresh(language: str, topic: str) -> dict[str, Any]:
    return {
        name: pattern
        for name, pattern in written(language, topic).items()
        if not is_stale(language, f"{topic}.{name}")
    }


def is_stale(language: str, key: str) -> bool:
    if key not in stamps(language):
        return False
    (english, own), (english_then, own_then) = _stamp(language, key), stamps(language)[key]
    return english != english_then and own == own_then


@cache
def stamps(language: str) -> dict[str, tuple[str, str]]:
    file = FOLDER / language / _STAMPS
    lines = map(str.split, file.read_text("utf-8-sig").splitlines() if file.exists() else ())
    return {key: (line[0], line[-1]) for key, *line in filter(None, lines) if line}


def due_stamps(language: str) -> dict[str, tuple[str, str]]:
    """The stamps as they should be. A stale entry keeps its own, and so stays stale."""
    english = entries(SOURCE)
    return {
        key: stamps(language)[key] if is_stale(language, key) else _stamp(language, key)
        for key in entries(language)
        if key in english
    }


def stamp(language: str) -> None:
    lines = [f"{key} {english} {own}\n" for key, (english, own) in due_stamps(language).items()]
    (FOLDER / language / _STAMPS).write_text("".join(lines), "utf-8")
    stamps.cache_clear()


def _stamp(language: str, key: str) -> tuple[str, str]:
    topic, _, name = key.partition(".")
    english, own = (json.dumps(written(each, topic).get(name)) for each in (SOURCE, language))
    return f"{crc32(english.encode()):08x}", f"{crc32(own.encode()):08x}"
