"""Everything stored, as one file. An import adds, and never takes away."""

from __future__ import annotations

from collections.abc import Iterator

from diavolo.app.protocol.wire import Json, decode, encode
from diavolo.app.saves import merging
from diavolo.app.saves.sittings import UNTOUCHED, standing
from diavolo.app.saves.store import SAVE_VERSION, Store, fault, upgraded
from diavolo.core import BadInput, BadNotation, Game, History
from diavolo.words import Message, quoted

MAX_FILE_BYTES = 10_000_000
_FORMAT = "diavolo-solitaire"
_TIP_SEEN = "seen/tip-"  # all else that has been seen was about one browser


def write(store: Store) -> str:
    contents = {"entries": store.entries, "aside": store.unreadable}
    return encode({"format": _FORMAT, "version": SAVE_VERSION, **contents})


class Import:
    """A file on its way in. `check` and `merge` are long, so they pause as they go."""

    def __init__(self, text: str, size: int) -> None:
        self._entries, self._aside = _read(text, size)
        self._sound: dict[str, Json] = {}
        self._checked = 0
        self._work = sum(map(_weight, self._entries.values())) or 1
        self.faults: list[Message] = []  # one for each entry that is kept aside
        self.settings: dict[str, str] = {}
        self.added: dict[str, Json] = {}  # the entries that are new or changed

    @property
    def percent(self) -> int:
        return 100 * self._checked // self._work

    def check(self) -> Iterator[None]:
        for key, given in self._entries.items():
            entry = upgraded(key, given)
            if found := fault(key, entry):
                self._put_aside(key, Message("dialogs.entry_unread", key=quoted(key), fault=found))
            elif isinstance(entry, dict):
                yield from self._check(key, entry)
            self._checked += _weight(given)
            yield

    def _check(self, key: str, entry: Json) -> Iterator[None]:
        if key.startswith("game/"):
            game = Game.deal(entry["game"], entry["deal"])
            try:
                yield from History(game).retrace(entry["steps"], entry["done"])
            except BadInput as error:
                about = {"game": game.rules, "deal": game.number, "cause": error.cause}
                self._put_aside(key, Message("dialogs.entry_unplayable", **about))
                return
            if standing(entry) != UNTOUCHED:
                self._sound[key] = {**entry, "imported": True}
        elif key.startswith("setting/"):
            self.settings[key.removeprefix("setting/")] = entry["value"]
        elif key.startswith(("result/", "marks/", _TIP_SEEN)):
            self._sound[key] = entry

    def _put_aside(self, key: str, why: Message) -> None:
        self._aside.append((key, encode(self._entries[key])))
        self.faults.append(why)

    def merge(self, draft: Store) -> Iterator[None]:
        before = dict(draft.entries)
        for key, entry in self._sound.items():
            merging.take(draft, key, entry)
            yield
        kept = set(draft.unreadable.values())
        for key, text in self._aside:
            if text not in kept:
                draft.keep_aside(key, text)
            yield
        self.added = {key: new for key, new in draft.entries.items() if new is not before.get(key)}


def _weight(entry: object) -> int:
    """About how long an entry takes to check."""
    steps = entry.get("steps") if isinstance(entry, dict) else None
    return 1 + (len(steps) if isinstance(steps, str) else 0)


def _read(text: str, size: int) -> tuple[Json, list[tuple[str, str]]]:
    if size > MAX_FILE_BYTES:
        raise BadNotation(Message("dialogs.file_too_large", limit=MAX_FILE_BYTES // 10**6))
    contents = decode(text)
    if contents is None:
        raise BadNotation(Message("dialogs.file_not_json"))
    if not isinstance(contents, dict) or contents.get("format") != _FORMAT:
        raise BadNotation(Message("dialogs.file_not_ours"))
    version, entries, aside = (contents.get(name) for name in ("version", "entries", "aside"))
    if type(version) is int and version > SAVE_VERSION:
        raise BadNotation(Message("dialogs.file_newer"))
    known = version in range(1, SAVE_VERSION + 1)
    if not known or not isinstance(entries, dict) or not isinstance(aside, dict):
        raise BadNotation(Message("dialogs.file_not_ours"))
    return entries, [
        (key, kept if isinstance(kept, str) else encode(kept)) for key, kept in aside.items()
    ]
