"""Hints are fair, end, never undo each other and tell the truth."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import advice_checks
from coached_games import (
    WASTE_GAMES,
    after_random_moves,
    hints_for_deal,
    hints_from,
    with_unseen_shuffled,
)
from diavolo.coach import Advice, Knowledge, advise, follow, hint, reasons
from diavolo.coach.model import decision, lookahead, search
from diavolo.coach.model.counts import FROM_TALON
from diavolo.coach.model.lookahead import hinted_move
from diavolo.core import Card, Game
from diavolo.core.cards import BLACK, RankAndColour
from diavolo.core.endgame import too_many_runs
from diavolo.core.records import position_from_json, position_to_json, record_from_json
from support.tables import BLACK_KING_RUN, RED_KING_RUN, suit_up_to, table

every_game = pytest.mark.parametrize("game_id", WASTE_GAMES)
QUICK_GAMES = ["diavolo", "klondike", "klondike-3"]


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    return [card for each in value for card in cards_in(each)] if isinstance(value, tuple) else []


def check_all(played):
    positions = [(game.position, game.redealt) for game, _ in played]
    assert len(set(positions)) == len(positions)
    assert not too_many_runs(played[-1][0].position) or len(played) == 1
    return {advice_checks.check_advice(game, advice) for game, advice in played if advice.move}


@every_game
@given(point=st.floats(0, 1), seed=st.integers(0, 10**6))
def test_shuffling_the_unseen_cards_never_changes_a_hint(game_id, point, seed):
    played = hints_for_deal(game_id, 1)
    game, advice = played[int(point * (len(played) - 1))]
    decision._cached_plan.cache_clear()
    search._scores_for.cache_clear()
    lookahead.hinted_move.cache_clear()
    assert advise(Knowledge.of(with_unseen_shuffled(game, seed))) == advice


@every_game
def test_unseen_cards_are_absent_from_knowledge(game_id):
    for game, _ in hints_for_deal(game_id, 1):
        position = game.position
        unseen = sum(len(pile.down) for pile in position.tableau)
        unseen += 0 if game.redealt else len(position.stock)
        assert len(cards_in(Knowledge.of(game))) == 52 * game.rules.decks - unseen


@every_game
def test_hints_from_a_deal_end_never_repeat_and_are_true(game_id):
    assert len(check_all(hints_for_deal(game_id, 1))) >= 5


@pytest.mark.parametrize("game_id", QUICK_GAMES)
def test_hints_after_random_play_end_never_repeat_and_are_true(game_id):
    without_history = Game(after_random_moves(game_id, 2, 150).position)
    assert check_all(list(hints_from(without_history)))


@pytest.mark.parametrize("game_id", QUICK_GAMES)
def test_follow_takes_the_very_same_hints(game_id):
    game, advice = hints_for_deal(game_id, 1)[-1]
    while advice.move:
        game = game.play(advice.move)
        advice = advise(Knowledge.of(game))
    assert follow(Game.deal(game_id, 1)).moves == game.moves


def test_drawing_three_the_whole_stock_is_seen_before_any_card_but_an_unneeded_one_moves():
    played = hints_for_deal("klondike-3", 1)
    first_pass = [advice for game, advice in played if game.position.stock and not game.redealt]
    assert {advice.move for advice in first_pass if "-f" not in advice.move} == {"d"}
    assert reasons.SeeStockFirst() in [advice.reason for advice in first_pass]


@pytest.mark.parametrize("number", [3, 9])
def test_drawing_three_no_draws_through_a_known_stock_end_in_a_move_that_needed_none(number):
    hinted = [(game, hint.move) for game, hint in hints_for_deal("klondike-3", number)]
    hints = [hinted_move(Knowledge.of(game)) for game, move in hinted if move and game.redealt]
    after_draws = [
        then.decision.plan[0]
        for hint, then in pairwise(filter(None, hints))
        if hint.is_draw_or_redeal and not then.is_draw_or_redeal
    ]
    assert after_draws
    assert {step.source for step in after_draws} == {FROM_TALON}


def test_a_card_is_kept_down_for_the_cards_that_need_it():
    position = table("diavolo", t1="2C / 7S", w="6H", f1=suit_up_to(5, "D"), stock="9C")
    advice = advise(Knowledge.of(Game(position)))
    assert (advice.move, advice.alternative) == ("w-t1", "w-f1")
    assert advice.reason == reasons.LowerCardMayNeedPlace(4, RankAndColour(BLACK, 5))


@pytest.mark.parametrize("game_id", ["klondike", "klondike-3"])
def test_an_ace_on_the_tableau_is_never_passed_over_in_klondike(game_id):
    assert advise(Knowledge.of(Game.deal(game_id, 7))).move == "t7-f1"


def test_cards_come_back_to_turn_one_up():
    places = {"t1": "2C / 4H", "t2": "3C / 6H", "f1": suit_up_to(5, "S"), "redeals": 0}
    assert follow(Game(table("diavolo", **places))).moves[:2] == ["f1-t2", "t1-t2"]
    assert follow(Game(table("rouge-et-noir", **places))).moves == []


def test_a_third_run_is_never_sent_even_to_turn_a_card():
    places = {f"t{pile}": "2C / 9S" for pile in range(2, 10)}
    places |= {"s1": RED_KING_RUN, "s2": RED_KING_RUN, "redeals": 0}
    places |= {"f1": "AH", "f2": "AS", "f3": "AD", "f4": "AC"}
    third = table("diavolo", t1=f"5C / {RED_KING_RUN}", **places)
    assert "t1-s3" not in follow(Game(third)).moves
    other = table("diavolo", t1=f"5C / {BLACK_KING_RUN}", **places)
    assert "t1-s3" in follow(Game(other)).moves


def test_sending_a_run_and_sending_another_king_up_are_not_alternatives():
    position = table("diavolo", t1=RED_KING_RUN, t2="KD", t3="2C / 9S", f1=suit_up_to(12, "H"))
    assert check_all(list(hints_from(Game(position))))


def test_with_nothing_useful_it_says_so_and_no_more():
    stuck = table("klondike", t1="2C / 9S", t2="3C / 9C", stock="4H 5H", w="6H")
    game = follow(Game(stuck))
    assert game.moves == ["d", "d"]
    assert advise(Knowledge.of(game)) == Advice(reasons.NoUsefulMove())


def test_a_certain_win_is_finished_and_then_there_is_no_hint():
    game = follow(hints_for_deal("diavolo", 1)[-1][0])
    assert game.won
    assert advise(Knowledge.of(game)) == Advice(reasons.GameWon())
    assert hint(Knowledge.of(game)) == (
        None,
        "The game is won: there is nothing left to play.",
        None,
    )


def test_history_changes_no_hint_where_the_redeals_show_the_pass():
    for game, advice in hints_for_deal("diavolo", 1)[::20]:
        assert (
            advise(Knowledge.of(Game(position_from_json(position_to_json(game.position)))))
            == advice
        )


def test_outside_positions_get_true_hints(cases):
    games = [record_from_json(record) for record in cases("legal-moves")[::3]]
    games = [game for game in games if game.rules.id in WASTE_GAMES]
    advised = [(game, advise(Knowledge.of(game))) for game in games]
    assert (
        len({advice_checks.check_advice(game, advice) for game, advice in advised if advice.move})
        > 8
    )


def test_no_game_proven_lost_is_won(cases):
    lost = [record for record in cases("diavolo-endings") if record["verdict"] == "lost"]
    assert lost
    assert not any(follow(record_from_json(record)).won for record in lost[:15])


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("number", range(3, 13))
def test_many_more_games(game_id, number):
    check_all(list(hints_from(after_random_moves(game_id, number, number % 3 * 120))))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "deals", "share"), [("diavolo", 60, 0.75), ("klondike-3", 150, 0.37)]
)
def test_the_coach_is_strong(game_id, deals, share):
    won = sum(follow(Game.deal(game_id, number)).won for number in range(1, deals + 1))
    assert won >= share * deals
