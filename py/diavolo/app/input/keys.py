"""The keyboard's shortcuts. The arrow keys only move the focus, so the page handles those
itself."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from diavolo.app.input.gestures import Gestures
from diavolo.app.saves.settings import Settings
from diavolo.core import Move
from diavolo.core.moves import CELL, FOUNDATION, TABLEAU, WASTE, Place
from diavolo.core.refusals import NoSuchPlace
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent, KeyEvent

# Each of these keys sends the same event as a button, or as pressing the stock.
COMMAND_KEYS: dict[str, AppEvent] = {
    "d": {"type": "pick", "pile": "stock"},
    "z": {"type": "undo"},
    "y": {"type": "redo"},
    "h": {"type": "mode", "name": "hint"},
    "a": {"type": "mode", "name": "ask"},
    "f": {"type": "finish"},
    "r": {"type": "restart"},
    "n": {"type": "new"},
    "l": {"type": "dialog", "name": "waste"},
    "c": {"type": "dialog", "name": "counter"},
    "m": {"type": "dialog", "name": "menu"},
    "?": {"type": "dialog", "name": "keys"},
}
PILE_KEYS = {
    **{str((slot + 1) % 10): Place(TABLEAU, slot) for slot in range(10)},
    **{f"shift+{slot + 1}": Place(FOUNDATION, slot) for slot in range(8)},
    "w": WASTE,
}
# These keys work only in a game that has their place. By custom, free cells are a, b, c and d.
_OPTIONAL_PILE_KEYS = {
    **{f"shift+{letter}": Place(CELL, slot) for slot, letter in enumerate("abcdefgh")},
    **{letter: Place(TABLEAU, slot) for slot, letter in enumerate("iop", 10)},
}
_PLACE_BY_KEY = PILE_KEYS | _OPTIONAL_PILE_KEYS
KEY_BY_PLACE = {place: key for key, place in _PLACE_BY_KEY.items()}
# These work even with single-key shortcuts turned off.
ALWAYS_ON_KEYS: dict[str, AppEvent] = {
    "ctrl+z": {"type": "undo"},
    "ctrl+y": {"type": "redo"},
    "ctrl+shift+z": {"type": "redo"},
    "escape": {"type": "escape"},
}
# These keys repeat while they are held down. Every other key acts once.
_REPEATING_KEYS: dict[str, AppEvent] = {
    "d": {"type": "tap", "pile": "stock", "again": True},
    **{
        key: does
        for key, does in (COMMAND_KEYS | ALWAYS_ON_KEYS).items()
        if does["type"] in ("undo", "redo")
    },
}


def enabled_keys(settings: Settings, places: Collection[Place] = ()) -> str:
    """The keys that work on a table with these places, with spaces between them."""
    if not settings.is_on("shortcuts"):
        return " ".join(ALWAYS_ON_KEYS)
    optional = (key for key, place in _OPTIONAL_PILE_KEYS.items() if place in places)
    return " ".join([*COMMAND_KEYS, *PILE_KEYS, *optional, "u", "t", *ALWAYS_ON_KEYS])


def event_for_shortcut(event: AppEvent) -> AppEvent:
    """The event that a shortcut stands for. Any other event is returned as it is."""
    if event["type"] != "key":
        return event
    if event.get("repeat"):
        return _REPEATING_KEYS.get(event["key"], event)
    return COMMAND_KEYS.get(event["key"]) or ALWAYS_ON_KEYS.get(event["key"]) or event


def press(gestures: Gestures, event: KeyEvent) -> Move | None:
    key, selected = event["key"], gestures.selection.cards
    if key == "u":
        return (
            gestures.foundation_move(selected.source, selected.size)
            if selected
            else gestures.up(event)
        )
    if key == "t":
        _announce_top_cards(gestures)
    return _press_pile_key(gestures, _PLACE_BY_KEY[key]) if key in _PLACE_BY_KEY else None


def _press_pile_key(gestures: Gestures, place: Place) -> Move | None:
    selected = gestures.selection.cards
    if place not in gestures.position.places():
        gestures.session.refuse(NoSuchPlace(place))
    elif selected is None:
        gestures.pick_up(place)
    else:
        return (
            gestures.best_move(selected)
            if selected.source == place
            else gestures.put_down(selected, place)
        )
    return None


def _announce_top_cards(gestures: Gestures) -> None:
    for place in gestures.position.places():
        if cards := gestures.position.face_up(place):
            gestures.session.outbox.announce(Message("table.top", place=place, card=cards[-1]))
        elif place.kind in (TABLEAU, CELL):
            gestures.session.outbox.announce(Message("table.no_top", place=place))
