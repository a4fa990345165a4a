"""Hints and plans, as generators that yield every millisecond or two."""

from __future__ import annotations

from collections.abc import Collection, Generator

from diavolo.coach.advice import Advice, PlannedHint
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.reasons import NoUsefulMove
from diavolo.coach.row_dealing.explain import advice_for, first_gain
from diavolo.coach.row_dealing.search import (
    best_line,
    best_line_avoiding,
    has_equivalent_move_in,
    position_as_seen,
)
from diavolo.core import Move
from diavolo.core.moves import DRAW


def advice_in_slices(knowledge: Knowledge) -> Generator[None, None, Advice]:
    line = yield from best_line(knowledge)
    return advice_for(position_as_seen(knowledge), line) if line else Advice(NoUsefulMove())


def plan_in_slices(
    knowledge: Knowledge, avoid: Collection[Move]
) -> Generator[None, None, PlannedHint]:
    """The moves up to the first gain, which is the gain that the sentence names."""
    start = position_as_seen(knowledge)
    line = yield from best_line(knowledge)
    if line and has_equivalent_move_in(start, line[0], avoid):
        line = yield from best_line_avoiding(start, avoid)
    if not line:
        return PlannedHint(Advice(NoUsefulMove()))
    count = 1 if line[0] == DRAW else first_gain(start, line)[0]
    return PlannedHint(advice_for(start, line), line[:count])
