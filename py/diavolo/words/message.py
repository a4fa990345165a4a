"""Messages and facts: what there is to say, independent of any language."""

from __future__ import annotations

import json
from typing import Any, ClassVar, NoReturn, Protocol, dataclass_transform


class BadCatalogue(ValueError):
    """The language doesn't exist, or one of its Fluent files can't be compiled."""


class Sayable(Protocol):
    """Anything that a `Voice` can say: a message, a fact, or a noun such as a card."""

    @property
    def message(self) -> Message: ...

    def __hash__(self) -> int: ...


class Message:
    """A key of the catalogue, `topic.entry`, and the values for its placeholders.

    A value is a number, a bool, untranslated text, anything `Sayable`, or a list of those.
    """

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    @property
    def message(self) -> Message:
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        # Other values, such as lists, may have no hash. These are enough to make collisions rare.
        hashable = [each for each in self.values.values() if isinstance(each, (int, Message))]
        return hash((self.key, frozenset(hashable)))

    def __repr__(self) -> str:
        return f"Message({', '.join([repr(self.key), *_keyword_reprs(self.values)])})"


@dataclass_transform(frozen_default=True)
class Fact:
    """A message with a type of its own: `class OnlyTop(Fact, key="rules.only_top"): place: Place`.

    It behaves like a frozen dataclass. Real dataclasses would slow the page's start by a
    millisecond each.
    """

    key: ClassVar[str]
    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, key: str = "") -> None:
        if key:
            cls.key = key
        fields = (*cls.__match_args__, *cls.__annotations__)
        cls.__match_args__ = tuple(dict.fromkeys(fields))  # type: ignore[misc]

    def __init__(self, *values: object, **named: object) -> None:
        fields = self.__match_args__
        named.update(zip(fields[: len(values)], values, strict=True))
        for name in fields:
            vars(self)[name] = named.pop(name) if name in named else getattr(self, name)
        if named:
            raise TypeError(f"{type(self).__name__} has no field {next(iter(named))}")

    @property
    def message(self) -> Message:
        return Message(self.key, **vars(self))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"A {type(self).__name__} can't be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(_keyword_reprs(vars(self)))})"


def _keyword_reprs(values: dict[str, Any]) -> list[str]:
    return [f"{name}={value!r}" for name, value in values.items()]


def quoted(value: object, limit: int = 40) -> Message | str:
    """Untrusted input, made short and printable so that a message can show it."""
    if isinstance(value, (list, dict)):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, int) and value.bit_length() > 4 * limit:
        return Message("input.huge_number")
    text = value if isinstance(value, str) else json.dumps(value, default=str)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    return Message("input.quoted", text=shown + ("…" if len(text) > limit else ""))
