"""An owner's own game at the table, and its saves when the owner changes its rules."""

import json
from contextlib import contextmanager

import pytest

from diavolo.core.rules import knowing_games
from support.own_games import WORKED_EXAMPLES, own_games
from support.tab import Tab

KEPT = "have not been deleted"


@contextmanager
def site_with(*lines):
    """Yields a function that opens a tab on a site with Klondike and this game."""
    games = own_games("\n".join(["[rules.mine]", 'like = "klondike"', *lines])) if lines else ()
    ids = ["klondike", *(rules.id for rules in games)]
    with knowing_games(games):
        yield lambda disk=None, query="", **page: Tab(disk, query, game=ids[-1], games=ids, **page)


def played_disk():
    with site_with("draw = 2") as visit:
        tab = visit(query="deal=5").play("d", "d")
        tab.send("choose", value=6).play("d", "d", "d")
        return tab.disk


def of_games(disk):
    return {key: text for key, text in disk.items() if key.startswith(("attempt/", "result/"))}


def assert_resumed(tab):
    assert (tab.game.number, tab.game.moves, len(tab.game.position.waste)) == (6, ["d"] * 3, 6)
    assert KEPT not in (tab.told or "")


def test_a_new_name_changes_nothing():
    disk = played_disk()
    with site_with("draw = 2", 'name = "Renamed"') as visit:
        assert_resumed(tab := visit(disk))
        assert tab.view["board"]["name"] == "Renamed"


@pytest.mark.parametrize("lines", [["draw = 3"], []], ids=["changed", "removed"])
def test_old_saves_are_kept_unread_and_open_again_when_the_rules_come_back(lines):
    disk = played_disk()
    before = of_games(disk)
    old_attempt = next(key for key in before if "/6/" in key).partition("/")[2]
    with site_with(*lines) as visit:
        tab = visit(disk, "deal=6", play=old_attempt)
        assert (tab.game.moves, tab.outcomes()) == ([], [])
        assert "".join(tab.heard).count(KEPT) == 1
        assert KEPT not in "".join(tab.play("d").reload(game=tab.game.rules.id).heard)
        tab.send("reset").think()
    assert before.items() <= disk.items()
    with site_with("draw = 2") as visit:
        assert_resumed(tab := visit(disk))
        assert tab.outcomes()


def test_old_saves_outlast_an_export_and_an_import_under_other_rules():
    disk, second_device = played_disk(), {}
    before = of_games(disk)
    with site_with("draw = 3") as visit:
        exported = visit(disk).exported()
        for _ in range(2):
            tab = visit(second_device).dialog("data").take_in(exported)
            assert "rules that this site doesn't have" in json.dumps(tab.view["dialog"])
    assert before.items() <= second_device.items()
    assert not [key for key in second_device if key.startswith("aside/")]
    with site_with("draw = 2") as visit:
        assert_resumed(visit(second_device, "deal=6"))
        assert_resumed(visit().dialog("data").take_in(exported))


def test_addresses_links_and_a_host_page_use_the_owners_id():
    with site_with("draw = 2") as visit:
        tab = visit(query="game=mine&deal=5", framed=True).play("d")
        assert tab.view["address"] == "?game=mine&deal=5"
        assert {message["game"] for message in tab.to_host} == {"mine"}
        for dialog in ("share", "embed", "feedback"):
            shown = json.dumps(tab.dialog(dialog).view["dialog"])
            assert ("game=mine&" in shown, "mine~" in shown) == (True, False), dialog


@pytest.mark.parametrize("rules", own_games(WORKED_EXAMPLES), ids=lambda rules: rules.public_id)
def test_a_worked_example_opens_gives_a_hint_and_is_in_the_dialogs(rules):
    with knowing_games([rules]):
        tab = Tab(query=f"game={rules.public_id}&deal=2", games=["diavolo", rules.id]).think()
        tab.enter("hint").think()
        assert "hint" in tab.view["highlights"], tab.told
        for dialog in ("games", "daily", "statistics", "new"):
            assert tab.dialog(dialog).view["dialog"]["blocks"]
        assert rules.title in json.dumps(tab.dialog("games").view["dialog"])
