"""Puzzles: short endings with every card on show."""

from __future__ import annotations

from diavolo.app.late_parts import PUZZLES
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.practice_table import require_site_has_lessons
from diavolo.app.saves.entries import is_day
from diavolo.app.session.session import Session


def enter(session: Session, current: Mode) -> Mode:
    return from_link(session, "")


def from_link(session: Session, value: str) -> Mode:
    """`value` is a puzzle's number or a day. With neither, it is today's puzzle."""
    require_site_has_lessons(session)
    session.late_parts.require(*PUZZLES)
    from diavolo import puzzles
    from diavolo.app.modes.puzzle.solving import SolvingPuzzle

    today = session.clock.today
    if value.lower() not in ("", "daily") and value.count("-") != 2:
        number = puzzles.puzzle(value).number
        return SolvingPuzzle(
            session, number, today if number == puzzles.number_of_day(today) else ""
        )
    day = value if "-" in value else today
    return SolvingPuzzle(
        session, puzzles.number_of_day(day), day if is_day(day) and day <= today else ""
    )
