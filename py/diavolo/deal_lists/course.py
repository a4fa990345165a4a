"""The course's whole deals. Each line of `course-deals.txt` has a stage's name and its deal."""

from __future__ import annotations

import os

COURSE_DEALS_FILE = os.path.join(os.path.dirname(__file__), "course-deals.txt")


def course_deals() -> dict[str, int]:
    """For each stage after the lesson, a deal of Diavolo that the stage's habit wins."""
    with open(COURSE_DEALS_FILE, encoding="utf-8") as file:
        return {stage: int(number) for stage, number in map(str.split, file)}
