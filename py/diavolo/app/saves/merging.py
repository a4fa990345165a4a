"""Joining an entry from another device or tab with the store's own, so that nothing is lost.

Whatever the order, and however often, the same games and results come of it.
"""

from __future__ import annotations

from diavolo.app.protocol.wire import Json
from diavolo.app.saves.store import Store

# A game that went two ways is kept twice, the second under its name and this, and counted once.
FORK = "+"
_MOST_FORKS = 100  # that are compared; a tidied one leaves a gap in the names
_PLACE = ("steps", "done", "moves", "won", "touched")


def take(store: Store, key: str, entry: Json) -> None:
    if key.startswith("game/"):
        _take_save(store, key.rstrip(FORK), entry)
    elif key.startswith("result/"):
        key = key.rstrip(FORK)
        store.put(key, one_result(store.entries.get(key, entry), entry))
    elif key.startswith("marks/"):
        store.add_marks(key.removeprefix("marks/"), *entry["marks"].split())
    elif key not in store.entries:
        store.put(key, entry)


def one_result(own: Json, other: Json) -> Json:
    """The better of two results of one game."""
    return {**min(own, other, key=_rank), "held": max(own["held"], other["held"])}


def _rank(result: Json) -> list[int]:
    order = ("shared", "helped", "hints", "undone", "ms", "moves", "started", "linked", "score")
    return [not result["won"], *(result[name] for name in order)]


def ways(store: Store, key: str) -> dict[str, Json]:
    """The saves of all the ways that one game has gone."""
    keys = (key.rstrip(FORK) + FORK * count for count in range(_MOST_FORKS))
    return {each: store.entries[each] for each in keys if each in store.entries}


def _take_save(store: Store, name: str, save: Json) -> None:
    forks = ways(store, name)
    same = [key for key, own in forks.items() if _leads_to(own, save) and _leads_to(save, own)]
    if not same and any(_leads_to(save, own) for own in forks.values()):
        return
    for key in same or [key for key, own in forks.items() if _leads_to(own, save)]:
        store.put(key, _one_save(forks[key], save))
        return
    while name in store.entries:
        name += FORK
    store.put(name, save)


def _one_save(own: Json, other: Json) -> Json:
    further = max(own, other, key=lambda save: (len(save["steps"]), save["touched"], save["done"]))
    ever = {name: max(own[name], other[name]) for name in ("ms", "undone", "helped", "hints")}
    return {**own, **{name: further[name] for name in _PLACE}, **ever}


def _leads_to(earlier: Json, later: Json) -> bool:
    same_deal = (earlier["game"], earlier["deal"]) == (later["game"], later["deal"])
    steps: str = earlier["steps"]
    return same_deal and (not steps or f"{later['steps']} ".startswith(f"{steps} "))
