"""Follow plans through whole games, and measure wins, plan counts, sentence length and time.

With `--sample`, print some plans with their tables instead, so that they can be read and checked.
"""

import argparse
import random
import statistics
import sys
import time

from diavolo.coach import follow, plan
from diavolo.core import Game
from diavolo.words import ENGLISH
from support.targets import report

# Each game's share of --deals, in fifths, and of --sample, in tenths.
SHARES_BY_GAME = {
    "diavolo": (5, 6),
    "rouge-et-noir": (1, 1),
    "double-klondike": (1, 1),
    "klondike": (1, 1),
    "klondike-3": (1, 1),
}
LIMIT_MS, SENTENCE_LENGTH_LIMIT, PLANS_PER_MOVE = 100, 100, 0.6


def timed_plans(game):
    """Yield each game, its plan's sentence and the milliseconds taken, until the plans end."""
    while True:
        start = time.process_time()
        planned = plan(game)
        why = ENGLISH.say(planned)
        yield game, why, 1000 * (time.process_time() - start)
        if not planned.moves:
            return
        game = game.replay(planned.moves)


def measure(game_id, played):
    ends = [game[-1][0] for game in played]
    same = sum(end.moves == follow(end.at(0)).moves for end in ends)
    figure = (
        f"{same} of {len(ends)} games are the hints' very moves; {sum(e.won for e in ends)} won"
    )
    met_targets = report(game_id, figure, same == len(ends))
    if ratios := [(len(game) - 1) / game[-1][0].move_count for game in played if game[-1][0].won]:
        mean = statistics.mean(ratios)
        figure = f"plans per move in wins: mean {mean:.2f}, most {max(ratios):.2f}"
        figure += f", over {PLANS_PER_MOVE} in {sum(each > PLANS_PER_MOVE for each in ratios)}"
        met_targets &= report(game_id, figure, game_id != "diavolo" or mean <= PLANS_PER_MOVE)
    given = [press for game in played for press in game[:-1]]
    short = sum(len(why) <= SENTENCE_LENGTH_LIMIT for _, why, _ in given) / len(given)
    figure = f"{short:.1%} of {len(given)} sentences within {SENTENCE_LENGTH_LIMIT} characters"
    met_targets &= report(game_id, figure, short >= 0.95)
    times = [took for *_, took in given]
    high = statistics.quantiles(times, n=20)[-1]
    figure = f"95th percentile {high:.0f} ms, longest {max(times):.0f} ms"
    return met_targets & report(game_id, figure, high <= LIMIT_MS)


def visible_table_as_text(game):
    position, codes = game.position, lambda cards: " ".join(card.code for card in cards) or "-"
    piles = [
        f"{number}:{f'#{len(down)} ' if down else ''}{codes(up)}"
        for number, (down, up) in enumerate(position.tableau, 1)
    ]
    return (
        f"{game.rules.id} {game.number} after {game.move_count}: {' | '.join(piles)}\n"
        f"  up: {' '.join(codes(cards[-1:]) for cards in position.foundations)}; "
        f"runs: {codes(run[0] for run in position.sequences if run)}; "
        f"waste: {codes(position.waste[-game.rules.draw :])}; "
        f"stock: {len(position.stock)}; redeals: {position.redeals_left}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first deal, and the seed")
    parser.add_argument("--deals", type=int, default=20, help="of Diavolo; a fifth of the others")
    parser.add_argument("--sample", type=int, default=0, help="print that many plans instead")
    parser.add_argument("--game", choices=SHARES_BY_GAME, action="append", help="default: all")
    args, met_targets = parser.parse_args(), True
    rng = random.Random(args.first)
    for game_id in args.game or SHARES_BY_GAME:
        fifths, tenths = SHARES_BY_GAME[game_id]
        numbers = range(args.first, args.first + max(args.deals * fifths // 5, 1))
        played = [list(timed_plans(Game.deal(game_id, number))) for number in numbers]
        if not args.sample:
            met_targets &= measure(game_id, played)
        given = [press for game in played for press in game[:-1]]
        for game, why, _ in rng.sample(given, min(args.sample * tenths // 10, len(given))):
            print(f"{visible_table_as_text(game)}\n  > {why}")
    return int(not met_targets)


if __name__ == "__main__":
    sys.exit(main())
