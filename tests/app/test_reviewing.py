import pytest

from diavolo import coach
from diavolo.coach import review
from diavolo.words import ENGLISH
from support import lines
from support.tab import Tab


@pytest.fixture(scope="module")
def botched():
    return lines.played("dead-end")


@pytest.fixture
def reviewing(botched):
    return Tab.at_game(botched).enter("review").think()


def test_it_draws_the_chances_and_opens_on_the_costliest_decision(botched, reviewing):
    timeline = reviewing.view["notice"]["timeline"]
    assert timeline["chances"] == [round(100 * chance) for chance in review.win_chances(botched)]
    assert [flag["sign"] for flag in timeline["flags"]][:3] == ["1", "2", "×"]
    titles = ["Biggest mistake", "Second", "The turning point"]
    for flag, name in zip(timeline["flags"], titles, strict=False):
        assert reviewing.title.startswith(name)
        assert reviewing.shown.move_count == flag["at"]
        assert {"hint", "alternative"} <= reviewing.view["highlights"].keys()
        reviewing.press("Next")


def test_trying_again_keeps_the_better_move_on_offer(botched, reviewing):
    at, better = reviewing.shown.move_count, reviewing.view["highlights"]["hint"]
    assert reviewing.press("Try again from here").view["moves"] == at
    assert reviewing.view["highlights"]["hint"] == better
    assert reviewing.send("dismiss").enter("hint").view["highlights"]["hint"] == better
    assert reviewing.send("undo").game.moves == botched.moves


def test_closing_it_keeps_the_better_move_on_offer(reviewing):
    better = reviewing.view["highlights"]["hint"]
    assert reviewing.send("dismiss").press("Try it").view["highlights"]["hint"] == better


def test_a_move_goes_on_from_any_point(botched, reviewing):
    assert reviewing.seek(70).play(botched.moves[70]).game.moves == botched.moves[:71]
    assert reviewing.view["isPlayersBoard"]


def test_the_tools_act_on_the_position_shown():
    game, fatal = lines.before_a_losing_run()
    tab = Tab.at_game(game.play(fatal)).send("set", name="light", value="on")
    assert (
        tab.enter("review").think().seek(game.move_count + 1).view["winnableLight"]["state"]
        == "lost"
    )
    assert tab.enter("ask").think().told.startswith("No")
    assert tab.send("undo").think().view["winnableLight"]["state"] == "winnable"
    assert tab.enter("ask").think().told.startswith("Yes")
    plan = coach.plan(game.at(0))
    if not tab.app.session.attempt.corrections.better_line(game.at(0).position):
        assert tab.seek(0).enter("hint").told == ENGLISH.say(plan)
    assert tab.game.move_count == game.move_count + 1
    assert tab.seek(0).enter("hint").enter("hint").game.moves == list(plan.moves)


def test_it_is_offered_at_a_win_and_at_a_dead_end():
    assert "Review" in Tab.at_game(lines.played("diavolo")).buttons()
    assert "Review" in Tab.at_game(lines.played("dead-end")).think().buttons()


def test_the_statistics_name_the_habit_that_costs_most(botched):
    tab = Tab(query=f"deal={botched.number}").play(*botched.moves).send("new")
    assert not tab.dialog("statistics").think().app.thinking
    habits = [ENGLISH.say(f"review.habit_{habit}") for habit in review.HABITS]
    assert sum(block["text"] in habits for block in tab.blocks("text")) == 1


def showing():
    return Tab(query="deal=1").play("d").enter("show").think().send("tick").send("tick")


def test_show_me_can_be_sped_up_or_skipped():
    tab = showing()
    pace = tab.view["tick"]
    assert tab.press("Faster").view["tick"] < pace / 2
    assert tab.press("Skip to the end").view["state"] == "won"
    assert tab.send("undo").game.moves == ["d"]


def test_a_tap_an_undo_or_a_reload_in_show_me_leaves_a_way_back():
    assert showing().view["moves"] == 3
    assert showing().send("undo").shown.moves == ["d"]
    assert Tab(showing().disk).game.moves == ["d"]
    tapped = showing().tap("stock")
    assert (tapped.view["tick"], tapped.view["moves"]) == (None, 4)
    assert tapped.press("Back to where I was").game.moves == ["d"]


def test_bad_luck_is_told_with_the_card_on_show(botched, reviewing):
    luck = review.studied(botched).bad_luck
    assert reviewing.seek(luck.number + 1).title.startswith("Bad luck at move")
    assert reviewing.shown.position.face_up(luck.reason.place)[-1].kind == luck.reason.card
    assert "hint" not in reviewing.view["highlights"]
