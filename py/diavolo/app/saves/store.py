"""Everything a player has stored, as small versioned entries under keys of their own.

Two tabs write different keys unless they show the very same game, and then `rivals` joins them.
An entry that can't be read stays where it is, untouched.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from diavolo.app.protocol.wire import Json, decode, encode
from diavolo.core.deals import LAST_DEAL
from diavolo.core.games import GAMES

SAVE_VERSION = 3
DAMAGED = "damaged"
NEWER = "newer"
ASIDE = "aside/"
# The page's notes, for `rivals` to work into the entries.
RIVAL, CLOCK = "rival/", "clock/"

_DEALT = {"game": str, "deal": int, "started": int, "ms": int, "moves": int, "won": bool}
_HOW = {"undone": bool, "helped": bool, "linked": bool, "hints": int}
_FOR = {"daily": str, "beat": int, "better": str}
_FIELDS: dict[str, dict[str, type]] = {
    "game": {**_DEALT, **_HOW, **_FOR, "steps": str, "done": int, "touched": int},
    "result": {**_DEALT, **_HOW, "held": int, "shared": bool, "score": int},
    "marks": {"marks": str},
    "setting": {"value": str},
    "seen": {},
}
# By version and kind: the fields that it added, as they are read where an entry is older.
_ADDED: dict[int, dict[str, Json]] = {
    2: {"result": {"held": 0, "shared": False}},
    3: {
        "game": {"hints": 0, "daily": "", "beat": 0, "better": ""},
        "result": {"hints": 0, "score": 0},
    },
}
_LARGEST = 10**14  # no time or count is near this, and every date below it can be shown


def upgraded(key: str, entry: object) -> object:
    """An entry of an earlier version as this one would have written it; anything else as it is."""
    if not isinstance(entry, dict) or type(version := entry.get("version")) is not int:
        return entry
    if not 1 <= version < SAVE_VERSION:
        return entry
    kind, newer = key.partition("/")[0], {**entry, "version": SAVE_VERSION}
    for later in range(version + 1, SAVE_VERSION + 1):
        newer.update(_ADDED[later].get(kind, {}))
    return newer


def fault(key: str, entry: object) -> str | None:
    """What is wrong with an entry, short of replaying its moves."""
    if not isinstance(entry, dict) or type(entry.get("version")) is not int:
        return DAMAGED
    fields = _FIELDS.get(key.partition("/")[0])
    if entry["version"] > SAVE_VERSION or fields is None:
        return NEWER
    for name, kind in fields.items():
        value = entry.get(name)
        if type(value) is not kind or (type(value) is int and not 0 <= value < _LARGEST):
            return DAMAGED
    if entry["version"] < 1 or ("deal" in fields and not 1 <= entry["deal"] <= LAST_DEAL):
        return DAMAGED
    return NEWER if "game" in fields and entry["game"] not in GAMES else None


def contested(key: str) -> str:
    """The key that a rival vies for; any other key stands for itself."""
    return key.split("/", 2)[-1] if key.startswith(RIVAL) else key


class Store:
    def __init__(self) -> None:
        self.entries: dict[str, Json] = {}
        self.unreadable: dict[str, str] = {}
        self.complete = True  # False while a long past's results are still arriving
        self._faults: dict[str, str] = {}
        self._writes: dict[str, str | None] = {}
        self._texts: dict[str, str | None] = {}  # as last loaded, or handed over to be stored
        self._notes: dict[str, str] = {}

    def load(self, stored: Mapping[str, str | None]) -> None:
        """Take in what the page found in storage; None is an entry that has gone."""
        self._texts.update(stored)
        for key, text in stored.items():
            self.entries.pop(key, None)
            self.unreadable.pop(key, None)
            if text is None:
                continue
            if key.startswith((RIVAL, CLOCK)):
                self._notes[key] = text
                continue
            entry = upgraded(key, decode(text))
            if key.startswith(ASIDE):
                self.unreadable[key] = text
            elif found := fault(key, entry):
                self.unreadable[key], self._faults[key] = text, found
            elif isinstance(entry, dict):
                self.entries[key] = entry

    def draft(self) -> Store:
        """A copy to make changes in, which can then be stored all together."""
        draft = Store()
        draft.entries.update(self.entries)
        draft.unreadable.update(self.unreadable)
        draft._texts.update(self._texts)
        return draft

    def note_complete(self, complete: bool) -> None:
        self.complete = complete

    def still_news(
        self, stored: Mapping[str, str | None], was: Mapping[str, str | None]
    ) -> dict[str, str | None]:
        """Leave out what has crossed with a write of this tab's: that will come back as a rival."""
        crossed = {key for key in was if self._texts.get(key) not in (was[key], stored[key])}
        return {key: text for key, text in stored.items() if contested(key) not in crossed}

    def take_notes(self) -> dict[str, str]:
        notes, self._notes = self._notes, {}
        self._writes.update(dict.fromkeys(notes))
        return notes

    def under(self, kind: str) -> Iterator[tuple[str, Json]]:
        """The entries of one kind, each with the name after its slash."""
        for key, entry in list(self.entries.items()):
            prefix, _, name = key.partition("/")
            if prefix == kind:
                yield name, entry

    def put(self, key: str, fields: Json) -> None:
        entry = {**fields, "version": SAVE_VERSION}
        if self.entries.get(key) == entry:
            return
        if key in self.unreadable:
            self.keep_aside(key, self.unreadable.pop(key))
        self.entries[key] = entry
        self._writes[key] = encode(entry)

    def remove(self, key: str) -> None:
        del self.entries[key]
        self._writes[key] = None

    def keep_aside(self, key: str, text: str) -> None:
        aside = ASIDE + key.removeprefix(ASIDE)
        while self.unreadable.get(aside, text) != text:
            aside += "+"
        self.unreadable[aside] = self._writes[aside] = text

    def condemn(self, key: str) -> None:
        """An entry that looked sound has turned out not to be."""
        self.unreadable[key], self._faults[key] = encode(self.entries.pop(key)), DAMAGED

    def has_seen(self, name: str) -> bool:
        return f"seen/{name}" in self.entries

    def marks(self, name: str) -> list[str]:
        """A set of words under one key, in order. Two tabs' or devices' sets are united."""
        words: str = self.entries.get(f"marks/{name}", {"marks": ""})["marks"]
        return words.split()

    def put_marks(self, name: str, marks: Iterable[str]) -> None:
        self.put(f"marks/{name}", {"marks": " ".join(sorted(set(marks)))})

    def add_marks(self, name: str, *marks: str) -> None:
        self.put_marks(name, [*self.marks(name), *marks])

    def mark_seen(self, name: str) -> None:
        self.put(f"seen/{name}", {})

    def take_new_faults(self) -> list[str]:
        """The kinds of fault found in entries that the player hasn't been told of."""
        faults, self._faults = self._faults, {}
        fresh = {key: kind for key, kind in faults.items() if not self.has_seen(key)}
        for key in fresh:
            self.mark_seen(key)
        return sorted(set(fresh.values()))

    def take_writes(self) -> tuple[dict[str, str | None], dict[str, str | None]]:
        """What the page must now store, and the texts that it is to replace. Where storage
        holds something else, both are kept."""
        writes, self._writes = self._writes, {}
        over = {key: self._texts.get(key) for key in writes}
        self._texts.update(writes)
        return writes, over
