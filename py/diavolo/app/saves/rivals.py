"""Joining what was written to one key from two sides: by two tabs, or by the page's clock."""

from __future__ import annotations

from diavolo.app.protocol.wire import Json, decode
from diavolo.app.saves.merging import take
from diavolo.app.saves.sittings import Sitting
from diavolo.app.saves.store import CLOCK, Store, contested, fault
from diavolo.core import BadInput


def settle(store: Store) -> set[str]:
    """Work every rival and clock that has been loaded into its entry. Gives the entries' keys."""
    keys = set()
    for note, text in store.take_notes().items():
        if note.startswith(CLOCK):
            key = "game/" + note.removeprefix(CLOCK)
            _wind(store, key, decode(text))
        else:
            key = contested(note)
            _join(store, key, text)
        keys.add(key)
    return keys


def _wind(store: Store, key: str, ms: object) -> None:
    save = store.entries.get(key)
    if save and not save["won"]:
        wound = {**save, "ms": ms}
        if not fault(key, wound) and wound["ms"] > save["ms"]:
            store.put(key, wound)


def _join(store: Store, key: str, note: str) -> None:
    rival = decode(note)
    if not isinstance(rival, dict) or not isinstance(rival.get("text"), str):
        store.keep_aside(key, note)
        return
    entry, held = _read(key, rival["text"]), store.entries.get(key)
    before = _read(key, rival.get("over"))
    if entry is None or not _plays(key, entry):
        store.keep_aside(key, rival["text"])
    elif held and before and (mover := _only_mover(key, before, held, entry)):
        store.put(key, mover)
    else:
        take(store, key, entry)


def _only_mover(key: str, before: Json, held: Json, rival: Json) -> Json | None:
    """Where one side alone has changed anything that matters, its word goes, an undo too."""
    if key.startswith("setting/"):
        return rival if held == before else None
    if not key.startswith("game/"):
        return None
    if _line(rival) == _line(before):
        mover = held
    elif _line(held) == _line(before) and rival["touched"] >= before["touched"]:
        mover = rival
    else:
        return None
    gathered = ("ms", "touched", "helped", "undone", "hints")
    return {**mover, **{name: max(held[name], rival[name]) for name in gathered}}


def _line(save: Json) -> tuple[str, int]:
    return save["steps"], save["done"]


def _read(key: str, text: object) -> Json | None:
    apart = Store()
    apart.load({key: text if isinstance(text, str) else None})
    return apart.entries.get(key)


def _plays(key: str, entry: Json) -> bool:
    try:
        if key.startswith("game/"):
            Sitting.restore(key, entry)
    except BadInput:
        return False
    return True
