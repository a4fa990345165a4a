"""Takes in an exported file. An import only adds, and never takes anything away."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import entries, merging
from diavolo.app.saves.entries import ATTEMPTS, SAVE_VERSION
from diavolo.app.saves.exports import FILE_FORMATS
from diavolo.app.saves.migration import migrate
from diavolo.app.saves.store import Store
from diavolo.core import BadInput, BadNotation, Game, History
from diavolo.words import Message, quoted

if TYPE_CHECKING:
    from diavolo.app.protocol.events import FileHeader

# Browsers can't hold a longer text. That is room for about 250,000 games with their moves.
MAX_FILE_BYTES = 500_000_000
# Settings are taken only if the player wants them. The latest game of each kind, and the messages
# seen other than tips, belong to one browser.
_IMPORTED_KEY_PREFIXES = (
    ATTEMPTS,
    entries.DEALS,
    entries.RESULTS,
    entries.MARKS,
    f"{entries.SEEN}tip-",
)


class Import:
    """A file on its way in. `check` and `merge` take long, so they yield as they go."""

    def __init__(self, size: int, header: FileHeader | None) -> None:
        self._expected_count = _check_header(size, header)
        self._texts: list[tuple[str, str]] = []
        self._aside: list[tuple[str, str]] = []
        self._of_other_rules: list[tuple[str, str]] = []
        self._valid: list[tuple[str, Json]] = []
        self._checked_count = 0
        self.faults: list[Message] = []  # why entries are kept aside
        self.settings: dict[str, str] = {}
        self.added: dict[str, Json] = {}  # the entries that are new or changed

    def receive(self, texts: Sequence[Sequence[str]], aside: Sequence[Sequence[str]]) -> None:
        """The page sends the file's entries in batches, as pairs of a key and a text."""
        self._texts += [(key, text) for key, text in texts]
        for key, text in aside:
            # This site may have the rules that the exporting one lacked.
            (self._texts if entries.is_of_own_game(key) else self._aside).append((key, text))
        self._expected_count -= len(texts) + len(aside)

    @property
    def is_received(self) -> bool:
        return self._expected_count <= 0

    @property
    def percent_checked(self) -> int:
        return 100 * self._checked_count // max(1, len(self._texts))

    def check(self) -> Iterator[None]:
        # Results of earlier versions are converted with the help of the file's calendar.
        calendar = Store()
        calendar.load({key: text for key, text in self._texts if key.startswith(entries.MARKS)})
        migrate(calendar)
        for key, text in self._texts:
            scratch = calendar.draft() if key.startswith(entries.RESULTS) else Store()
            before = set(scratch.entries)
            scratch.load({key: text})
            migrate(scratch)
            fault = scratch.take_faults().get(key)
            if fault == entries.OTHER_RULES and entries.is_of_own_game(key):
                if not self._of_other_rules:
                    self.faults.append(Message("own_games.imported_kept"))
                self._of_other_rules.append((key, text))
            elif fault:
                self._put_aside(
                    key, text, Message("dialogs.entry_unread", key=quoted(key), fault=fault)
                )
            else:
                read = {each: scratch.entries[each] for each in scratch.entries.keys() - before}
                yield from self._check_moves(key, text, read)
            self._checked_count += 1
            yield

    def _check_moves(self, key: str, text: str, read: dict[str, Json]) -> Iterator[None]:
        for save in (entry for each, entry in read.items() if each.startswith(ATTEMPTS)):
            game = Game.deal(save["game"], save["deal"])
            try:
                yield from History(game).restore_in_slices(save["steps"], save["done"])
            except BadInput as error:
                about = {"game": game.rules, "deal": game.number, "cause": error.cause}
                self._put_aside(key, text, Message("dialogs.entry_unplayable", **about))
                return
        for each, entry in read.items():
            if each.startswith(entries.SETTINGS):
                self.settings[each.removeprefix(entries.SETTINGS)] = entry["value"]
            elif each.startswith(_IMPORTED_KEY_PREFIXES) and entry.get("steps") != "":
                self._valid.append((each, entry))

    def _put_aside(self, key: str, text: str, why: Message) -> None:
        self._aside.append((key, text))
        self.faults.append(why)

    def merge(self, draft: Store) -> Iterator[None]:
        before = dict(draft.entries)
        for key, entry in self._valid:
            merging.merge(draft, key, entry)
            yield
        kept = set(draft.unreadable.values())
        for key, text in self._of_other_rules:
            if text not in kept:
                draft.keep_unread(key, text)
            yield
        for key, text in self._aside:
            if text not in kept:
                draft.keep_aside(key, text)
            yield
        self.added = {key: new for key, new in draft.entries.items() if new is not before.get(key)}


def _check_header(size: int, header: FileHeader | None) -> int:
    """Refuse a file that is no export. Returns how many entries are to follow."""
    if size > MAX_FILE_BYTES:
        raise BadNotation(Message("dialogs.file_too_large", limit=MAX_FILE_BYTES // 10**6))
    if header is None:
        raise BadNotation(Message("dialogs.file_not_json"))
    version, count = header["version"], header["count"]
    if header["format"] in FILE_FORMATS and version is not None and version > SAVE_VERSION:
        raise BadNotation(Message("dialogs.file_newer"))
    if (
        header["format"] not in FILE_FORMATS
        or version not in range(1, SAVE_VERSION + 1)
        or count is None
    ):
        raise BadNotation(Message("dialogs.file_not_ours"))
    return count
