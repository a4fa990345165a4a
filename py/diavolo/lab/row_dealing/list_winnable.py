"""List deals that the solver wins quickly: `python -m diavolo.lab.row_dealing.list_winnable GAME`.

`--deals 1000` writes the list of winnable deals, and `--until 2037-01-31` appends deals of the day.
The C port finds each win, and `core` replays it. After a change to the evaluator or the search, the
listed deals are still winnable but may be slow to solve, so list them again.
"""

from __future__ import annotations

import argparse
import textwrap
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from diavolo.core import Rules
from diavolo.core.daily import BASE_36_DIGITS
from diavolo.deal_lists.proven import FIRST_PROVEN_DEAL, proven_deals_path
from diavolo.lab.dailies import append_days
from diavolo.lab.row_dealing.c_port import CPortProcess, running_c_port

MAX_BEAM_WIDTH = 8  # a deal is listed only if a beam this wide wins it


def solver_wins(solver: CPortProcess, number: int) -> bool:
    played = solver.play(number)
    return played.won and played.replayed() is not None


def encoded_winnable_deals(count: int, wins: Callable[[int], bool]) -> str:
    """The list's text: a digit for each winnable deal, which counts the deals skipped before it."""
    digits, first = [], FIRST_PROVEN_DEAL
    for _ in range(count):
        skipped = next((more for more in range(len(BASE_36_DIGITS)) if wins(first + more)), None)
        if skipped is None:
            raise SystemExit(f"None of {len(BASE_36_DIGITS)} deals from {first} was won")
        digits.append(BASE_36_DIGITS[skipped])
        first += skipped + 1
    return textwrap.fill("".join(digits), 100) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="List deals that the solver wins quickly.")
    parser.add_argument("game", type=Rules.named)
    parser.add_argument("--deals", type=int, help="how many to offer as winnable")
    parser.add_argument("--until", type=date.fromisoformat, metavar="YYYY-MM-DD")
    args = parser.parse_args()
    with running_c_port(args.game, MAX_BEAM_WIDTH) as solver:
        wins = partial(solver_wins, solver)
        if args.deals:
            text = encoded_winnable_deals(args.deals, wins)
            Path(proven_deals_path(args.game)).write_text(text, "utf-8")
        if args.until:
            append_days(args.game, args.until, wins)


if __name__ == "__main__":
    main()
