"""Python's copy of what the player has stored: small entries, each under a key of its own.

The page sends the settings and other small entries at the start. It reads attempts and results only
when they are asked for, so that a long history doesn't slow the start. An entry that can't be read
stays where it is, untouched.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from sys import intern

from diavolo.app.protocol.json_text import Json, decode, encode
from diavolo.app.saves.entries import (
    ASIDE,
    CLOCKS,
    CONFLICTS,
    DAMAGED,
    LARGEST_NUMBER,
    MARKS,
    RESULTS,
    SAVE_VERSION,
    SEEN,
    fault,
)

Texts = dict[str, str | None]  # by key; None stands for a key that holds nothing
_SLASHES_IN_DEAL_PREFIX = 3  # the slashes in a prefix such as `result/<game>/<deal number>/`


class NotLoaded(Exception):
    """Stops an event before it has changed anything, until the page has read some entries."""


def key_that_conflict_is_about(key: str) -> str:
    """The key that a conflict is about. Any other key is returned as it is."""
    return key.split("/", 2)[-1] if key.startswith(CONFLICTS) else key


class Store:
    def __init__(self) -> None:
        self.entries: dict[str, Json] = {}
        self.unreadable: dict[str, str] = {}
        self._faults: dict[str, str] = {}  # why each is unreadable, until the player is told
        self._writes: Texts = {}
        self._texts: Texts = {}  # as last loaded, or last handed to the page to be stored
        self._conflicts_and_clocks: dict[str, str] = {}  # conflicts and clocks
        self._outdated: dict[str, Json] = {}  # entries of earlier versions
        self._loaded: set[str] = set()  # the key prefixes that the page has read completely
        self._requested: set[str] = set()
        self._requests: list[str] = []  # those that the page has not been told of yet
        self._last_order = 0
        self._keys_by_deal: dict[str, tuple[str, ...]] = {}  # some may have been removed since
        self.results_revision = object()  # replaced whenever a result changes, for use in caches

    def load(self, stored: Mapping[str, str | None]) -> None:
        """Take in what the page found in storage."""
        for key, text in stored.items():
            if key in self._writes:
                continue  # that write will find the other text, and come back as a conflict
            self._texts[key] = text
            self._drop(key)
            self.unreadable.pop(key, None)
            if text is not None:
                self._load_text(key, text)

    def _load_text(self, key: str, text: str) -> None:
        if key.startswith((CONFLICTS, CLOCKS)):
            self._conflicts_and_clocks[key] = text
            return
        if key.startswith(ASIDE):
            self.unreadable[key] = text
            return
        entry = decode(text)
        version = entry.get("version") if isinstance(entry, dict) else None
        if isinstance(entry, dict) and type(version) is int and 1 <= version < SAVE_VERSION:
            self._outdated[key] = entry
        else:
            self.accept(key, entry)

    def accept(self, key: str, entry: object) -> None:
        """Use an entry that was loaded under that key, unless it can't be read."""
        if found := fault(key, entry):
            self.reject(key, found)
        elif isinstance(entry, dict):
            self._keep(key, entry)

    def reject(self, key: str, reason: str = DAMAGED) -> None:
        """Treat an entry as unreadable, and leave its text as it is."""
        self._drop(key)
        self.unreadable[key] = self._writes.get(key) or self._texts.get(key) or ""
        self._faults[key] = reason

    def _keep(self, key: str, entry: Json) -> None:
        # With shared field names, thousands of results take less memory and are quicker to go over.
        self.entries[key] = {intern(name): value for name, value in entry.items()}
        self._note_change(key)
        if key.count("/") >= _SLASHES_IN_DEAL_PREFIX:
            prefix = "/".join(key.split("/")[:_SLASHES_IN_DEAL_PREFIX]) + "/"
            if key not in (known := self._keys_by_deal.get(prefix, ())):
                self._keys_by_deal[prefix] = (*known, key)
        for name in ("changed", "held", "ended"):
            if type(order := entry.get(name)) is int and order > self._last_order:
                self._last_order = order

    def _drop(self, key: str) -> None:
        if self.entries.pop(key, None):
            self._note_change(key)

    def _note_change(self, key: str) -> None:
        if key.startswith(RESULTS):
            self.results_revision = object()

    def next_order(self, now: int) -> int:
        """A number higher than every one given before, whatever the device's clock says.

        It follows the clock while that goes forwards, so that games from two devices fall into a
        sensible order. It starts above every time, because earlier versions used times as orders.
        """
        self._last_order = max(self._last_order + 1, LARGEST_NUMBER + now)
        return self._last_order

    def note_loaded(self, prefixes: Iterable[str]) -> None:
        self._loaded.update(prefixes)

    def is_loaded(self, *prefixes: str) -> bool:
        """Whether the page has read every entry whose key starts with one of these."""
        loaded = tuple(self._loaded)
        return all(prefix.startswith(loaded) for prefix in prefixes)

    def request(self, *prefixes: str) -> None:
        """Have the page read these entries while play goes on."""
        for prefix in prefixes:
            if prefix not in self._requested and not self.is_loaded(prefix):
                self._requested.add(prefix)
                self._requests.append(prefix)

    def require(self, *prefixes: str) -> None:
        """Have the page read these entries before the event goes any further."""
        if missing := [prefix for prefix in dict.fromkeys(prefixes) if not self.is_loaded(prefix)]:
            raise NotLoaded(*missing)

    @property
    def has_work_for_page(self) -> bool:
        return bool(self._requests or self._writes)

    def take_requests(self) -> list[str]:
        requests, self._requests = self._requests, []
        return requests

    def draft(self) -> Store:
        """A copy to make changes in, which can then be stored all together."""
        draft = Store()
        draft.entries.update(self.entries)
        draft.unreadable.update(self.unreadable)
        draft._texts.update(self._texts)
        return draft

    def without_overwritten(
        self, stored: Mapping[str, str | None], was: Mapping[str, str | None]
    ) -> Texts:
        """Leave out the entries that this tab has written since the page read them.

        `was` has the text that the page believed Python to have. If Python has another by now, its
        write is on the way, and will come back as a conflict.
        """
        crossed = {
            key for key in was if self._texts.get(key, was[key]) not in (was[key], stored[key])
        }
        return {
            key: text
            for key, text in stored.items()
            if key_that_conflict_is_about(key) not in crossed
        }

    @property
    def conflicts_and_clocks(self) -> dict[str, str]:
        """The conflicts and clocks that have been loaded, and not yet removed."""
        return dict(self._conflicts_and_clocks)

    def take_older_version_entries(self) -> dict[str, Json]:
        outdated, self._outdated = self._outdated, {}
        return outdated

    def under(self, prefix: str) -> dict[str, Json]:
        """The loaded entries whose keys start with a prefix."""
        entries = self.entries
        if prefix.count("/") == _SLASHES_IN_DEAL_PREFIX:
            return {
                key: entries[key] for key in self._keys_by_deal.get(prefix, ()) if key in entries
            }
        return {key: entry for key, entry in entries.items() if key.startswith(prefix)}

    def put(self, key: str, fields: Json) -> None:
        entry = {**fields, "version": SAVE_VERSION}
        if self.entries.get(key) == entry:
            return
        if key in self.unreadable:
            self.keep_aside(key, self.unreadable.pop(key))
        self._keep(key, entry)
        self._writes[key] = encode(entry)

    def remove(self, key: str) -> None:
        self._drop(key)
        self._conflicts_and_clocks.pop(key, None)
        self._writes[key] = None

    def keep_aside(self, key: str, text: str) -> None:
        aside = ASIDE + key.removeprefix(ASIDE)
        while self.unreadable.get(aside, text) != text:
            aside += "+"
        self.unreadable[aside] = self._writes[aside] = text

    def keep_unread(self, key: str, text: str) -> None:
        """Store a text that can't be read now under its own key, where a later site can read it."""
        if key in self.entries or self.unreadable.get(key, text) != text:
            self.keep_aside(key, text)
        else:
            self.unreadable[key] = self._writes[key] = text

    def has_seen(self, name: str) -> bool:
        return SEEN + name in self.entries

    def mark_seen(self, name: str) -> None:
        self.put(SEEN + name, {})

    def marks(self, name: str) -> list[str]:
        """A sorted set of words under one key. The sets of two tabs or devices are united."""
        words: str = self.entries.get(MARKS + name, {"marks": ""})["marks"]
        return words.split()

    def put_marks(self, name: str, marks: Iterable[str]) -> None:
        self.put(MARKS + name, {"marks": " ".join(sorted(set(marks)))})

    def add_marks(self, name: str, *marks: str) -> None:
        self.put_marks(name, [*self.marks(name), *marks])

    def take_faults(self) -> dict[str, str]:
        """Why each entry that has been rejected since the last call can't be read."""
        faults, self._faults = self._faults, {}
        return faults

    def take_writes(self) -> tuple[Texts, Texts]:
        """What the page must now store, and the texts that it should find there."""
        writes, self._writes = self._writes, {}
        expected = {key: self._texts.get(key) for key in writes}
        self._texts.update(writes)
        return writes, expected
