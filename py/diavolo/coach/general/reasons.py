"""The gains that only the general coach names. Their words are in words/en/rows.ftl."""

from __future__ import annotations

from diavolo.coach.row_dealing.reasons import VisibleGain
from diavolo.core.cards import Card


class PlaysFromWaste(VisibleGain, key="rows.plays_from_waste"):
    card: Card


class FreesCell(VisibleGain, key="rows.frees_cell"):
    """More cells are free than before, and there are no fewer spaces."""


class ReadyToDraw(VisibleGain, key="rows.ready_to_draw"): ...
