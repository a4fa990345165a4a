"""Measure what each piece of advice is worth: `python -m diavolo.lab.measure_advice`.

Two players, who differ only in following that advice, play the same deals.
"""

from __future__ import annotations

import argparse
import math
from collections.abc import Callable, Sequence
from functools import partial

from diavolo.core import Game
from diavolo.core.rules import DIAVOLO
from diavolo.lab import habit_player, players

FIRST_DEAL = 50_001


def paired_difference(before: Sequence[bool], after: Sequence[bool]) -> tuple[float, float]:
    """The change in the share of the same deals that is won, and its margin of error at 95%."""
    changes = [won - before[deal] for deal, won in enumerate(after)]
    mean = sum(changes) / len(changes)
    variance = sum((change - mean) ** 2 for change in changes) / (len(changes) - 1)
    return mean, 1.96 * math.sqrt(variance / len(changes))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what each piece of advice is worth.")
    parser.add_argument("--deals", type=int, default=400, help="how many (default: %(default)s)")
    count = parser.parse_args().deals
    if count < 2:
        parser.error("--deals must be at least 2")
    games = [Game.deal(DIAVOLO.id, FIRST_DEAL + each) for each in range(count)]

    def compare(name: str, before: list[bool], player: Callable[[Game], bool]) -> None:
        after = [player(game) for game in games]
        change, margin = paired_difference(before, after)
        shares = f"{sum(before) / count:.1%} to {sum(after) / count:.1%}"
        print(f"{name}: {shares}, {100 * change:+.1f} ± {100 * margin:.1f} points", flush=True)

    plain = [players.beginner(game) for game in games]
    for habit in habit_player.GOOD_HABITS:
        compare(habit, plain, partial(habit_player.wins_with_habits, habits=[habit]))
    compare("all of those", plain, players.regular)
    greedy = [players.greedy_player(game) for game in games]
    compare("plan the pass", greedy, players.planning_player)


if __name__ == "__main__":
    main()
