"""The shipped weights are what the programs in lab/ make."""

import pytest

from coached import WASTE_GAMES
from diavolo.coach.model.features import CELLS
from diavolo.coach.model.tuning import tuning_of
from diavolo.core import Game
from diavolo.lab import advice, habits, players, tune
from support.tables import table, up_to


@pytest.mark.parametrize("game_id", WASTE_GAMES)
def test_each_game_ships_whole_weights_and_the_search_of_its_schedule(game_id):
    tuning = tuning_of(game_id)
    assert len(tuning.weights) == CELLS
    assert {type(weight) for weight in tuning.weights} == {int}
    assert tuning.settings == tune.SCHEDULES[game_id].final


def test_tuning_changes_the_weights_and_gives_the_same_ones_again():
    schedule = tune.SCHEDULES["klondike-3"]._replace(stretches=((tune.ROUND, 0.001),))
    first = tune.tune("klondike-3", schedule)
    assert first.weights != tune.Learner("klondike-3").weights
    assert first == tune.tune("klondike-3", schedule)


def test_the_habit_player_does_not_swap_kings_for_ever():
    position = table(
        "diavolo", t1="KD", t2="5C / 9S", f1=up_to(13, "H"), f3=up_to(12, "D"), redeals=0
    )
    assert not players.regular(Game(position))


@pytest.mark.slow
@pytest.mark.parametrize("habit", [habits.KEEP_DOWN, habits.TAKE_BACK])
def test_each_advised_habit_wins_more(habit):
    games = [Game.deal("diavolo", advice.FIRST_DEAL + each) for each in range(80)]
    plain = [players.beginner(game) for game in games]
    change, margin = advice.difference(plain, [habits.wins(game, [habit]) for game in games])
    assert change > margin


def test_a_difference_is_taken_deal_by_deal():
    assert advice.difference([True, False] * 50, [True, False] * 50) == (0, 0)
    change, margin = advice.difference([False] * 100, [True, False] * 50)
    assert (change, round(margin, 3)) == (0.5, 0.098)
