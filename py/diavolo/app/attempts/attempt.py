"""One attempt at one deal: its moves, its clock and its save."""

from __future__ import annotations

from diavolo.app.attempts.corrections import Corrections
from diavolo.app.protocol.json_text import Json
from diavolo.app.saves import entries
from diavolo.app.saves.store import Store
from diavolo.core import BadInput, Game, History


class Attempt:
    def __init__(self, attempt_id: str, history: History, *, shared: bool = False) -> None:
        self.id = attempt_id
        self.history = history
        self.shared = shared  # its first moves came from a link
        self.ms = 0  # the time played
        self.day = ""  # the day whose deal this is, if it is a daily deal
        self.day_begun = 0  # when the player began it, if that was on its own day
        self.corrections = Corrections()
        self.earlier: list[str] = []  # the attempts that Undo leads back to, the latest last
        self._last_hinted: Game | None = None

    @staticmethod
    def load(store: Store, attempt_id: str) -> Attempt | None:
        """None if there is no such save, or if its moves turn out to be damaged."""
        key = entries.ATTEMPTS + attempt_id
        if (save := store.entries.get(key)) is None:
            return None
        try:
            start = Game.deal(save["game"], save["deal"])
            attempt = Attempt(attempt_id, History.restore(start, save["steps"], save["done"]))
        except BadInput:
            store.reject(key)
            return None
        attempt._restore(save)
        return attempt

    def _restore(self, save: Json) -> None:
        self.shared, self.ms = save["shared"], save["ms"]
        self.day, self.day_begun = save["day"], save["day_begun"]
        self.corrections, self.earlier = Corrections(save["better"]), save["earlier"].split()

    @property
    def key(self) -> str:
        return entries.ATTEMPTS + self.id

    @property
    def deal_id(self) -> str:
        return entries.deal_id_of(self.id)

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def is_untouched(self) -> bool:
        return not self.history.steps

    @property
    def is_unfinished(self) -> bool:
        return not (self.is_untouched or self.game.won)

    def add_time(self, ms: int) -> None:
        self.ms += ms

    def set_day(self, day: str) -> None:
        self.day = day

    def note_beginning(self, now: int, today: str) -> None:
        """Called when the deal is opened and again at its first move, so that either can count."""
        if self.day == today:
            self.day_begun = now

    def note_hint(self) -> bool:
        """False if a hint has just been given in this position, which makes it the same hint."""
        is_new, self._last_hinted = self._last_hinted is not self.game, self.game
        return is_new

    @property
    def had_hint_for_last_move(self) -> bool:
        return self._last_hinted is not None and self._last_hinted is self.game.previous

    def set_undo_attempt_ids(self, attempt_ids: list[str]) -> None:
        self.earlier = attempt_ids

    def catch_up(self, save: Json) -> bool:
        """Take the clock from another tab's save. If its moves differ, return False instead."""
        if (save["steps"], save["done"]) != (" ".join(self.history.steps), self.history.steps_done):
            return False
        self.ms = max(self.ms, save["ms"])
        return True

    def summary(self) -> Json:
        """The fields that a save and a result have in common."""
        game = self.game
        return {
            "game": game.rules.id,
            "deal": game.number,
            "day": self.day,
            "ms": self.ms,
            "moves": game.move_count,
            "won": game.won,
            "shared": self.shared,
        }

    def save(self, store: Store, now: int) -> None:
        """Store it. If it is the player's own, it is the one that the next visit opens."""
        order = store.next_order(now)
        save = {
            **self.summary(),
            "steps": " ".join(self.history.steps),
            "done": self.history.steps_done,
            "day_begun": self.day_begun,
            "better": str(self.corrections),
            "earlier": " ".join(self.earlier) if self.is_untouched else "",
            "touched": now,
            "changed": order,
        }
        store.put(self.key, save)
        if not self.shared:
            store.put(entries.LATEST + self.game.rules.id, {"attempt": self.id, "changed": order})


def is_unfinished(save: Json) -> bool:
    return bool(save["steps"]) and not save["won"]
