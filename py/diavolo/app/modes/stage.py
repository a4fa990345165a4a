"""A stage of the course: a guided example, five drills and a whole deal."""

from __future__ import annotations

from diavolo.app.late_parts import COURSE
from diavolo.app.modes import lesson
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.practice_table import require_site_has_lessons
from diavolo.app.saves import course
from diavolo.app.session.session import Session


def enter(session: Session, current: Mode) -> Mode:
    return from_link(session, "")


def from_link(session: Session, value: str) -> Mode:
    """`value` is a stage, which may be followed by a step, as in `keep_down-2`.

    With no value, it is the first stage that is not done.
    """
    require_site_has_lessons(session)
    value = value.lower() or course.first_stage_to_do(session.store) or ""
    if value == course.LESSON_STAGE:
        return lesson.from_link(session, "")
    session.late_parts.require(*COURSE)
    from diavolo.app.modes.drill.opening import open_learn_screen, open_stage

    return open_stage(session, value) if value else open_learn_screen(session)
