"""A position as text, for people. `diavolo.formats` reads it back."""

from __future__ import annotations

from typing import Protocol

from diavolo.core.cards import Cards
from diavolo.core.moves import STOCK, TABLEAU, WASTE, Place
from diavolo.core.rules import Rules
from diavolo.words import Voice

GAME_LABEL = "game"  # the same in every language, like the names of the places
_MIN_LABEL_WIDTH = 8


class PrintablePosition(Protocol):
    @property
    def rules(self) -> Rules: ...
    @property
    def tableau(self) -> tuple[tuple[Cards, Cards], ...]: ...
    @property
    def stock(self) -> Cards: ...
    @property
    def redeals_left(self) -> int | None: ...
    def places(self) -> tuple[Place, ...]: ...
    def face_up(self, place: Place) -> Cards: ...


def position_as_text(position: PrintablePosition, voice: Voice) -> str:
    """One line for each place, with the bottom card first and face-down cards in brackets."""
    rows, left = [(GAME_LABEL, position.rules.public_id)], position.redeals_left
    for place in position.places():
        if place == STOCK:
            rows.append((voice.say("cli.stock"), _pile_text(position.stock, ())))
        elif place.kind == TABLEAU:
            rows.append((str(place), _pile_text(*position.tableau[place.slot])))
        else:
            rows.append((str(place), _pile_text((), position.face_up(place))))
        if place == WASTE:
            redeals = "cli.no_limit" if left is None else "cli.redeals_left"
            rows.append((voice.say("cli.redeals"), voice.say(redeals, count=left)))
    label_width = max(_MIN_LABEL_WIDTH, *(len(name) + 1 for name, _ in rows))
    return "\n".join(f"{name:<{label_width}}{text}" for name, text in rows)


def _pile_text(down: Cards, up: Cards) -> str:
    face_down = [f"[{' '.join(map(str, down))}]"] if down else []
    return " ".join([*face_down, *map(str, up)]) or "-"
