from functools import cache
from statistics import fmean

import pytest

from coached_games import with_unseen_shuffled
from diavolo import Game
from diavolo.coach.review.accuracy import measure_accuracy
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, TABLEAU
from diavolo.generators import run_to_end
from diavolo.lab import players
from diavolo.lab.measure_accuracy import (
    FIRST_DEAL,
    PLAYERS_WEAKEST_FIRST,
    accuracies_if_given_up,
    accuracy_of,
)
from support import lines
from support.marks import slow


@cache
def played(player, deal=FIRST_DEAL):
    return players.game_played_by(player, Game.deal("diavolo", deal))


@pytest.mark.parametrize(
    ("ranked", "games"),
    [
        ((players.beginner, players.careless, players.planning_player), 2),
        pytest.param(PLAYERS_WEAKEST_FIRST, 40, marks=pytest.mark.slow),
    ],
)
def test_it_puts_players_in_the_order_of_their_win_rates(ranked, games):
    deals = range(FIRST_DEAL, FIRST_DEAL + games)
    means = [fmean(accuracy_of(played(player, deal)) for deal in deals) for player in ranked]
    assert means == sorted(set(means))
    assert 0 < means[0] < 65 < 85 < means[-1] <= 100


@pytest.mark.parametrize("player", [players.beginner, slow(players.planning_player)])
def test_it_never_rises_by_giving_up_early(player):
    scores = accuracies_if_given_up(played(player), [0, 0.02, 0.1, 0.3, 0.6, 1])
    assert scores == sorted(scores)
    assert scores[0] == 0 and scores[2] < scores[-1] / 2


def test_only_a_game_that_is_decided_or_out_of_cards_was_played_out():
    game = played(players.beginner)
    results = [run_to_end(measure_accuracy(each)) for each in (game.at(20), game)]
    assert [each.was_played_out for each in results] == [False, True]


def test_drawing_past_every_move_earns_almost_nothing():
    assert accuracy_of(Game.deal("diavolo", 1).replay([*[DRAW] * 59, REDEAL, DRAW])) <= 2


def test_unseen_cards_change_nothing():
    game = played(players.beginner).at(70)
    assert accuracy_of(with_unseen_shuffled(game, 1)) == accuracy_of(game) > 0


def test_moving_a_card_to_and_fro_earns_nothing():
    game = next(
        each
        for each in played(players.careless).at(60).backwards()
        if any(move.source.kind == FOUNDATION for move in each.position.legal_moves())
    )
    back = next(move for move in game.position.legal_moves() if move.source.kind == FOUNDATION)
    assert back.target.kind == TABLEAU
    padded = game.replay([back, f"{back.target}-{back.source}"] * 20)
    assert accuracy_of(padded) == accuracy_of(game)


def test_a_losing_run_ends_the_game():
    game, fatal = lines.before_a_losing_run()
    assert run_to_end(measure_accuracy(game.play(fatal))).was_played_out


def test_a_player_that_makes_real_moves_wins_the_same_deal():
    deal = Game.deal("diavolo", FIRST_DEAL)
    for player in players.beginner, players.careless, players.planning_player:
        assert finish_is_certain(played(player).position) == player(deal)
