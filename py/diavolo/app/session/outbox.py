"""What the next reply carries besides the view. Each thing in it happens once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.session.notices import sayable
from diavolo.words import Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Departure, Download


class Outbox:
    def __init__(self) -> None:
        self.spoken: list[Sayable] = []
        self.sound = ""
        self.refused = False
        self.for_host: list[dict[str, object]] = []
        self.download: Download | None = None
        self.departure: Departure | None = None
        self.whole: dict[str, str | None] | None = None
        self.whole_over: dict[str, str | None] = {}
        self.view_changed = False  # so a slice of thinking needs a reply

    def announce(self, *sentences: Sayable | str | None) -> None:
        self.spoken += [sayable(sentence) for sentence in sentences if sentence]

    def play_sound(self, name: str) -> None:
        self.sound = name

    def refuse(self) -> None:
        self.refused = True

    def hush(self) -> None:
        self.spoken, self.sound, self.refused = [], "", False

    def tell_host(self, message: dict[str, object]) -> None:
        self.for_host.append(message)

    def offer_file(self, name: str, text: str) -> None:
        self.download = {"name": name, "text": text}

    def depart(self, departure: Departure) -> None:
        self.departure = departure

    def store_whole(self, writes: dict[str, str | None], over: dict[str, str | None]) -> None:
        """Have all of these stored, or none. What was stored comes back in `stored` events, as
        another tab's writing would; then `stored-whole` gives the outcome."""
        self.whole, self.whole_over = writes, over

    def redraw(self) -> None:
        self.view_changed = True
