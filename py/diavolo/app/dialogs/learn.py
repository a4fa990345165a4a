"""The Learn screen, which shows the course and one next step, and the list of drills."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.dialogs.builder import DialogBuilder, buttons, primary
from diavolo.app.saves import course
from diavolo.app.session.notices import Button, dialog_button
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, ButtonView


def learn_dialog(builder: DialogBuilder) -> list[Block]:
    from diavolo.app.commands import course_path

    store, today = builder.session.store, builder.session.clock.today
    step, stage = course_path.next_step(store, today), course.first_stage_to_do(store)
    detail = Message("course.next_step", step=step.detail)
    blocks = [buttons(primary(builder.button(step.button, detail)), style="lead")]
    done = Message(
        "course.stages_done", count=len(course.stages_done(store)), of=len(course.STAGES)
    )
    blocks += [builder.heading(done), buttons(*_stage_buttons(builder), style="grid")]
    has_deal = stage in course.DEAL_BY_STAGE
    if stage and has_deal and course_path.step_to_resume(store, stage) == course_path.DEAL_STEP:
        which = Message("course.skip_deal_detail", stage=course_path.stage_name(stage))
        skip = builder.button(course_path.skip_deal_button(stage), which)
        blocks.append(buttons(skip, style="list"))
    drills = dialog_button("course.drills", "drills")
    return [
        *blocks,
        builder.heading("course.practice"),
        buttons(
            builder.button(drills, course_path.drills_solved_message(store)),
            builder.button(dialog_button("dialogs.puzzles", "puzzles"), "course.puzzles_detail"),
            style="grid",
        ),
    ]


def _stage_buttons(builder: DialogBuilder) -> list[ButtonView]:
    from diavolo.app.commands import course_path

    store = builder.session.store
    done, following = course.stages_done(store), course.first_stage_to_do(store)
    items: list[ButtonView] = []
    for number, stage in enumerate(course.STAGES, 1):
        detail = Message("course.stage", number=number, done=stage in done)
        item = builder.button(course_path.stage_button(stage), detail)
        status = "won" if stage in done else "unplayed"
        items.append({**item, "status": status, "current": stage == following})
    return items


def drills_dialog(builder: DialogBuilder) -> list[Block]:
    from diavolo.app.commands import course_path
    from diavolo.course import THEMES, numbers_by_theme

    store, items = builder.session.store, []
    for theme, words in THEMES.items():
        count, of = course_path.solved_count(store, theme), len(numbers_by_theme()[theme])
        button = Button(words.name, course.practice_event(theme))
        items.append(builder.button(button, Message("course.solved", count=count, of=of)))
    waiting = Message("course.mistakes_waiting", count=len(course.own_mistakes(store)))
    return [
        builder.text("course.drills_about"),
        buttons(*items, style="grid"),
        builder.text(waiting, "soft"),
    ]
