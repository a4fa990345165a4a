"""Count the coach's wins: `python -m diavolo.lab.row_dealing.measure_coach GAME`.

This counts the same as `diavolo survey --coach`, in a thirtieth of the time, by using the C port.
Every game is replayed under the real rules.
"""

from __future__ import annotations

import argparse
from statistics import median

from diavolo.core import Rules
from diavolo.lab.row_dealing.c_port import running_c_port


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the coach's wins.")
    parser.add_argument("game", type=Rules.named)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=300)
    args = parser.parse_args()
    with running_c_port(args.game) as coach:
        games = map(coach.play, range(args.first, args.first + args.deals))
        ends = [(played.won, played.replayed().move_count) for played in games]
    wins = [moves for won, moves in ends if won]
    print(f"{args.game.id}: won {len(wins)} of {args.deals}, {len(wins) / args.deals:.1%}")
    print(f"median moves to a certain finish: {median(wins or [0]):.0f}")


if __name__ == "__main__":
    main()
