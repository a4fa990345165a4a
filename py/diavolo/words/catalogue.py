"""Finds and loads the translated text.

A language is a folder with one Fluent file for each topic. A checkout compiles a file when it is
first needed. An installed wheel has them compiled to JSON. The browser gets a *bundle*: one JSON
text with the language of its page.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

LOCALE_TOPIC = "_locale"  # a generated topic, with the language's plural rules and date formats

_HERE, _COMPILED_FOLDER = os.path.dirname(__file__), "compiled"
IS_COMPILED = os.path.isdir(os.path.join(_HERE, _COMPILED_FOLDER))
_FOLDER = os.path.join(_HERE, _COMPILED_FOLDER) if IS_COMPILED else _HERE
_EXTENSION = ".json" if IS_COMPILED else ".ftl"
_loaded_bundle: dict[str, dict[str, dict[str, Any]]] = {}


def load_bundle(bundle_json: str) -> str:
    """Use only this bundle from now on, and return the code of its main language."""
    by_language: dict[str, Any] = json.loads(bundle_json)
    _loaded_bundle.update(by_language)
    topic.cache_clear()
    return next(iter(by_language))


def languages() -> list[str]:
    folders = (entry.name for entry in os.scandir(_FOLDER) if entry.is_dir())
    return sorted(name for name in folders if name[0].isalpha())


def topics(language: str) -> list[str]:
    files = map(os.path.splitext, os.listdir(os.path.join(_FOLDER, language)))
    return sorted(name for name, suffix in files if suffix == _EXTENSION and name != LOCALE_TOPIC)


@cache
def topic(language: str, name: str) -> dict[str, Any]:
    """A topic's compiled entries by name. It is empty if the language lacks the topic."""
    if _loaded_bundle:
        return _loaded_bundle.get(language, {}).get(name, {})
    if not IS_COMPILED:
        from diavolo.words import locales, stale_entries

        load = stale_entries.up_to_date_entries
        return locales.compile_locale(language) if name == LOCALE_TOPIC else load(language, name)
    path = os.path.join(_FOLDER, language, name + _EXTENSION)
    if not os.path.exists(path):
        return {}
    with open(path, "rb") as file:
        entries: dict[str, Any] = json.load(file)
    return entries


def entry_names(language: str, name: str) -> list[str]:
    """The names of a topic's entries, in the order of the English file."""
    return list(topic("en", name) or topic(language, name))


def compiled_files(codes: Iterable[str]) -> dict[str, bytes]:
    """The JSON files that a wheel holds for these languages, by path from this folder."""
    return {
        f"{_COMPILED_FOLDER}/{language}/{name}.json": to_json(topic(language, name)).encode()
        for language in codes
        for name in (LOCALE_TOPIC, *topics(language))
    }


def bundle(language: str, wanted: Sequence[str]) -> bytes:
    """Some topics of a language, for `load_bundle`. English is added if they lack any entry."""
    complete = all(topic("en", name).keys() <= topic(language, name).keys() for name in wanted)
    included = [language] if complete else [language, "en"]
    names = LOCALE_TOPIC, *wanted
    entries = {code: {name: _in_english_order(code, name) for name in names} for code in included}
    return to_json(entries).encode()


def _in_english_order(language: str, name: str) -> dict[str, Any]:
    entries = topic(language, name)
    return {key: entries[key] for key in topic("en", name) if key in entries} | entries


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
