"""Describes a table that is being entered as the editor's rows, with each fault in its own row."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from typing import TYPE_CHECKING

from diavolo.app.modes.position import draft as drafts
from diavolo.app.modes.position.card_picker import editor_button
from diavolo.app.modes.position.draft import Slot
from diavolo.core import Position
from diavolo.core.cards import UNKNOWN
from diavolo.core.moves import STOCK, TABLEAU, Place
from diavolo.words import Voice, capital

if TYPE_CHECKING:
    from diavolo.app.protocol.editor import EditorButton, EditorRow
    from diavolo.app.protocol.events import ModeEvent

MakeEvent = Callable[[str, int], "ModeEvent"]


def editor_rows(draft: Position, cursor: Slot, voice: Voice, event: MakeEvent) -> list[EditorRow]:
    """The piles come first, because a fresh table needs nothing else."""
    rows, faults, extra = [], drafts.faults_by_place(draft), drafts.extra_cards(draft)

    def slot_button(slot: Slot) -> EditorButton:
        cards = drafts.slot_cards(draft, slot.place)
        choose: ModeEvent = {**event("choose", slot.at), "text": str(slot.place)}
        if slot.at < len(cards) and (card := cards[slot.at]) != UNKNOWN:
            name = capital(voice.say("editor.slot_card", place=slot.place, card=card))
            shown = editor_button("", choose, name, face=card.code, current=slot == cursor)
            return {**shown, "wrong": card in extra}
        is_blank = slot.at < len(cards)
        name = voice.say("editor.slot_blank" if is_blank else "editor.slot_add", place=slot.place)
        return editor_button("?" if is_blank else "+", choose, name, current=slot == cursor)

    places = sorted(draft.places(), key=lambda place: (place.kind != TABLEAU, place == STOCK))
    for _, same_row in groupby(
        places, lambda place: place if place.kind == TABLEAU else place.kind
    ):
        group = list(same_row)
        first, said = group[0], (voice.say(fault) for place in group for fault in faults[place])
        row: EditorRow = {
            "label": voice.say("editor.row", kind=first.kind, number=first.slot + 1),
            "detail": _detail(draft, first, voice),
            "slots": [slot_button(slot) for place in group for slot in drafts.slots(draft, place)],
            "steppers": _steppers(draft, first, voice, event) if cursor.place in group else [],
            "faults": [voice.say("table.refused", why=fault) for fault in dict.fromkeys(said)],
        }
        rows.append(row)
    if draft.rules.redeals and draft.rules.has_waste:
        rows.append(_passes_row(draft, voice, event))
    return rows


def _detail(draft: Position, place: Place, voice: Voice) -> str:
    if place.kind != TABLEAU:
        return voice.say("editor.row_detail", kind=place.kind, count=len(draft.stock))
    count = draft.face_down_count(place)
    return voice.say("editor.face_down", count=count) if count else ""


def _steppers(draft: Position, place: Place, voice: Voice, event: MakeEvent) -> list[EditorButton]:
    """The buttons that change how many cards a pile has face down. Play never adds any."""
    if place.kind != TABLEAU:
        return []
    count, dealt = draft.face_down_count(place), draft.rules.face_down_counts[place.slot]
    fewer = event("face-down", count - 1) if count else None
    more = event("face-down", count + 1) if count < dealt else None
    buttons = [
        editor_button("−", fewer, voice.say("editor.fewer_face_down")),
        editor_button("+", more, voice.say("editor.more_face_down")),
    ]
    return buttons if count or dealt else []


def _passes_row(draft: Position, voice: Voice, event: MakeEvent) -> EditorRow:
    redeals = draft.rules.redeals or 0
    slots = [
        editor_button(
            voice.format_number(number),
            event("redeals", redeals + 1 - number),
            voice.say("editor.pass_number", number=number),
            current=draft.redeals_left == redeals + 1 - number,
        )
        for number in range(1, redeals + 2)
    ]
    label, detail = voice.say("editor.pass"), voice.say("editor.pass_detail")
    return {"label": label, "detail": detail, "slots": slots, "steppers": [], "faults": []}
