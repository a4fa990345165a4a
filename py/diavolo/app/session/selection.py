"""The cards that the player has selected, and the recent presses that a double press needs."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core import Game, Move
from diavolo.core.moves import Place
from diavolo.words import Message

_DOUBLE_PRESS_MS = 500


class SelectedCards(NamedTuple):
    """The top `size` cards of a place, and the moves that they can make."""

    source: Place
    size: int
    moves: tuple[Move, ...]
    by_tap: bool = False
    may_mean_more: bool = False  # a key chose the pile, whose run is too long for some targets
    effects: tuple[tuple[Place, Message], ...] = ()
    has_missed_once: bool = False  # the player has since tapped a place that doesn't take them


class FirstTap(NamedTuple):
    """A tap that may turn out to be the first half of a double tap."""

    game: Game | None  # the game at that tap, or None once the second tap has come
    place: Place | None


class Selection:
    def __init__(self) -> None:
        self.cards: SelectedCards | None = None
        self.first_tap: FirstTap | None = None
        self._new_game_pressed_at: int | None = None
        self._stock_tapped_at: int | None = None

    def select(self, cards: SelectedCards) -> None:
        self.cards = cards

    def clear(self) -> None:
        self.cards = None

    def note_tap(self, first_tap: FirstTap | None) -> None:
        self.first_tap = first_tap

    def note_new_game_press(self, at: int) -> bool:
        """Returns False if this press is the second half of a double press."""
        if (
            self._new_game_pressed_at is not None
            and at - self._new_game_pressed_at < _DOUBLE_PRESS_MS
        ):
            return False
        self._new_game_pressed_at = at
        return True

    def forget_stock_tap(self) -> None:
        self._stock_tapped_at = None

    def note_stock_tap(self, at: int) -> int | None:
        """Returns how many milliseconds have passed since the stock was last tapped."""
        last, self._stock_tapped_at = self._stock_tapped_at, at
        return None if last is None else at - last
