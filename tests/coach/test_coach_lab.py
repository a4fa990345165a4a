"""The shipped weights are what the programs in lab/ make."""

import json

import pytest

from coached_games import WASTE_GAMES
from diavolo.coach.model.tuning import load_tuning, weight_count
from diavolo.core import GAMES, Game
from diavolo.lab import habit_player, measure_advice, players, train_coach
from diavolo.lab.self_play import wins_with_planner
from support.tables import suit_up_to, table


@pytest.mark.parametrize("game_id", WASTE_GAMES)
def test_each_game_ships_whole_weights_and_the_search_of_its_schedule(game_id):
    tuning = load_tuning(game_id)
    assert len(tuning.weights) == weight_count(GAMES[game_id])
    assert {type(weight) for weight in tuning.weights} == {int}
    assert tuning.settings == train_coach.TRAINING_SCHEDULES[game_id].hint_search


def test_training_resumes_with_the_same_result_as_an_unbroken_run(tmp_path, monkeypatch):
    full = train_coach.TRAINING_SCHEDULES["klondike-3"]
    tiny = full._replace(
        game_counts_and_learning_rates=((4, 0.01), (3, 0.005)),
        training_search=full.training_search._replace(width=1, budget=10),
    )
    monkeypatch.setitem(train_coach.TRAINING_SCHEDULES, "klondike-3", tiny)
    for name in "unbroken", "broken":
        (tmp_path / name).mkdir()
    unbroken = train_coach.train("klondike-3", tmp_path / "unbroken")
    untrained = train_coach.Trainer("klondike-3", tiny).rounded_weights()
    assert json.loads(unbroken)["weights"] != untrained

    play_round, rounds_begun = train_coach.Trainer.play_round, []

    def stop_once_in_second_round(trainer):
        rounds_begun.append(trainer.rounds_played)
        play_round(trainer)
        if rounds_begun == [0, 1]:
            raise KeyboardInterrupt

    monkeypatch.setattr(train_coach.Trainer, "play_round", stop_once_in_second_round)
    with pytest.raises(KeyboardInterrupt):
        train_coach.train("klondike-3", tmp_path / "broken")
    assert train_coach.train("klondike-3", tmp_path / "broken") == unbroken
    assert rounds_begun == [0, 1, 1]


def test_self_play_does_not_wait_for_a_redeal_when_nothing_is_left_to_redeal():
    game = Game(table("diavolo", t1="2C / 6H", t2="7S", redeals=1))
    asked = []
    wins_with_planner(game, lambda counts: asked.append(counts.redeals) or ())
    assert asked == [0]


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
