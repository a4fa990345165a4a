"""Works a corrected card back into an entered table's start, so that its moves are kept."""

from __future__ import annotations

from collections.abc import Iterator

from diavolo.app.modes.position.draft import Slot, draft_of, slot_cards, with_card
from diavolo.app.modes.position.turned_cards import HiddenCard, with_hidden_card
from diavolo.core import BadInput, Card, Position
from diavolo.core.moves import TABLEAU
from diavolo.formats.entered_table import EnteredTable


def corrected_table(table: EnteredTable, edited: Position) -> EnteredTable | None:
    """The table whose moves lead to `edited`, if changing one card of its start gives that."""
    reached = _reached(table)
    changes = {
        (old, new)
        for place in edited.places()
        for old, new in zip(slot_cards(reached, place), slot_cards(edited, place), strict=False)
        if old != new
    }
    starts = [table.start]
    for old, new in changes:
        starts += _with_one_copy_replaced(table.start, old, new)
    for start in starts:
        try:
            if _reached(table._replace(start=start)) == edited:
                return table._replace(start=start)
        except BadInput:
            continue  # with that copy changed, the table is impossible or a move is illegal
    return None


def _reached(table: EnteredTable) -> Position:
    return draft_of(table.starting_game().replay(table.moves).position)


def _with_one_copy_replaced(start: Position, old: Card, new: Card) -> Iterator[Position]:
    for place in start.places():
        for at, card in enumerate(slot_cards(start, place)):
            if card == old:
                yield with_card(start, Slot(place, at), new)
        for at, card in enumerate(start.tableau[place.slot].down if place.kind == TABLEAU else ()):
            if card == old:
                yield with_hidden_card(start, HiddenCard(place, at, place), new)
