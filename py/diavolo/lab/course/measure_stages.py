"""Measures what each stage gains. `./build.sh bench course` prints the figures.

The scripted student plays the same deals before and after a stage, with the habits learnt so far.
"""

from __future__ import annotations

from typing import NamedTuple

from diavolo.app.saves.course import STAGES
from diavolo.lab.course import student
from diavolo.lab.measure_advice import FIRST_DEAL, paired_difference

# A small gain needs many deals to stand out from luck.
DEALS_BY_STAGE = {
    "keep_down": 1000,
    "take_back": 1000,
    "dig_deep": 1000,
    "third_run": 20_000,
    "plan_pass": 2000,
}


class StageGain(NamedTuple):
    before: float  # the share of the deals that was won
    after: float
    margin: float  # of the difference, at 95%

    def __str__(self) -> str:
        gain = f"{100 * (self.after - self.before):+.1f} ± {100 * self.margin:.1f} points"
        return f"{self.before:.1%} to {self.after:.1%}, {gain}"


def stage_gain(stage: str, deal_count: int) -> StageGain:
    earlier = STAGES[: STAGES.index(stage)]
    before, after = [], []
    for deal in range(FIRST_DEAL, FIRST_DEAL + deal_count):
        table = student.dealt_table(deal)
        before.append(student.wins(table, earlier))
        after.append(student.wins(table, (*earlier, stage)))
    margin = paired_difference(before, after)[1]
    return StageGain(sum(before) / deal_count, sum(after) / deal_count, margin)
