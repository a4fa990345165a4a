"""Sort a game's deals into grades: `python -m diavolo.lab.grades.grade_deals [GAME]`.

A deal's grade depends on the mean result of `random_players` on it. With `--check`, a player that
took no part in the grading plays every graded deal, to show that the grades mean something.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count, islice
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from diavolo.coach.review.ordinary_player import play_out
from diavolo.core import Game, Rules
from diavolo.core.rules import DIAVOLO
from diavolo.deal_lists.grades import GRADES, GRADES_FOLDER, graded_deals
from diavolo.lab import players
from diavolo.lab.grades import random_players
from diavolo.lab.row_dealing.c_port import running_c_port
from diavolo.lab.row_dealing.list_winnable import MAX_BEAM_WIDTH, solver_wins
from diavolo.lab.win_chance.check import table_with_real_cards
from diavolo.solver import search
from diavolo.solver.solving import run_with_slice_limit

FIRST_DEAL = 100_001
GAMES_PER_DEAL = 96

DealWinPredicate = Callable[[Game], bool]


class GradingSettings(NamedTuple):
    # For each grade, the range of mean results, in percent.
    mean_result_range_by_grade: tuple[tuple[int, int], ...]
    deals_per_grade: int
    verifying_player: (
        DealWinPredicate | int
    )  # a player, or the number of tables per hint for a weakened coach
    # The solver's budget for a deal; 0 means to use the C port's beam search.
    solver_slices: int = 0
    relative_result_spread: float = (
        1  # how much one deal's results vary, compared with wins and losses
    )


def ordinary_player_wins(game: Game) -> bool:
    """The same as `players.regular`, but using the review's faster copy of that player."""
    table = table_with_real_cards(game)
    play_out(table)
    return table.finish_is_certain


GRADING_SETTINGS = {
    "diavolo": GradingSettings(((96, 100), (40, 54), (0, 8)), 1000, ordinary_player_wins, 2000),
    "rouge-et-noir": GradingSettings(((40, 100), (10, 20), (0, 0)), 100, 100),
    "double-klondike": GradingSettings(
        ((100, 100), (40, 60), (0, 10)), 200, players.careless, 3000
    ),
    "klondike": GradingSettings(((100, 100), (35, 60), (0, 2)), 300, players.careless, 600),
    "klondike-3": GradingSettings(((90, 100), (30, 55), (0, 2)), 300, players.careless, 600),
    "spider-1": GradingSettings(((99, 100), (60, 70), (0, 28)), 100, 4, relative_result_spread=0.6),
    "spider-2": GradingSettings(
        ((80, 100), (52, 58), (0, 19)), 100, 50, relative_result_spread=0.4
    ),
    "spider-4": GradingSettings(
        ((55, 100), (42, 47), (0, 18)), 50, 500, relative_result_spread=0.3
    ),
}


def measure_grade(game: Game, wanted: Collection[str] = GRADES) -> str | None:
    """The deal's grade, if it is a wanted one.

    Play stops as soon as the results rule out every wanted grade.
    """
    settings, total = GRADING_SETTINGS[game.rules.id], 0.0
    ranges = dict(zip(GRADES, settings.mean_result_range_by_grade, strict=True))
    results, spread = random_players.game_results(game.position), settings.relative_result_spread
    for played, result in enumerate(islice(results, GAMES_PER_DEAL), 1):
        total += result
        wanted = [each for each in wanted if _is_near_range(total, played, spread, *ranges[each])]
        if not wanted:
            return None
    percent = 100 * total / GAMES_PER_DEAL
    return next((each for each in wanted if ranges[each][0] <= percent <= ranges[each][1]), None)


def _is_near_range(total: float, played: int, spread: float, least: int, most: int) -> bool:
    """Whether the results so far are within two standard deviations of a range of percentages."""
    share = min(max(total / played, least / 100), most / 100)
    return abs(total - share * played) <= 2 * spread * sqrt(played * share * (1 - share)) + 1e-9


@contextmanager
def winnability_test(game_id: str) -> Iterator[DealWinPredicate]:
    """Yield a function that says whether the solver wins a deal, by a line that `core` replays."""
    if slices := GRADING_SETTINGS[game_id].solver_slices:
        yield lambda game: run_with_slice_limit(search(game.position), slices).verdict == "winnable"
    else:
        with running_c_port(Rules.named(game_id), MAX_BEAM_WIDTH) as solver:
            yield lambda game: solver_wins(solver, game.number or 0)


@contextmanager
def win_test_of_grade_checking_player(game_id: str) -> Iterator[DealWinPredicate]:
    """Yield a function that says whether the player who checks the grades wins a deal."""
    player = GRADING_SETTINGS[game_id].verifying_player
    if isinstance(player, int):
        with running_c_port(Rules.named(game_id), tables_per_hint=player) as coach:
            yield lambda game: coach.play(game.number or 0).won
    else:
        yield player


def find_graded_deals(
    per_grade: int, game_id: str = DIAVOLO.id, first: int = FIRST_DEAL
) -> dict[str, list[int]]:
    """The first `per_grade` winnable deals of each grade."""
    graded: dict[str, list[int]] = {grade: [] for grade in GRADES}
    numbers = count(first)
    with winnability_test(game_id) as proven:
        while wanted := [grade for grade in GRADES if len(graded[grade]) < per_grade]:
            game = Game.deal(game_id, number := next(numbers))
            grade = measure_grade(game, wanted)
            if grade and proven(game):
                graded[grade].append(number)
    return graded


def write_grades(game_id: str, graded: Mapping[str, Sequence[int]]) -> None:
    with Path(GRADES_FOLDER, f"{game_id}.txt").open("w", encoding="utf-8") as file:
        for grade, deals in graded.items():
            gaps = (deal - last for deal, last in zip(deals, (0, *deals), strict=False))
            print(grade, *gaps, file=file)


def print_win_rates(
    game_id: str = DIAVOLO.id, graded: Mapping[str, Sequence[int]] | None = None
) -> None:
    with win_test_of_grade_checking_player(game_id) as wins:
        for grade in GRADES:
            deals = graded[grade] if graded else graded_deals(game_id, grade)
            won = sum(wins(Game.deal(game_id, number)) for number in deals)
            print(f"{grade}: won {won} of {len(deals)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Sort a game's deals into grades.")
    parser.add_argument("game", nargs="?", choices=GRADING_SETTINGS, default=DIAVOLO.id)
    parser.add_argument("--each", type=int, help="deals a grade (default: as many as are shipped)")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--check", action="store_true", help="only play the shipped deals")
    trial = "grade and play other deals, from this one on, and write nothing"
    only.add_argument("--trial", type=int, metavar="DEAL", help=trial)
    args = parser.parse_args()
    each = args.each or GRADING_SETTINGS[args.game].deals_per_grade
    if args.check:
        print_win_rates(args.game)
    elif args.trial:
        print_win_rates(args.game, find_graded_deals(each, args.game, args.trial))
    else:
        write_grades(args.game, find_graded_deals(each, args.game))


if __name__ == "__main__":
    main()
