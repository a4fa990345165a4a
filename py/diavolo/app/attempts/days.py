"""The calendar: which days' deals and puzzles have been begun and won, and the streak of days.

A won deal is known by its result. Marks record the rest: begun deals, puzzles, and the wins whose
results have been reset.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from datetime import date, timedelta

from diavolo.app.attempts.results import is_on_time
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves.entries import RESULTS
from diavolo.app.saves.store import Store
from diavolo.core.daily import daily_deal

PUZZLE = "puzzle"  # used in place of a game's id
UNPLAYED, BEGUN, LATE, ON_TIME = DAY_STATES = "unplayed", "begun", "late", "won"
SHOWN = "shown"  # won with Show me, which wins no day
_DAY = timedelta(days=1)
_EPOCH = date(1970, 1, 1)
_PUZZLE_BEGUN = "puzzle-begun"
_LONGEST_CALENDAR_DAYS = 3660


def mark(store: Store, day: str, game_id: str, state: str) -> None:
    """One entry holds a month, so that years of days don't slow the start."""
    store.add_marks(day[:7], f"{day[8:]}:{game_id}:{state}")


def marked(store: Store, day: str, game_id: str) -> str:
    marks = store.marks(day[:7])
    found = (state for state in DAY_STATES[::-1] if f"{day[8:]}:{game_id}:{state}" in marks)
    return next(found, UNPLAYED)


def recent_day_of_deal(game_id: str, number: int | None, today: str) -> str:
    """The day whose deal this is, if that is today or one of the two days before."""
    days = (date.fromisoformat(today) - back * _DAY for back in range(3))
    return next((str(day) for day in days if daily_deal(game_id, day).deal == number), "")


def note_puzzle_begun(store: Store, day: str, now: int, today: str) -> None:
    if day == today:
        store.put_marks(_PUZZLE_BEGUN, [f"{day}:{now}"])


def mark_puzzle_solved(store: Store, day: str, now: int, today: str) -> None:
    times = (each.removeprefix(f"{day}:") for each in store.marks(_PUZZLE_BEGUN))
    begun = max((int(time) for time in times if time.isdecimal() and len(time) < 20), default=0)
    mark(store, day, PUZZLE, ON_TIME if is_on_time(day, begun, now, today) else LATE)


def wins_a_day(result: Json) -> bool:
    """Whether the result shows on the calendar, if its deal is a day's deal."""
    return bool(result["won"]) and not (result["shared"] or result["shown"])


class Calendar:
    def __init__(self, store: Store, game_ids: Collection[str]) -> None:
        self._store, self._game_ids = store, game_ids
        results = store.under(RESULTS).values()
        self._wins = [each for each in results if each["game"] in game_ids and wins_a_day(each)]
        self._won_deals = {(win["game"], win["deal"]) for win in self._wins}
        shown = (each for each in results if each["won"] and each["shown"] and not each["shared"])
        self._shown_deals = {(win["game"], win["deal"]) for win in shown}
        self._on_time = {(win["game"], win["day"]) for win in self._wins if win["on_time"]}

    def state(self, day: date, game_id: str) -> str:
        found = marked(self._store, str(day), game_id)
        if found == ON_TIME or (game_id, str(day)) in self._on_time:
            return ON_TIME
        is_won = game_id != PUZZLE and (game_id, daily_deal(game_id, day).deal) in self._won_deals
        return LATE if is_won else found

    def state_of_deal(self, day: date, game_id: str) -> str:
        """Like `state`, but a deal that was won with Show me is `SHOWN` and not just begun."""
        state = self.state(day, game_id)
        was_shown = (game_id, daily_deal(game_id, day).deal) in self._shown_deals
        return SHOWN if was_shown and state in (UNPLAYED, BEGUN) else state

    def best_state(self, day: date) -> str:
        states = (self.state(day, game_id) for game_id in (PUZZLE, *self._game_ids))
        return max(states, key=DAY_STATES.index)

    def streak(self, today: date) -> int:
        """How many days in a row have a win on time. Today breaks it only once it is over."""
        last = today if self._is_won_on_time(str(today)) else today - _DAY
        count = 0
        while self._is_won_on_time(str(last - count * _DAY)):
            count += 1
        return count

    def _is_won_on_time(self, day: str) -> bool:
        if any((game_id, day) in self._on_time for game_id in self._game_ids):
            return True
        marks = self._store.marks(day[:7])
        return any(f"{day[8:]}:{each}:{ON_TIME}" in marks for each in (PUZZLE, *self._game_ids))

    def mark_all_wins(self, today: date) -> Iterator[None]:
        """Turn the wins into marks, so that the calendar stays when the results are reset."""
        for win in self._wins:
            if win["day"]:
                mark(self._store, win["day"], win["game"], ON_TIME if win["on_time"] else LATE)
                yield
        # A deal that was opened by its number doesn't know its day, so each day's deal is tried.
        starts = [win["started"] for win in self._wins if not win["day"]]
        first = _EPOCH + timedelta(milliseconds=min(starts)) if starts else today
        for back in range(min((today - first).days + 32, _LONGEST_CALENDAR_DAYS)):
            for game_id in self._game_ids:
                if self.state(day := today - back * _DAY, game_id) == LATE:
                    mark(self._store, str(day), game_id, LATE)
            yield
