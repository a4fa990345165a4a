"""Stores the bad habit that cost the player most in each of their latest studied games."""

from __future__ import annotations

from diavolo.app.saves.store import Store

_GAMES_KEPT = 20
_MIN_HABIT_COST = 0.05  # as a share of the chance of winning


def habits_by_attempt(store: Store, game_id: str) -> dict[str, str]:
    """The habits by the last part of the attempt's id. A habit is empty if none cost much."""
    return dict(mark.rpartition(":")[::2] for mark in store.marks(f"habits-{game_id}"))


def is_studied(store: Store, game_id: str, attempt_id: str) -> bool:
    return attempt_id.rpartition("/")[2] in habits_by_attempt(store, game_id)


def record(store: Store, game_id: str, attempt_id: str, costs: dict[str, float]) -> None:
    worst = max(costs, key=costs.__getitem__, default="")
    noted = habits_by_attempt(store, game_id)
    noted[attempt_id.rpartition("/")[2]] = worst if costs.get(worst, 0) >= _MIN_HABIT_COST else ""
    latest = sorted(noted)[-_GAMES_KEPT:]  # the names sort in the order in which they were made
    store.put_marks(f"habits-{game_id}", (f"{each}:{noted[each]}" for each in latest))


def forget(store: Store, game_id: str) -> None:
    """The games stay listed, so that they aren't studied again."""
    for name in habits_by_attempt(store, game_id):
        record(store, game_id, name, {})
