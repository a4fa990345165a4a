"""Choose winnable deals for more days: `python -m diavolo.lab.dailies GAME --until 2037-01-31`.

A day that is in a game's file has been published, so it never changes. The command appends days,
and can be stopped and started again. The recipe, `make_list`, first solves every published day
again, and then adds any that are missing up to the game's last day in `DAILY_SETTINGS`.
"""

from __future__ import annotations

import argparse
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from diavolo.core.daily import (
    BASE_36_DIGITS,
    FIRST_CHECKED_DAY,
    candidate_deal_number,
    daily_choices,
    daily_choices_path,
)
from diavolo.core.rules import GAMES
from diavolo.lab import winnability
from diavolo.lab.batches import batches_of, checkpointed, parallel_map, report_progress
from diavolo.lab.errors import RecipeError
from diavolo.lab.winnability import DIGITS_PER_LINE, ROW_DEALING_BUDGET, Budget
from diavolo.solver.results import Verdict

DAYS_PER_BATCH = 100


class DailySettings(NamedTuple):
    last_day: date
    budget: Budget  # for each candidate of a new day


DAILY_SETTINGS = {
    "diavolo": DailySettings(date(2037, 1, 31), Budget(slices=50_000)),
    "rouge-et-noir": DailySettings(date(2037, 1, 31), ROW_DEALING_BUDGET),
    "double-klondike": DailySettings(date(2037, 1, 31), Budget(slices=5000)),
    "klondike": DailySettings(date(2037, 1, 31), Budget(slices=700)),
    "klondike-3": DailySettings(date(2037, 1, 31), Budget(slices=700)),
    "spider-1": DailySettings(date(2037, 1, 31), ROW_DEALING_BUDGET),
    "spider-2": DailySettings(date(2037, 1, 31), ROW_DEALING_BUDGET),
    "spider-4": DailySettings(date(2037, 1, 31), ROW_DEALING_BUDGET),
    "freecell": DailySettings(date(2028, 2, 9), Budget(slices=150)),
    "forty-thieves": DailySettings(date(2028, 2, 9), Budget(slices=550)),
    "yukon": DailySettings(date(2028, 2, 9), Budget(slices=60)),
    "vegas": DailySettings(date(2028, 2, 9), Budget(slices=60)),
    "vegas-3": DailySettings(date(2028, 2, 9), Budget(slices=100)),
}


def make_list(game_id: str, work_folder: Path) -> bytes:
    last_day, budget = DAILY_SETTINGS[game_id]
    digits = daily_choices(GAMES[game_id])
    _check_published_days(game_id, digits, budget, work_folder)
    new_days = range(FIRST_CHECKED_DAY + len(digits), last_day.toordinal() + 1)
    for days in batches_of(new_days, DAYS_PER_BATCH):
        digits += checkpointed(_digits_for_days, work_folder)(game_id, budget, days)
        report_progress(f"chosen up to {date.fromordinal(days[-1])}")
    return winnability.digits_as_text(digits).encode()


def _check_published_days(game_id: str, digits: str, budget: Budget, work_folder: Path) -> None:
    """An earlier solver won every one of them, so only a proof of a loss is an error."""
    largest_budget, unsolved = budget.times(winnability.BUDGET_MULTIPLES[-1]), []
    for indexes in batches_of(range(len(digits)), DAYS_PER_BATCH):
        deals = {
            date.fromordinal(FIRST_CHECKED_DAY + index): candidate_deal_number(
                GAMES[game_id], FIRST_CHECKED_DAY + index, BASE_36_DIGITS.index(digits[index])
            )
            for index in indexes
        }
        verdicts = checkpointed(_verdicts, work_folder)(game_id, largest_budget, [*deals.values()])
        for (day, number), verdict in zip(deals.items(), verdicts, strict=True):
            if verdict == "lost":
                raise RecipeError(
                    f"Deal {number} of {game_id} is published as winnable for {day}, "
                    "but the solver proves it lost"
                )
            if verdict == "unknown":
                unsolved.append(str(day))
        report_progress(
            f"won {indexes.stop - len(unsolved)} of {indexes.stop} published days again"
        )
    if unsolved:
        report_progress(f"not won within the budget, and kept: {', '.join(unsolved)}")


def _verdicts(game_id: str, budget: Budget, deals: list[int]) -> list[Verdict]:
    return parallel_map(partial(winnability.verdict, game_id, budget), deals)


def _digits_for_days(game_id: str, budget: Budget, days: range) -> str:
    return "".join(parallel_map(partial(digit_for_day, game_id, budget), days))


def digit_for_day(game_id: str, budget: Budget, day: int) -> str:
    """Which of the day's candidates is the first that the solver wins. The day is an ordinal."""
    choices = range(len(BASE_36_DIGITS))
    candidates = [candidate_deal_number(GAMES[game_id], day, choice) for choice in choices]
    return winnability.first_won_digit(candidates, budget, partial(winnability.is_won, game_id))


def append_days(game_id: str, until: date, budget: Budget) -> None:
    rules = GAMES[game_id]
    daily_choices.cache_clear()
    with open(daily_choices_path(rules), "a", encoding="utf-8") as file:
        for index in range(len(daily_choices(rules)), until.toordinal() - FIRST_CHECKED_DAY + 1):
            file.write(digit_for_day(game_id, budget, FIRST_CHECKED_DAY + index))
            if (index + 1) % DIGITS_PER_LINE == 0:
                print(file=file, flush=True)
                report_progress(f"chosen up to {date.fromordinal(FIRST_CHECKED_DAY + index)}")
    daily_choices.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description="Check more deals of the day.")
    parser.add_argument("game", choices=DAILY_SETTINGS)
    parser.add_argument("--until", type=date.fromisoformat, required=True, metavar="YYYY-MM-DD")
    parser.add_argument(
        "--slices", type=int, help="the solver's budget for a deal (default: the recipe's)"
    )
    args = parser.parse_args()
    budget = DAILY_SETTINGS[args.game].budget if args.slices is None else Budget(args.slices)
    try:
        append_days(args.game, args.until, budget)
    except RecipeError as error:
        parser.exit(1, f"{error}.\n")


if __name__ == "__main__":
    main()
