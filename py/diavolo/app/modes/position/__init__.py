"""A table that the player enters, from real cards or from another site, and then plays.

`editing.py` takes the cards, `playing_entered.py` plays them, and `asking.py` asks for each unknown
card that play turns up. They pass the player on to one another through the functions here.
"""

from __future__ import annotations

from diavolo.app.late_parts import ENTERED_TABLES
from diavolo.app.modes.mode import Mode
from diavolo.app.session.session import Session


def enter(session: Session, current: Mode) -> Mode:
    return from_link(session, "")


def from_link(session: Session, value: str) -> Mode:
    """`value` is a whole table or the name of a saved one. Without it, the player chooses."""
    session.late_parts.require(*ENTERED_TABLES)
    from diavolo.app.modes.position import opening

    return opening.open_link(session, value)
