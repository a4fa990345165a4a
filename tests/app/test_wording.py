"""Words that a new player could take the wrong way."""

import pytest

from diavolo.app.modes.review.findings import Findings
from diavolo.words import ENGLISH
from support import lines
from support.tab import Tab


@pytest.mark.parametrize("game", ["diavolo", "freecell"])
def test_the_menu_says_what_each_choice_leads_to(game):
    offered = Tab(query=f"game={game}").dialog("menu").buttons()
    assert offered["Choose a deal"]["detail"].endswith("your own cards")
    assert offered["Choose a game"]["detail"] == "Another kind of solitaire"


def test_a_random_deal_is_not_under_the_heading_that_promises_a_win():
    tab = Tab().dialog("new")
    promise, other = (heading["text"] for heading in tab.blocks("heading"))
    assert "can be won" in promise and other == "Or a deal of any difficulty"
    shown = str(tab.view["dialog"])
    assert shown.index("Easy") < shown.index(other) < shown.index("Random deal")


def test_a_move_that_is_not_proven_to_lose_is_not_left_under_suspicion():
    findings = Findings(lines.played("dead-end"))
    findings.turning_point.last_winnable, findings.turning_point.done = 8, True
    assert ENGLISH.say(findings.conclusion()).endswith("isn't known whether move 9 lost the game.")


def test_a_figure_says_what_it_counts():
    mistake = ENGLISH.say("notices.review_mistake", rank=1, number=25, points=12)
    assert mistake.endswith("move 25, chance −12%")
    assert ENGLISH.say("dialogs.habit_count", count=1).endswith("in one recent game.")


@pytest.mark.parametrize("game, hides", [("freecell", False), ("yukon", True), ("klondike", True)])
def test_the_warning_speaks_of_hidden_cards_only_in_a_game_that_has_some(game, hides):
    tab = Tab(query=f"game={game}&deal=1")
    tab.play(tab.game.position.legal_moves()[0])
    past = tab.app.session.attempt.id
    warnings = [tab.send("mode", name="review").told]
    warnings.append(tab.send("new").think().send("mode", name="review", link=past).told)
    for warning in warnings:
        assert "win rate" in warning and ("hidden cards" in warning) == hides


def test_each_time_says_whether_the_game_was_begun_or_last_played_then():
    tab = Tab(query="deal=1").play("d")
    tab.clock_error += 120_000
    tab.play("d").send("choose", value=2)
    tab.clock_error += 60_000
    assert "begun 3 minutes ago" in str(tab.dialog("statistics").view["dialog"])
    assert "last played a minute ago" in str(tab.dialog("new").view["dialog"])
