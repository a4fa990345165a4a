"""Players of different strengths, none of which sees hidden cards.

Each is a function that plays a fresh deal and returns whether it won. `game_played_by` has the same
players make real moves, which is slower, so that their games can be reviewed.
"""

from __future__ import annotations

from collections.abc import Callable

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.counts import StepSequence, TableCounts
from diavolo.coach.model.decision import next_move_towards
from diavolo.coach.model.features import stage_of
from diavolo.coach.model.steps import available_options
from diavolo.coach.model.tuning import Tuning, load_tuning
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.core import Game
from diavolo.core.deals import random_below, splitmix64
from diavolo.core.endgame import finish_is_certain
from diavolo.lab import habit_player
from diavolo.lab.self_play import Planner, search_planner, wins_with_planner
from diavolo.lab.train_coach import TRAINING_SCHEDULES


def beginner(game: Game) -> bool:
    """Plays Diavolo with no good habits."""
    return habit_player.wins_with_habits(game, ())


def regular(game: Game) -> bool:
    """Plays Diavolo with every good habit. The review calls this the ordinary player."""
    return habit_player.wins_with_habits(game, habit_player.GOOD_HABITS)


def greedy_player(game: Game) -> bool:
    """Uses the coach's weights one step at a time, and ignores the order of the stock."""
    return wins_with_planner(game, _greedy_planner(game), card_by_card=True)


def planning_player(game: Game) -> bool:
    """Uses the coach's weights, with the small search that they were trained with."""
    return wins_with_planner(game, _searching_planner(game))


def careless(game: Game) -> bool:
    """Makes a random available step. It has no weights and no habits."""
    return wins_with_planner(game, _random_planner(game), card_by_card=True)


def game_played_by(player: Callable[[Game], bool], game: Game) -> Game:
    """The game when one of these players has come to a dead end or a certain finish."""
    if player in (beginner, regular):
        habits = habit_player.GOOD_HABITS if player is regular else ()
        return habit_player.play_with_habits(game, habits)
    planners: dict[Callable[[Game], bool], Callable[[Game], Planner]] = {
        greedy_player: _greedy_planner,
        planning_player: _searching_planner,
        careless: _random_planner,
    }
    plan, steps = planners[player](game), StepSequence()
    while not (game.won or finish_is_certain(game.position)):
        visible = VisibleTable(Knowledge.of(game))
        table = visible.counts.normalised_copy().without_useless_redeals()
        steps = steps or plan(table)
        if not (steps or game.position.stock or (game.position.waste and table.redeals)):
            break
        move = next_move_towards(visible, table, steps).move
        assert move
        if step := visible.step_of(move):
            steps = () if table.turns_card(step) else steps[1:]
        game = game.play(move)
    return game


def _greedy_planner(game: Game) -> Planner:
    tuning = load_tuning(game.rules.id)

    def plan(table: TableCounts) -> StepSequence:
        options, stage = available_options(table), stage_of(table)
        if not options:
            return ()
        step, result = max(options, key=lambda option: tuning.score(option[1], stage))
        gain = tuning.score(result, stage) - tuning.score(table, stage)
        return (step,) if gain > 0 or table.redeals == 0 else ()

    return plan


def _searching_planner(game: Game) -> Planner:
    game_id = game.rules.id
    tuning = Tuning(load_tuning(game_id).weights, TRAINING_SCHEDULES[game_id].training_search)
    return search_planner(tuning)


def _random_planner(game: Game) -> Planner:
    random_bits = splitmix64(game.number or 0)

    def plan(table: TableCounts) -> StepSequence:
        options = available_options(table)
        return (options[random_below(len(options), random_bits)][0],) if options else ()

    return plan
