"""Drills: one choice from the middle of a game, with the hidden cards still hidden."""

from __future__ import annotations

from diavolo.app.late_parts import COURSE
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.practice_table import require_site_has_lessons
from diavolo.app.session.session import Session


def enter(session: Session, current: Mode) -> Mode:
    return from_link(session, "")


def from_link(session: Session, value: str) -> Mode:
    """`value` is a drill's number, a theme, or `mine`. With none, the player gets a good one."""
    require_site_has_lessons(session)
    session.late_parts.require(*COURSE)
    from diavolo.app.modes.drill.opening import open_drill

    return open_drill(session, value.lower())
