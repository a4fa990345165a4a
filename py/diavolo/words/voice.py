"""Turns messages and facts into sentences. No other module does."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from diavolo.words import catalogue
from diavolo.words.message import BadCatalogue, Message, Sayable

_Values = Mapping[str, Any]


class Voice:
    """Formats messages in one language. It has no state, so a process can have any number.

    If `own_letters` is false, the ranks are A, J, Q and K even where the language has others.
    """

    def __init__(self, language: str, *, own_letters: bool = True) -> None:
        self.language, self.own_letters = language, own_letters

    @staticmethod
    def named(text: str) -> Voice:
        """The voice for a code as people type it: `pl`, `PL` or `pl_PL`."""
        known = catalogue.languages()
        if language := match_language(text, known):
            return Voice(language)
        unknown = Message("input.unknown_language", text=text[:40], languages=known)
        raise BadCatalogue(ENGLISH.say(unknown))

    def say(self, what: Sayable | str, /, **values: object) -> str:
        """The text for a `Sayable`, or for a key of the catalogue and its values.

        If any piece of a sentence is not translated, the whole sentence is said in English.
        """
        if not isinstance(what, str):
            message = what.message
            what, values = message.key, message.values
        try:
            return self._format_entry(what, values)
        except KeyError:
            if self.language == ENGLISH.language:
                raise
            return ENGLISH.say(what, **values)

    def plural_category(self, count: int) -> str:
        """CLDR's category for a whole number: `one`, `few`, `other` and so on."""
        plurals: dict[str, Any] = self._locale["plurals"]
        for category, cases in plurals.items():
            if any(all(_plural_test(abs(count), *test) for test in tests) for tests in cases):
                return category
        return "other"

    def format_number(self, number: int) -> str:
        return f"{number:,}".replace(",", self._locale["thousands"])

    @property
    def direction(self) -> str:
        """`ltr` or `rtl`."""
        return str(self._locale["direction"])

    @property
    def weekday_names(self) -> dict[int, str]:
        """The days' short names in the order of a calendar. Monday has the key 0."""
        days = ((self._locale["first_weekday"] + nth) % 7 for nth in range(7))
        return {day: self._locale["weekdays"][day] for day in days}

    @property
    def rank_letters(self) -> dict[int, str]:
        """The letters on the ace and the court cards, by rank."""
        if not self.own_letters:
            return ENGLISH_LETTERS
        return dict(zip(ENGLISH_LETTERS, self.say("cards.letters").split(), strict=True))

    @cached_property
    def with_english_letters(self) -> Voice:
        return Voice(self.language, own_letters=False)

    @property
    def has_own_letters(self) -> bool:
        return self.say("cards.letters").split() != [*ENGLISH_LETTERS.values()]

    @property
    def _locale(self) -> dict[str, Any]:
        return catalogue.topic(self.language, catalogue.LOCALE_TOPIC)

    def _format_entry(self, key: str, values: _Values) -> str:
        topic, _, name = key.partition(".")
        return self._format_pattern(catalogue.topic(self.language, topic)[name], topic, values)

    def _format_pattern(self, pattern: str | list[Any], topic: str, values: _Values) -> str:
        if isinstance(pattern, str):
            return pattern
        text = ""
        for part in pattern:
            if type(part) is str:
                text += part
            else:
                value = self._evaluate(part, topic, values)
                piece = self._format_value(value)
                text += _isolated(piece, part, value) if self._is_right_to_left else piece
        return text

    @cached_property
    def _is_right_to_left(self) -> bool:
        return self.direction == "rtl"

    def _evaluate(self, expression: str | list[Any], topic: str, values: _Values) -> Any:
        """`compiler.py` lists the kinds of expression."""
        if isinstance(expression, str):
            return expression
        kind = expression[0]
        if kind == "$":
            return values[expression[1]]
        if kind == "?":
            _, selector, variants, default = expression
            # If the caller didn't give the selector's variable, the default variant is used.
            key = default
            if selector[0] != "$" or selector[1] in values:
                key = self._variant_key(self._evaluate(selector, topic, values), variants)
            return self._format_pattern(variants.get(key, variants[default]), topic, values)
        if kind == "@":
            _, name, options = expression
            return self._format_entry(f"{topic}.{name}", values if options is None else options)
        _, function, argument, options = expression
        return self._call_function(function, self._evaluate(argument, topic, values), options)

    def _variant_key(self, value: object, variants: _Values) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int) and not PLURAL_CATEGORIES.isdisjoint(variants):
            return str(value) if str(value) in variants else self.plural_category(value)
        return str(value)

    def _call_function(self, function: str, value: Any, options: _Values) -> object:
        if function == "CAPITAL":
            return capital(self._format_value(value))
        if function == "LETTER":
            return self.rank_letters.get(int(value), value)
        if function == "DATE":
            year, month, day = map(int, value.split("-"))
            names = {field: months[month - 1] for field, months in self._locale["months"].items()}
            template = self._locale["dates"][options.get("style", "full")]
            return template.format(y=year, m=month, d=day, **names)
        if function == "NUMBER":
            # As in JavaScript, "min2" groups 10,000 but not 1000.
            grouping = options.get("useGrouping")
            grouped = grouping == "true" or (grouping == "min2" and value >= 10_000)
            return self.format_number(value) if grouped else value
        attribute = "" if function == "NAME" else f".{function.lower()}"
        return self._format_value(value, attribute, options)

    def _format_value(self, value: Any, attribute: str = "", options: _Values | None = None) -> str:
        if isinstance(value, (str, int)):
            return str(value)
        if isinstance(value, list):
            items = [self._format_value(item, attribute, options) for item in value]
            return self._format_list(items)
        message: Message = value.message
        values = {**message.values, **options} if options else message.values
        return self._format_entry(message.key + attribute, values)

    def _format_list(self, items: list[str]) -> str:
        text = "".join(items[:1])
        for at, item in enumerate(items[1:], 2):
            key = "cards.and" if at == len(items) else "cards.comma"
            text = self._format_entry(key, {"first": text, "last": item})
        return text


