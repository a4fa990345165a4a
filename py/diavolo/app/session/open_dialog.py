"""Which dialog is open, and what the player has done in it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from diavolo.app.session.notices import Button
from diavolo.core import Move
from diavolo.words import Sayable


class OpenDialog(NamedTuple):
    name: str
    month: str = ""  # the month that the calendar shows
    day: str = ""  # the day chosen on the calendar
    rows: int = 0  # how many rows of a long list to show, if not the usual few
    typed: str = ""
    done: Sayable | None = None
    error: Sayable | None = None
    notes: Sequence[Sayable] = ()
    buttons: Sequence[Button] = ()  # the answers to its last note
    move: Move | None = None  # the move that it asks about
