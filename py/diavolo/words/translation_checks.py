"""Checks a translation against the English. Only a checkout uses this."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from diavolo.words.stale_entries import SOURCE_LANGUAGE, all_entries, is_stale
from diavolo.words.voice import FUNCTIONS, PLURAL_CATEGORIES, Voice

_SAMPLE_COUNTS = range(1000)  # these reach every plural category that a count in the game can have
_EXPRESSION_LENGTHS = {"$": 2, "@": 3, "()": 4, "?": 4}


class Problem(NamedTuple):
    key: str
    description: str
    is_error: bool = True  # if false, the English entry is shown instead


def find_problems(language: str) -> list[Problem]:
    english, own = all_entries(SOURCE_LANGUAGE), all_entries(language)
    found = [Problem(key, "missing", False) for key in english if key not in own]
    stale = [key for key in own if key in english and is_stale(language, key)]
    found += [Problem(key, "its English has changed", False) for key in stale]
    return found + find_errors(language, own, english, stale)


def find_errors(
    language: str, own: Mapping[str, Any], english: Mapping[str, Any], stale: list[str]
) -> list[Problem]:
    """A language may add entries and attributes of its own, but only if something uses them."""
    known = [key for key in own if key in english]
    attributes = {f".{part[1].lower()}" for key in own for part in _expressions(own[key], "()")}
    roots = known + [key for key in own if key.endswith(tuple(attributes))]
    used = {reached for key in roots for reached in _reachable_keys(key, own)}
    found = [Problem(key, "unknown key") for key in own if key not in used]
    options, english_options = _option_names(own), _option_names(english)
    for key in own:
        if key not in stale:
            found += [Problem(key, error) for error in _entry_errors(language, key, own)]
    for key in known:
        if key not in stale:
            has, needs = _variables(key, own), _variables(key, english)
            missing = needs.needed - has.all - english_options
            found += [Problem(key, f"missing placeholder ${name}") for name in sorted(missing)]
            unknown = (
                has.shown
                - needs.all
                - options
                - _VARIABLES_ALWAYS_GIVEN.get(key.split(".")[0], set())
            )
            found += [Problem(key, f"unknown placeholder ${name}") for name in sorted(unknown)]
    return found


# Entries of these topics are given these variables even where English doesn't use them.
_VARIABLES_ALWAYS_GIVEN = {"cards": {"rank", "suit", "colour"}}


def _entry_errors(language: str, key: str, own: Mapping[str, Any]) -> Iterator[str]:
    """The errors in an entry that can be found without the English."""
    topic = key.partition(".")[0]
    for _, name, _ in _expressions(own[key], "@"):
        if f"{topic}.{name}" not in own:
            yield f"unknown key {name}"
    for _, function, _, _ in _expressions(own[key], "()"):
        attribute = f".{function.lower()}"
        if function not in FUNCTIONS and not any(other.endswith(attribute) for other in own):
            yield f"unknown function {function}"
    for _, _, variants, _ in _expressions(own[key], "?"):
        if _is_plural_choice(variants):
            forms = _counts_by_plural_form(language)
            lacking = [form for form in forms if not _has_form(variants, form, forms[form])]
            # If no whole number is in the category "other", that key can stand for a missing form.
            spare = "other" in variants and "other" not in forms
            yield from (f"missing plural form [{form}]" for form in lacking[spare:])


def _is_plural_choice(variants: Mapping[str, Any]) -> bool:
    return not PLURAL_CATEGORIES.isdisjoint(variants)


def _has_form(variants: Mapping[str, Any], form: str, counts: list[int]) -> bool:
    return form in variants or all(str(count) in variants for count in counts)


@cache
def _counts_by_plural_form(language: str) -> dict[str, list[int]]:
    forms: dict[str, list[int]] = {}
    for count in _SAMPLE_COUNTS:
        forms.setdefault(Voice(language).plural_category(count), []).append(count)
    return forms


class _Variables(NamedTuple):
    all: set[str]
    shown: set[str]
    needed: set[str]  # those that are shown, or that select a variant other than a plural form


def _variables(key: str, entries: Mapping[str, Any]) -> _Variables:
    patterns = [entries[reached] for reached in _reachable_keys(key, entries)]
    named = [name for _, name in _expressions(patterns, "$")]
    shown, chosen = list(named), set()
    for _, selector, variants, _ in _expressions(patterns, "?"):
        for _, name in _expressions(selector, "$"):
            shown.remove(name)
            if selector[0] == "$" and not _is_plural_choice(variants):
                chosen.add(name)
    return _Variables(set(named), set(shown), {*shown, *chosen})


def _option_names(entries: Mapping[str, Any]) -> set[str]:
    """The names of the options that one entry passes to another."""
    calls = [*_expressions([*entries.values()], "()"), *_expressions([*entries.values()], "@")]
    return {name for call in calls for name in call[-1] or ()}


def _reachable_keys(key: str, entries: Mapping[str, Any]) -> list[str]:
    """An entry's key, and the keys of all the entries that it refers to, directly or not."""
    found, topic = [key], key.partition(".")[0]
    for each in found:
        named = {f"{topic}.{name}" for _, name, _ in _expressions(entries[each], "@")}
        found += sorted(name for name in named if name in entries and name not in found)
    return found


def _expressions(pattern: Any, kind: str) -> Iterator[list[Any]]:
    """The expressions of one kind, at any depth. `compiler.py` lists the kinds."""
    if isinstance(pattern, dict):
        pattern = [*pattern.values()]
    if isinstance(pattern, list):
        if pattern[:1] == [kind] and _is_expression(pattern):
            yield pattern
        for part in pattern:
            yield from _expressions(part, kind)


def _is_expression(expression: list[Any]) -> bool:
    """Tells an expression from a sentence whose first piece happens to be `$`, `@` or `?`."""
    if len(expression) != _EXPRESSION_LENGTHS[expression[0]]:
        return False
    return isinstance(expression[2] if expression[0] == "?" else expression[1], (str, dict))
