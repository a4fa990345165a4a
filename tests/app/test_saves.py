import json
from pathlib import Path

import pytest

from diavolo import Game
from diavolo.app.saves.entries import SAVE_VERSION
from support import lines
from support.tab import Tab

FIXTURES = Path(__file__).with_name("saves")


def under_way(disk=None, deal=1):
    return Tab(disk, f"deal={deal}").play("d", "d", "d").send("undo")


def save_key(tab):
    return f"attempt/{tab.view['board']['play']}"


def test_a_game_comes_back_with_its_undo_and_redo():
    back = Tab(under_way().disk)
    assert (back.game.number, back.view["moves"]) == (1, 2)
    assert back.send("redo").view["moves"] == 3
    assert back.send("undo").send("undo").send("undo").view["enabled"]["undo"] is False


@pytest.mark.parametrize("version", range(1, SAVE_VERSION + 1))
def test_what_every_version_stored_opens_whole(version):
    stored = json.loads((FIXTURES / f"storage-{version}.json").read_text("utf-8"))
    file = (FIXTURES / f"export-{version}.json").read_text("utf-8")
    for tab in (Tab(stored), Tab().take_in(file).press("Use the file's settings").send("dialog")):
        assert tab.app.session.store.unreadable == {}
        assert (tab.game.number, tab.game.moves) == (7, ["d", "d"])
        assert tab.send("redo").view["moves"] == 3
        assert tab.view["appearance"]["felt"] == "green"
        assert (tab.figures()["Played"], tab.figures()["Won"]) == ("2", "1")
        assert tab.send("switch", game="klondike").game.moves == ["d"]


def test_restart_and_new_game_can_be_taken_back():
    tab = under_way().send("restart")
    assert tab.view["moves"] == 0
    assert Tab(dict(tab.disk)).send("undo").view["moves"] == 2
    tab.send("undo").send("new")
    assert tab.game.number != 1
    assert (tab.send("undo").game.number, tab.view["moves"]) == (1, 2)


def test_a_link_opens_at_once_and_the_game_it_displaces_can_be_resumed():
    tab = Tab(under_way().disk, "deal=2")
    assert tab.game.number == 2
    assert Tab(dict(tab.disk)).dialog("new").press("Resume deal 1").view["moves"] == 2
    assert tab.press("Resume it").game.moves == ["d", "d"]


def test_a_link_to_the_deal_under_way_resumes_it_and_one_with_moves_keeps_it():
    disk = under_way().disk
    assert Tab(disk, "game=diavolo&deal=1").view["moves"] == 2
    tab = Tab(disk, "deal=1", "moves=t7-f1")
    assert (tab.view["moves"], tab.view["address"]) == (1, "?game=diavolo&deal=1")
    assert tab.press("Resume it").view["moves"] == 2


def test_a_won_shared_game_survives_a_reload_but_a_link_to_its_deal_starts_ones_own():
    tab = Tab.at_game(lines.at_the_finish()).send("finish")
    assert Tab(dict(tab.disk), "deal=1", play=tab.view["board"]["play"]).view["state"] == "won"
    assert Tab(dict(tab.disk), "deal=1").view["moves"] == 0


