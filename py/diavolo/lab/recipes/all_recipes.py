"""The recipe for each shipped file of data. Its settings are in the module that makes the file."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from diavolo.core.rules import GAMES
from diavolo.lab import dailies, winnable_deals
from diavolo.lab.course import choose_deals, mine_drills
from diavolo.lab.grades import grade_deals
from diavolo.lab.puzzle_mining import mine
from diavolo.lab.recipes.recipe import Recipe

_GAMES_WITH_A_TUNING = "diavolo", "double-klondike", "klondike", "klondike-3"


# These three import their modules late, so that the other recipes and the list need no NumPy.
def _train_coach(game_id: str, work_folder: Path) -> bytes:
    from diavolo.lab.train_coach import train

    return train(game_id, work_folder)


def _train_evaluator(game_id: str, work_folder: Path) -> bytes:
    from diavolo.lab.row_dealing.train_evaluator import train

    return train(game_id, work_folder)


def _fit_review(work_folder: Path) -> bytes:
    from diavolo.lab.win_chance.fit import make_network

    return make_network(work_folder)


def _evaluator_recipe(game_id: str) -> Recipe:
    file = f"row_dealing/weights/{game_id}.json"
    return Recipe(f"evaluator-{game_id}", file, partial(_train_evaluator, game_id), needs_cc=True)


def _recipes() -> Iterator[Recipe]:
    for game_id in _GAMES_WITH_A_TUNING:
        file = f"coach/model/tunings/{game_id}.json"
        yield Recipe(f"coach-{game_id}", file, partial(_train_coach, game_id))

    evaluators = {each: _evaluator_recipe(each) for each in GAMES if GAMES[each].deals_rows}
    yield from evaluators.values()

    for kind, games, make_list in (
        ("dailies", dailies.DAILY_SETTINGS, dailies.make_list),
        ("winnable", winnable_deals.WINNABLE_SETTINGS, winnable_deals.make_list),
        ("graded", grade_deals.GRADING_SETTINGS, grade_deals.make_list),
    ):
        for game_id in games:
            yield Recipe(
                f"{kind}-{game_id}",
                f"deal_lists/{kind}/{game_id}.txt",
                partial(make_list, game_id),
                needs_cc=kind == "graded" or game_id in evaluators,
                depends_on=(evaluators[game_id],) if game_id in evaluators else (),
            )

    review = Recipe("review", "coach/review/diavolo.json", _fit_review, needs_cc=True)
    yield review
    yield Recipe(
        "drills",
        "course/drills.txt",
        mine_drills.make_drills,
        needs_cc=True,
        depends_on=(review,),
        is_frozen=True,
    )
    yield Recipe("course-deals", "deal_lists/course-deals.txt", choose_deals.make_list)
    yield Recipe("puzzles", "puzzles/endings.txt", mine.make_puzzles, is_frozen=True)


# Each comes after those that it depends on.
RECIPES = {recipe.name: recipe for recipe in _recipes()}
