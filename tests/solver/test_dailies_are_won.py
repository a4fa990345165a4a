import random
from datetime import date

import pytest

from diavolo import GAMES, Game
from diavolo.core import daily
from diavolo.core.daily import FIRST_CHECKED, checked_days, daily_deal
from diavolo.lab import dailies
from diavolo.solver import search
from diavolo.solver.solving import within_slices
from diavolo.solver.verdicts import UNKNOWN, Solution
from support.games import WOVEN
from support.marks import slow


@pytest.mark.parametrize("days", [2, slow(100)])
@pytest.mark.parametrize("game", WOVEN)
def test_a_sample_of_checked_days_is_won_again(game, days):
    for index in random.Random(days).sample(range(len(checked_days(GAMES[game]))), days):
        start = Game.deal(game, daily_deal(game, date.fromordinal(FIRST_CHECKED + index)).deal)
        assert start.replay(within_slices(search(start.position), 200_000).moves).won


@pytest.fixture
def choices(monkeypatch, tmp_path):
    """A scratch file in place of the shipped ones."""
    file = tmp_path / "choices.txt"
    for module in (daily, dailies):
        monkeypatch.setattr(module, "choices_file", lambda rules: file)
    yield file
    checked_days.cache_clear()


def test_checking_appends_and_replaces_what_is_not_won(monkeypatch, choices):
    choices.write_text("7")
    answers = iter([Solution("winnable"), Solution("lost"), UNKNOWN, Solution("winnable")])
    monkeypatch.setattr(dailies, "within_slices", lambda slices, limit: next(answers))
    for _ in range(2):
        dailies.extend(GAMES["diavolo"], date(2026, 12, 3), slices=1)
        assert choices.read_text() == "702"
    replaced = daily.candidate(GAMES["diavolo"], FIRST_CHECKED + 2, 2)
    assert daily_deal("diavolo", date(2026, 12, 3)) == (replaced, True)
    assert not daily_deal("diavolo", date(2026, 12, 4)).proven
