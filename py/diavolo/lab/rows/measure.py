"""How often the coach wins, played by its twin: `python -m diavolo.lab.rows.measure GAME`.

It counts what `diavolo survey --coach` counts, in a thirtieth of the time. Every game is replayed.
"""

from __future__ import annotations

import argparse
from statistics import median

from diavolo.core import Rules
from diavolo.lab.rows.twin import twin


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the coach's wins.")
    parser.add_argument("game", type=Rules.named)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--deals", type=int, default=300)
    args = parser.parse_args()
    with twin(args.game) as coach:
        games = map(coach.play, range(args.first, args.first + args.deals))
        ends = [(played.won, played.replayed().move_count) for played in games]
    wins = [moves for won, moves in ends if won]
    print(f"{args.game.id}: won {len(wins)} of {args.deals}, {len(wins) / args.deals:.1%}")
    print(f"median moves to a certain finish: {median(wins or [0]):.0f}")


if __name__ == "__main__":
    main()