ENGLISH = Voice("en")
ENGLISH_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
FUNCTIONS = ("CAPITAL", "DATE", "LETTER", "NAME", "NUMBER")  # any other name reads an attribute
_RIGHT_TO_LEFT, _FIRST_STRONG, _END_OF_ISOLATE = "\u2067", "\u2068", "\u2069"
PLURAL_CATEGORIES = frozenset(("zero", "one", "two", "few", "many"))  # all but "other"


def match_language(code: str, languages: Collection[str]) -> str | None:
    """The language that best matches a code such as `PL`, `pl_PL` or `pt-PT`."""
    code = code.strip().lower().replace("_", "-")
    same = (each for each in languages if each.lower() == code)
    near = (each for each in languages if each.partition("-")[0] == code.partition("-")[0])
    return next(same, None) or next(near, None)


def _isolated(text: str, expression: list[Any], value: object) -> str:
    """Wrap a name or a number in Unicode isolates, so that right-to-left text can't reorder it.

    A link is left bare, or the isolates would become part of it. So is a rank's letter, because K→A
    must stay one left-to-right piece.
    """
    if expression[0] not in ("$", "()") or expression[1] == "LETTER" or text.startswith("http"):
        return text
    is_untranslated = expression[0] == "$" and isinstance(value, (str, int))
    return (_FIRST_STRONG if is_untranslated else _RIGHT_TO_LEFT) + text + _END_OF_ISOLATE


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _plural_test(count: int, modulus: int, ranges: list[list[int]], wanted: bool) -> bool:
    number = count % modulus if modulus else count
    return any(low <= number <= high for low, high in ranges) == wanted
