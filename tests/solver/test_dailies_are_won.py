import random
from datetime import date

import pytest

from diavolo import GAMES, Game
from diavolo.core import daily
from diavolo.core.daily import FIRST_CHECKED_DAY, daily_choices, daily_deal
from diavolo.deal_lists import proven
from diavolo.lab import dailies, winnable_deals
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


def test_listing_appends_and_searches_for_longer_if_no_candidate_is_won(monkeypatch, tmp_path):
    rules, won = GAMES["vegas"], {(1, 1004), (4, 1006)}
    (file := tmp_path / "list.txt").write_text("1")
    for module in (proven, winnable_deals):
        monkeypatch.setattr(module, "proven_deals_path", lambda rules: file)
    monkeypatch.setattr(dailies, "_is_won", lambda rules, slices, number: (slices, number) in won)
    proven.proven_deals.cache_clear()
    winnable_deals.extend_list(rules, 3, slices=1)
    assert proven.proven_deals.__wrapped__(rules) == (1002, 1004, 1006)


@pytest.fixture
def choices(monkeypatch, tmp_path):
    """A scratch file in place of the shipped ones."""
    file = tmp_path / "choices.txt"
    for module in (daily, dailies):
        monkeypatch.setattr(module, "daily_choices_path", lambda rules: file)
    yield file
    daily_choices.cache_clear()


def test_checking_appends_and_replaces_what_is_not_won(monkeypatch, choices):
    choices.write_text("7")
    answers = iter([True, False, False, True])
    monkeypatch.setattr(dailies, "_is_won", lambda rules, slices, number: next(answers))
    for _ in range(2):
        dailies.extend_with_solver(GAMES["diavolo"], date(2026, 12, 3), slices=1)
        assert choices.read_text() == "702"
    replaced = daily.candidate_deal_number(GAMES["diavolo"], FIRST_CHECKED_DAY + 2, 2)
    assert daily_deal("diavolo", date(2026, 12, 3)) == (replaced, True)
    assert not daily_deal("diavolo", date(2026, 12, 4)).proven
