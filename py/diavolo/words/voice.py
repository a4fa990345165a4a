"""The one place where a value becomes a sentence."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from diavolo.words import catalogue
from diavolo.words.message import BadCatalogue, Message, Sayable

_Values = Mapping[str, Any]


class Voice:
    """Speaks one language. It has no state, so any number of voices can share a process.

    Without `own_letters` the ranks are A, J, Q and K, whatever the language's packs carry.
    """

    def __init__(self, language: str, *, own_letters: bool = True) -> None:
        self.language, self.own_letters = language, own_letters

    @staticmethod
    def named(text: str) -> Voice:
        """The voice for a code as people type it: `pl`, `PL` or `pl_PL`."""
        known = catalogue.languages()
        if language := language_among(text, known):
            return Voice(language)
        unknown = Message("input.unknown_language", text=text[:40], languages=known)
        raise BadCatalogue(ENGLISH.say(unknown))

    def say(self, what: Sayable | str, /, **values: object) -> str:
        """Speak a value, or a key of the catalogue with the values that it needs.

        A sentence that lacks any of its pieces is said wholly in English, never in two languages.
        """
        if not isinstance(what, str):
            message = what.message
            what, values = message.key, message.values
        try:
            return self._entry(what, values)
        except KeyError:
            if self.language == ENGLISH.language:
                raise
            return ENGLISH.say(what, **values)

    def plural(self, count: int) -> str:
        """CLDR's category for a whole number: `one`, `few`, `other` and so on."""
        plurals: dict[str, Any] = self._locale["plurals"]
        for category, cases in plurals.items():
            if any(all(_passes(abs(count), *test) for test in tests) for tests in cases):
                return category
        return "other"

    def grouped(self, number: int) -> str:
        return f"{number:,}".replace(",", self._locale["thousands"])

    @property
    def direction(self) -> str:
        """`ltr` or `rtl`."""
        return str(self._locale["direction"])

    @property
    def week(self) -> dict[int, str]:
        """The days' short names in the order of a calendar, by number from Monday's 0."""
        days = ((self._locale["first_weekday"] + nth) % 7 for nth in range(7))
        return {day: self._locale["weekdays"][day] for day in days}

    @property
    def letters(self) -> dict[int, str]:
        """What the ace and the court cards carry, by rank."""
        letters = (
            self.say("cards.letters").split() if self.own_letters else ENGLISH_LETTERS.values()
        )
        return dict(zip(ENGLISH_LETTERS, letters, strict=True))

    @cached_property
    def with_english_letters(self) -> Voice:
        return Voice(self.language, own_letters=False)

    @property
    def has_own_letters(self) -> bool:
        return self.say("cards.letters").split() != [*ENGLISH_LETTERS.values()]

    @property
    def _locale(self) -> dict[str, Any]:
        return catalogue.topic(self.language, catalogue.LOCALE)

    def _entry(self, key: str, values: _Values) -> str:
        topic, _, name = key.partition(".")
        return self._pattern(catalogue.topic(self.language, topic)[name], topic, values)

    def _pattern(self, pattern: str | list[Any], topic: str, values: _Values) -> str:
        if isinstance(pattern, str):
            return pattern
        text = ""
        for part in pattern:
            if type(part) is str:
                text += part
            else:
                value = self._value(part, topic, values)
                piece = self._text(value)
                text += _isolated(piece, part, value) if self._isolates else piece
        return text

    @cached_property
    def _isolates(self) -> bool:
        return self.direction == "rtl"

    def _value(self, expression: str | list[Any], topic: str, values: _Values) -> Any:
        """The compiler's docstring lists the expressions."""
        if isinstance(expression, str):
            return expression
        sign = expression[0]
        if sign == "$":
            return values[expression[1]]
        if sign == "?":
            _, selector, variants, default = expression
            # An option that a sentence didn't give chooses the default.
            given = selector[0] != "$" or selector[1] in values
            key = self._choice(self._value(selector, topic, values), variants) if given else default
            return self._pattern(variants[key if key in variants else default], topic, values)
        if sign == "@":
            _, name, options = expression
            return self._entry(f"{topic}.{name}", values if options is None else options)
        _, function, argument, options = expression
        return self._call(function, self._value(argument, topic, values), options)

    def _choice(self, value: object, variants: _Values) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        key = str(value)
        if key not in variants and isinstance(value, int) and not _PLURALS.isdisjoint(variants):
            return self.plural(value)
        return key

    def _call(self, function: str, value: Any, options: _Values) -> object:
        if function == "CAPITAL":
            return capital(self._text(value))
        if function == "LETTER":
            return self.letters.get(int(value), value)
        if function == "DATE":
            year, month, day = map(int, value.split("-"))
            names = {field: months[month - 1] for field, months in self._locale["months"].items()}
            template = self._locale["dates"][options.get("style", "full")]
            return template.format(y=year, m=month, d=day, **names)
        if function == "NUMBER":
            # As in JavaScript, "min2" groups 10,000 but not 1000.
            grouping = options.get("useGrouping")
            grouped = grouping == "true" or (grouping == "min2" and value >= 10_000)
            return self.grouped(value) if grouped else value
        return self._text(value, "" if function == "NAME" else f".{function.lower()}", options)

    def _text(self, value: Any, attribute: str = "", options: _Values | None = None) -> str:
        if isinstance(value, (str, int)):
            return str(value)
        if isinstance(value, list):
            return self._listing([self._text(item, attribute, options) for item in value])
        message: Message = value.message
        values = {**message.values, **options} if options else message.values
        return self._entry(message.key + attribute, values)

    def _listing(self, items: list[str]) -> str:
        text = "".join(items[:1])
        for at, item in enumerate(items[1:], 2):
            key = "cards.and" if at == len(items) else "cards.comma"
            text = self._entry(key, {"first": text, "last": item})
        return text


ENGLISH = Voice("en")
ENGLISH_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
FUNCTIONS = ("CAPITAL", "DATE", "LETTER", "NAME", "NUMBER")  # any other names an attribute
_RIGHT_TO_LEFT, _FIRST_STRONG, _END_OF_ISOLATE = "\u2067", "\u2068", "\u2069"
_PLURALS = frozenset(("zero", "one", "two", "few", "many"))


def language_among(code: str, languages: Collection[str]) -> str | None:
    """The one that suits a code as people and browsers write it: `PL`, `pl_PL`, or `pt-PT`."""
    code = code.strip().lower().replace("_", "-")
    same = (each for each in languages if each.lower() == code)
    near = (each for each in languages if each.partition("-")[0] == code.partition("-")[0])
    return next(same, None) or next(near, None)


def _isolated(text: str, expression: list[Any], value: object) -> str:
    """In right-to-left text, marks that keep a name or a number in its own order and place.

    A link would take the marks for its own, and K→A has to stay one stretch.
    """
    if expression[0] not in ("$", "()") or expression[1] == "LETTER" or text.startswith("http"):
        return text
    is_outside_text = expression[0] == "$" and isinstance(value, (str, int))
    return (_FIRST_STRONG if is_outside_text else _RIGHT_TO_LEFT) + text + _END_OF_ISOLATE


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _passes(count: int, modulus: int, ranges: list[list[int]], wanted: bool) -> bool:
    number = count % modulus if modulus else count
    return any(low <= number <= high for low, high in ranges) == wanted
