"""List the deals that the solver wins quickly, in games where it can't find one on request."""

from __future__ import annotations

from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from diavolo.core.daily import BASE_36_DIGITS
from diavolo.deal_lists.proven import FIRST_PROVEN_DEAL
from diavolo.lab import winnability
from diavolo.lab.batches import checkpointed, parallel_map, report_progress
from diavolo.lab.winnability import ROW_DEALING_BUDGET, Budget

DEALS_PER_BATCH = 50


class WinnableSettings(NamedTuple):
    deal_count: int
    budget: Budget


WINNABLE_SETTINGS = {
    "rouge-et-noir": WinnableSettings(1000, ROW_DEALING_BUDGET),
    "spider-1": WinnableSettings(1000, ROW_DEALING_BUDGET),
    "spider-2": WinnableSettings(1000, ROW_DEALING_BUDGET),
    "spider-4": WinnableSettings(1000, ROW_DEALING_BUDGET),
    "freecell": WinnableSettings(100, Budget(slices=550)),
    "forty-thieves": WinnableSettings(40, Budget(slices=550)),
    "yukon": WinnableSettings(100, Budget(slices=60)),
    "vegas": WinnableSettings(100, Budget(slices=60)),
    "vegas-3": WinnableSettings(100, Budget(slices=100)),
}


def make_list(game_id: str, work_folder: Path) -> bytes:
    """The file has a digit for each winnable deal, which counts the deals skipped before it."""
    deal_count, usual_budget = WINNABLE_SETTINGS[game_id]
    won_in_batch = lru_cache(checkpointed(_won_in_batch, work_folder))

    def wins(budget: Budget, number: int) -> bool:
        if budget != usual_budget:  # this is rare, and stops at the first win
            return checkpointed(winnability.is_won, work_folder)(game_id, budget, number)
        start = number - (number - FIRST_PROVEN_DEAL) % DEALS_PER_BATCH
        return number in won_in_batch(game_id, budget, range(start, start + DEALS_PER_BATCH))

    digits, first = "", FIRST_PROVEN_DEAL
    while len(digits) < deal_count:
        candidates = range(first, first + len(BASE_36_DIGITS))
        digits += winnability.first_won_digit(candidates, usual_budget, wins)
        first += BASE_36_DIGITS.index(digits[-1]) + 1
        if len(digits) % 20 == 0:
            report_progress(f"listed {len(digits)} of {deal_count}")
    return winnability.digits_as_text(digits).encode()


def _won_in_batch(game_id: str, budget: Budget, deals: range) -> set[int]:
    results = parallel_map(partial(winnability.is_won, game_id, budget), deals)
    return {number for number, won in zip(deals, results, strict=True) if won}
