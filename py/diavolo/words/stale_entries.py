"""Finds translated entries whose English has changed since. Only a checkout uses this.

Each line of a language's `stamps.txt` has an entry's key and its *stamp*: a hash of the English and
a hash of the translation. An entry is *stale* if its English has changed and its translation has
not, so editing the translation makes it up to date again.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from diavolo.words.compiler import compile_topic

SOURCE_LANGUAGE = "en"
FOLDER = Path(__file__).parent
_STAMPS_FILE = "stamps.txt"


@cache
def topic_entries(language: str, topic: str) -> dict[str, Any]:
    """A topic's entries by name, including the stale ones."""
    return compile_topic(FOLDER / language / f"{topic}.ftl")


def all_entries(language: str) -> dict[str, Any]:
    """The entries of all of a language's topics, by `topic.name`."""
    topics = sorted(file.stem for file in (FOLDER / language).glob("*.ftl"))
    return {
        f"{topic}.{name}": pattern
        for topic in topics
        for name, pattern in topic_entries(language, topic).items()
    }


def up_to_date_entries(language: str, topic: str) -> dict[str, Any]:
    entries = topic_entries(language, topic)
    return {name: entries[name] for name in entries if not is_stale(language, f"{topic}.{name}")}


def is_stale(language: str, key: str) -> bool:
    if key not in saved_stamps(language):
        return False
    english, translated = _current_stamp(language, key)
    old_english, old_translated = saved_stamps(language)[key]
    return english != old_english and translated == old_translated


@cache
def saved_stamps(language: str) -> dict[str, tuple[str, str]]:
    file = FOLDER / language / _STAMPS_FILE
    lines = map(str.split, file.read_text("utf-8-sig").splitlines() if file.exists() else ())
    return {key: (line[0], line[-1]) for key, *line in filter(None, lines) if line}


def expected_stamps(language: str) -> dict[str, tuple[str, str]]:
    """What the file should hold. A stale entry keeps its old stamp, so it stays stale."""
    english, saved = all_entries(SOURCE_LANGUAGE), saved_stamps(language)
    keys = (key for key in all_entries(language) if key in english)
    return {k: saved[k] if is_stale(language, k) else _current_stamp(language, k) for k in keys}


def write_stamps(language: str) -> None:
    lines = [f"{key} {' '.join(stamp)}\n" for key, stamp in expected_stamps(language).items()]
    (FOLDER / language / _STAMPS_FILE).write_text("".join(lines), "utf-8")
    saved_stamps.cache_clear()


def _current_stamp(language: str, key: str) -> tuple[str, str]:
    topic, _, name = key.partition(".")
    patterns = (topic_entries(each, topic).get(name) for each in (SOURCE_LANGUAGE, language))
    english, translated = (f"{crc32(json.dumps(pattern).encode()):08x}" for pattern in patterns)
    return english, translated
