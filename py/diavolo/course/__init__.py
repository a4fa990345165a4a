"""Drills: choices from the middle of a game of Diavolo, with the hidden cards still hidden."""

from diavolo.course.drills import Drill, count, drill, numbers_by_theme
from diavolo.course.judging import judge, rest_of_best_way
from diavolo.course.own_drills import drill_from_mistake
from diavolo.course.themes import CARDS_PLANNED, THEMES

__all__ = [
    "CARDS_PLANNED",
    "THEMES",
    "Drill",
    "count",
    "drill",
    "drill_from_mistake",
    "judge",
    "numbers_by_theme",
    "rest_of_best_way",
]
