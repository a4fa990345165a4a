"""Measures what each stage gains. `./build.sh bench course` prints the figures.

The scripted student plays the same deals after each stage, with the habits learnt so far.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from diavolo.app.saves.course import STAGES
from diavolo.lab.course import student
from diavolo.lab.measure_advice import FIRST_DEAL, paired_difference

DEALS = 2000


class StageGain(NamedTuple):
    stage: str
    before: float  # the share of the deals that was won
    after: float
    margin: float  # of the difference, at 95%

    def __str__(self) -> str:
        gain = f"{100 * (self.after - self.before):+.1f} ± {100 * self.margin:.1f} points"
        return f"{self.before:.1%} to {self.after:.1%}, {gain}"


def stage_gains(deal_count: int) -> Iterator[StageGain]:
    tables = [student.dealt_table(FIRST_DEAL + each) for each in range(deal_count)]
    before = [student.wins(table, ()) for table in tables]
    for count, stage in enumerate(STAGES[1:], 2):
        after = [student.wins(table, STAGES[1:count]) for table in tables]
        margin = paired_difference(before, after)[1]
        yield StageGain(stage, sum(before) / deal_count, sum(after) / deal_count, margin)
        before = after
