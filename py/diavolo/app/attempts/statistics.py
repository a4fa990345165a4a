"""A player's figures for one game, worked out from what is stored of their attempts."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.app.attempts.results import HELPED, LOST, REPLAY, WON
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import entries
from diavolo.app.saves.store import Store
from diavolo.deal_lists.grades import GRADES, graded_deals


class Statistics(NamedTuple):
    played: int
    lost: int
    won_with_help: int
    won: int  # without the solver's help, like every figure below
    won_without_undo: int
    streak: int
    best_streak: int
    best_ms: int | None
    fewest_moves: int | None
    best_score: int | None

    @property
    def percent_won(self) -> int | None:
        """Of the games that have ended. It is rounded, but 0 means none and 100 means all."""
        if not (ended := self.won + self.lost):
            return None
        return max(min(round(100 * self.won / ended), 99 if self.lost else 100), int(self.won > 0))


def counts_for_bests(win: Json) -> bool:
    return bool(win["for_bests"]) and not win["hints"]


def tally(played: list[tuple[str, Json]]) -> Statistics:
    """`played` is one game's part of `results.outcomes_by_game`."""
    outcomes = [outcome for outcome, _ in played]
    streak = best_streak = 0
    for outcome in outcomes:
        streak = 0 if outcome == LOST else streak + (outcome == WON)
        best_streak = max(best_streak, streak)
    wins = [result for outcome, result in played if outcome == WON]
    for_bests = list(filter(counts_for_bests, wins))
    return Statistics(
        played=len(played) - outcomes.count(REPLAY),
        lost=outcomes.count(LOST),
        won_with_help=outcomes.count(HELPED),
        won=len(wins),
        won_without_undo=sum(not result["undone"] for result in wins),
        streak=streak,
        best_streak=best_streak,
        best_ms=min((result["ms"] for result in for_bests), default=None),
        fewest_moves=min((result["moves"] for result in for_bests), default=None),
        best_score=max((result["score"] for result in for_bests), default=0) or None,
    )


def best_dollars(played: list[tuple[str, Json]]) -> int | None:
    """In a game for dollars, a game that has ended without a win can have the best score too."""
    counted = (result for outcome, result in played if outcome in (WON, LOST))
    return max((result["score"] for result in counted if counts_for_bests(result)), default=None)


def by_grade(played: list[tuple[str, Json]]) -> dict[str, Statistics]:
    """The figures for each grade of deal that has been played, easiest first."""
    records = {}
    for grade in GRADES if played else ():
        deals = set(graded_deals(played[0][1]["game"], grade))
        records[grade] = tally([pair for pair in played if pair[1]["deal"] in deals])
    return {grade: record for grade, record in records.items() if record.played}


def time_played(store: Store, game_id: str) -> int:
    """The milliseconds spent on the attempts that have a result, won or not.

    Only a win brings a result's time up to date, so the game's saves must have been loaded.
    """
    total = 0
    for key, result in store.under(f"{entries.RESULTS}{game_id}/").items():
        save = store.entries.get(entries.ATTEMPTS + key.removeprefix(entries.RESULTS), result)
        total += max(result["ms"], save["ms"])
    return total
