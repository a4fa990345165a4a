"""The time, as the page stamped it on the latest event. Python reads no clock of its own."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING

from diavolo.app.saves.entries import LARGEST_NUMBER

if TYPE_CHECKING:
    from diavolo.app.protocol.events import EventTime


class Clock:
    def __init__(self) -> None:
        self.at = 0  # milliseconds on a clock that never jumps, for measuring how long things take
        self.now = 0  # milliseconds since 1970 on the device's clock, which may be wrong
        self.today = ""
        self.input_was_queued = False  # the event was made while Python was starting

    @property
    def date(self) -> date:
        return date.fromisoformat(self.today)

    def is_today_or_yesterday(self, day: str) -> bool:
        return day in (self.today, str(self.date - timedelta(days=1)))

    def advance(self, stamp: EventTime) -> int:
        """Returns how many milliseconds have passed since the last event."""
        passed = max(0, stamp["at"] - self.at)
        self.at, self.today = stamp["at"], stamp["today"]
        self.now = min(max(stamp["now"], 0), LARGEST_NUMBER - 1)
        self.input_was_queued = stamp.get("queued", False)
        return passed
