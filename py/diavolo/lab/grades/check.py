"""Check that the grades mean something: `python -m diavolo.lab.grades.check [GAME]`.

A player that took no part in the grading plays every graded deal.
"""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from diavolo.coach.review.ordinary_player import play_out
from diavolo.core import Game, Rules
from diavolo.core.rules import DIAVOLO
from diavolo.deal_lists.grades import GRADED_GAMES, GRADES, graded_deals
from diavolo.lab import players
from diavolo.lab.grades.grade_deals import GRADING_SETTINGS, find_graded_deals
from diavolo.lab.row_dealing.c_port import running_c_port
from diavolo.lab.win_chance.check import table_with_real_cards

# In these games the player is the coach, weakened by expanding only so many tables for a hint.
TABLES_PER_HINT = {"rouge-et-noir": 100, "spider-1": 50, "spider-2": 50, "spider-4": 500}


def ordinary_player_wins(game: Game) -> bool:
    """The same as `players.regular`, but using the review's faster copy of that player."""
    table = table_with_real_cards(game)
    play_out(table)
    return table.finish_is_certain


@contextmanager
def checking_player(game_id: str) -> Iterator[Callable[[Game], bool]]:
    """Yield a function that says whether the player who checks the grades wins a deal."""
    if tables := TABLES_PER_HINT.get(game_id):
        with running_c_port(Rules.named(game_id), tables_per_hint=tables) as coach:
            yield lambda game: coach.play(game.number or 0).won
    else:
        yield ordinary_player_wins if game_id == DIAVOLO.id else players.careless


def print_win_rates(game_id: str, graded: Mapping[str, Sequence[int]]) -> None:
    with checking_player(game_id) as wins:
        for grade, deals in graded.items():
            won = sum(wins(Game.deal(game_id, number)) for number in deals)
            print(f"{grade}: won {won} of {len(deals)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a game's graded deals.")
    parser.add_argument("game", nargs="?", choices=GRADED_GAMES, default=DIAVOLO.id)
    trial = "grade and play other deals, from this one on, to try the settings"
    parser.add_argument("--trial", type=int, metavar="DEAL", help=trial)
    parser.add_argument("--each", type=int, help="deals in each grade (default: as many as ship)")
    args = parser.parse_args()
    each = GRADING_SETTINGS[args.game].deals_per_grade if args.each is None else args.each
    if each < 1 or (args.trial is not None and args.trial < 1):
        parser.error("--each and --trial must be at least 1")
    if args.trial:
        with tempfile.TemporaryDirectory() as folder:
            graded = find_graded_deals(args.game, each, args.trial, Path(folder))
    else:
        graded = {grade: [*graded_deals(args.game, grade)[:each]] for grade in GRADES}
    print_win_rates(args.game, graded)


if __name__ == "__main__":
    main()
