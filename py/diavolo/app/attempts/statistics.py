"""A player's figures for one game, worked out from its results and nothing else."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.app.attempts.results import HELPED, LOST, REPLAY, WON
from diavolo.app.protocol.json_text import Json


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
