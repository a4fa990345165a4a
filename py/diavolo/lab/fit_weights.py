"""Fit the general coach's weights to a game: `python -m diavolo.lab.fit_weights GAME`.

This is an evolution strategy. It plays a deal twice, with a random change added to the weights and
then taken from them, and moves the weights towards the side that did better. It is seeded, and
writes the game's entry in `general_search/weights.json`.
"""

from __future__ import annotations

import argparse
import json
import sys

from diavolo.coach.general.search import Settings, best_line
from diavolo.coach.knowledge import Knowledge
from diavolo.core import GAMES, Game, Rules
from diavolo.general_search.evaluator import Weights
from diavolo.general_search.weights import WEIGHTS_PATH, fitted_weights, plain_weights
from diavolo.generators import run_to_end
from diavolo.lab.seeded_random import SeededRandom

FIRST_TRAINING_DEAL = 3_000_000_000
_STATES, _STATES_TO_WIN = 30, 150  # far fewer than in play, so that more games fit in the time
# These features are counted many times on one table, so their weights take smaller changes.
_USUAL_CHANGE = 40
_CHANGES = {
    **dict.fromkeys(["head_rank", "head_over_lower_gap", "bottom_below_king", "cell_rank"], 6),
    **dict.fromkeys(["face_down_pair", "group_pair", "waste_below_king"], 8),
    **dict.fromkeys([name for name in Weights._fields if "covers" in name], 10),
    **dict.fromkeys(["group_over_face_down", "foundation_spread", "parent_is_up"], 15),
    **dict.fromkeys(["pile_card", "face_down_card", "waste_card", "space", "no_space"], 70),
}


def share_sent_up(rules: Rules, number: int, weights: Weights) -> float:
    """Play a deal by whole lines, which is quicker than by single hints."""
    game, settings = Game.deal(rules, number), Settings(weights, _STATES, _STATES_TO_WIN)
    while line := run_to_end(best_line(Knowledge.of(game), (), settings)):
        game = game.replay(line)
    return sum(map(len, game.position.foundations + game.position.sequences)) / len(rules.pack)


def fit(rules: Rules, deals: int, rate: float) -> Weights:
    """The result is the mean of the weights over the last third of the deals."""
    random, weights = SeededRandom(1), [float(weight) for weight in plain_weights(rules)]
    sizes = [_CHANGES.get(name, _USUAL_CHANGE) for name in Weights._fields]
    history, total = [], 0.0
    for count in range(1, deals + 1):
        change = [size * (2 * random.int_below(2) - 1) for size in sizes]
        added, taken = (
            share_sent_up(rules, FIRST_TRAINING_DEAL + count, _moved(weights, change, sign))
            for sign in (1, -1)
        )
        weights = [
            old + rate * (added - taken) * by for old, by in zip(weights, change, strict=True)
        ]
        history.append(weights)
        total += added + taken
        if count % 250 == 0:
            print(f"{count} deals: {total / 500:.1%} of the cards went up", file=sys.stderr)
            total = 0
    last = history[2 * deals // 3 :]
    return Weights(*(round(sum(column) / len(last)) for column in zip(*last, strict=True)))


def _moved(weights: list[float], change: list[int], sign: int) -> Weights:
    return Weights(*(round(old + sign * by) for old, by in zip(weights, change, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the general coach's weights to a game.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, default=2000, help="how many deals to play twice")
    parser.add_argument("--rate", type=float, default=0.25, help="how far a deal moves the weights")
    args = parser.parse_args()
    weights = fit(GAMES[args.game], args.deals, args.rate)
    fitted_weights.cache_clear()
    by_game = fitted_weights() | {args.game: list(weights)}
    lines = [f"{json.dumps(game)}: {json.dumps(each)}" for game, each in sorted(by_game.items())]
    with open(WEIGHTS_PATH, "w", encoding="utf-8") as file:
        file.write("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
