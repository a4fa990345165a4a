"""Choose winnable deals for more days: `python -m diavolo.lab.dailies GAME --until 2037-01-31`.

This appends to the game's file of choices and never changes a day that is already there, so it can
be stopped and started again. The solver is limited by slices of work, not by seconds, so every
machine makes the same choices.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from datetime import date

from diavolo.core import Rules
from diavolo.core.daily import (
    BASE_36_DIGITS,
    FIRST_CHECKED_DAY,
    candidate_deal,
    daily_choices,
    daily_choices_path,
)
from diavolo.core.deals import deal
from diavolo.core.rules import GAMES
from diavolo.solver import search
from diavolo.solver.solving import run_with_slice_limit

_DAYS_PER_LINE = 100


def first_winnable_choice(rules: Rules, ordinal: int, is_won: Callable[[int], bool]) -> str:
    """The digit that stands for the first of the day's candidate deals that is won."""
    for choice, digit in enumerate(BASE_36_DIGITS):
        if is_won(candidate_deal(rules, ordinal, choice)):
            return digit
    raise SystemExit(f"No candidate for {date.fromordinal(ordinal)} was won: search for longer")


def extend_with_solver(rules: Rules, until: date, slices: int) -> None:
    def is_won(number: int) -> bool:
        return run_with_slice_limit(search(deal(rules, number)), slices).verdict == "winnable"

    append_days(rules, until, is_won)


def append_days(rules: Rules, until: date, is_won: Callable[[int], bool]) -> None:
    daily_choices.cache_clear()
    with open(daily_choices_path(rules), "a", encoding="utf-8") as file:
        for index in range(len(daily_choices(rules)), until.toordinal() - FIRST_CHECKED_DAY + 1):
            file.write(first_winnable_choice(rules, FIRST_CHECKED_DAY + index, is_won))
            if (index + 1) % _DAYS_PER_LINE == 0:
                print(file=file, flush=True)
                print(f"checked to {date.fromordinal(FIRST_CHECKED_DAY + index)}", file=sys.stderr)
    daily_choices.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description="Check more deals of the day.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--until", type=date.fromisoformat, required=True, metavar="YYYY-MM-DD")
    parser.add_argument("--slices", type=int, default=2000, help="the solver's budget for a deal")
    args = parser.parse_args()
    extend_with_solver(GAMES[args.game], args.until, args.slices)


if __name__ == "__main__":
    main()
