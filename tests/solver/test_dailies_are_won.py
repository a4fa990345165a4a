import random
from datetime import date

import pytest

from diavolo import GAMES, Game
from diavolo.core import daily
from diavolo.core.daily import FIRST_CHECKED_DAY, daily_choices, daily_deal
from diavolo.lab import dailies
from diavolo.solver import search
from diavolo.solver.results import UNKNOWN, Solution
from diavolo.solver.solving import run_with_slice_limit
from support.games import NON_SPIDER_GAMES
from support.marks import slow


@pytest.mark.parametrize("days", [2, slow(100)])
@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_a_sample_of_checked_days_is_won_again(game, days):
    for index in random.Random(days).sample(range(len(daily_choices(GAMES[game]))), days):
        start = Game.deal(game, daily_deal(game, date.fromordinal(FIRST_CHECKED_DAY + index)).deal)
        assert start.replay(run_with_slice_limit(search(start.position), 200_000).moves).won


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
    answers = iter([Solution("winnable"), Solution("lost"), UNKNOWN, Solution("winnable")])
    monkeypatch.setattr(dailies, "run_with_slice_limit", lambda slices, limit: next(answers))
    for _ in range(2):
        dailies.extend_with_solver(GAMES["diavolo"], date(2026, 12, 3), slices=1)
        assert choices.read_text() == "702"
    replaced = daily.candidate_deal(GAMES["diavolo"], FIRST_CHECKED_DAY + 2, 2)
    assert daily_deal("diavolo", date(2026, 12, 3)) == (replaced, True)
    assert not daily_deal("diavolo", date(2026, 12, 4)).proven
