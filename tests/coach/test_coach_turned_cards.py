"""Choosing between plans by what the card that they turn could be."""

import pytest

from coached_games import WASTE_GAMES, hints_for_deal
from diavolo.coach import Knowledge
from diavolo.coach.model import turned_cards
from diavolo.coach.model.counts import TableCounts
from diavolo.coach.model.search import BeamSearch
from diavolo.coach.model.table_key import TableKey
from diavolo.coach.model.tuning import load_tuning
from diavolo.coach.model.visible_table import VisibleTable


def normalised(game):
    return TableCounts.of(Knowledge.of(game)).normalised_copy()


def searches(game_id, number):
    """A new search for each different table of a game, once the stock has been seen."""
    games = (game for game, _ in hints_for_deal(game_id, number) if game.redealt)
    keys = dict.fromkeys(TableKey(normalised(game)) for game in games)
    return [BeamSearch(key.table, load_tuning(game_id)) for key in keys]


def plain_plan(search):
    return BeamSearch(search.table, search.tuning).best_plan()


@pytest.mark.parametrize("game_id", WASTE_GAMES)
def test_supposing_the_real_card_gives_the_real_table(game_id):
    turns = 0
    for game, hint in hints_for_deal(game_id, 1)[:-1]:  # the last hint may have no move
        visible = VisibleTable(Knowledge.of(game))
        step = visible.step_of(hint.move)
        then = game.play(hint.move)
        if step and sum(Knowledge.of(then).face_down) < sum(visible.knowledge.face_down):
            table = visible.counts.copy()
            table.play(step)
            card = visible.card_number(then.position.face_up(hint.move.source)[-1])
            assert TableKey(table.with_card_turned(step.source, card)) == TableKey(normalised(then))
            turns += 1
    assert turns > 5


def test_drawing_three_some_plans_change_and_each_new_one_turns_a_card():
    changed = 0
    for search in searches("klondike-3", 1):
        plan = turned_cards.best_plan_over_turned_cards(search)
        if plan != plain_plan(search):
            assert any(search.table.turns_card(step) for step in plan)
            changed += 1
    assert changed


def test_what_is_cached_changes_no_plan():
    cached = [*map(turned_cards.best_plan_over_turned_cards, searches("klondike-3", 1))]
    for search, plan in zip(searches("klondike-3", 1), cached, strict=True):
        turned_cards._summed_chance.cache_clear()
        assert turned_cards.best_plan_over_turned_cards(search) == plan


def test_a_game_that_compares_no_turns_keeps_the_best_scoring_plan():
    found = searches("klondike", 1)
    assert found
    assert [*map(turned_cards.best_plan_over_turned_cards, found)] == [*map(plain_plan, found)]
