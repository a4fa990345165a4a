"""Extracts plural rules and formats from Unicode's CLDR. Only a checkout uses this."""

from __future__ import annotations

from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.dates import parse_pattern, tokenize_pattern
from babel.numbers import get_group_symbol

_LOCALE_OVERRIDES = {"en": "en_GB"}  # the English here is British
_MAX_WEEKDAY_LENGTH = 4  # the most letters that fit above a calendar's column


def compile_locale(language: str) -> dict[str, Any]:
    """A language that CLDR doesn't know gets the data of English."""
    try:
        locale = Locale.parse(_LOCALE_OVERRIDES.get(language, language).replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        locale = Locale.parse(_LOCALE_OVERRIDES["en"])
    # The first day of the week is that of the country where the language is most used.
    country = locale.territory or get_global("likely_subtags").get(locale.language, "")[-2:]
    weekdays = locale.days["stand-alone"]
    narrow = max(map(len, weekdays["short"].values())) > _MAX_WEEKDAY_LENGTH
    skeletons = locale.datetime_skeletons
    return {
        "plurals": {name: _plural_tests(rule) for name, rule in locale.plural_form.abstract},
        "thousands": get_group_symbol(locale),
        "direction": locale.text_direction,
        "first_weekday": _first_weekday(locale, country),
        "weekdays": [weekdays["narrow" if narrow else "short"][day] for day in range(7)],
        "months": {
            field: [locale.months[context]["wide"][month] for month in range(1, 13)]
            for field, context in (("M", "format"), ("L", "stand-alone"))
        },
        "dates": {
            "full": _date_template(locale.date_formats["long"]),
            "day": _date_template(skeletons["MMMMd"]),
            "month": _date_template(skeletons["yMMMM"]),
        },
    }


def _first_weekday(locale: Locale, country: str) -> int:
    try:
        return Locale(locale.language, country).first_week_day
    except UnknownLocaleError:
        return locale.first_week_day


def _date_template(pattern: Any) -> str:
    """A date pattern for `str.format`. d, m and y are numbers; M is the month's name inside a date,
    and L is its name on its own."""
    text = ""
    for kind, value in tokenize_pattern(parse_pattern(pattern).pattern):
        if kind == "chars":
            text += str(value)
        else:
            field, width = value[0], int(value[1])
            text += "{m}" if field in "ML" and width <= len("MM") else f"{{{field}}}"
    return text


def _plural_tests(rule: tuple[str, Any], wanted: bool = True) -> list[list[object]]:
    """A plural rule for whole numbers: alternatives, each a list of tests that must all hold.

    A test is `[modulus or 0, ranges, whether the number must be in them]`.
    """
    operator, operands = rule
    if operator == "or":
        return _plural_tests(operands[0]) + _plural_tests(operands[1])
    if operator == "and":
        lefts, rights = map(_plural_tests, operands)
        return [left + right for left in lefts for right in rights]
    if operator == "not":
        return _plural_tests(operands[0], wanted=False)
    _, (operand, inner), (_, bounds) = operands
    ranges = [[low[1][0], high[1][0]] for low, high in bounds]
    operand, modulus = (inner[0][0], inner[1][1][0]) if operand == "mod" else (operand, 0)
    if operand in "ni":
        return [[[modulus, ranges, wanted]]]
    # The other operands count decimals and exponents, so they are 0.
    return [[]] if any(low == 0 for low, _ in ranges) == wanted else []
