"""Hints and plans, as generators that yield every millisecond or two."""

from __future__ import annotations

from collections.abc import Collection, Generator

from diavolo.coach.advice import Advice, PlannedHint
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.reasons import NoUsefulMove
from diavolo.coach.row_dealing.explain import advice_for, first_gain
from diavolo.coach.row_dealing.search import (
    MoveLine,
    best_line,
    has_equivalent_in,
    position_as_seen,
)
from diavolo.core import Move, Position
from diavolo.core.moves import DRAW

_MAX_SEARCHES_PER_PLAN = 5  # more would keep the player waiting


def advice_in_slices(knowledge: Knowledge) -> Generator[None, None, Advice]:
    position = position_as_seen(knowledge)
    line = yield from best_line(position)
    return advice_for(position, line) if line else Advice(NoUsefulMove())


def plan_in_slices(
    knowledge: Knowledge, avoid: Collection[Move]
) -> Generator[None, None, PlannedHint]:
    """The moves up to the first gain, which is the gain that the sentence names."""
    start = position_as_seen(knowledge)
    line = yield from best_line(start)
    if line and has_equivalent_in(start, line[0], avoid):
        # Keep this line as it is, because later hints would lead back to the avoided move.
        line = yield from best_line(start, avoid)
    elif line:
        line = yield from _improved_line(start, line)
    if not line:
        return PlannedHint(Advice(NoUsefulMove()))
    count = 1 if line[0] == DRAW else first_gain(start, line)[0]
    return PlannedHint(advice_for(start, line), line[:count])


def _improved_line(start: Position, line: MoveLine) -> Generator[None, None, MoveLine]:
    """Search again after each of the first moves, because a later hint may find a better line."""
    position = start
    for count in range(1, _MAX_SEARCHES_PER_PLAN):
        if count >= first_gain(start, line)[0]:
            break
        position = position.play(line[count - 1])
        if not (rest := (yield from best_line(position))):
            break
        line = line[:count] + rest
    return line
