"""Sort a game's deals into grades, by the mean result of `random_players` on each."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import partial
from itertools import compress, islice, pairwise
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from diavolo.core import Game
from diavolo.deal_lists.grades import GRADES
from diavolo.lab.batches import checkpointed, parallel_map, report_progress
from diavolo.lab.grades import random_players
from diavolo.lab.winnability import ROW_DEALING_BUDGET, Budget, is_won

FIRST_DEAL = 100_001
GAMES_PER_DEAL = 96
DEALS_PER_BATCH = 500


class GradingSettings(NamedTuple):
    # For each grade, the range of mean results, in percent.
    mean_result_range_by_grade: tuple[tuple[int, int], ...]
    deals_per_grade: int
    budget: Budget = ROW_DEALING_BUDGET  # a deal is kept only if the solver wins it within this
    # How much one deal's results vary, compared with wins and losses.
    relative_result_spread: float = 1


GRADING_SETTINGS = {
    "diavolo": GradingSettings(
        ((96, 100), (40, 54), (0, 8)), 1000, Budget(slices=2000, includes_tidying=True)
    ),
    "rouge-et-noir": GradingSettings(((40, 100), (10, 20), (0, 0)), 100),
    "double-klondike": GradingSettings(
        ((100, 100), (40, 60), (0, 10)), 200, Budget(slices=3000, includes_tidying=True)
    ),
    "klondike": GradingSettings(
        ((100, 100), (35, 60), (0, 2)), 300, Budget(slices=600, includes_tidying=True)
    ),
    "klondike-3": GradingSettings(
        ((90, 100), (30, 55), (0, 2)), 300, Budget(slices=600, includes_tidying=True)
    ),
    "spider-1": GradingSettings(((99, 100), (60, 70), (0, 28)), 100, relative_result_spread=0.6),
    "spider-2": GradingSettings(((80, 100), (52, 58), (0, 19)), 100, relative_result_spread=0.4),
    "spider-4": GradingSettings(((55, 100), (42, 47), (0, 18)), 50, relative_result_spread=0.3),
}


def make_list(game_id: str, work_folder: Path) -> bytes:
    """The file has a line for each grade, with the difference from each deal to the next."""
    per_grade = GRADING_SETTINGS[game_id].deals_per_grade
    lines = (
        " ".join([grade, *(str(deal - last) for last, deal in pairwise([0, *deals]))]) + "\n"
        for grade, deals in find_graded_deals(game_id, per_grade, FIRST_DEAL, work_folder).items()
    )
    return "".join(lines).encode()


def find_graded_deals(
    game_id: str, per_grade: int, first: int, work_folder: Path
) -> dict[str, list[int]]:
    """The first `per_grade` winnable deals of each grade."""
    graded: dict[str, list[int]] = {grade: [] for grade in GRADES}
    while room := {each: left for each in GRADES if (left := per_grade - len(graded[each]))}:
        deals = range(first, first + DEALS_PER_BATCH)
        for grade, found in checkpointed(grade_batch, work_folder)(game_id, deals, room).items():
            graded[grade] += found
        counts = ", ".join(f"{len(graded[grade])} {grade}" for grade in GRADES)
        report_progress(f"up to deal {deals[-1]}: {counts}")
        first = deals.stop
    return graded


def grade_batch(game_id: str, deals: range, room: Mapping[str, int]) -> dict[str, list[int]]:
    """The first winnable deals of each of those grades, but no more than there is room for."""
    grades = parallel_map(partial(_grade_of_deal, game_id, tuple(room)), deals)
    wins = partial(is_won, game_id, GRADING_SETTINGS[game_id].budget)
    found: dict[str, list[int]] = {grade: [] for grade in room}
    for grade, kept in found.items():
        candidates = compress(deals, [each == grade for each in grades])
        # Solving costs the most, so no deal is solved unless it would be kept.
        while tried := [*islice(candidates, room[grade] - len(kept))]:
            kept += compress(tried, parallel_map(wins, tried))
    return found


def _grade_of_deal(game_id: str, wanted: Collection[str], number: int) -> str | None:
    return measure_grade(Game.deal(game_id, number), wanted)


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
