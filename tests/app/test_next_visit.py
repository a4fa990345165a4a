"""The replies that are recorded for the next visit, and how Python takes over from them."""

import json
import re

import pytest

from diavolo.app import App
from diavolo.app.recording import next_visit
from diavolo.app.recording.next_visit import NextVisitRecorder
from diavolo.app.recording.rewindable_app import containers
from diavolo.core.rules import GAMES
from diavolo.words import ENGLISH
from support.recordings import STAMP, played_at_random, recorded
from support.tab import Tab

DRAW = {"type": "tap", "pile": "stock", **STAMP}
DROPPED = ENGLISH.say("table.early_dropped")


@pytest.fixture
def tab():
    return Tab(query="deal=1").play("d", "d")


def test_recording_changes_nothing_in_the_session(tab):
    tab.keys("w").dialog("menu").think()
    copies = [(each, each.copy()) for each in containers(tab.app.session)]
    assert recorded(tab)
    changed = [before for now, before in copies if now != before]
    assert changed == []


def test_recording_waits_for_the_first_view_for_thinking_and_for_a_pause(tab):
    assert NextVisitRecorder(App()).delay() is None
    recorder = NextVisitRecorder(tab.app)
    assert tab.app.thinking
    assert (recorder.delay(), recorder.record()) == (None, None)
    tab.think()
    assert recorder.delay() >= 1000
    tab.send("visibility", visible=False).think()
    assert recorder.delay() == 0


def test_a_table_is_recorded_once_and_again_when_it_or_a_setting_changes(tab):
    recorder = NextVisitRecorder(tab.app)
    keys = [recorded(tab, recorder)["key"]]
    assert recorded(tab.dialog("menu").send("dialog"), recorder) is None
    keys.append(recorded(tab.play("d"), recorder)["key"])
    keys.append(recorded(tab.send("undo"), recorder)["key"])
    keys.append(recorded(tab.send("set", name="autoplay", value="on"), recorder)["key"])
    assert keys[-1] == tab.reply["recordingKey"]
    assert len(set(map(str, keys))) == len(keys)


def test_a_move_between_two_slices_starts_the_recording_again(tab, monkeypatch):
    monkeypatch.setattr(next_visit, "SLICE_SECONDS", 0)
    recorder = NextVisitRecorder(tab.think().app)
    assert [recorder.record() for _ in range(30)] == [None] * 30
    recording = recorded(tab.play("d"), recorder)
    assert recording["key"] == tab.reply["recordingKey"]
    assert recording["replies"]["view"]["board"]["piles"] == tab.view["board"]["piles"]


def test_nothing_is_recorded_that_the_next_visit_would_not_open():
    assert recorded(Tab(query="deal=1", fragment="moves=d")) is None
    assert recorded(Tab(query="deal=1", storage=False)) is None
    assert recorded(Tab(query="deal=1").win()) is None


@pytest.mark.parametrize("game", GAMES)
def test_a_recording_is_small_and_holds_only_cards_that_one_move_shows(game):
    tab = played_at_random(game)
    text, position = json.dumps(recorded(tab), separators=(",", ":")), tab.game.position
    reached = [position, *map(position.play, position.legal_moves())]
    shown = {card.code for each in reached for at in each.places() for card in each.face_up(at)}
    shown |= {card.code for each in reached for card in each.waste}
    assert set() < set(re.findall(r'"([2-9ATJQK][CDHS])"', text)) <= shown
    assert len(text) < 60_000


def test_an_early_move_is_made_in_its_own_attempt_after_another_tab_has_dealt(tab):
    key = recorded(tab)["key"]
    other = Tab(tab.disk).send("new").play("d")
    back = Tab(tab.disk, answered=[DRAW], recordingKey=key)
    assert (back.view["board"]["play"], back.game.moves) == (key["play"], ["d"] * 3)
    assert other.reload().game.moves == ["d"]


def test_an_early_move_on_an_untouched_deal_begins_that_attempt():
    tab = Tab()
    key = recorded(tab)["key"]
    back = Tab(tab.disk, answered=[DRAW], recordingKey=key)
    assert (back.view["board"]["play"], back.game.moves) == (key["play"], ["d"])


@pytest.mark.parametrize("answered", [[DRAW], []])
@pytest.mark.parametrize(
    "change",
    [
        lambda tab: tab.play("d"),
        lambda tab: tab.send("undo"),
        lambda tab: tab.send("set", name="autoplay", value="on"),
        lambda tab: tab.take_in(Tab(dict(tab.disk)).play("d", "d").exported()),
    ],
    ids=["move", "undo", "setting", "import"],
)
def test_early_input_is_dropped_and_reported_if_the_save_has_moved_on(tab, change, answered):
    key = recorded(tab)["key"]
    change(tab)
    moves = Tab(dict(tab.disk)).game.moves
    back = Tab(tab.disk, answered=answered, recordingKey=key)
    assert (back.told == DROPPED) == bool(answered)
    assert back.tap("stock", queued=True).told == DROPPED
    assert back.game.moves == moves
    assert back.tap("stock").game.moves == [*moves, "d"]


def test_early_moves_that_the_page_had_to_drop_are_reported(tab):
    back = Tab(tab.disk, earlyInputDropped=True)
    assert back.told == DROPPED
    assert back.tap("stock", queued=True).game.move_count == 3
