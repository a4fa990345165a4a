"""Hints and plans, as generators that yield every millisecond or two."""

from __future__ import annotations

from collections.abc import Collection, Generator

from diavolo.coach.advice import Advice, PlannedHint
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.reasons import NoUsefulMove
from diavolo.coach.row_dealing.explain import advice_for, first_gain
from diavolo.coach.row_dealing.search import best_line, has_equivalent_in, position_as_seen
from diavolo.core import Move
from diavolo.core.moves import DRAW

_MAX_MOVES_IN_PLAN = 5  # each move of a plan needs a search of its own


def advice_in_slices(knowledge: Knowledge) -> Generator[None, None, Advice]:
    position = position_as_seen(knowledge)
    line = yield from best_line(position)
    return advice_for(position, line) if line else Advice(NoUsefulMove())


def plan_in_slices(
    knowledge: Knowledge, avoid: Collection[Move]
) -> Generator[None, None, PlannedHint]:
    """The hints up to the first gain.

    The search runs again for each move, because a later hint may find a better line.
    """
    start = position = position_as_seen(knowledge)
    line = yield from best_line(start)
    if line and has_equivalent_in(start, line[0], avoid):
        # Give this line's own moves, because later hints would lead back to the avoided one.
        line = yield from best_line(start, avoid)
        count = max(first_gain(start, line)[0], 1) if line else 0
    else:
        count = 1
        while line and count < min(first_gain(start, line)[0], _MAX_MOVES_IN_PLAN):
            position = position.play(line[count - 1])
            if not (rest := (yield from best_line(position))):
                break
            line = line[:count] + rest
            if rest[0] == DRAW:
                break
            count += 1
    if not line:
        return PlannedHint(Advice(NoUsefulMove()))
    return PlannedHint(advice_for(start, line), line[:count])
