"""What can be wrong with input. Each error holds its cause as a value, for a `Voice` to say."""

from __future__ import annotations

from diavolo.words import ENGLISH, Message, Sayable


class BadInput(ValueError):
    """Any input that is refused. `str(error)` is English; `voice.say(error)` is any language."""

    def __init__(self, cause: Sayable) -> None:
        super().__init__(cause)
        self.cause = cause

    @property
    def message(self) -> Message:
        return self.cause.message

    def __str__(self) -> str:
        return ENGLISH.say(self)


class BadNotation(BadInput):
    """A card, move, game, deal number or record that can't be read."""


class BadPosition(BadInput):
    """A position that can be read, but that no game could reach."""


class IllegalMove(BadInput):
    """A move that can be read, but that the rules forbid here."""


class UnknownCard(BadInput):
    """A move or a question that needs a card which the position gives only as `?`."""
