"""In every game that has a coach of its own, a plan plays all that its sentence names."""

import pytest

from coached_games import ROW_GAMES, WASTE_GAMES, after_random_moves, plans_for_deal, plans_from
from diavolo.coach import plan
from diavolo.coach.row_dealing import search
from diavolo.core import Game
from diavolo.core.records import record_from_json
from plan_checks import check_plan

every_game = pytest.mark.parametrize("game_id", WASTE_GAMES + ROW_GAMES)


@pytest.fixture
def short_searches(monkeypatch):
    monkeypatch.setattr(search, "MAIN_LINE_TABLES", 60)
    monkeypatch.setattr(search, "FALLBACK_TABLES", 60)
    monkeypatch.setattr(search, "_line_cache", {})


def check_plans(played):
    """Check each plan, and some of the plans that replace one whose first move is shown to lose."""
    for game, given in played:
        check_plan(game, given)
    for game, given in played[::5]:
        if game.rules.deals_rows and (other := plan(game, given.moves[:1])).moves:
            check_plan(game, other)


def check_plans_without_history(played):
    for game, _ in played:
        bare = Game(game.position)
        if (given := plan(bare)).moves:
            check_plan(bare, given)


@every_game
def test_every_plan_of_a_deal_plays_what_it_says(short_searches, game_id):
    check_plans(list(plans_from(Game.deal(game_id, 2))))


@pytest.mark.parametrize("game_id", WASTE_GAMES)
def test_so_does_a_plan_for_a_position_without_its_moves(game_id):
    check_plans_without_history(plans_for_deal(game_id, 1)[::2])


def test_a_plan_of_more_than_five_moves_is_not_cut_short(cases):
    game = next(record_from_json(c) for c in cases("faults") if c["name"] == "plan-cut-short")
    given = plan(game)
    check_plan(game, given)
    assert len(given.moves) > 5


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("number", range(10, 14))
def test_the_plans_of_many_more_deals(short_searches, game_id, number):
    played = list(plans_from(after_random_moves(game_id, number, number % 2 * 40)))
    check_plans(played)
    check_plans_without_history(played[::3])


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ROW_GAMES)
def test_plans_from_the_full_search(game_id):
    check_plans(list(plans_from(Game.deal(game_id, 14))))
