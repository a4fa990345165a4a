"""A player's record at one game, worked out from the results in the store and nothing else."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.app.protocol.wire import Json
from diavolo.app.saves.merging import FORK, one_result
from diavolo.app.saves.store import Store

WON, HELPED, LOST, PLAYING, SHARED = OUTCOMES = "won", "helped", "lost", "playing", "shared"


class Statistics(NamedTuple):
    played: int
    won_with_help: int
    shared: int
    in_play: int
    won: int  # by the player alone, like every figure below
    won_without_undo: int
    streak: int
    best_streak: int
    best_ms: int | None
    fewest_moves: int | None
    best_score: int | None

    @property
    def percent_won(self) -> int | None:
        """Of the games that have ended. Rounded, but 0 only for none and 100 only for all."""
        own = self.played - self.won_with_help - self.shared - self.in_play
        if not own:
            return None
        return max(min(round(100 * self.won / own), 99 + (self.won == own)), int(self.won > 0))


def results(store: Store, game_id: str) -> list[tuple[str, Json]]:
    """One game's results, the earliest first, each after its outcome."""
    named: dict[str, Json] = {}
    for name, result in store.under("result"):
        if result["game"] == game_id:
            game = name.rstrip(FORK)  # version 1 gave a fork a result of its own
            named[game] = one_result(named[game], result) if game in named else result
    latest = latest_start(store, game_id)
    in_order = sorted(named, key=lambda name: (named[name]["started"], name))
    return [(outcome(named[name], latest), named[name]) for name in in_order]


def latest_start(store: Store, game_id: str) -> int:
    own = (r for _, r in store.under("result") if r["game"] == game_id and not r["shared"])
    return max((result["started"] for result in own), default=0)


def outcome(result: Json, latest: int) -> str:
    """An unfinished game is lost once another is begun, unless a table has held it since."""
    if result["shared"]:
        return SHARED
    if result["won"]:
        return HELPED if result["helped"] else WON
    return LOST if latest > max(result["started"], result["held"]) else PLAYING


def is_in_play(store: Store, key: str) -> bool:
    result = store.entries.get(key)
    return result is not None and outcome(result, latest_start(store, result["game"])) == PLAYING


def counts_for_bests(win: Json) -> bool:
    """Version 1 counted a game joined by link as the player's own, but for the bests."""
    return not (win["linked"] or win["hints"])


def tally(store: Store, game_id: str) -> Statistics:
    played = results(store, game_id)
    outcomes = [each for each, _ in played]
    streak = best_streak = 0
    for each in outcomes:
        streak = 0 if each == LOST else streak + (each == WON)
        best_streak = max(best_streak, streak)
    wins = [result for each, result in played if each == WON]
    whole = list(filter(counts_for_bests, wins))
    return Statistics(
        played=len(played),
        won_with_help=outcomes.count(HELPED),
        shared=outcomes.count(SHARED),
        in_play=outcomes.count(PLAYING),
        won=len(wins),
        won_without_undo=sum(not (result["undone"] or result["hints"]) for result in wins),
        streak=streak,
        best_streak=best_streak,
        best_ms=min((result["ms"] for result in whole), default=None),
        fewest_moves=min((result["moves"] for result in whole), default=None),
        best_score=max((result["score"] for result in whole), default=0) or None,
    )


def reset(store: Store, game_id: str) -> None:
    for name, result in store.under("result"):
        if result["game"] == game_id:
            store.remove(f"result/{name}")
