"""Short Diavolo endings in which the tempting move is proven to lose: see docs/puzzles.md."""

from diavolo.puzzles.collection import Puzzle, count, number_of_day, numbers_by_theme, puzzle
from diavolo.puzzles.judging import Judgement, judge
from diavolo.puzzles.themes import THEMES

__all__ = [
    "THEMES",
    "Judgement",
    "Puzzle",
    "count",
    "judge",
    "number_of_day",
    "numbers_by_theme",
    "puzzle",
]
