"""The deal of the day: the same for everyone on a date, and on every release.

Each date has an endless list of candidates, given by a formula. `dailies/<game>.txt` has one digit
for each day from `FIRST_CHECKED`: which candidate was the first that the solver won. Those files
are only ever appended to, and nothing here may change its results.
"""

from __future__ import annotations

import os
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from diavolo.core.deals import LAST_DEAL, below, splitmix64
from diavolo.core.games import Rules

if TYPE_CHECKING:
    from datetime import date

FIRST_CHECKED = 739951  # 1 December 2026, as `date.toordinal` counts
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Daily(NamedTuple):
    deal: int
    proven: bool  # the solver has won it


def daily_deal(game_id: str, day: date) -> Daily:
    rules, ordinal = Rules.named(game_id), day.toordinal()
    choices, index = checked_days(rules), ordinal - FIRST_CHECKED
    proven = 0 <= index < len(choices)
    return Daily(candidate(rules, ordinal, DIGITS.index(choices[index]) if proven else 0), proven)


def candidate(rules: Rules, ordinal: int, choice: int) -> int:
    # Games with the same layout would otherwise give away each other's cards.
    game = int.from_bytes(rules.id.encode(), "big") % (2**31 - 1)
    return 1 + below(LAST_DEAL, splitmix64(game << 32 | ordinal << 8 | choice))


def choices_file(rules: Rules) -> str:
    return os.path.join(os.path.dirname(__file__), "dailies", f"{rules.id}.txt")


@cache
def checked_days(rules: Rules) -> str:
    if not os.path.exists(choices_file(rules)):
        return ""
    with open(choices_file(rules), encoding="utf-8") as file:
        return "".join(file.read().split())
