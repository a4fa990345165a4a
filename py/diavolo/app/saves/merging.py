"""Joins an entry from another device or tab with the store's own, so that nothing is lost.

The outcome is the same in whatever order the entries come, and however often.
"""

from __future__ import annotations

from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import FORK, HELP_FIELDS, MARKS, kind_of
from diavolo.app.saves.store import Store

_MAX_FORKS = 100
_FIELDS_TAKEN_WITH_THE_MOVES = "steps", "done", "moves", "won", "touched", "changed"
_RESULT_RANKING = "ended", "shared", "helped", "hints", "undone", "ms", "moves", "begun", "score"


def merge(store: Store, key: str, entry: Json) -> None:
    kind, own = kind_of(key), store.entries.get(key)
    if kind == "attempt":
        _merge_attempt(store, key.rstrip(FORK), entry)
    elif own is None:
        store.put(key, entry)
    elif kind == "result":
        store.put(key, _merged_result(own, entry))
    elif kind == "help":
        store.put(key, with_help(own, entry))
    elif kind in ("latest", "challenge"):
        store.put(key, max(own, entry, key=lambda each: each["changed"]))
    elif kind == "marks":
        store.add_marks(key.removeprefix(MARKS), *entry["marks"].split())


def with_help(entry: Json, other: Json) -> Json:
    """A result or a deal's record of help, with the help that another one records added."""
    return {**entry, **{name: max(entry[name], other[name]) for name in HELP_FIELDS}}


def _merged_result(own: Json, other: Json) -> Json:
    """Of two results of one attempt, the first win stands."""
    best = min(own, other, key=lambda each: [not each["won"], *map(each.get, _RESULT_RANKING)])
    worse = other if best is own else own
    if not worse["won"] or all(best[name] == worse[name] for name in ("ended", "ms", "moves")):
        # This copy is from before the win, or is the same win, so its help counts for the win.
        best = with_help(best, worse)
    if not best["won"]:
        # In a game for dollars, the score of an unfinished attempt changes as play goes on.
        latest = max(own, other, key=lambda each: (each["held"], each["score"]))
        best = {**best, "score": latest["score"]}
    begun, held = min(own["begun"], other["begun"]), max(own["held"], other["held"])
    return {**best, "begun": begun, "held": held}


def forks(store: Store, key: str) -> dict[str, Json]:
    """Every way that one attempt has gone, by key."""
    keys = (key.rstrip(FORK) + FORK * count for count in range(_MAX_FORKS))
    return {each: store.entries[each] for each in keys if each in store.entries}


def _merge_attempt(store: Store, key: str, save: Json) -> None:
    """Keep the longer of two saves if one continues the other. Otherwise keep both."""
    known = forks(store, key)
    same = [each for each, own in known.items() if own["steps"] == save["steps"]]
    if not same and any(_is_continued_by(save, own) for own in known.values()):
        return
    for each in same or [each for each, own in known.items() if _is_continued_by(own, save)]:
        own = known[each]
        further = max(own, save, key=lambda it: (len(it["steps"]), it["changed"], it["done"]))
        position = {name: further[name] for name in _FIELDS_TAKEN_WITH_THE_MOVES}
        store.put(each, {**own, **position, "ms": max(own["ms"], save["ms"])})
        return
    while key in store.entries:
        key += FORK
    store.put(key, save)


def _is_continued_by(earlier: Json, later: Json) -> bool:
    steps: str = earlier["steps"]
    return not steps or f"{later['steps']} ".startswith(f"{steps} ")
