"""How much shorter Show me's lines are than the solver's, and the processor time that takes."""

import argparse
import statistics
import sys
import time
from itertools import count, islice

from diavolo import GAMES, Game
from diavolo.generators import run_until
from diavolo.solver import search
from diavolo.solver.shorter_lines import search_for_shorter_line
from diavolo.solver.solving import run_with_slice_limit
from support.targets import report

# For each game with a target: how many won deals to measure, and the solver's slices for a deal.
TARGETED = {"klondike": (100, 1000), "klondike-3": (100, 1000), "spider-4": (30, 15_000)}
OTHERS = 20, 5000
SECONDS = 0.5  # the page takes about 2.3 times as long
clock = time.process_time


def won_deals(game, first, slices):
    for number in count(first):
        start = Game.deal(game, number)
        if moves := run_with_slice_limit(search(start.position), slices).moves:
            yield start, moves


def timed(start, moves):
    """The short line, and the time of each slice."""
    work, line, times = search_for_shorter_line(start.position, moves), None, []
    while line is None:
        before = clock()
        line = run_until(work, lambda: True, None)
        times.append(clock() - before)
    assert start.replay(line).won
    return line, times


def measure(game, first, deals):
    usual_deals, slices = TARGETED.get(game, OTHERS)
    won = list(islice(won_deals(game, first, slices), deals or usual_deals))
    lines, times = zip(*(timed(*each) for each in won), strict=True)
    before = statistics.median(len(moves) for _, moves in won)
    after = statistics.median(map(len, lines))
    name = f"{game}, {len(won)} deals won of {first} to {won[-1][0].number}"
    figure = f"median {before:g} moves to {after:g}, {1 - after / before:.1%} shorter"
    totals, pauses = sorted(map(sum, times)), sorted(each for run in times for each in run)
    usual = statistics.median(totals)
    took = f"{usual:.2f} s (longest {totals[-1]:.2f} s)"
    took += f", 95% of slices within {pauses[len(pauses) * 95 // 100] * 1000:.1f} ms"
    return [
        report(name, figure, after <= 0.8 * before if game in TARGETED else None),
        report(f"median time, {SECONDS} s", took, usual <= SECONDS),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=GAMES, help="may be repeated")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--deals", type=int, help="won deals of each game")
    args = parser.parse_args()
    held = [measure(game, args.first, args.deals) for game in args.game or TARGETED]
    return 0 if all(map(all, held)) else 1


if __name__ == "__main__":
    sys.exit(main())
