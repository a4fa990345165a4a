"""Sort a game's deals into grades: `python -m diavolo.lab.grading [GAME]`.

A deal's grade goes by the panel's mean mark on it. With `--check`, a player who has no say
plays every graded deal, to show that the grades mean something.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count, islice
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from diavolo.coach.grades import GRADES, GRADES_FOLDER, graded_deals
from diavolo.coach.review.ordinary import play_on
from diavolo.core import Game, Rules
from diavolo.core.games import DIAVOLO
from diavolo.lab import panel, players
from diavolo.lab.chance_check import as_dealt
from diavolo.lab.rows.prove import WIDEST, is_won
from diavolo.lab.rows.twin import twin
from diavolo.solver import search
from diavolo.solver.solving import within_slices

FIRST_DEAL = 100_001
GAMES_A_DEAL = 96

Wins = Callable[[Game], bool]


class Scale(NamedTuple):
    percents: tuple[tuple[int, int], ...]  # the panel's least and most mean mark, for each grade
    each: int  # deals a grade
    checker: Wins | int  # a player, or how many tables the coach's twin opens for a move
    slices: int = 0  # the solver's budget for a deal; with none, its twin sweeps
    spread: float = 1  # of the marks on one deal, against that of wins and losses


def regular(game: Game) -> bool:
    """`players.regular`, by its quick copy."""
    table = as_dealt(game)
    play_on(table)
    return table.cleared


SCALES = {
    "diavolo": Scale(((96, 100), (40, 54), (0, 8)), 1000, regular, 2000),
    "rouge-et-noir": Scale(((40, 100), (10, 20), (0, 0)), 100, 100),
    "double-klondike": Scale(((100, 100), (40, 60), (0, 10)), 200, players.careless, 3000),
    "klondike": Scale(((100, 100), (35, 60), (0, 2)), 300, players.careless, 600),
    "klondike-3": Scale(((90, 100), (30, 55), (0, 2)), 300, players.careless, 600),
    "spider-1": Scale(((99, 100), (60, 70), (0, 28)), 100, 4, spread=0.6),
    "spider-2": Scale(((80, 100), (52, 58), (0, 19)), 100, 50, spread=0.4),
    "spider-4": Scale(((55, 100), (42, 47), (0, 18)), 50, 500, spread=0.3),
}


def grade_of(game: Game, wanted: Collection[str] = GRADES) -> str | None:
    """The panel leaves a deal as soon as its marks stray from every wanted grade."""
    scale, total = SCALES[game.rules.id], 0.0
    ranges = dict(zip(GRADES, scale.percents, strict=True))
    for played, mark in enumerate(islice(panel.marks(game.position), GAMES_A_DEAL), 1):
        total += mark
        wanted = [grade for grade in wanted if _near(total, played, scale.spread, *ranges[grade])]
        if not wanted:
            return None
    percent = 100 * total / GAMES_A_DEAL
    return next((each for each in wanted if ranges[each][0] <= percent <= ranges[each][1]), None)


def _near(total: float, played: int, spread: float, least: int, most: int) -> bool:
    """Whether the marks are within two standard deviations of a range of percentages."""
    share = min(max(total / played, least / 100), most / 100)
    return abs(total - share * played) <= 2 * spread * sqrt(played * share * (1 - share)) + 1e-9


@contextmanager
def prover(game_id: str) -> Iterator[Wins]:
    """Whether a line is found for a deal, which `core` replays."""
    if slices := SCALES[game_id].slices:
        yield lambda game: within_slices(search(game.position), slices).verdict == "winnable"
    else:
        with twin(Rules.named(game_id), WIDEST) as sweeper:
            yield lambda game: is_won(sweeper, game.number or 0)


@contextmanager
def checker(game_id: str) -> Iterator[Wins]:
    player = SCALES[game_id].checker
    if isinstance(player, int):
        with twin(Rules.named(game_id), effort=player) as coach:
            yield lambda game: coach.play(game.number or 0).won
    else:
        yield player


def collect(each: int, game_id: str = DIAVOLO.id, first: int = FIRST_DEAL) -> dict[str, list[int]]:
    """The first so many winnable deals of each grade."""
    graded: dict[str, list[int]] = {grade: [] for grade in GRADES}
    numbers = count(first)
    with prover(game_id) as proven:
        while wanted := [grade for grade in GRADES if len(graded[grade]) < each]:
            game = Game.deal(game_id, number := next(numbers))
            grade = grade_of(game, wanted)
            if grade and proven(game):
                graded[grade].append(number)
    return graded


def write(game_id: str, graded: Mapping[str, Sequence[int]]) -> None:
    with Path(GRADES_FOLDER, f"{game_id}.txt").open("w", encoding="utf-8") as file:
        for grade, deals in graded.items():
            steps = (deal - last for deal, last in zip(deals, (0, *deals), strict=False))
            print(grade, *steps, file=file)


def check(game_id: str = DIAVOLO.id, graded: Mapping[str, Sequence[int]] | None = None) -> None:
    with checker(game_id) as wins:
        for grade in GRADES:
            deals = graded[grade] if graded else graded_deals(game_id, grade)
            won = sum(wins(Game.deal(game_id, number)) for number in deals)
            print(f"{grade}: won {won} of {len(deals)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Sort a game's deals into grades.")
    parser.add_argument("game", nargs="?", choices=SCALES, default=DIAVOLO.id)
    parser.add_argument("--each", type=int, help="deals a grade (default: as many as are shipped)")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--check", action="store_true", help="only play the shipped deals")
    trial = "grade and play other deals, from this one on, and write nothing"
    only.add_argument("--trial", type=int, metavar="DEAL", help=trial)
    args = parser.parse_args()
    each = args.each or SCALES[args.game].each
    if args.check:
        check(args.game)
    elif args.trial:
        check(args.game, collect(each, args.game, args.trial))
    else:
        write(args.game, collect(each, args.game))


if __name__ == "__main__":
    main()
