"""Processor time to review games of up to 250 moves in Pyodide, and its slices."""

import argparse
import json
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median

from diavolo.core.records import record_to_json
from diavolo.lab.chance_check import PLAYERS, played
from diavolo.site.paths import write_tree
from diavolo.site.runtime import compiled, in_pyodide
from diavolo.site.wheel import browser_sources
from support.targets import report

MOVES, LIMIT_SECONDS = 250, 3.0

# Pyodide's own processor clock is the wall's, so this reads Node's, which counts all its threads.
TIMER = """
import json, sys
from js import process

def clock():
    used = process.cpuUsage()
    return (used.user + used.system) / 1e6

def main():
    sys.path.insert(0, "/job")
    from diavolo.core.records import record_from_json

    for game in map(record_from_json, json.load(open("games.json"))):
        start = clock()
        from diavolo.coach.review import study

        print(json.dumps([start, *(clock() for _ in study(game)), clock()]))
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="how many for each player")
    each, held = parser.parse_args().games, True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_tree(folder, compiled(browser_sources()) | {"timer.py": TIMER.encode()})
        for player in dict.fromkeys(PLAYERS):
            games = [played(player, deal) for deal in range(1, each + 1)]
            games = [game.at(min(game.move_count, MOVES)) for game in games]
            (folder / "games.json").write_text(json.dumps([*map(record_to_json, games)]))
            runs = list(map(json.loads, in_pyodide(folder / "timer.py", folder).splitlines()))
            totals = [times[-1] - times[0] for times in runs]
            slices = sorted(b - a for times in runs for a, b in pairwise(times))
            figure = f"first {totals[0]:.2f} s, with imports; median {median(totals):.2f} s; "
            figure += f"longest {max(totals):.2f} s; "
            figure += f"99% of slices within {1000 * slices[len(slices) * 99 // 100]:.0f} ms"
            counts = [game.move_count for game in games]
            label = f"{player}, {each} games of {min(counts)} to {max(counts)} moves"
            held &= report(label, figure, max(totals) <= LIMIT_SECONDS)
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
