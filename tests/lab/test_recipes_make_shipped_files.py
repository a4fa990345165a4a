"""Each recipe makes the first part of its shipped file again, and resumes where it was stopped.

`./build.sh recipes NAME --out FOLDER` compares a whole file.
"""

import hashlib
import shutil
from datetime import date

import pytest

from diavolo.app.saves.course import DEAL_BY_STAGE
from diavolo.core import GAMES, daily
from diavolo.core.daily import FIRST_CHECKED_DAY, daily_choices, daily_deal
from diavolo.course.encoding import DrillEntry
from diavolo.deal_lists.course import course_deals
from diavolo.deal_lists.grades import GRADED_GAMES, GRADES, graded_deals
from diavolo.lab import dailies, winnability, winnable_deals
from diavolo.lab.course import choose_deals, mine_drills
from diavolo.lab.errors import RecipeError
from diavolo.lab.grades import grade_deals
from diavolo.lab.puzzle_mining import mine
from diavolo.lab.recipes.all_recipes import RECIPES
from diavolo.lab.win_chance import fit, playouts, samples
from diavolo.lab.winnability import Budget
from support.marks import slow_except

needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


def shipped(name):
    return RECIPES[name].shipped_content().decode()


def stopped_and_resumed(make, module, monkeypatch):
    """The result of a run that is stopped when it first reports progress, and then run again."""

    def stop(text):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(module, "report_progress", stop)
        make()
    return make()


@needs_cc
@pytest.mark.parametrize(
    "game_id", slow_except(["freecell", "yukon"], winnable_deals.WINNABLE_SETTINGS)
)
def test_the_first_winnable_deals(game_id, monkeypatch, tmp_path):
    count = 1 if game_id == "forty-thieves" else 4
    settings = winnable_deals.WINNABLE_SETTINGS
    assert len("".join(shipped(f"winnable-{game_id}").split())) == settings[game_id].deal_count
    monkeypatch.setitem(settings, game_id, settings[game_id]._replace(deal_count=count))
    monkeypatch.setattr(winnable_deals, "DEALS_PER_BATCH", 2)
    made = winnable_deals.make_list(game_id, tmp_path)
    assert made.decode() == shipped(f"winnable-{game_id}")[:count]


def wins_only_with_more_slices(game_id, budget, number):
    return (budget.slices, number) in {(1, 1004), (4, 1006)}


def test_listing_searches_for_longer_if_no_candidate_is_won(monkeypatch, tmp_path):
    monkeypatch.setattr(winnability, "is_won", wins_only_with_more_slices)
    monkeypatch.setitem(winnable_deals.WINNABLE_SETTINGS, "vegas", (2, Budget(slices=1)))
    assert winnable_deals.make_list("vegas", tmp_path) == b"31"
    monkeypatch.setitem(winnable_deals.WINNABLE_SETTINGS, "vegas", (3, Budget(slices=1)))
    with pytest.raises(RecipeError, match="deal 1007"):
        winnable_deals.make_list("vegas", tmp_path)


@needs_cc
@pytest.mark.parametrize("game_id", slow_except(["diavolo", "klondike-3"], GRADED_GAMES))
def test_the_first_graded_deals(game_id):
    lists = {grade: graded_deals(game_id, grade) for grade in GRADES}
    deals = range(grade_deals.FIRST_DEAL, sorted(sum(lists.values(), ()))[4] + 1)
    assert grade_deals.grade_batch(game_id, deals, dict.fromkeys(GRADES, 5)) == {
        grade: [number for number in listed if number in deals] for grade, listed in lists.items()
    }


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_published_days_reach_its_last_day_and_are_written_as_they_ship(game_id):
    assert daily_deal(game_id, dailies.DAILY_SETTINGS[game_id].last_day).proven
    digits = daily_choices(GAMES[game_id])
    assert winnability.digits_as_text(digits) == shipped(f"dailies-{game_id}")


@pytest.fixture
def published(monkeypatch, tmp_path):
    """A scratch file in place of the shipped ones, in a game whose last day is the fourth."""
    file = tmp_path / "choices.txt"
    for module in (daily, dailies):
        monkeypatch.setattr(module, "daily_choices_path", lambda rules: file)
    settings = dailies.DAILY_SETTINGS["klondike-3"]._replace(last_day=date(2026, 12, 4))
    monkeypatch.setitem(dailies.DAILY_SETTINGS, "klondike-3", settings)
    daily_choices.cache_clear()
    yield file
    daily_choices.cache_clear()


def test_the_recipe_keeps_the_published_days_and_adds_the_others(published, monkeypatch, tmp_path):
    assert shipped("dailies-klondike-3").startswith("0010")
    published.write_text("1")  # the recipe itself would choose 0
    made = stopped_and_resumed(
        lambda: dailies.make_list("klondike-3", tmp_path), dailies, monkeypatch
    )
    assert made == b"1010"


