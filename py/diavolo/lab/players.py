"""Players of different strengths, none of which sees hidden cards.

Each is a function that plays a fresh deal and returns whether it won.
"""

from __future__ import annotations

from diavolo.coach.model.counts import StepSequence, TableCounts
from diavolo.coach.model.features import stage_of
from diavolo.coach.model.steps import available_options
from diavolo.coach.model.tuning import Tuning, load_tuning
from diavolo.core import Game
from diavolo.core.deals import random_below, splitmix64
from diavolo.lab import habit_player
from diavolo.lab.self_play import search_planner, wins_with_planner
from diavolo.lab.train_coach import TRAINING_SCHEDULES


def beginner(game: Game) -> bool:
    """Plays Diavolo with no good habits."""
    return habit_player.wins_with_habits(game, ())


def regular(game: Game) -> bool:
    """Plays Diavolo with every good habit. The review calls this the ordinary player."""
    return habit_player.wins_with_habits(game, habit_player.GOOD_HABITS)


def greedy_player(game: Game) -> bool:
    """Uses the coach's weights one step at a time, and ignores the order of the stock."""
    tuning = load_tuning(game.rules.id)

    def plan(table: TableCounts) -> StepSequence:
        options, stage = available_options(table), stage_of(table)
        if not options:
            return ()
        step, result = max(options, key=lambda option: tuning.score(option[1], stage))
        gain = tuning.score(result, stage) - tuning.score(table, stage)
        return (step,) if gain > 0 or table.redeals == 0 else ()

    return wins_with_planner(game, plan, card_by_card=True)


def planning_player(game: Game) -> bool:
    """Uses the coach's weights, with the small search that they were trained with."""
    game_id = game.rules.id
    tuning = Tuning(load_tuning(game_id).weights, TRAINING_SCHEDULES[game_id].training_search)
    return wins_with_planner(game, search_planner(tuning))


def careless(game: Game) -> bool:
    """Makes a random available step. It has no weights and no habits."""
    random_bits = splitmix64(game.number or 0)

    def plan(table: TableCounts) -> StepSequence:
        options = available_options(table)
        return (options[random_below(len(options), random_bits)][0],) if options else ()

    return wins_with_planner(game, plan, card_by_card=True)
