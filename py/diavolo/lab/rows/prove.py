"""List deals that the solver wins quickly: `python -m diavolo.lab.rows.prove GAME --deals 1000`.

`--until 2037-01-31` appends deals of the day. The twin finds each line and `core` replays it. A new
judge or search keeps these deals winnable, but not quick: list the winnable ones again.
"""

from __future__ import annotations

import argparse
import textwrap
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from diavolo.core import Rules
from diavolo.core.daily import DIGITS
from diavolo.core.proven import FIRST_PROVEN, proven_file
from diavolo.lab.dailies import append_days
from diavolo.lab.rows.twin import Twin, twin

WIDEST = 8  # of the sweeps that a listed deal may need


def is_won(sweeper: Twin, number: int) -> bool:
    played = sweeper.play(number)
    return played.won and played.replayed() is not None


def listed(count: int, wins: Callable[[int], bool]) -> str:
    digits, first = [], FIRST_PROVEN
    for _ in range(count):
        passed = next((more for more in range(len(DIGITS)) if wins(first + more)), None)
        if passed is None:
            raise SystemExit(f"None of {len(DIGITS)} deals from {first} was won")
        digits.append(DIGITS[passed])
        first += passed + 1
    return textwrap.fill("".join(digits), 100) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="List deals that the solver wins quickly.")
    parser.add_argument("game", type=Rules.named)
    parser.add_argument("--deals", type=int, help="how many to offer as winnable")
    parser.add_argument("--until", type=date.fromisoformat, metavar="YYYY-MM-DD")
    args = parser.parse_args()
    with twin(args.game, WIDEST) as sweeper:
        wins = partial(is_won, sweeper)
        if args.deals:
            Path(proven_file(args.game)).write_text(listed(args.deals, wins), "utf-8")
        if args.until:
            append_days(args.game, args.until, wins)


if __name__ == "__main__":
    main()
