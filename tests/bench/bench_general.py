"""The general solver and coach against their targets, in processor time, on the deals from 1 on.

FreeCell is also timed beside `fc-solve -l lg`, from Debian's freecell-solver-bin, if that is there.
"""

import argparse
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter

from diavolo import Game
from diavolo.coach import plan
from diavolo.solver import search
from diavolo.solver.solving import run_with_time_limit
from support.targets import report

SECONDS, LOST_FREECELL_DEAL, SECONDS_FOR_LOST_DEAL = 8, 11982, 30
SHARES_DECIDED = {"freecell": 1, "yukon": 0.85, "forty-thieves": 0.3, "vegas": 0.7, "vegas-3": None}
SHARES_WON = {"freecell": 0.99, "yukon": 0.25, "forty-thieves": 0.15, "vegas": 0.1, "vegas-3": None}
clock = time.process_time


def timed_solution(game_id, number, seconds=SECONDS):
    position, start = Game.deal(game_id, number).position, clock()
    return run_with_time_limit(search(position), seconds, clock), clock() - start


def solver_figures(game_id, numbers, seconds):
    runs = [timed_solution(game_id, number, seconds) for number in numbers]
    tally, times = Counter(found.verdict for found, _ in runs), [took for _, took in runs]
    length = statistics.median([len(found.moves) for found, _ in runs if found.moves] or [0])
    decided, target = len(runs) - tally["unknown"], SHARES_DECIDED[game_id]
    figure = f"{decided} of {len(runs)} {dict(tally)}, median {statistics.median(times):.3f} s"
    figure += f", longest {max(times):.1f} s, median line {length:g} moves"
    if target == 1 and tally["unknown"]:
        pairs = zip(numbers, runs, strict=True)
        figure += f", unknown: {[n for n, (found, _) in pairs if found.verdict == 'unknown']}"
    yield report(
        f"{game_id}, decided in {seconds:g} s", figure, target and decided >= target * len(runs)
    )
    if game_id == "freecell":
        found, took = timed_solution(game_id, LOST_FREECELL_DEAL, SECONDS_FOR_LOST_DEAL)
        figure = f"{found.verdict} in {took:.1f} s"
        yield report(f"deal {LOST_FREECELL_DEAL}", figure, found.verdict == "lost")
        if shutil.which("fc-solve"):
            yield from beside_fc_solve(numbers, statistics.median(times), length)
        else:
            print("       fc-solve: skipped, as it is not installed")


def time_in_subprocesses():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def beside_fc_solve(numbers, our_time, our_length):
    """It counts as we do: a run that is carried is one move, and so is each card that goes up."""
    times, lengths = [], []
    for number in numbers:
        piles = Game.deal("freecell", number).position.tableau
        board = "".join(" ".join(card.code for card in pile.up) + "\n" for pile in piles)
        start = time_in_subprocesses()
        command = ["fc-solve", "-l", "lg", "-m"]
        printed = subprocess.run(
            command, input=board, capture_output=True, text=True, check=False
        ).stdout
        times.append(time_in_subprocesses() - start)
        lengths.append(sum(line.startswith("Move ") for line in printed.splitlines()))
    took, length = statistics.median(times), statistics.median(lengths)
    figure = f"{our_time / took:.1f} times its median of {1000 * took:.1f} ms"
    yield report("within 20 times fc-solve's time", figure, our_time <= 20 * took)
    figure = f"{our_length:g} moves against its {length:g}"
    yield report("lines no longer than fc-solve's", figure, our_length <= length)


def coach_figures(game_id, numbers):
    """Play whole plans, as a player does who presses Hint twice each time."""
    won, cards_up, times = 0, 0, []
    for number in numbers:
        game, moves = Game.deal(game_id, number), None
        while moves != ():
            start, moves = clock(), plan(game).moves
            times.append(1000 * (clock() - start))
            game = game.replay(moves)
        won += game.won
        cards_up += sum(map(len, game.position.foundations))
    figure = (
        f"{won} of {len(numbers)}, with {cards_up / len(numbers):.1f} cards up on average; plans"
    )
    figure += f" take {statistics.median(times):.0f} ms, 95th percentile"
    figure += f" {statistics.quantiles(times, n=20)[-1]:.0f} ms, longest {max(times):.0f} ms"
    target = SHARES_WON[game_id]
    yield report(f"{game_id}, won by the coach", figure, target and won >= target * len(numbers))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=SHARES_WON, action="append", help="default: all")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=SECONDS, help="for the solver")
    parser.add_argument("--only", choices=["solver", "coach"])
    args, held = parser.parse_args(), []
    numbers = range(1, args.deals + 1)
    for game_id in args.game or SHARES_WON:
        if args.only != "coach":
            held += solver_figures(game_id, numbers, args.seconds)
        if args.only != "solver":
            held += coach_figures(game_id, numbers)
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
