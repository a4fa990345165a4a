"""What is known, unasked, of the position on the table."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.core import Game

Thinking = Generator[None, None, None]  # done in slices between events


class Lookout:
    def __init__(self) -> None:
        self.looked_at: Game | None = None
        self.looking: Thinking | None = None
        self.dead_end = False
        self._heeded = False  # dismissed, so not shown again until the game has had hope

    @property
    def warns(self) -> bool:
        return self.dead_end and not self._heeded

    def start(self, looking: Thinking) -> Thinking:
        self.looking = looking
        return looking

    def stop(self) -> None:
        self.looking = None

    def found(self, *, dead_end: bool) -> None:
        self.dead_end = dead_end
        self._heeded &= dead_end

    def finish(self, game: Game) -> None:
        self.looked_at, self.looking = game, None

    def look_again(self) -> None:
        self.looked_at = self.looking = None

    def forget(self) -> None:
        self.looked_at, self.looking, self.dead_end = None, None, False

    def heed(self) -> None:
        self._heeded = True

    def warn_again(self) -> None:
        self._heeded = False
