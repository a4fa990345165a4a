"""Choose winnable deals for more days: `python -m diavolo.lab.dailies GAME --until 2037-01-31`.

This appends to the game's file of choices and never changes a day that is already there, so it can
be stopped and started again. The solver is limited by slices of work, not by seconds, so every
machine makes the same choices.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial

from diavolo.core import Game, Rules
from diavolo.core.daily import (
    BASE_36_DIGITS,
    FIRST_CHECKED_DAY,
    candidate_deal_number,
    daily_choices,
    daily_choices_path,
)
from diavolo.core.rules import GAMES
from diavolo.solver.families import family_for
from diavolo.solver.solving import run_with_slice_limit

DIGITS_PER_LINE = 100


def first_won_digit(candidates: Sequence[int], tests: Iterable[Callable[[int], bool]]) -> str:
    """The digit of the first candidate that passes a test. The tests are tried in turn."""
    for is_won in tests:
        for digit, number in zip(BASE_36_DIGITS, candidates, strict=True):
            if is_won(number):
                return digit
    raise SystemExit(f"Neither deal {candidates[0]} nor the next candidates were won")


def solver_tests(rules: Rules, slices: int) -> list[Callable[[int], bool]]:
    """Tests of whether the solver wins a deal, with that budget and then with larger ones."""
    return [partial(_is_won, rules, slices * times) for times in (1, 4, 16)]


def _is_won(rules: Rules, slices: int, number: int) -> bool:
    start = Game.deal(rules, number)
    search = family_for(start.position).find_win(start.position)
    return start.replay(run_with_slice_limit(search, slices).moves).won


def extend_with_solver(rules: Rules, until: date, slices: int) -> None:
    append_days(rules, until, *solver_tests(rules, slices))


def append_days(rules: Rules, until: date, *tests: Callable[[int], bool]) -> None:
    daily_choices.cache_clear()
    with open(daily_choices_path(rules), "a", encoding="utf-8") as file:
        for index in range(len(daily_choices(rules)), until.toordinal() - FIRST_CHECKED_DAY + 1):
            day, choices = FIRST_CHECKED_DAY + index, range(len(BASE_36_DIGITS))
            candidates = [candidate_deal_number(rules, day, choice) for choice in choices]
            file.write(first_won_digit(candidates, tests))
            if (index + 1) % DIGITS_PER_LINE == 0:
                print(file=file, flush=True)
                print(f"checked to {date.fromordinal(day)}", file=sys.stderr)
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
