"""The lines that docs/contributing.md draws: who owns state, and what a new mode touches."""

import ast
import re
import sys
from pathlib import Path

import pytest

from diavolo import app
from diavolo.app import modes
from diavolo.site.paths import web_folder
from support.tab import Tab

COUNTDOWN = '''
"""A toy mode: it shows the deal, allows some draws there, and leaves the player's game alone."""

from diavolo.app.input.card_events import chosen_move
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.scene import Scene
from diavolo.app.modes.playing import Playing
from diavolo.app.session.notices import Notice, Button
from diavolo.words import Message


class Countdown(Mode):
    name = "countdown"
    stops_clock = True

    def __init__(self, session, left):
        super().__init__(session)
        self.game, self.left = session.game.at(0), left

    def scene(self, session):
        more = Button("notices.step", self.event("more", 5))
        notice = Notice(Message("table.moves", count=self.left), (more,))
        return Scene(self.game, notice, is_current_game=False)

    def on_card_event(self, event, session):
        if move := chosen_move(event, session, self.game):
            self.game, self.left = self.game.play(move), self.left - 1
        return self if self.left else Playing(session)

    def on_game_event(self, event, session):
        return Playing(session).on_game_event(event, session)

    def command(self, event, session):
        self.left += event["value"]
        return self

    def dismiss(self, session):
        return Playing(session)


def enter(session, current):
    return Countdown(session, 2)


def from_link(session, value):
    return Countdown(session, int(value))
'''


@pytest.fixture
def countdown(tmp_path, monkeypatch):
    (tmp_path / "countdown.py").write_text(COUNTDOWN)
    monkeypatch.setattr(modes, "__path__", [*modes.__path__, str(tmp_path)])
    yield
    del sys.modules["diavolo.app.modes.countdown"]


def test_a_new_mode_is_one_file(countdown):
    tab = Tab(query="deal=1").play(*"ddd").enter("countdown")
    assert (tab.told, tab.pile("w")["cards"], tab.view["clockRuns"]) == ("2 moves", [], False)
    assert (tab.tap("stock").told, len(tab.pile("w")["cards"])) == ("1 move", 1)
    assert tab.press("Next move").told == "6 moves"
    assert len(tab.send("dismiss").pile("w")["cards"]) == 3
    assert Tab(tab.disk).game.moves == ["d"] * 3


def test_a_new_mode_has_an_address(countdown):
    assert Tab(query="countdown=7").told == "7 moves"


def test_a_button_of_a_mode_that_has_ended_does_nothing():
    tab = Tab(query="deal=1").play("d").enter("review").send("dismiss")
    assert tab.seek(0).view["isPlayersBoard"]


def test_only_its_owner_assigns_a_field():
    outsiders = [
        f"{file.name}:{node.lineno}"
        for file in Path(app.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and not isinstance(node.ctx, ast.Load)
        and ast.unparse(node.value) != "self"
    ]
    assert outsiders == []


def test_the_table_and_the_page_name_no_game():
    """Diavolo is the product's name too, so only its rules are looked for."""
    names = re.compile(r"(?i:spider|klondike|rouge)|\bDIAVOLO\b|[=(] ?\"diavolo\"\)?[:;]")
    files = [*Path(app.__file__).parent.rglob("*.py"), *web_folder().rglob("*.*")]
    assert [file.name for file in files if names.search(file.read_text("utf-8"))] == []
