"""The habits that the drills teach. Each has its words in words/en/course.ftl."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.coach.review.reasons import (
    DIG_DEEP_HABIT,
    KEEP_DOWN_HABIT,
    KEEP_PLACE_HABIT,
    MAKE_WAY_HABIT,
    MISSED_MOVE_HABIT,
    TAKE_BACK_HABIT,
    THIRD_RUN_HABIT,
)
from diavolo.words import Message

PLAN_PASS_HABIT = "plan_pass"
CARDS_PLANNED = 5  # how far ahead in the stock the habit of planning looks


class Theme(NamedTuple):
    name: Message
    rule: Message  # the habit, worded so that a program could follow it


def _theme(name: str, rule: str) -> Theme:
    return Theme(Message(name), Message(rule, count=CARDS_PLANNED))


THEMES = {
    KEEP_DOWN_HABIT: _theme("course.keep_down", "course.keep_down.rule"),
    TAKE_BACK_HABIT: _theme("course.take_back", "course.take_back.rule"),
    DIG_DEEP_HABIT: _theme("course.dig_deep", "course.dig_deep.rule"),
    THIRD_RUN_HABIT: _theme("course.third_run", "course.third_run.rule"),
    PLAN_PASS_HABIT: _theme("course.plan_pass", "course.plan_pass.rule"),
    MISSED_MOVE_HABIT: _theme("course.missed_move", "course.missed_move.rule"),
    MAKE_WAY_HABIT: _theme("course.make_way", "course.make_way.rule"),
    KEEP_PLACE_HABIT: _theme("course.keep_place", "course.keep_place.rule"),
}
