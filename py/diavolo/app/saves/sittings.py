"""One sitting at one deal: its history, its clock, its save and its result."""

from __future__ import annotations

from diavolo.app.protocol.wire import Json
from diavolo.app.saves.corrections import Corrections
from diavolo.app.saves.merging import FORK
from diavolo.app.saves.store import Store
from diavolo.core import BadInput, Game, History, Move
from diavolo.core.scoring import score

UNFINISHED, WON, UNTOUCHED = "unfinished", "won", "untouched"
# How many saves of each game stay in the store. Each kind has its own allowance, so that dealing
# again and again never pushes out a game that was played. Imported saves are outside them all.
KEPT = {UNFINISHED: 100, WON: 5, UNTOUCHED: 3}


class Sitting:
    def __init__(self, name: str, history: History, started: int) -> None:
        self.name = name
        self.history = history
        self.started = started
        self.ms = 0
        self.undone = False
        self.helped = False  # by the solver, which sees hidden cards
        self.linked = False  # its first moves came from a link
        self.hints = 0
        self._hinted: Game | None = None
        self.daily = ""  # the day whose deal it is
        self.beat = 0  # the score of whoever shared the deal
        self.better = Corrections()

    @staticmethod
    def load(store: Store, name: str) -> Sitting | None:
        key = f"game/{name}"
        if key not in store.entries:
            return None
        try:
            return Sitting.restore(name, store.entries[key])
        except BadInput:
            store.condemn(key)
            return None

    @staticmethod
    def restore(name: str, save: Json) -> Sitting:
        history = History.restore(
            Game.deal(save["game"], save["deal"]), save["steps"], save["done"]
        )
        sitting = Sitting(name, history, save["started"])
        sitting._recall(save)
        return sitting

    def _recall(self, save: Json) -> None:
        self.ms, self.undone = save["ms"], save["undone"]
        self.helped, self.linked = save["helped"], save["linked"]
        self.hints, self.daily, self.beat = save["hints"], save["daily"], save["beat"]
        self.better = Corrections(save["better"])

    @property
    def key(self) -> str:
        return f"game/{self.name}"

    @property
    def result_key(self) -> str:
        return f"result/{self.name.rstrip(FORK)}"

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def under_way(self) -> bool:
        return bool(self.history.steps) and not self.game.won

    def add_time(self, ms: int) -> None:
        self.ms += ms

    def mark_helped(self) -> None:
        self.helped = True

    def count_hint(self) -> None:
        """Asking again with no move between is the same hint."""
        self.hints += self._hinted is not self.game
        self._hinted = self.game

    def mark_daily(self, day: str) -> None:
        self.daily = day

    def challenge(self, beat: int) -> None:
        self.beat = beat

    def undo(self) -> None:
        self.history.undo()
        self.undone = True

    def rewind(self, move_count: int) -> None:
        self.history.rewind(move_count)
        self.undone = True

    def join_at(self, moves: list[Move]) -> None:
        """Begin with the moves of a link."""
        self.linked = True
        for move in moves:
            self.history.play(move)

    def catch_up(self, save: Json) -> bool:
        """Take another tab's clock and help; False if its moves differ, and nothing is taken."""
        if (save["steps"], save["done"]) != (" ".join(self.history.steps), self.history.done):
            return False
        self.ms = max(self.ms, save["ms"])
        self.helped |= save["helped"]
        self.hints = max(self.hints, save["hints"])
        return True

    def is_counted(self, store: Store) -> bool:
        return self.result_key in store.entries

    def save(self, store: Store, now: int) -> None:
        steps = {"steps": " ".join(self.history.steps), "done": self.history.done}
        aims = {"daily": self.daily, "beat": self.beat, "better": str(self.better)}
        store.put(self.key, {**self._summary(), **steps, **aims, "touched": now})

    def count(self, store: Store, now: int) -> bool:
        """A game counts once, from its first move, and its first win stands. True for that win."""
        result = store.entries.get(self.result_key)
        if result is not None and (result["won"] or not self.game.won):
            return False
        how = {"held": now, "shared": self.linked, "score": score(self.game)}
        store.put(self.result_key, {**self._summary(), **how})
        return self.game.won

    def _summary(self) -> Json:
        game = self.game
        return {
            "game": game.rules.id,
            "deal": game.number,
            "started": self.started,
            "ms": self.ms,
            "moves": game.move_count,
            "won": game.won,
            "undone": self.undone,
            "helped": self.helped,
            "linked": self.linked,
            "hints": self.hints,
        }


def standing(save: Json) -> str:
    return WON if save["won"] else UNFINISHED if save["steps"] else UNTOUCHED


def saves(store: Store, game_id: str) -> list[tuple[str, Json]]:
    """One game's saves, the latest first."""
    own = [(name, save) for name, save in store.under("game") if save["game"] == game_id]
    return sorted(own, key=lambda named: named[1]["touched"], reverse=True)


def tidy(store: Store, game_id: str) -> None:
    room = dict(KEPT)
    for name, save in saves(store, game_id):
        if save.get("imported"):
            continue
        room[standing(save)] -= 1
        if room[standing(save)] < 0:
            store.remove(f"game/{name}")
