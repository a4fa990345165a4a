import random
from datetime import date

import pytest

from diavolo import GAMES, Game
from diavolo.core.daily import FIRST_CHECKED_DAY, daily_choices, daily_deal
from diavolo.deal_lists import proven
from diavolo.solver import search
from diavolo.solver.solving import run_with_slice_limit
from support.games import NON_SPIDER_GAMES, POLICY_GAMES
from support.marks import slow


@pytest.mark.parametrize("days", [2, slow(100)])
@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_a_sample_of_checked_days_is_won_again(game, days):
    for index in random.Random(days).sample(range(len(daily_choices(GAMES[game]))), days):
        start = Game.deal(game, daily_deal(game, date.fromordinal(FIRST_CHECKED_DAY + index)).deal)
        assert start.replay(run_with_slice_limit(search(start.position), 200_000).moves).won


@pytest.mark.parametrize("count", [1, slow(8)])
@pytest.mark.parametrize("game", POLICY_GAMES)
def test_the_general_solver_wins_its_days_and_its_listed_deals_again(game, count):
    rules, rng = GAMES[game], random.Random(count)
    assert daily_deal(game, date(2028, 2, 9)).proven
    days = rng.sample(
        range(FIRST_CHECKED_DAY, FIRST_CHECKED_DAY + len(daily_choices(rules))), count
    )
    numbers = [daily_deal(game, date.fromordinal(day)).deal for day in days]
    for number in numbers + rng.sample(proven.proven_deals(rules), count):
        start = Game.deal(game, number)
        assert start.replay(run_with_slice_limit(search(start.position), 20_000).moves).won
