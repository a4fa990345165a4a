"""Measure what each stage gains: `python -m diavolo.lab.course.measure_stages`.

The scripted student plays the same deals after each stage, with the habits learnt so far.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from typing import NamedTuple

from diavolo.app.saves.course import STAGES
from diavolo.lab.course import student
from diavolo.lab.measure_advice import FIRST_DEAL, paired_difference


class StageGain(NamedTuple):
    stage: str
    before: float  # the share of the deals that was won
    after: float
    margin: float  # of the difference, at 95%

    def __str__(self) -> str:
        gain = f"{100 * (self.after - self.before):+.1f} ± {100 * self.margin:.1f} points"
        return f"{self.stage}: {self.before:.1%} to {self.after:.1%}, {gain}"


def stage_gains(deal_count: int) -> Iterator[StageGain]:
    tables = [student.dealt_table(FIRST_DEAL + each) for each in range(deal_count)]
    before = [student.wins(table, ()) for table in tables]
    for count, stage in enumerate(STAGES[1:], 2):
        after = [student.wins(table, STAGES[1:count]) for table in tables]
        margin = paired_difference(before, after)[1]
        yield StageGain(stage, sum(before) / deal_count, sum(after) / deal_count, margin)
        before = after


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what each stage of the course gains.")
    parser.add_argument("--deals", type=int, default=2000, help="how many (default: %(default)s)")
    count = parser.parse_args().deals
    if count < 2:
        parser.error("--deals must be at least 2")
    for gain in stage_gains(count):
        print(gain, flush=True)


if __name__ == "__main__":
    main()
