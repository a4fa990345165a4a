"""What CLDR knows of a language, as the plain data that a `Voice` reads. No wheel needs this."""

from __future__ import annotations

from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.dates import parse_pattern, tokenize_pattern
from babel.numbers import get_group_symbol

_HOMES = {"en": "en_GB"}  # the English here is British
_LONGEST_WEEKDAY = 4  # letters over a calendar's column


def compile_locale(language: str) -> dict[str, Any]:
    """A language that CLDR doesn't know counts as English does."""
    try:
        locale = Locale.parse(_HOMES.get(language, language).replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        locale = Locale.parse(_HOMES["en"])
    # A week begins where the language's likeliest country says.
    country = locale.territory or get_global("likely_subtags").get(locale.language, "")[-2:]
    weekdays = locale.days["stand-alone"]
    narrow = max(map(len, weekdays["short"].values())) > _LONGEST_WEEKDAY
    skeletons = locale.datetime_skeletons
    return {
        "plurals": {category: _cases(rule) for category, rule in locale.plural_form.abstract},
        "thousands": get_group_symbol(locale),
        "direction": locale.text_direction,
        "first_weekday": _first_weekday(locale, country),
        "weekdays": [weekdays["narrow" if narrow else "short"][day] for day in range(7)],
        "months": {
            field: [locale.months[context]["wide"][month] for month in range(1, 13)]
            for field, context in (("M", "format"), ("L", "stand-alone"))
        },
        "dates": {
            "full": _template(locale.date_formats["long"]),
            "day": _template(skeletons["MMMMd"]),
            "month": _template(skeletons["yMMMM"]),
        },
    }


def _first_weekday(locale: Locale, country: str) -> int:
    try:
        return Locale(locale.language, country).first_week_day
    except UnknownLocaleError:
        return locale.first_week_day


def _template(pattern: Any) -> str:
    """For `str.format`: d, m and y are numbers, and M and L are the month's two names."""
    text = ""
    for kind, value in tokenize_pattern(parse_pattern(pattern).pattern):
        if kind == "chars":
            text += str(value)
        else:
            field, width = value[0], int(value[1])
            text += "{m}" if field in "ML" and width <= len("MM") else f"{{{field}}}"
    return text


def _cases(rule: tuple[str, Any], wanted: bool = True) -> list[list[object]]:
    """A plural rule for whole numbers: alternatives, each a list of tests that must all hold.

    A test is `[modulus or 0, ranges, whether the number must be in them]`.
    """
    operator, operands = rule
    if operator == "or":
        return _cases(operands[0]) + _cases(operands[1])
    if operator == "and":
        return [left + right for left in _cases(operands[0]) for right in _cases(operands[1])]
    if operator == "not":
        return _cases(operands[0], wanted=False)
    _, (operand, inner), (_, bounds) = operands
    ranges = [[low[1][0], high[1][0]] for low, high in bounds]
    operand, modulus = (inner[0][0], inner[1][1][0]) if operand == "mod" else (operand, 0)
    if operand in "ni":
        return [[[modulus, ranges, wanted]]]
    # The other operands count decimals and exponents, so they are 0.
    return [[]] if any(low == 0 for low, _ in ranges) == wanted else []
