"""The deal of the day, which is the same for everyone on a date and in every release.

A formula gives each date an endless list of candidate deals. `deal_lists/dailies/<game>.txt`
has one base-36 digit for each day from `FIRST_CHECKED_DAY` on, which says which candidate was the
first that the solver won. Only append to those files, and never change what this module returns.
"""

from __future__ import annotations

import os
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from diavolo.core.deals import LAST_DEAL, random_below, splitmix64
from diavolo.core.rules import Rules

if TYPE_CHECKING:
    from datetime import date

FIRST_CHECKED_DAY = 739951  # 1 December 2026, as `date.toordinal` counts
BASE_36_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class DailyDeal(NamedTuple):
    deal: int
    proven: bool  # whether the solver has won the deal


def daily_deal(game_id: str, day: date) -> DailyDeal:
    rules, ordinal = Rules.named(game_id), day.toordinal()
    choices, index = daily_choices(rules), ordinal - FIRST_CHECKED_DAY
    proven = 0 <= index < len(choices)
    return DailyDeal(
        candidate_deal(rules, ordinal, BASE_36_DIGITS.index(choices[index]) if proven else 0),
        proven,
    )


def candidate_deal(rules: Rules, ordinal: int, choice: int) -> int:
    # The seed includes the game, or games with the same layout would get the same cards.
    game = int.from_bytes(rules.id.encode(), "big") % (2**31 - 1)
    return 1 + random_below(LAST_DEAL, splitmix64(game << 32 | ordinal << 8 | choice))


def daily_choices_path(rules: Rules) -> str:
    package = os.path.dirname(os.path.dirname(__file__))
    return os.path.join(package, "deal_lists", "dailies", f"{rules.id}.txt")


@cache
def daily_choices(rules: Rules) -> str:
    """The digits of the game's file, one for each day that has been checked."""
    if not os.path.exists(daily_choices_path(rules)):
        return ""
    with open(daily_choices_path(rules), encoding="utf-8") as file:
        return "".join(file.read().split())
