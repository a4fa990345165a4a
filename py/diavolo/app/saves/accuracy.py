"""Stores the accuracy of the player's latest studied games.

Each is a mark such as `01ab:188:71`: the attempt's name, how many moves it had when it was studied,
and its accuracy. The names sort in the order in which the attempts were made.
"""

from __future__ import annotations

from typing import NamedTuple

from diavolo.app.saves.entries import FORK
from diavolo.app.saves.store import Store

_GAMES_KEPT = 200


class _Studied(NamedTuple):
    move_count: int
    accuracy: int


def recent(store: Store, game_id: str) -> list[int]:
    """The accuracy of each studied game, oldest first."""
    return [each.accuracy for _, each in sorted(_by_name(store, game_id).items())]


def of_attempt(store: Store, attempt_id: str) -> int | None:
    studied = _of_attempt(store, attempt_id)
    return studied.accuracy if studied else None


def is_up_to_date(store: Store, attempt_id: str, move_count: int) -> bool:
    """False also if the player has gone back to the game since it was studied."""
    studied = _of_attempt(store, attempt_id)
    return studied is not None and studied.move_count == move_count


def record(store: Store, attempt_id: str, move_count: int, accuracy: int) -> None:
    game_id, name = _game_and_name(attempt_id)
    noted = {**_by_name(store, game_id), name: _Studied(move_count, accuracy)}
    latest = sorted(noted.items())[-_GAMES_KEPT:]
    marks = (f"{name}:{each.move_count}:{each.accuracy}" for name, each in latest)
    store.put_marks(f"accuracy-{game_id}", marks)


def forget(store: Store, game_id: str) -> None:
    if store.marks(f"accuracy-{game_id}"):
        store.put_marks(f"accuracy-{game_id}", ())


def _of_attempt(store: Store, attempt_id: str) -> _Studied | None:
    game_id, name = _game_and_name(attempt_id)
    return _by_name(store, game_id).get(name)


def _game_and_name(attempt_id: str) -> tuple[str, str]:
    """The forks of an attempt share one accuracy, as they share one result."""
    return attempt_id.partition("/")[0], attempt_id.rpartition("/")[2].rstrip(FORK)


def _by_name(store: Store, game_id: str) -> dict[str, _Studied]:
    """If two devices studied one attempt, the longer game counts. Damaged marks are left out."""
    found: dict[str, _Studied] = {}
    for mark in store.marks(f"accuracy-{game_id}"):
        name, *numbers = mark.rsplit(":", 2)
        if len(numbers) == 2 and all(each.isdecimal() and len(each) < 7 for each in numbers):
            studied = _Studied(*map(int, numbers))
            if studied.accuracy <= 100:
                found[name] = max(studied, found.get(name, studied))
    return found
