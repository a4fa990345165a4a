"""Stores the bad habit that cost the player most in each of their latest studied games."""

from __future__ import annotations

from diavolo.app.saves.store import Store

_GAMES_KEPT = 20


def habits_by_attempt(store: Store, game_id: str) -> dict[str, str]:
    """The habits by the last part of the attempt's id. A habit is empty if none cost much."""
    return dict(mark.rpartition(":")[::2] for mark in store.marks(f"habits-{game_id}"))


def record(store: Store, game_id: str, attempt_id: str, habit: str | None) -> None:
    noted = habits_by_attempt(store, game_id)
    noted[attempt_id.rpartition("/")[2]] = habit or ""
    latest = sorted(noted)[-_GAMES_KEPT:]  # the names sort in the order in which they were made
    store.put_marks(f"habits-{game_id}", (f"{each}:{noted[each]}" for each in latest))


def forget(store: Store, game_id: str) -> None:
    if habits_by_attempt(store, game_id):
        store.put_marks(f"habits-{game_id}", ())
