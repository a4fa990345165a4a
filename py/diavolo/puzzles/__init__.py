"""Short Diavolo endings in which the tempting move is proven to lose.

A *trap* is a first move that loses. The *crux* is the first few moves of the win, which the player
must find. The *key card* is the talon card that the tempting move leaves with nowhere to go.
"""

from diavolo.puzzles.collection import (
    Puzzle,
    count,
    first_move_kind,
    number_of_day,
    numbers_by_theme,
    puzzle,
    theme_of,
)
from diavolo.puzzles.judging import Judgement, judge
from diavolo.puzzles.themes import THEMES

__all__ = [
    "THEMES",
    "Judgement",
    "Puzzle",
    "count",
    "first_move_kind",
    "judge",
    "number_of_day",
    "numbers_by_theme",
    "puzzle",
    "theme_of",
]