def test_a_published_day_that_is_not_won_again_is_kept_unless_it_is_lost(
    published, monkeypatch, tmp_path, capsys
):
    published.write_text("00000")
    verdicts = iter(["winnable", "unknown", *["winnable"] * 7, "lost"])
    monkeypatch.setattr(winnability, "verdict", lambda *_: next(verdicts))
    assert dailies.make_list("klondike-3", tmp_path / "first") == b"00000"
    assert "kept: 2026-12-02\n" in capsys.readouterr().err
    with pytest.raises(RecipeError, match="for 2026-12-05, but the solver proves it lost"):
        dailies.make_list("klondike-3", tmp_path / "second")


def test_the_dailies_command_appends_and_replaces_what_is_not_won(published, monkeypatch):
    published.write_text("7")
    answers = iter([True, False, False, True])
    monkeypatch.setattr(winnability, "is_won", lambda *_: next(answers))
    monkeypatch.setattr("sys.argv", ["dailies", "diavolo", "--until=2026-12-03", "--slices=1"])
    for _ in range(2):
        dailies.main()
        assert published.read_text() == "702"
    replaced = daily.candidate_deal_number(GAMES["diavolo"], FIRST_CHECKED_DAY + 2, 2)
    assert daily_deal("diavolo", date(2026, 12, 3)) == (replaced, True)
    assert not daily_deal("diavolo", date(2026, 12, 4)).proven


def shipped_puzzles_before(number):
    lines = shipped("puzzles").splitlines()
    return sorted(line for line in lines if int(line.split()[0]) < number)


@pytest.mark.parametrize("first", slow_except([200_011], [200_001, 200_011, 201_001, 203_611]))
def test_the_puzzles_of_twelve_deals(first):
    """Each batch starts from the puzzles before it, just as it does when the recipe resumes."""
    following, lines = mine.mine_batch(range(first, first + 12), shipped_puzzles_before(first))
    assert lines == shipped_puzzles_before(following) != shipped_puzzles_before(first)


def shipped_drills_in(deals):
    return [line for line in shipped("drills").splitlines() if int(line.split()[1]) in deals]


def test_the_first_drills_are_among_the_choices_that_the_miner_tries():
    drills = [*map(DrillEntry.parse, shipped_drills_in(range(200_001, 200_006)))]
    assert drills
    for drill in drills:
        tried = mine_drills.estimated_choices(drill.deal, set(mine_drills.WANTED))
        moments = {(choice.kind[0], len(choice.moves)) for choice, _ in tried}
        assert (drill.theme, drill.moves.count(",") + 1) in moments


@needs_cc
@pytest.mark.slow
def test_the_first_batch_of_drills(monkeypatch, tmp_path):
    deals = range(mine_drills.FIRST_DEAL, mine_drills.FIRST_DEAL + mine_drills.DEALS_PER_BATCH)
    mined = stopped_and_resumed(lambda: mine_drills.mine(deals, tmp_path), mine_drills, monkeypatch)
    assert len(mined) > 20 and sorted(map(str, mined)) == sorted(shipped_drills_in(deals))


def test_the_course_uses_the_listed_deals():
    assert course_deals() == DEAL_BY_STAGE and tuple(DEAL_BY_STAGE) == choose_deals.HABITS


@pytest.mark.slow
def test_a_stages_deal():
    chosen = choose_deals.choose_deal("take_back", range(choose_deals.FIRST_DEAL, 301_501))
    assert chosen == (course_deals()["take_back"], 1)


@needs_cc
def test_the_reviews_first_samples_are_those_of_the_shipped_network(monkeypatch, tmp_path):
    """No part of a network can be fitted alone, so this pins the start of what it learnt from."""
    monkeypatch.setattr(samples, "TABLES_PER_BATCH", 70)
    monkeypatch.setattr(playouts, "_PLAYOUTS_PER_PART", 300)
    made = stopped_and_resumed(
        lambda: samples.generate_samples(200, fit.PLAYOUTS_PER_TABLE, fit.SEED, tmp_path),
        samples,
        monkeypatch,
    )
    text = repr((made.features.tolist(), made.win_rates))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "8bdc1286a625a802"


@needs_cc
@pytest.mark.slow
def test_the_reviews_fitting_gives_the_same_network_again(monkeypatch, tmp_path):
    monkeypatch.setattr(fit, "TABLE_COUNT", 100)
    first, second = (fit.make_network(tmp_path / name) for name in ("first", "second"))
    assert first == second
    assert first.count(b"[") == shipped("review").count("[")
