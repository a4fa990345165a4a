"""Hints and plans, each a generator that yields every millisecond or two."""

from __future__ import annotations

from collections.abc import Collection, Generator

from diavolo.coach.advice import Advice, PlannedHint
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.reasons import NothingUseful
from diavolo.coach.rows.explain import advice_for, first_gain
from diavolo.coach.rows.lines import best_line, blanked, is_among
from diavolo.core import Move
from diavolo.core.moves import DRAW

_LONGEST_PLAN = 5  # each of its moves is a hint, and so a search


def advising(knowledge: Knowledge) -> Generator[None, None, Advice]:
    position = blanked(knowledge)
    line = yield from best_line(position)
    return advice_for(position, line) if line else Advice(NothingUseful())


def planning(knowledge: Knowledge, avoid: Collection[Move]) -> Generator[None, None, PlannedHint]:
    """The hints up to the first gain. A later hint may find a better line than the first did."""
    start = position = blanked(knowledge)
    line = yield from best_line(start)
    if line and is_among(start, line[0], avoid):
        # The hints after another move would only lead back.
        line = yield from best_line(start, avoid)
        count = max(first_gain(start, line)[0], 1) if line else 0
    else:
        count = 1
        while line and count < min(first_gain(start, line)[0], _LONGEST_PLAN):
            position = position.play(line[count - 1])
            if not (rest := (yield from best_line(position))):
                break
            line = line[:count] + rest
            if rest[0] == DRAW:
                break
            count += 1
    if not line:
        return PlannedHint(Advice(NothingUseful()))
    return PlannedHint(advice_for(start, line), line[:count])
