"""The order of the course, and what comes next for the player. It needs the course's late part."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.app.saves import course
from diavolo.app.saves.course import LESSON_STAGE, STAGES
from diavolo.app.saves.store import Store
from diavolo.app.session.notices import Button, dialog_button, mode_link_button
from diavolo.course import THEMES, count, numbers_by_theme
from diavolo.words import Message

# A stage's steps are numbered: its guided example is 0, its drills follow, and its deal comes last.
DRILLS_PER_STAGE = 5
EXAMPLE_STEP, DEAL_STEP, SKIP_DEAL_STEP = 0, DRILLS_PER_STAGE + 1, DRILLS_PER_STAGE + 2
OWN_MISTAKES = "mine"  # the value of `?drill=` that opens the first of them that is due
LEARN = dialog_button("course.learn", "learn")


class NextStep(NamedTuple):
    button: Button
    detail: Message


def stage_name(stage: str) -> Message:
    return Message("course.lesson") if stage == LESSON_STAGE else THEMES[stage].name


def stage_drills(stage: str) -> list[int]:
    """The numbers of a stage's example and drills, step by step."""
    return numbers_by_theme()[stage][:DEAL_STEP]


def step_to_resume(store: Store, stage: str) -> int:
    """A stage that is done starts again from its example."""
    if stage in course.stages_done(store):
        return EXAMPLE_STEP
    solved = course.solved_drills(store)
    unsolved = (step for step, number in enumerate(stage_drills(stage)) if number not in solved)
    return next(unsolved, DEAL_STEP)


def step_name(step: int) -> Message:
    if step == EXAMPLE_STEP:
        return Message("course.example")
    if step == DEAL_STEP:
        return Message("course.whole_deal")
    return Message("course.drill_of", number=step, count=DRILLS_PER_STAGE)


def step_link(stage: str, step: int) -> str:
    """The value of `?stage=` that opens a step."""
    return f"{stage}-{step}"


def step_button(label: Message | str, stage: str, step: int) -> Button:
    return mode_link_button(label, "stage", step_link(stage, step))


def stage_button(stage: str) -> Button:
    return mode_link_button(stage_name(stage), "stage", stage)


def skip_deal_button(stage: str) -> Button:
    return step_button("course.skip_deal", stage, SKIP_DEAL_STEP)


def next_drill(store: Store, theme: str, after: int = 0) -> int:
    """The theme's next unsolved drill or, if all are solved, simply its next.

    Those that a stage uses come last, so that they are still new when the player gets there.
    """
    numbers, solved = numbers_by_theme()[theme], course.solved_drills(store)
    start = numbers.index(after) + 1 if after in numbers else DEAL_STEP * (theme in STAGES)
    in_turn = numbers[start:] + numbers[:start]
    return next((number for number in in_turn if number not in solved), in_turn[0])


def solved_count(store: Store, theme: str) -> int:
    return len(course.solved_drills(store).intersection(numbers_by_theme()[theme]))


def drills_solved_message(store: Store) -> Message:
    solved = sum(solved_count(store, theme) for theme in THEMES)
    return Message("course.solved", count=solved, of=count())


def least_practised_theme(store: Store) -> str:
    return min(THEMES, key=lambda it: solved_count(store, it) / len(numbers_by_theme()[it]))


def next_step(store: Store, today: str) -> NextStep:
    """The player's own mistakes come first, then the stages, the other drills and the puzzles."""
    if due := course.due_mistakes(store, today):
        button = mode_link_button("course.own_mistakes", "drill", OWN_MISTAKES)
        return NextStep(button, Message("course.mistakes_due", count=len(due)))
    if stage := course.first_stage_to_do(store):
        if stage == LESSON_STAGE:
            return NextStep(stage_button(stage), Message("course.lesson_detail"))
        return NextStep(stage_button(stage), step_name(step_to_resume(store, stage)))
    theme = least_practised_theme(store)
    if solved_count(store, theme) < len(numbers_by_theme()[theme]):
        button = Button(THEMES[theme].name, course.practice_event(theme))
        return NextStep(button, Message("course.more_drills"))
    return NextStep(dialog_button("dialogs.puzzles", "puzzles"), Message("course.all_solved"))
