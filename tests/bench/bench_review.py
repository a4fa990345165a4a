"""Processor time to review games of up to 250 moves, and the stretches between yields."""

import argparse
import sys
import time
from itertools import pairwise

from diavolo.coach.review import study
from diavolo.lab.chance_check import PLAYERS, played
from support.targets import report

# The page has 3 s, and Pyodide takes up to two and a half times as long as CPython.
LIMIT_SECONDS = 1.2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5, help="how many for each player")
    deals, held = range(1, parser.parse_args().deals + 1), True
    for player in dict.fromkeys(PLAYERS):
        totals, slices = [], []
        for game in (played(player, deal) for deal in deals):
            game = game.at(min(game.move_count, 250))
            times = [time.process_time(), *(time.process_time() for _ in study(game))]
            times.append(time.process_time())
            totals.append(times[-1] - times[0])
            slices += [after - before for before, after in pairwise(times)]
        slices.sort()
        figure = f"longest {max(totals):.2f} s; between yields, 99th percentile"
        figure += (
            f" {1000 * slices[len(slices) * 99 // 100]:.1f} ms, most {1000 * slices[-1]:.0f} ms"
        )
        held &= report(f"{player}, {len(deals)} games", figure, max(totals) <= LIMIT_SECONDS)
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
