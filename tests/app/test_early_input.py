"""Input from before Python started: events that the page answered, and events that it queued."""

import pytest

from diavolo.words import ENGLISH
from support.tab import Tab

DRAW = {"type": "tap", "pile": "stock", "at": 0, "now": 0, "today": "2027-03-10"}
FIRST_DEAL = {"game": "diavolo", "deal": 1}
FACE_DOWN = {"pile": "t9", "index": 0, "card": "?"}
WELCOME, LESSON = ENGLISH.say("notices.welcome"), ENGLISH.say("dialogs.lesson")


@pytest.mark.parametrize("was_queued", [False, True])
def test_the_welcome_outlasts_early_moves_and_goes_with_the_next(was_queued):
    tab = Tab(previewed=FIRST_DEAL, answered=[] if was_queued else [DRAW, DRAW])
    if was_queued:
        tab.tap("stock", queued=True).tap("stock", queued=True)
    assert tab.send("tick").game.move_count == 2
    assert tab.title == WELCOME
    assert LESSON in tab.buttons()
    assert tab.tap("stock").title != WELCOME
    assert tab.send("new").send("dismiss").title != WELCOME


def test_a_welcome_that_an_early_refusal_covered_is_shown_after_the_next_move():
    tab = Tab(previewed=FIRST_DEAL, answered=[{**DRAW, **FACE_DOWN}])
    assert tab.view["notice"]["tone"] == "refusal"
    assert tab.tap("stock").title == WELCOME


def test_the_reason_for_a_queued_refusal_outlasts_the_queued_moves_after_it():
    tab = Tab(previewed=FIRST_DEAL).send("tap", **FACE_DOWN, queued=True)
    reason = tab.told
    tab.tap("stock", queued=True).tap("stock", queued=True).send("tick")
    assert tab.game.move_count == 2
    assert reason in tab.told
    assert tab.send("dismiss").title == WELCOME


def test_a_refusal_that_the_player_has_seen_goes_with_the_next_move():
    tab = Tab(previewed=FIRST_DEAL, answered=[{**DRAW, **FACE_DOWN}])
    assert tab.tap("stock", queued=True).title == WELCOME
    assert tab.send("tap", **FACE_DOWN, queued=True).tap("stock").title == WELCOME
