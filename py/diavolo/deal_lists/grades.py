"""Deals that are proven winnable, graded by how hard they are without seeing hidden cards.

`graded/<game>.txt` has a line for each grade. The line holds the grade's name, its first deal
number, and then the difference from each deal number to the next.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

GRADES = ("easy", "medium", "hard")
GRADED_GAMES = (
    "diavolo",
    "rouge-et-noir",
    "double-klondike",
    "klondike",
    "klondike-3",
    "spider-1",
    "spider-2",
    "spider-4",
)
GRADES_FOLDER = os.path.join(os.path.dirname(__file__), "graded")


def graded_deals(game_id: str, grade: str) -> Sequence[int]:
    """The deal numbers of one grade, or none if the game has no grades."""
    return _deals_by_grade(game_id).get(grade, ())


def grade_of(game_id: str, number: int) -> str | None:
    """The grade of a deal, if it is among the graded ones."""
    grades = _deals_by_grade(game_id)
    return next((grade for grade, deals in grades.items() if number in deals), None)


@cache
def _deals_by_grade(game_id: str) -> dict[str, tuple[int, ...]]:
    path = os.path.join(GRADES_FOLDER, f"{game_id}.txt")
    if game_id not in GRADED_GAMES or not os.path.exists(path):  # a site may omit games
        return {}
    with open(path, encoding="utf-8") as file:
        lines = [line.split() for line in file]
    return {grade: tuple(accumulate(map(int, gaps))) for grade, *gaps in lines}
