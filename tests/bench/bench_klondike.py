"""The one-deck solver against its targets, in processor time. `--memory` also fills its cap."""

import argparse
import json
import resource
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from diavolo import Game
from diavolo.core.records import record_from_json
from diavolo.solver import search
from diavolo.solver.solving import run_with_time_limit
from support.targets import report

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases" / "klondike-deals.jsonl"
SECONDS = 2
DECIDED = {"klondike": 0.90, "klondike-3": 0.85}  # what Solvitaire decides in that time
UNDECIDED = 100070  # a deal of klondike-3 that fills the cap
clock = time.process_time


def timed(position):
    """The verdict, and the time of each slice."""
    marks = []

    def marking_clock():
        marks.append(clock())
        return marks[-1]

    verdict = run_with_time_limit(search(position), SECONDS, marking_clock).verdict
    return verdict, [end - start for start, end in zip(marks, [*marks[1:], clock()], strict=True)]


def measure(name, least, positions, answers=()):
    verdicts, slices = zip(*map(timed, positions), strict=True)
    tally, pauses = Counter(verdicts), sorted(pause for run in slices for pause in run)
    decided = len(verdicts) - tally["unknown"]
    wrong = sum({verdicts[at], answer} == {"winnable", "lost"} for at, answer in enumerate(answers))
    figure = f"{decided} of {len(verdicts)} {dict(tally)}"
    figure += f", {wrong} contradicted" if answers else ""
    figure += f", median {statistics.median(map(sum, slices)) * 1000:.0f} ms"
    usual, longest = pauses[len(pauses) * 95 // 100] * 1000, pauses[-1] * 1000
    enough = decided >= least * len(verdicts)
    return [
        report(f"{name} decided, {least:.0%}", figure, enough and not wrong),
        report("95% of slices within 1 ms", f"{usual:.2f} ms (longest {longest:.0f})", usual <= 1),
    ]


def memory():
    """The whole process at its largest. macOS counts it in bytes, Linux in kilobytes."""
    verdict = run_with_time_limit(
        search(Game.deal("klondike-3", UNDECIDED).position), float("inf"), clock
    )[0]
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    return report("memory within 150 MB", f"{peak:.0f} MB, {verdict}", peak <= 150)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="fresh deals of each game")
    parser.add_argument("--memory", action="store_true")
    args = parser.parse_args()
    held = []
    for game, least in DECIDED.items():
        deals = [Game.deal(game, number).position for number in range(1, args.deals + 1)]
        held += measure(f"{game}, fresh deals", least, deals)
        if not CASES.is_file():
            print("       Solvitaire's deals: skipped, as the cases are not beside this checkout")
            continue
        records = map(json.loads, CASES.read_text("utf-8").splitlines())
        records = [record for record in records if record["position"]["game"] == game]
        positions = [record_from_json(record).position for record in records]
        answers = [record["verdict"] for record in records]
        held += measure(f"{game}, Solvitaire's deals", least, positions, answers)
    if args.memory:
        held.append(memory())
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
