"""The shipped weights are what the programs in lab/ make."""

import pytest

from coached_games import WASTE_GAMES
from diavolo.coach.model.features import FEATURE_COUNT
from diavolo.coach.model.tuning import load_tuning
from diavolo.core import Game
from diavolo.lab import habit_player, measure_advice, players, train_coach
from support.tables import suit_up_to, table


@pytest.mark.parametrize("game_id", WASTE_GAMES)
def test_each_game_ships_whole_weights_and_the_search_of_its_schedule(game_id):
    tuning = load_tuning(game_id)
    assert len(tuning.weights) == FEATURE_COUNT
    assert {type(weight) for weight in tuning.weights} == {int}
    assert tuning.settings == train_coach.TRAINING_SCHEDULES[game_id].hint_search


def test_tuning_changes_the_weights_and_gives_the_same_ones_again():
    schedule = train_coach.TRAINING_SCHEDULES["klondike-3"]._replace(
        game_counts_and_learning_rates=((train_coach.GAMES_PER_WEIGHT_UPDATE, 0.001),)
    )
    first = train_coach.train("klondike-3", schedule)
    assert first.weights != train_coach.Trainer("klondike-3").weights
    assert first == train_coach.train("klondike-3", schedule)


def test_the_habit_player_does_not_swap_kings_for_ever():
    position = table(
        "diavolo", t1="KD", t2="5C / 9S", f1=suit_up_to(13, "H"), f3=suit_up_to(12, "D"), redeals=0
    )
    assert not players.regular(Game(position))


@pytest.mark.slow
@pytest.mark.parametrize("habit", [habit_player.KEEP_DOWN_HABIT, habit_player.TAKE_BACK_HABIT])
def test_each_advised_habit_wins_more(habit):
    games = [Game.deal("diavolo", measure_advice.FIRST_DEAL + each) for each in range(80)]
    plain = [players.beginner(game) for game in games]
    change, margin = measure_advice.paired_difference(
        plain, [habit_player.wins_with_habits(game, [habit]) for game in games]
    )
    assert change > margin


def test_a_difference_is_taken_deal_by_deal():
    assert measure_advice.paired_difference([True, False] * 50, [True, False] * 50) == (0, 0)
    change, margin = measure_advice.paired_difference([False] * 100, [True, False] * 50)
    assert (change, round(margin, 3)) == (0.5, 0.098)
