"""Time reviews of games of up to 250 moves in Pyodide, in total and between yields."""

import argparse
import json
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median

from diavolo.core.records import record_to_json
from diavolo.lab.win_chance.check import PLAYER_ROTATION, game_played_by
from diavolo.site.paths import write_tree
from diavolo.site.runtime import compile_to_bytecode, run_in_pyodide
from diavolo.site.wheel import browser_sources
from support.targets import report

MAX_MOVES, LIMIT_SECONDS = 250, 3.0

# Pyodide's processor clock only gives wall time, so this reads Node's, which counts all threads.
TIMER_SCRIPT = """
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
    each, met_targets = parser.parse_args().games, True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_tree(
            folder, compile_to_bytecode(browser_sources()) | {"timer.py": TIMER_SCRIPT.encode()}
        )
        for player in dict.fromkeys(PLAYER_ROTATION):
            games = [game_played_by(player, deal) for deal in range(1, each + 1)]
            games = [game.at(min(game.move_count, MAX_MOVES)) for game in games]
            (folder / "games.json").write_text(json.dumps([*map(record_to_json, games)]))
            runs = list(map(json.loads, run_in_pyodide(folder / "timer.py", folder).splitlines()))
            totals = [times[-1] - times[0] for times in runs]
            slices = sorted(b - a for times in runs for a, b in pairwise(times))
            figure = f"first {totals[0]:.2f} s, with imports; median {median(totals):.2f} s; "
            figure += f"longest {max(totals):.2f} s; "
            figure += f"99% of slices within {1000 * slices[len(slices) * 99 // 100]:.0f} ms"
            counts = [game.move_count for game in games]
            label = f"{player}, {each} games of {min(counts)} to {max(counts)} moves"
            met_targets &= report(label, figure, max(totals) <= LIMIT_SECONDS)
    return int(not met_targets)


if __name__ == "__main__":
    sys.exit(main())
