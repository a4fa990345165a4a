"""Hints end even when each is asked of a position with no moves behind it."""

import pytest

import advice_checks
from coached_games import WASTE_GAMES, hints_for_deal
from diavolo.coach import Knowledge, advise, reasons
from diavolo.core import GAMES, Game
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW

KLONDIKES = [game_id for game_id, rules in GAMES.items() if rules.redeals is None]


def hints_without_history(position):
    seen = set()
    while not finish_is_certain(position):
        assert position not in seen, "the hints go round"
        seen.add(position)
        game = Game(position)
        advice = advise(Knowledge.of(game))
        if advice.move is None:
            return
        yield game, advice
        position = position.play(advice.move)


@pytest.mark.parametrize("game_id", WASTE_GAMES)
def test_hints_without_history_end_and_are_true(game_id):
    assert (
        len(
            {
                advice_checks.check_advice(*each)
                for each in hints_without_history(Game.deal(game_id, 2).position)
            }
        )
        >= 5
    )


@pytest.mark.parametrize("game_id", KLONDIKES)
def test_a_fresh_deal_gets_the_same_hint_without_history(game_id):
    for number in range(1, 11):
        game = Game.deal(game_id, number)
        assert advise(Knowledge.of(Game(game.position))) == advise(Knowledge.of(game))


def test_a_preparation_that_shortens_on_the_way_is_counted_as_it_will_be_played():
    hints = hints_without_history(Game.deal("klondike", 7).position)
    preparing = [each for each in hints if isinstance(each[1].reason, reasons.SendingUpMakesWay)]
    assert max(advice.reason.count for _, advice in preparing) >= 9
    assert all(advice_checks.check_advice(*each) for each in preparing)


def test_only_a_position_without_history_is_hurried():
    game, advice = next(
        each
        for each in hints_for_deal("klondike", 1)
        if each[0].position.waste and each[1].reason == reasons.SeeStockFirst()
    )
    assert advice.move == DRAW
    assert advise(Knowledge.of(Game(game.position))).move != DRAW
    one_move_on = Game(game.previous.position).play(game.last_move)
    assert advise(Knowledge.of(one_move_on)) == advice


@pytest.mark.parametrize("game_id", KLONDIKES)
def test_a_hurried_hint_is_not_undone_once_there_are_moves(game_id):
    for game, advice in hints_without_history(Game.deal(game_id, 2).position):
        then = game.play(advice.move)
        if advice.move != DRAW and (move := advise(Knowledge.of(then)).move):
            assert then.play(move).position != game.position


@pytest.mark.slow
@pytest.mark.parametrize("game_id", KLONDIKES)
@pytest.mark.parametrize("number", range(3, 13))
def test_many_more_games_without_history(game_id, number):
    assert all(
        advice_checks.check_advice(*each)
        for each in hints_without_history(Game.deal(game_id, number).position)
    )
