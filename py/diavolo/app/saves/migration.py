"""Converts the entries of save versions 1 to 3. No other module knows what those versions meant.

They kept each attempt under `game/<name>` and its result under `result/<name>`, with the hints,
undos and help in each. They had no `begun` or `changed`, and went by the device's clock.
"""

from __future__ import annotations

from datetime import date, timedelta

from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import entries, merging
from diavolo.app.saves.entries import SAVE_VERSION, FieldCheck, is_count, is_flag, is_text
from diavolo.app.saves.store import Store
from diavolo.core.daily import daily_deal
from diavolo.core.rules import GAMES

_SHARED_FIELDS: dict[str, FieldCheck] = {
    "game": is_text,
    "deal": entries.is_deal_number,
    **dict.fromkeys(("started", "ms", "moves", "hints"), is_count),
    **dict.fromkeys(("won", "undone", "helped", "linked"), is_flag),
}
_VERSION_3_FIELDS: dict[str, dict[str, FieldCheck]] = {
    "game": {
        **_SHARED_FIELDS,
        **dict.fromkeys(("steps", "better"), is_text),
        **dict.fromkeys(("done", "touched", "beat"), is_count),
        "daily": entries.is_optional_day,
    },
    "result": {**_SHARED_FIELDS, "held": is_count, "score": is_count, "shared": is_flag},
}
# The fields that each version added, with the values that they have in an older entry.
_ADDED_FIELDS: dict[int, Json] = {
    2: {"held": 0, "shared": False},
    3: {"hints": 0, "daily": "", "beat": 0, "better": "", "score": 0},
}
_EPOCH = date(1970, 1, 1)
_HOUR_MS = 3_600_000


def migrate(store: Store) -> None:
    """Convert the outdated entries that the store has just loaded.

    The new entries are written, and the old ones removed, in one transaction. Settings and marks
    have not changed, so they stay on the disk as they are.
    """
    outdated = store.take_older_version_entries()
    moving = {key: outdated[key] for key in outdated if entries.kind_of(key) in _VERSION_3_FIELDS}
    for key in outdated.keys() - moving.keys():
        store.accept(key, {**outdated[key], "version": SAVE_VERSION})
    converter = _Converter(store)
    for key, entry in moving.items():
        for version in range(entry["version"] + 1, SAVE_VERSION):
            entry = {**entry, **_ADDED_FIELDS[version]}
        kind, _, name = key.partition("/")
        if name.split() != [name] or not entries.has_fields(entry, _VERSION_3_FIELDS[kind]):
            store.reject(key)
        elif entry["game"] not in GAMES:
            store.reject(key, entries.NEWER)
        else:
            store.remove(key)
            for new_key, new_entry in converter.convert(kind, name, entry).items():
                merging.merge(store, new_key, new_entry)


class _Converter:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unwon_dailies: dict[str, set[int]] = {}

    def convert(self, kind: str, name: str, old: Json) -> dict[str, Json]:
        attempt_id = f"{entries.deal_id(old['game'], old['deal'])}/{name}"
        if kind == "result":
            return {entries.result_key(attempt_id): self._result(old)}
        deal = entries.deal_id_of(attempt_id)
        new = {entries.ATTEMPTS + attempt_id: _attempt(old)}
        if old["hints"] or old["undone"] or old["helped"]:
            help_given = _pick_fields(old, "hints", "undone", "helped")
            new[entries.help_key(deal)] = {**help_given, "shown": False, "last_win": ""}
        if old["beat"]:
            new[entries.challenge_key(deal)] = {"score": old["beat"], "changed": old["touched"]}
        if not old["linked"]:
            new[entries.LATEST + old["game"]] = {"attempt": attempt_id, "changed": old["touched"]}
        return new

    def _result(self, old: Json) -> Json:
        day = _day_of_deal(old)
        # No time zone was stored, so a win is on time if it was begun on its day anywhere on earth.
        # Version 3 knew better, and marked the calendar when a win was late.
        hours = old["started"] / _HOUR_MS - 24 * (day - _EPOCH).days if day else 100
        late = f"{str(day)[8:]}:{old['game']}:late" in self._store.marks(str(day)[:7])
        shown = old["won"] and old["helped"] and old["deal"] in self._begun_not_won(old["game"])
        return {
            **_pick_fields(old, "game", "deal", "started", "ms", "moves", "won", "shared", "score"),
            **_pick_fields(old, "hints", "helped"),
            "shown": shown,
            # A win with a hint did not count as won without undo.
            "undone": old["undone"] or (old["won"] and old["hints"] > 0),
            "begun": old["started"],
            "held": max(old["started"], old["held"]),
            "ended": old["started"] if old["won"] else 0,
            "day": str(day or ""),
            "on_time": old["won"] and -14 <= hours < 36 and not late,
            # Version 1 counted a game joined by a link as the player's own, except for the bests.
            "for_bests": not (old["linked"] or old["hints"]),
            # Each play of a deal counted, however often the deal had been played.
            "always_counts": True,
        }

    def _begun_not_won(self, game_id: str) -> set[int]:
        """The daily deals that the calendar has only as begun. Show me played any win of these."""
        if game_id not in self._unwon_dailies:
            deals = self._unwon_dailies[game_id] = set()
            for key, entry in self._store.under(entries.MARKS).items():
                marks = entry["marks"].split()
                for mark in marks:
                    day = f"{key.removeprefix(entries.MARKS)}-{mark[:2]}"
                    prefix = f"{mark[:2]}:{game_id}:"
                    won = f"{prefix}won" in marks or f"{prefix}late" in marks
                    if mark == f"{prefix}begun" and not won and entries.is_day(day):
                        deals.add(daily_deal(game_id, date.fromisoformat(day)).deal)
        return self._unwon_dailies[game_id]


def _attempt(old: Json) -> Json:
    return {
        **_pick_fields(
            old, "game", "deal", "ms", "moves", "won", "steps", "done", "better", "touched"
        ),
        "shared": old["linked"],
        "day": old["daily"],
        "day_begun": old["started"] if _may_have_begun_on_day(old["daily"], old["started"]) else 0,
        "earlier": "",
        "changed": old["touched"],
    }


def _may_have_begun_on_day(day: str, started: int) -> bool:
    return bool(day) and started / _HOUR_MS - 24 * (date.fromisoformat(day) - _EPOCH).days < 24


def _day_of_deal(old: Json) -> date | None:
    """The day whose deal this is, if it was begun within a day of that."""
    begun = _EPOCH + timedelta(milliseconds=old["started"])
    days = (begun + timedelta(days=offset) for offset in (1, 0, -1))
    return next((day for day in days if daily_deal(old["game"], day).deal == old["deal"]), None)


def _pick_fields(entry: Json, *names: str) -> Json:
    return {name: entry[name] for name in names}
