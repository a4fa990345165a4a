"""The state of the background check for a dead end, which runs after each move."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.core import Game

# It yields often, so that events can be handled meanwhile.
SlicedWork = Generator[None, None, None]


class DeadEndCheck:
    def __init__(self) -> None:
        self.checked_game: Game | None = None
        self.job: SlicedWork | None = None
        self.is_dead_end = False
        # The warning shows again only after a position that is not a dead end.
        self._warning_dismissed = False

    @property
    def should_warn(self) -> bool:
        return self.is_dead_end and not self._warning_dismissed

    def start(self, job: SlicedWork) -> SlicedWork:
        self.job = job
        return job

    def stop(self) -> None:
        self.job = None

    def note_result(self, *, is_dead_end: bool) -> None:
        self.is_dead_end = is_dead_end
        self._warning_dismissed &= is_dead_end

    def finish(self, game: Game) -> None:
        self.checked_game, self.job = game, None

    def check_again(self) -> None:
        self.checked_game = self.job = None

    def forget(self) -> None:
        self.checked_game, self.job, self.is_dead_end = None, None, False

    def dismiss_warning(self) -> None:
        self._warning_dismissed = True

    def warn_again(self) -> None:
        self._warning_dismissed = False
