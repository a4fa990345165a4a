"""A position as text, for people."""

from __future__ import annotations

from collections.abc import Iterable

from diavolo.core import Card, Position
from diavolo.words import Voice

_MIN_LABEL_WIDTH = 8


def position_as_text(position: Position, voice: Voice) -> str:
    """One line for each place, with the bottom card first and face-down cards in brackets."""
    left = position.redeals_left
    rows = [(voice.say("cli.stock"), _face_down_text(position.stock))]
    if not position.rules.deals_rows:
        rows += [("w", _face_up_text(position.waste))]
        redeals = "cli.no_limit" if left is None else "cli.redeals_left"
        rows += [(voice.say("cli.redeals"), voice.say(redeals, count=left))]
    rows += [(f"f{n}", _face_up_text(cards)) for n, cards in enumerate(position.foundations, 1)]
    rows += [(f"s{n}", _face_up_text(cards)) for n, cards in enumerate(position.sequences, 1)]
    rows += [
        (f"t{n}", f"{_face_down_text(down)} {_face_up_text(up)}".strip())
        for n, (down, up) in enumerate(position.tableau, 1)
    ]
    label_width = max(_MIN_LABEL_WIDTH, *(len(name) + 1 for name, _ in rows))
    return "\n".join(f"{name:<{label_width}}{cards or '-'}" for name, cards in rows)


def _face_up_text(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def _face_down_text(cards: tuple[Card, ...]) -> str:
    return f"[{_face_up_text(cards)}]" if cards else ""
