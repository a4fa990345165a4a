"""Collects what the next reply carries besides the view, such as sounds and announcements."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.session.notices import as_message
from diavolo.words import Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import AtomicWrites, Download, LanguageChange


class Outbox:
    def __init__(self) -> None:
        self.spoken: list[Sayable] = []
        self.sound = ""
        self.refused = False
        self.for_host: list[dict[str, object]] = []
        self._file_pieces: list[str] = []
        self._file_name = ""
        self.language_change: LanguageChange | None = None
        self.atomic_writes: AtomicWrites | None = None
        # If this is set during a slice of thinking, the slice ends with a reply.
        self.view_changed = False

    def announce(self, *sentences: Sayable | str | None) -> None:
        self.spoken += [as_message(sentence) for sentence in sentences if sentence]

    def play_sound(self, name: str) -> None:
        self.sound = name

    def refuse(self) -> None:
        self.refused = True

    def silence(self) -> None:
        self.spoken, self.sound, self.refused = [], "", False

    def tell_host(self, message: dict[str, object]) -> None:
        self.for_host.append(message)

    def add_to_file(self, text: str) -> None:
        """The page collects a file's text from one reply after another."""
        self._file_pieces.append(text)
        self.redraw()

    def offer_file(self, name: str) -> None:
        """The file is complete."""
        self._file_name = name
        self.redraw()

    @property
    def download(self) -> Download | None:
        text = "".join(self._file_pieces)
        return {"text": text, "name": self._file_name} if text or self._file_name else None

    def change_language(self, change: LanguageChange) -> None:
        self.language_change = change

    def store_atomically(self, batch: AtomicWrites) -> None:
        """The page collects batches until the last, and then stores all of them or none. What it
        stored comes back in `stored` events, and then `atomic-writes-done` follows."""
        self.atomic_writes = batch
        self.redraw()

    @property
    def is_full(self) -> bool:
        """Whether the reply must go before there is any more thinking."""
        return self.atomic_writes is not None or bool(self._file_name)

    def redraw(self) -> None:
        self.view_changed = True
