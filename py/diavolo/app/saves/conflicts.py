"""Works the page's own notes into the entries: write conflicts, and the running clock.

When a tab writes to a key that another tab has changed meanwhile, the page leaves the other tab's
text in place and stores the new one beside it, as a conflict.
"""

from __future__ import annotations

from diavolo.app.protocol.json_text import Json, decode
from diavolo.app.saves import entries, merging
from diavolo.app.saves.entries import ATTEMPTS, CLOCKS
from diavolo.app.saves.migration import migrate
from diavolo.app.saves.store import Store, key_that_conflict_is_about
from diavolo.core import BadInput, Game, History


def resolve_all(store: Store) -> None:
    """Resolve each note whose deal has been loaded, and ask for the deals of the others."""
    for note_key, text in store.conflicts_and_clocks.items():
        is_clock = note_key.startswith(CLOCKS)
        key = (
            _attempt_key_of_clock(store, note_key)
            if is_clock
            else key_that_conflict_is_about(note_key)
        )
        needed = _keys_needed(key)
        store.request(*needed)
        if store.is_loaded(*needed):
            store.remove(note_key)
            (_advance_clock if is_clock else _resolve_conflict)(store, key, text)


def _attempt_key_of_clock(store: Store, note_key: str) -> str:
    """The key of the attempt that a clock belongs to. Version 3 gave only the attempt's name."""
    name = note_key.removeprefix(CLOCKS)
    if entries.parse_attempt_id(name):
        return ATTEMPTS + name
    return next((key for key in store.under(ATTEMPTS) if key.endswith(f"/{name}")), "")


def _keys_needed(key: str) -> list[str]:
    kind, _, name = key.partition("/")
    of_a_deal = f"{kind}/" in (ATTEMPTS, entries.DEALS, entries.RESULTS)
    is_valid = of_a_deal and entries.parse_attempt_id(name)
    return entries.keys_of_deal(entries.deal_id_of(name)) if is_valid else []


def _advance_clock(store: Store, key: str, text: str) -> None:
    save, ms = store.entries.get(key), decode(text)
    if save and not save["won"] and entries.is_count(ms) and ms > save["ms"]:
        store.put(key, {**save, "ms": ms})


def _resolve_conflict(store: Store, key: str, note: str) -> None:
    conflict = decode(note)
    if not isinstance(conflict, dict) or not isinstance(conflict.get("text"), str):
        store.keep_aside(key, note)
        return
    written, expected = _read(key, conflict["text"]), _read(key, conflict.get("over"))
    if not written or not all(_can_replay(each, entry) for each, entry in written.items()):
        store.keep_aside(key, conflict["text"])
        return
    for each, entry in written.items():
        _merge_with_stored(store, each, expected.get(each), entry)


def _merge_with_stored(store: Store, key: str, expected: Json | None, written: Json) -> None:
    """`written` was meant to replace `expected`, but another tab had stored `found` first."""
    found, kind = store.entries.get(key), entries.kind_of(key)
    if found and kind == "help" and written["last_win"] != (expected or {}).get("last_win", ""):
        # The win was made by a tab that had not heard of the help stored before it.
        result_key = entries.result_key(written["last_win"])
        if result := store.entries.get(result_key):
            store.put(result_key, merging.with_help(result, found))
    if kind == "setting" and found == expected:
        store.put(key, written)
    elif (
        kind == "attempt"
        and found
        and expected
        and (moved := _save_of_only_tab_that_moved(expected, found, written))
    ):
        latest = {name: max(found[name], written[name]) for name in ("ms", "touched", "changed")}
        store.put(key, {**moved, **latest})
    else:
        merging.merge(store, key, written)


def _save_of_only_tab_that_moved(expected: Json, found: Json, written: Json) -> Json | None:
    """If only one tab has made or undone a move, the save of that tab."""
    before = expected["steps"], expected["done"]
    if (written["steps"], written["done"]) == before:
        return found
    if (found["steps"], found["done"]) == before and written["changed"] >= expected["changed"]:
        return written
    return None


def _read(key: str, text: object) -> dict[str, Json]:
    """The entries that a text stands for. One of an earlier version may stand for several."""
    scratch = Store()
    scratch.load({key: text if isinstance(text, str) else None})
    migrate(scratch)
    return scratch.entries


def _can_replay(key: str, entry: Json) -> bool:
    try:
        if key.startswith(ATTEMPTS):
            History.restore(Game.deal(entry["game"], entry["deal"]), entry["steps"], entry["done"])
    except BadInput:
        return False
    return True
