"""A site that doesn't have Diavolo shows nothing of its name, its puzzles or its devil."""

import json
import re

import pytest

from diavolo import GAMES
from diavolo.app.dialogs import DIALOGS
from support import lines
from support.tab import Tab

OURS = re.compile(r"diavolo|devil|puzzle|\bimp\b", re.IGNORECASE)
SITE = {"game": "klondike", "games": [game_id for game_id in GAMES if game_id != "diavolo"]}


@pytest.fixture
def winner():
    win = lines.played("klondike")
    return Tab(query=f"deal={win.number}", **SITE).play_quickly(*win.moves)


def test_no_dialog_and_no_win_card_mentions_them(winner):
    assert winner.view["winCard"]
    for name in DIALOGS.keys() - {"losing-run", "puzzles", "learn", "drills"}:
        assert OURS.findall(json.dumps(winner.dialog(name).view)) == [], name


def test_the_export_does_not_name_them(winner):
    winner.send("export")
    while not (winner.think_once().reply["download"] or {}).get("name"):
        pass
    assert winner.reply["download"]["name"] == "solitaire-2027-03-10.json"
    assert OURS.findall(winner.files[0]) == []


def test_each_kind_of_site_imports_the_export_of_the_other(winner):
    ours = Tab().take_in(winner.exported())
    assert "1 result" in ours.blocks("text")[-1]["text"]
    assert "1 result" in Tab(**SITE).take_in(ours.exported()).blocks("text")[-1]["text"]


def test_the_imp_is_not_shown_even_if_it_was_once_chosen():
    disk = Tab().send("set", name="back", value="imp").disk
    assert Tab(disk, **SITE).view["appearance"]["back"] == "lattice"
