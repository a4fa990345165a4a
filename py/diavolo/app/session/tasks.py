"""Long work on the saves, such as an export. It goes on between events, whatever the mode is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from diavolo.app.saves.store import Store


class Tasks:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._queue: list[tuple[Sequence[str], Iterator[None]]] = []

    def add(self, task: Iterator[None], *needed_keys: str) -> None:
        """The task starts once the entries under those key prefixes have been loaded."""
        self._store.request(*needed_keys)
        self._queue.append((needed_keys, task))

    @property
    def can_run(self) -> bool:
        return bool(self._queue) and self._store.is_loaded(*self._queue[0][0])

    def run(self, time_is_up: Callable[[], bool]) -> None:
        for _ in self._queue[0][1]:
            if time_is_up():
                return
        del self._queue[0]
