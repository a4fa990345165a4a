"""Reads each value of a `[rules.ID]` table by itself. `checks.py` compares them."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any, get_args, get_type_hints

from diavolo.core.cards import SUITS
from diavolo.core.rules import Rules
from diavolo.site.toml_files import parse_choice, parse_short_text, parse_text, wrong_type

# These are the most that the table can draw on a phone.
MAX_DECKS, MAX_PILES, MAX_CELLS, MAX_DRAW, MAX_NAME_LENGTH = 2, 13, 8, 5, 40
MAX_REDEALS = 99


def policy_values() -> dict[str, tuple[object, ...]]:
    """The fields of `Rules` that are a switch or a choice of words, each with all its values."""
    return {
        name: (True, False) if kind is bool else get_args(kind)
        for name, kind in get_type_hints(Rules).items()
        if kind is bool or any(isinstance(value, str) for value in get_args(kind))
    }


def parse_value(key: str, value: object) -> Any:
    if key not in _PARSERS:
        raise ValueError(f"there is no such key; choose from {', '.join(_PARSERS)}")
    return _PARSERS[key](value)


def _name(value: object) -> str:
    name = parse_short_text(value, MAX_NAME_LENGTH)
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise ValueError("the text holds a control character")
    return name


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong_type("true or false, without quotes", value)
    return value


def _number(least: int, most: int, value: object) -> int:
    if type(value) is not int:
        raise wrong_type("a whole number, without quotes", value)
    if not least <= value <= most:
        raise ValueError(f"the table takes from {least} to {most}, not {value}")
    return value


def _number_for_each_pile(value: object) -> tuple[int, ...]:
    expected = "a list with a number of cards for each pile, such as [1, 2, 3]"
    if not isinstance(value, list):
        raise wrong_type(expected, value)
    for each in value:
        if type(each) is not int or each < 0:
            raise wrong_type(expected, each)
    if not 1 <= len(value) <= MAX_PILES:
        raise ValueError(f"the table takes from 1 to {MAX_PILES} piles, not {len(value)}")
    return tuple(value)


def _redeals(value: object) -> int | None:
    if isinstance(value, str) and value.strip().lower() == "unlimited":
        return None
    if type(value) is not int or not 0 <= value <= MAX_REDEALS:
        raise wrong_type(f'a whole number from 0 to {MAX_REDEALS}, or "unlimited"', value)
    return value


def _suits(value: object) -> str:
    letters = sorted("".join(parse_text(value).upper().replace(",", " ").split()))
    if not set(letters) <= set(SUITS) or len(set(letters)) < len(letters):
        raise ValueError(f'write each suit once, as a letter from {SUITS}, such as "HS"')
    if not letters or len(SUITS) % len(letters):
        raise ValueError(f"a deck has 1, 2 or 4 suits, not {len(letters)}")
    return "".join(letters)


_PARSERS: dict[str, Callable[[object], Any]] = {
    "name": _name,
    "like": parse_text,
    "decks": partial(_number, 1, MAX_DECKS),
    "suits": _suits,
    "piles": _number_for_each_pile,
    "face_down": _number_for_each_pile,
    "cells": partial(_number, 0, MAX_CELLS),
    "foundations": partial(_number, 0, MAX_DECKS * len(SUITS)),
    "sequences": partial(_number, 0, MAX_DECKS * len(SUITS)),
    "draw": partial(_number, 1, MAX_DRAW),
    "redeals": _redeals,
    **{
        name: _switch if True in values else partial(parse_choice, choices=[*map(str, values)])
        for name, values in policy_values().items()
    },
}
