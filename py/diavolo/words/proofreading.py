"""Hold a translation against the English. No wheel needs this."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from diavolo.words import freshness
from diavolo.words.freshness import SOURCE
from diavolo.words.voice import FUNCTIONS, Voice

_CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
_COUNTS = range(1000)  # every category that a count at a card table can fall in


class Finding(NamedTuple):
    key: str
    what: str
    is_fault: bool = True  # else the entry is said in English


def findings(language: str) -> list[Finding]:
    english, own = freshness.entries(SOURCE), freshness.entries(language)
    found = [Finding(key, "missing", False) for key in english if key not in own]
    stale = [key for key in own if key in english and freshness.is_stale(language, key)]
    found += [Finding(key, "its English has changed", False) for key in stale]
    return found + faults(language, own, english, stale)


def faults(
    language: str, own: Mapping[str, Any], english: Mapping[str, Any], stale: list[str]
) -> list[Finding]:
    """A language may add entries and attributes of its own, so long as others use them."""
    known = [key for key in own if key in english]
    attributes = {f".{part[1].lower()}" for key in own for part in _parts(own[key], "()")}
    roots = known + [key for key in own if key.endswith(tuple(attributes))]
    used = {reached for key in roots for reached in _reach(key, own)}
    found = [Finding(key, "unknown key") for key in own if key not in used]
    options, english_options = _options(own), _options(english)
    for key in own:
        if key not in stale:
            found += [Finding(key, what) for what in _of_itself(language, key, own)]
    for key in known:
        if key not in stale:
            has, needs = _variables(key, own), _variables(key, english)
            missing = needs.needed - has.all - english_options
            found += [Finding(key, f"missing placeholder ${name}") for name in sorted(missing)]
            unknown = has.shown - needs.all - options - _NOUN_FACTS.get(key.split(".")[0], set())
            found += [Finding(key, f"unknown placeholder ${name}") for name in sorted(unknown)]
    return found


# A noun is handed all that there is to know of it, whatever English makes use of.
_NOUN_FACTS = {"cards": {"rank", "suit", "colour"}}


def _of_itself(language: str, key: str, own: Mapping[str, Any]) -> Iterator[str]:
    topic = key.partition(".")[0]
    for _, name, _ in _parts(own[key], "@"):
        if f"{topic}.{name}" not in own:
            yield f"unknown key {name}"
    for _, function, _, _ in _parts(own[key], "()"):
        attribute = f".{function.lower()}"
        if function not in FUNCTIONS and not any(other.endswith(attribute) for other in own):
            yield f"unknown function {function}"
    for _, _, variants, _ in _parts(own[key], "?"):
        if _counts(variants):
            forms = _forms(language)
            lacking = [form for form in forms if not _covers(variants, form, forms[form])]
            # Where no whole number is "other", that key stands for one form more.
            spare = "other" in variants and "other" not in forms
            yield from (f"missing plural form [{form}]" for form in lacking[spare:])


def _counts(variants: Mapping[str, Any]) -> bool:
    return not (_CATEGORIES - {"other"}).isdisjoint(variants)


def _covers(variants: Mapping[str, Any], form: str, counts: list[int]) -> bool:
    return form in variants or all(str(count) in variants for count in counts)


@cache
def _forms(language: str) -> dict[str, list[int]]:
    forms: dict[str, list[int]] = {}
    for count in _COUNTS:
        forms.setdefault(Voice(language).plural(count), []).append(count)
    return forms


class _Variables(NamedTuple):
    all: set[str]
    shown: set[str]
    needed: set[str]  # shown, or choosing between things to say


def _variables(key: str, entries: Mapping[str, Any]) -> _Variables:
    patterns = [entries[reached] for reached in _reach(key, entries)]
    named = [name for _, name in _parts(patterns, "$")]
    shown, chosen = list(named), set()
    for _, selector, variants, _ in _parts(patterns, "?"):
        for _, name in _parts(selector, "$"):
            shown.remove(name)
            if selector[0] == "$" and not _counts(variants):
                chosen.add(name)
    return _Variables(set(named), set(shown), {*shown, *chosen})


def _options(entries: Mapping[str, Any]) -> set[str]:
    """The names under which one entry hands a value to another."""
    calls = [*_parts([*entries.values()], "()"), *_parts([*entries.values()], "@")]
    return {name for call in calls for name in call[-1] or ()}


def _reach(key: str, entries: Mapping[str, Any]) -> list[str]:
    """An entry, and all that it refers to."""
    found, topic = [key], key.partition(".")[0]
    for each in found:
        named = {f"{topic}.{name}" for _, name, _ in _parts(entries[each], "@")}
        found += sorted(name for name in named if name in entries and name not in found)
    return found


def _parts(pattern: Any, sign: str) -> Iterator[list[Any]]:
    """The expressions of one kind, at any depth. The compiler's docstring lists the kinds."""
    if isinstance(pattern, dict):
        pattern = [*pattern.values()]
    if isinstance(pattern, list):
        if pattern[:1] == [sign] and len(pattern) == _LENGTHS[sign] and _is_named(pattern):
            yield pattern
        for part in pattern:
            yield from _parts(part, sign)


def _is_named(expression: list[Any]) -> bool:
    """Tells an expression from a sentence that happens to begin with its sign."""
    return isinstance(expression[2] if expression[0] == "?" else expression[1], (str, dict))


_LENGTHS = {"$": 2, "@": 3, "()": 4, "?": 4}
