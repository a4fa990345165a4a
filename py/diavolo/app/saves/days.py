"""Which days' deals and puzzles have been played and won, and the streak of days."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta

from diavolo.app.protocol.wire import Json
from diavolo.app.saves.statistics import HELPED, WON, results
from diavolo.app.saves.store import Store
from diavolo.core.daily import daily_deal

PUZZLE = "puzzle"  # stands beside the games' ids
UNPLAYED, BEGUN, LATE, ON_TIME = STANDINGS = "unplayed", "begun", "late", "won"
_DAY = timedelta(days=1)
_HOUR_MS = 3_600_000
_EPOCH = date(1970, 1, 1)


def mark(store: Store, day: str, what: str, standing: str) -> None:
    """One entry holds a month, so that years of days don't slow a start."""
    store.add_marks(day[:7], f"{day[8:]}:{what}:{standing}")


def mark_won(store: Store, day: str, what: str, today: str) -> None:
    mark(store, day, what, ON_TIME if day == today else LATE)


def marked(store: Store, day: str, what: str) -> str:
    marks = store.marks(day[:7])
    return next((s for s in STANDINGS[::-1] if f"{day[8:]}:{what}:{s}" in marks), UNPLAYED)


def recent_day_of(game_id: str, number: int | None, today: str) -> str:
    """The day whose deal this is, if that is today or was lately; else nothing."""
    days = (date.fromisoformat(today) - back * _DAY for back in range(3))
    return next((str(day) for day in days if daily_deal(game_id, day).deal == number), "")


def day_begun(result: Json) -> str:
    """The day whose deal a result is of, if it was begun about then; else nothing."""
    tomorrow = _EPOCH + timedelta(milliseconds=result["started"]) + _DAY
    return recent_day_of(result["game"], result["deal"], str(tomorrow))


class Days:
    """The marks, and the wins of a day's deal that have none: those stored before version 3, and
    those of a deal that was asked for by its number."""

    def __init__(self, store: Store, game_ids: Sequence[str]) -> None:
        self._store = store
        self._wins: dict[str, dict[int, Json]] = {
            game_id: {
                result["deal"]: result
                for outcome, result in results(store, game_id)[::-1]
                if outcome in (WON, HELPED)
            }
            for game_id in game_ids
        }

    def standing(self, day: date, what: str) -> str:
        found, wins = marked(self._store, str(day), what), self._wins.get(what)
        if found in (LATE, ON_TIME) or not wins:
            return found
        win = wins.get(daily_deal(what, day).deal)
        if win is None or (win["helped"] and found == BEGUN):  # Show me won it
            return found
        # The time zone wasn't stored, so it is on time if it was that day anywhere.
        hours = win["started"] / _HOUR_MS - 24 * (day - _EPOCH).days
        return ON_TIME if -14 <= hours < 36 else LATE

    def best(self, day: date) -> str:
        standings = (self.standing(day, what) for what in (PUZZLE, *self._wins))
        return max(standings, key=STANDINGS.index)

    def streak(self, today: date) -> int:
        """Days in a row with a win on time. Today breaks it only once it is over."""
        last = today if self.best(today) == ON_TIME else today - _DAY
        count = 0
        while self.best(last - count * _DAY) == ON_TIME:
            count += 1
        return count

    def mark_all(self, today: date) -> None:
        """Give the unmarked wins marks, so that the calendar outlasts their results."""
        for game_id, wins in self._wins.items():
            starts = [win["started"] for win in wins.values()]
            first = _EPOCH + timedelta(milliseconds=min(starts)) if wins else today
            for back in range(min((today - first).days + 32, 3660)):
                day = today - back * _DAY
                if (standing := self.standing(day, game_id)) in (LATE, ON_TIME):
                    mark(self._store, str(day), game_id, standing)
