"""For each of a player's latest studied games, the habit that cost most in it."""

from __future__ import annotations

from diavolo.app.saves.store import Store

_KEPT = 20
_WORTH_NAMING = 0.05  # of the chance of winning


def studied(store: Store, game_id: str) -> dict[str, str]:
    """By the sitting's name; empty where no habit cost much."""
    return dict(mark.rpartition(":")[::2] for mark in store.marks(f"habits-{game_id}"))


def note(store: Store, game_id: str, name: str, costs: dict[str, float]) -> None:
    worst = max(costs, key=costs.__getitem__, default="")
    noted = {**studied(store, game_id), name: worst if costs.get(worst, 0) >= _WORTH_NAMING else ""}
    latest = sorted(noted)[-_KEPT:]  # a name begins with its time
    store.put_marks(f"habits-{game_id}", (f"{each}:{noted[each]}" for each in latest))


def forget(store: Store, game_id: str) -> None:
    """The games stay listed, so that their saves aren't studied again."""
    for name in studied(store, game_id):
        note(store, game_id, name, {})
