"""Deals to offer as winnable, in games where the solver is too slow to find one on request.

The solver wins each of them quickly. `winnable/<game>.txt` has one base-36 digit for each deal,
which says how many deal numbers to skip before it. So `002` lists deals 1001, 1002 and 1005.
"""

from __future__ import annotations

import os
from functools import cache
from itertools import accumulate

from diavolo.core.daily import BASE_36_DIGITS
from diavolo.core.rules import GAMES, Rules

FIRST_PROVEN_DEAL = 1001  # the solver is measured on the deals below this


@cache
def proven_deals(rules: Rules) -> tuple[int, ...]:
    """The result is empty for a game that has no list."""
    if rules not in GAMES.values() or not os.path.exists(proven_deals_path(rules)):
        return ()
    with open(proven_deals_path(rules), encoding="utf-8") as file:
        gaps = [BASE_36_DIGITS.index(digit) + 1 for digit in "".join(file.read().split())]
    return tuple(accumulate(gaps, initial=FIRST_PROVEN_DEAL - 1))[1:]


def proven_deals_path(rules: Rules) -> str:
    return os.path.join(os.path.dirname(__file__), "winnable", f"{rules.id}.txt")
