"""The shipped grades are what the lab makes, and its random players play legally and fairly."""

import os
from itertools import islice

import pytest

from coached_games import needs_cc, with_unseen_shuffled
from diavolo.coach import GRADES, graded_deals
from diavolo.core import Game
from diavolo.core.endgame import finish_is_certain
from diavolo.deal_lists.grades import GRADED_GAMES, GRADES_FOLDER, grade_of
from diavolo.lab import players
from diavolo.lab.grades import check, grade_deals, random_players
from diavolo.lab.winnability import is_won

each_game = pytest.mark.parametrize("game_id", GRADED_GAMES)


@each_game
def test_each_game_has_three_separate_grades(game_id):
    lists = [graded_deals(game_id, grade) for grade in GRADES]
    assert [len(deals) for deals in lists] == [
        grade_deals.GRADING_SETTINGS[game_id].deals_per_grade
    ] * 3
    assert len(set().union(*lists)) == sum(map(len, lists))
    assert [grade_of(game_id, deals[-1]) for deals in lists] == list(GRADES)
    assert grade_of(game_id, 1) is None


def test_the_graded_games_are_those_with_a_list():
    assert sorted(os.listdir(GRADES_FOLDER)) == sorted(f"{each}.txt" for each in GRADED_GAMES)


def test_diavolo_has_a_thousand_of_each():
    assert {len(graded_deals("diavolo", grade)) for grade in GRADES} == {1000}


@pytest.mark.parametrize("game_id", ["mine", "", "../graded/diavolo"])
def test_an_unknown_game_has_no_grades(game_id):
    assert (graded_deals(game_id, "easy"), grade_of(game_id, 100_001)) == ((), None)


@needs_cc
@each_game
def test_the_last_deal_of_each_grade_earns_it(game_id):
    for grade in GRADES:
        assert (
            grade_deals.measure_grade(Game.deal(game_id, graded_deals(game_id, grade)[-1])) == grade
        )


def result_of(start, end):
    if start.rules.has_alternating_tableau:
        return end.won or finish_is_certain(end)
    dealt, left = (sum(len(pile.down) for pile in each.tableau) for each in (start, end))
    return 1 - left / dealt


@needs_cc
@each_game
def test_the_random_players_make_legal_moves_and_report_their_results(game_id):
    outcomes = set()
    for grade in ("easy", "hard"):
        start = Game.deal(game_id, graded_deals(game_id, grade)[0]).position
        games = [
            random_players.result_and_game(start, player, seed)
            for seed, player in enumerate(random_players.GRADING_PLAYERS)
        ]
        results = [result_of(start, game.position) for _, game in games]
        assert (
            results
            == [result for result, _ in games]
            == list(islice(random_players.game_results(start), len(results)))
        )
        outcomes.update(results)
    assert max(outcomes) - min(outcomes) > 0.3


@needs_cc
@each_game
def test_the_random_players_are_not_swayed_by_unseen_cards(game_id):
    for seed, player in enumerate(random_players.GRADING_PLAYERS, 1):
        start = Game.deal(game_id, seed).position
        _, game = random_players.result_and_game(start, player, seed)
        made = game.move_count * seed // 20
        other = with_unseen_shuffled(game.at(made), seed).at(0).position
        assert other != start
        assert (
            random_players.result_and_game(other, player, seed)[1].moves[: made + 1]
            == game.moves[: made + 1]
        )


@pytest.mark.slow
@needs_cc
@each_game
def test_a_sample_of_the_graded_deals_is_winnable(game_id):
    budget = grade_deals.GRADING_SETTINGS[game_id].budget
    for grade in GRADES:
        for number in graded_deals(game_id, grade)[::25]:
            assert is_won(game_id, budget, number)


@pytest.mark.slow
def test_an_independent_player_finds_diavolos_grades_far_apart():
    easy, medium, hard = (
        [
            check.ordinary_player_wins(Game.deal("diavolo", number))
            for number in graded_deals("diavolo", grade)
        ]
        for grade in GRADES
    )
    assert sum(easy) >= 900
    assert 450 <= sum(medium) <= 700
    assert sum(hard) <= 250
    sample = graded_deals("diavolo", "medium")[:20]
    assert medium[:20] == [players.regular(Game.deal("diavolo", number)) for number in sample]
