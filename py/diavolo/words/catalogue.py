"""Where a language's words are found.

A language is a folder of Fluent files, one for each topic. A wheel holds them compiled, so that it
needs no parser; a checkout compiles each as it is first needed. A browser is handed the one
language of its page.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

LOCALE = "_locale"  # stands beside the topics, with CLDR's facts about the language

_HERE, _COMPILED = os.path.dirname(__file__), "compiled"
IS_COMPILED = os.path.isdir(os.path.join(_HERE, _COMPILED))
_FOLDER, _ENDING = (os.path.join(_HERE, _COMPILED), ".json") if IS_COMPILED else (_HERE, ".ftl")
_handed: dict[str, dict[str, dict[str, Any]]] = {}


def take(handed: str) -> str:
    """Take the languages that `handed_over` wrote, and name the one that is to be spoken."""
    spoken: dict[str, Any] = json.loads(handed)
    _handed.update(spoken)
    topic.cache_clear()
    return next(iter(spoken))


def languages() -> list[str]:
    folders = (entry.name for entry in os.scandir(_FOLDER) if entry.is_dir())
    return sorted(name for name in folders if name[0].isalpha())


def topics(language: str) -> list[str]:
    files = map(os.path.splitext, os.listdir(os.path.join(_FOLDER, language)))
    return sorted(name for name, ending in files if ending == _ENDING and name != LOCALE)


@cache
def topic(language: str, name: str) -> dict[str, Any]:
    """The entries of one topic, in the compiler's form; none where the language lacks it."""
    if _handed:
        return _handed.get(language, {}).get(name, {})
    if not IS_COMPILED:
        from diavolo.words import freshness, locales

        return (
            locales.compile_locale(language) if name == LOCALE else freshness.fresh(language, name)
        )
    path = os.path.join(_FOLDER, language, name + _ENDING)
    if not os.path.exists(path):
        return {}
    with open(path, "rb") as file:
        entries: dict[str, Any] = json.load(file)
    return entries


def names(language: str, name: str) -> list[str]:
    """A topic's entries in their English order, also where a language lacks some."""
    return list(topic("en", name) or topic(language, name))


def compiled_files(wanted: Iterable[str]) -> dict[str, bytes]:
    """Some languages as a wheel holds them, by path from this folder."""
    return {
        f"{_COMPILED}/{language}/{name}.json": _encoded(topic(language, name))
        for language in wanted
        for name in (LOCALE, *topics(language))
    }


def handed_over(language: str, wanted: Sequence[str]) -> bytes:
    """Some topics of a language, for `take`. English goes with them only if they have a gap."""
    whole = all(topic("en", name).keys() <= topic(language, name).keys() for name in wanted)
    spoken = [language] if whole else [language, "en"]
    return _encoded(
        {each: {name: _in_order(each, name) for name in (LOCALE, *wanted)} for each in spoken}
    )


def _in_order(language: str, name: str) -> dict[str, Any]:
    entries = topic(language, name)
    return {key: entries[key] for key in topic("en", name) if key in entries} | entries


def _encoded(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
