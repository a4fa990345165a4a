"""List more winnable deals: `python -m diavolo.lab.winnable_deals GAME --deals 200`.

Like `dailies`, this only appends to the game's list, and makes the same choices on every machine.
"""

from __future__ import annotations

import argparse

from diavolo.core import GAMES, Rules
from diavolo.core.daily import BASE_36_DIGITS
from diavolo.deal_lists.proven import FIRST_PROVEN_DEAL, proven_deals, proven_deals_path
from diavolo.lab.dailies import DIGITS_PER_LINE, first_won_digit, solver_tests


def extend_list(rules: Rules, count: int, slices: int) -> None:
    listed = proven_deals(rules)
    first = listed[-1] + 1 if listed else FIRST_PROVEN_DEAL
    with open(proven_deals_path(rules), "a", encoding="utf-8") as file:
        for index in range(len(listed), count):
            candidates = range(first, first + len(BASE_36_DIGITS))
            digit = first_won_digit(candidates, solver_tests(rules, slices))
            file.write(digit + "\n" * ((index + 1) % DIGITS_PER_LINE == 0))
            first += BASE_36_DIGITS.index(digit) + 1
    proven_deals.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description="List more winnable deals.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, required=True, help="how many the list should hold")
    parser.add_argument("--slices", type=int, default=200, help="the solver's budget for a deal")
    args = parser.parse_args()
    extend_list(GAMES[args.game], args.deals, args.slices)


if __name__ == "__main__":
    main()
