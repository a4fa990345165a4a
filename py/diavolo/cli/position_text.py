"""A position as text, for people."""

from __future__ import annotations

from collections.abc import Iterable

from diavolo.core import Card, Position
from diavolo.words import Voice

_MARGIN = 8  # or more, where a language has longer names


def position_as_text(position: Position, voice: Voice) -> str:
    """One place a line, bottom card first. Face-down cards are in brackets."""
    left = position.redeals_left
    rows = [(voice.say("cli.stock"), _face_down(position.stock))]
    if not position.rules.deals_rows:
        rows += [("w", _face_up(position.waste))]
        redeals = "cli.no_limit" if left is None else "cli.redeals_left"
        rows += [(voice.say("cli.redeals"), voice.say(redeals, count=left))]
    rows += [(f"f{n}", _face_up(cards)) for n, cards in enumerate(position.foundations, 1)]
    rows += [(f"s{n}", _face_up(cards)) for n, cards in enumerate(position.sequences, 1)]
    rows += [
        (f"t{n}", f"{_face_down(down)} {_face_up(up)}".strip())
        for n, (down, up) in enumerate(position.tableau, 1)
    ]
    margin = max(_MARGIN, *(len(name) + 1 for name, _ in rows))
    return "\n".join(f"{name:<{margin}}{cards or '-'}" for name, cards in rows)


def _face_up(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def _face_down(cards: tuple[Card, ...]) -> str:
    return f"[{_face_up(cards)}]" if cards else ""
