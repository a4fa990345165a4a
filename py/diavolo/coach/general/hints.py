"""Hints and plans, as generators that yield every millisecond or two."""

from __future__ import annotations

from collections.abc import Collection, Generator

from diavolo.coach.advice import Advice, PlannedHint
from diavolo.coach.general.explain import only_sends_up, plan_length_and_advice
from diavolo.coach.general.search import best_line, seen_position
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.purposes import FinishGame
from diavolo.coach.reasons import NoUsefulMove
from diavolo.core import Move


def advice_in_slices(knowledge: Knowledge) -> Generator[None, None, Advice]:
    line = yield from best_line(knowledge)
    if not line:
        return Advice(NoUsefulMove())
    return plan_length_and_advice(seen_position(knowledge), line)[1]


def plan_in_slices(
    knowledge: Knowledge, avoid: Collection[Move]
) -> Generator[None, None, PlannedHint]:
    """The moves up to the gain that the sentence names."""
    line, start = (yield from best_line(knowledge, avoid)), seen_position(knowledge)
    if not line:
        return PlannedHint(Advice(NoUsefulMove()))
    if only_sends_up(start, line):
        return PlannedHint(FinishGame(len(line)), line)
    count, advice = plan_length_and_advice(start, line)
    return PlannedHint(advice, line[:count])
