"""Check the accuracy of games: `python -m diavolo.lab.measure_accuracy`.

It should put the lab's players in the order of their win rates, and never rise by giving up early.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from statistics import fmean

from diavolo.coach.review.accuracy import measure_accuracy
from diavolo.core import Game
from diavolo.core.rules import DIAVOLO
from diavolo.generators import run_to_end
from diavolo.lab import players

PLAYERS_WEAKEST_FIRST = (
    players.beginner,
    players.regular,
    players.careless,
    players.greedy_player,
    players.planning_player,
)
FIRST_DEAL = 610_001  # the accuracy's constants were not chosen on these deals
SHARES_PLAYED = 0.1, 0.33, 0.67, 1.0


def accuracy_of(game: Game) -> int:
    return run_to_end(measure_accuracy(game)).score


def accuracies_if_given_up(game: Game, shares: Sequence[float] = SHARES_PLAYED) -> list[int]:
    """The accuracy if the player had stopped after each of those shares of the game's moves."""
    return [accuracy_of(game.at(round(share * game.move_count))) for share in shares]


def win_rate(player: Callable[[Game], bool], deals: range) -> float:
    return fmean(player(Game.deal(DIAVOLO.id, deal)) for deal in deals)


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the accuracy of games.")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="default: %(default)s")
    parser.add_argument("--games", type=int, default=40, help="default: %(default)s")
    parser.add_argument(
        "--deals", type=int, default=100, help="for the win rates; default: %(default)s"
    )
    args = parser.parse_args()
    means, rises = [], 0
    for player in PLAYERS_WEAKEST_FIRST:
        deals = range(args.first, args.first + args.games)
        games = [players.game_played_by(player, Game.deal(DIAVOLO.id, deal)) for deal in deals]
        rows = [accuracies_if_given_up(game) for game in games]
        rises += sum(row != sorted(row) for row in rows)
        *early, whole = map(fmean, zip(*rows, strict=True))
        means.append(whole)
        rate = win_rate(player, range(args.first, args.first + max(1, args.deals)))
        given_up = ", ".join(
            f"{mean:.1f} after {share:.0%}"
            for mean, share in zip(early, SHARES_PLAYED, strict=False)
        )
        print(f"{player.__name__}: wins {rate:.1%}; accuracy {whole:.1f}; given up: {given_up}")
    is_ordered = means == sorted(means)
    print(f"in order: {'yes' if is_ordered else 'no'}; games that gained by giving up: {rises}")
    return int(rises > 0 or not is_ordered)


if __name__ == "__main__":
    raise SystemExit(main())
