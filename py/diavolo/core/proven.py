"""Deals to offer as winnable, in the games whose solver is too slow to look for one on request.

The solver wins each of them quickly. `winnable/<game>.txt` has a digit for each: how many deal
numbers are passed over before it.
"""

from __future__ import annotations

import os
from functools import cache
from itertools import accumulate

from diavolo.core.daily import DIGITS
from diavolo.core.games import GAMES, Rules

FIRST_PROVEN = 1001  # past the deals that the solver is measured on


@cache
def proven_deals(rules: Rules) -> tuple[int, ...]:
    """None for a game that has no list."""
    if rules not in GAMES.values() or not os.path.exists(proven_file(rules)):
        return ()
    with open(proven_file(rules), encoding="utf-8") as file:
        steps = [DIGITS.index(digit) + 1 for digit in "".join(file.read().split())]
    return tuple(accumulate(steps, initial=FIRST_PROVEN - 1))[1:]


def proven_file(rules: Rules) -> str:
    return os.path.join(os.path.dirname(__file__), "winnable", f"{rules.id}.txt")