@pytest.mark.parametrize(
    ("query", "fragment", "cause"),
    [
        ("game=spider&deal=1", "", "no game called “spider”"),
        ("deal=0", "", "“0” is not a deal number"),
        ("deal=4294967296", "", "deals run from 1 to 4294967295"),
        ("deal=" + "9" * 5000, "", "is not a deal number"),
        ("deal=<b>1</b>", "", "“<b>1</b>” is not a deal number"),
        ("deal=1", "moves=r,d", "Move 1 (r) is illegal: The stock must run out"),
        ("deal=1", "moves=fly", "Move 1: “fly” is not a move"),
        ("deal=1", "moves=" + "d," * 20_001, "20,000 moves at most"),
        ("", "moves=d", "no deal number"),
        ("theme=neon", "", "“neon” is not a theme"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_names_the_cause_and_leaves_a_playable_table(query, fragment, cause):
    tab = Tab(None, query, fragment)
    assert cause in tab.told
    assert tab.play("d").view["moves"] == 1


@pytest.mark.parametrize(
    ("moves", "count", "told"),
    [
        (
            "d,d,w-",
            2,
            "first 2 moves could be played. The end of the link is missing, so ask for it again.",
        ),
        ("d,d,T", 2, "end of the link is missing"),
        ("d,w-,d", 1, "Move 2: “w-” is not a move"),
        ("d,r,d", 1, "first move could be played. Move 2 (r) is illegal"),
        ("d,d,d.", 3, "punctuation mark"),
        ("d,d,d).", 3, "punctuation mark"),
    ],
)
def test_a_spoilt_link_opens_with_the_moves_that_can_be_read(moves, count, told):
    tab = Tab(None, "deal=1", f"moves={moves}")
    assert tab.game.moves == ["d"] * count
    assert told in tab.told


def test_a_shared_game_says_so_before_it_is_played():
    tab = Tab(None, "deal=1", "moves=d,d")
    assert tab.told.startswith("This game came from a link")


def test_a_full_stop_after_a_deal_does_not_matter():
    assert Tab(None, "game=klondike&deal=12.").game.number == 12


def test_only_a_link_names_a_deal_so_a_bookmark_opens_the_game_in_progress():
    tab = Tab()
    assert tab.view["address"] == tab.play("d").view["address"] == ""
    assert Tab(tab.send("new").play("d", "d").disk).game.moves == ["d", "d"]
    assert tab.send("switch", game="klondike").view["address"] == "?game=klondike"
    linked = Tab(None, "embed&deal=5&theme=dark")
    assert linked.play("d").view["address"] == "?game=diavolo&deal=5&embed&theme=dark"
    assert linked.send("new").view["address"] == "?embed&theme=dark"


def test_a_reload_keeps_each_tabs_game():
    one = Tab().play("d")
    two = Tab(one.disk).send("new").play("d", "d")
    for tab in (one, two):
        assert Tab(dict(one.disk), play=tab.view["board"]["play"]).game.moves == tab.game.moves


def test_a_shared_link_opened_again_is_the_same_game():
    disk = Tab(None, "deal=1", "moves=d").play("d", "d").disk
    tab = Tab(disk, "deal=1", "moves=D,")
    assert (tab.view["moves"], tab.figures()["Played"]) == (3, "1")
    assert tab.press("Undo back to move 1").view["moves"] == 1
    assert sum(key.startswith("attempt/") for key in disk) == 1


def test_letter_case_spaces_and_tracking_in_a_link_do_not_matter():
    tab = Tab(None, "utm_source=x&GAME= Klondike-3 &Deal=07 ?fbclid=1", "Moves=D, d ,&ref=2")
    assert tab.game.position == Game.deal("klondike-3", 7).replay("dd").position


def test_news_of_a_link_goes_when_its_game_does():
    tab = Tab(under_way().disk, "deal=2", "moves=fly")
    assert "wrong with this link" in tab.told
    assert tab.send("switch", game="klondike").send("dismiss").told is None


def test_the_front_page_offers_a_relative_that_is_under_way():
    disk = Tab(query="game=Rouge et Noir").play("d").disk
    assert Tab(disk).press("Resume it").game.rules.id == "rouge-et-noir"


def test_each_game_has_its_own_save():
    tab = under_way().send("switch", game="klondike").play("d")
    assert tab.send("switch", game="diavolo").view["moves"] == 2
    assert Tab(tab.disk, "game=klondike").view["moves"] == 1


def test_dealing_again_and_again_never_pushes_out_a_played_game():
    tab = under_way()
    key = save_key(tab)
    for _ in range(105):
        tab.send("new")
    assert key in tab.disk
    assert len(tab.disk) < 10
    assert tab.send("undo").send("undo").send("undo").send("undo").game.moves == ["d", "d"]


def test_two_tabs_never_wipe_each_others_results():
    disk = {}
    one, two = Tab(disk, "deal=1").play(*lines.at_the_finish().moves), Tab(disk, "deal=2")
    one.send("finish")
    two.play("d").send("set", name="sound", value="on")
    one.send("set", name="felt", value="blue")
    third = Tab(disk)
    assert (third.figures()["Played"], third.figures()["Won"]) == ("2", "1")
    assert third.app.session.settings.is_on("sound")
    assert third.view["appearance"]["felt"] == "blue"


def test_two_tabs_on_one_game_follow_each_other():
    one = under_way()
    two = Tab(one.disk).play("d", "d")
    assert one.sync().play("d").view["moves"] == 5
    assert two.sync().view["moves"] == 5


def damage(**changes):
    return lambda text: json.dumps({**json.loads(text), **changes})


@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (lambda text: text[:30], "damaged"),
        (lambda _: "[" * 100_000, "damaged"),
        (lambda _: "null", "damaged"),
        (damage(steps="d r"), "damaged"),
        (damage(steps="d @9"), "damaged"),
        (damage(done=99), "damaged"),
        (damage(deal=0), "damaged"),
        (damage(ms="soon"), "damaged"),
        (damage(day="2026-13-01"), "damaged"),
        (damage(deal=2), "damaged"),
        (damage(version=SAVE_VERSION + 1), "newer version"),
        (damage(game="spider"), "newer version"),
    ],
)
def test_an_unreadable_save_is_kept_untouched_with_one_message(spoil, word):
    tab = under_way()
    disk, key = tab.disk, save_key(tab)
    text = disk[key] = spoil(disk[key])
    back = Tab(disk, "deal=1")
    assert word in back.told
    assert back.play("d").send("new").disk[key] == text
    assert word not in (Tab(disk).told or "")


def test_an_unreadable_setting_is_put_aside_before_it_is_written_over():
    tab = Tab({"setting/felt": "{oops"}).send("set", name="felt", value="ash")
    assert list(tab.reply["writes"])[:2] == ["aside/setting/felt", "setting/felt"]
    assert tab.disk["aside/setting/felt"] == "{oops"
    assert "{oops" in Tab().take_in(tab.exported()).disk.values()


def test_no_storage_is_told_once_and_play_goes_on():
    tab = Tab(storage=False)
    assert "This browser can't save" in tab.told
    tab.send("dismiss").play("d").send("new").play("d")
    assert sum("This browser can't save" in words for words in tab.heard) == 1
