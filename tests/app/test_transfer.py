"""Export and import: nothing is lost, nothing is doubled, and nothing changes unsaid."""

import json

import pytest

from diavolo.app.saves.entries import SAVE_VERSION
from support import lines
from support.tab import Tab

WIN = lines.played("klondike")


def under_way(deal=1):
    return Tab(query=f"deal={deal}").play("d", "d", "d").send("undo")


def klondikes(count):
    tab = Tab(query="game=klondike")
    for number in range(count):
        tab.send("choose", value=number + 1).play("d")
    return tab


def played(tab):
    return {
        key
        for key, text in tab.disk.items()
        if key.startswith("attempt/") and json.loads(text)["steps"]
    }


def said(tab):
    return " ".join(block["text"] for block in tab.blocks("text"))


def changed(text, change):
    contents = json.loads(text)
    change(contents["entries"])
    return json.dumps(contents)


def test_an_import_adds_to_what_is_there_and_twice_is_the_same_as_once():
    text = under_way(5).exported()
    tab = under_way(6).take_in(text)
    assert "Imported 1 saved game and 1 result" in said(tab)
    assert "was here already" in said(tab.take_in(text))
    assert (tab.figures()["Played"], tab.game.number) == ("2", 6)
    assert tab.dialog("new").press("Resume deal 5").send("redo").view["moves"] == 3


def test_an_import_pushes_out_no_game():
    tab, other = klondikes(70), klondikes(70)
    every = played(tab) | played(other)
    tab.take_in(other.exported()).send("dialog").send("new").play("d").send("new")
    assert len(every) == 140
    assert every < played(tab)


def test_an_import_that_does_not_fit_changes_nothing():
    tab = under_way(6)
    tab.has_room, before = False, dict(tab.disk)
    assert "Nothing was changed. This browser's storage has no room" in said(
        tab.take_in(under_way(5).exported())
    )
    assert (tab.disk, tab.figures()["Played"]) == (before, "1")


def long_file():
    def lengthen(entries):
        save = next(entry for key, entry in entries.items() if key.startswith("attempt/"))
        entries.update(
            {f"attempt/diavolo/1/{n}": {**save, "steps": "d @0 " * 200 + "d"} for n in range(10)}
        )

    return changed(under_way().exported(), lengthen)


def test_a_long_import_shows_its_progress_between_short_slices():
    tab, text, shown, slices = Tab(), long_file(), [], 0
    tab.choose_file(text)
    while tab.app.thinking:
        slices += 1
        if tab.think_once():
            shown.append(said(tab).rpartition("here. ")[2])
    assert slices > 400  # of six steps each, by the tab's clock
    assert len({words for words in shown if words.startswith("Checking the file")}) >= 10
    assert "Imported 11 saved games" in said(tab)


def test_closing_the_dialog_stops_an_import_and_says_so():
    tab, text = Tab(), long_file()
    before = dict(tab.disk)
    tab.choose_file(text).think_once()
    assert "Nothing was changed" in tab.send("dialog").think().told
    assert tab.disk == before


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        ({"steps": "d d r"}, "Klondike, deal 2, can't be opened. It has not been deleted"),
        ({"won": 0}, "is damaged. It has not been deleted"),
        ({"game": "spider"}, "needs a newer version of this site"),
    ],
)
def test_one_bad_save_is_named_and_kept_aside_and_the_rest_come_in(spoil, named):
    def damage(entries):
        saves = (entry for key, entry in entries.items() if key.startswith("attempt/"))
        next(save for save in saves if save["deal"] == 2).update(spoil)

    text = changed(klondikes(3).exported(), damage)
    tab = Tab().take_in(text)
    assert "Imported 2 saved games and 3 results" in said(tab)
    assert named in said(tab)
    (aside,) = (text for key, text in tab.take_in(text).disk.items() if key.startswith("aside/"))
    assert json.loads(aside).items() >= spoil.items()


@pytest.mark.parametrize(
    ("answer", "theme"), [("Use the file's settings", "dark"), ("Keep mine", "system")]
)
def test_other_settings_are_asked_about(answer, theme):
    other = Tab().send("set", name="theme", value="dark").send("set", name="light", value="on")
    tab = Tab().take_in(other.exported())
    assert (tab.view["appearance"]["theme"], tab.view["winnableLight"]) == ("system", None)
    assert "Theme: Dark" in said(tab)
    assert (
        tab.press(answer).view["appearance"]["theme"]
        == Tab(tab.disk).view["appearance"]["theme"]
        == theme
    )
    assert answer not in other.take_in(other.exported()).buttons()


def test_an_old_export_rolls_nothing_back():
    tab = Tab(query="deal=1").play("d")
    old = tab.exported()
    assert tab.play("d").take_in(old).view["moves"] == 2
    assert len(played(tab)) == 1


def test_a_game_played_two_ways_is_kept_twice_and_counted_once():
    here = Tab(query=f"game=klondike&deal={WIN.number}").play(WIN.moves[0])
    there = Tab(query="game=klondike").take_in(here.exported()).send("dialog")
    here.send("restart")
    there.play(*WIN.moves[1:])
    here.take_in(there.exported())
    there.take_in(here.exported())
    for tab in (here, there):
        assert len(played(tab)) == 2
        tab.dialog("new")
    there.press(f"Resume deal {WIN.number}").play("d")
    for tab in (here, there):
        assert tab.dialog("statistics").blocks("chart")[0]["bars"] == ["won"]


@pytest.mark.parametrize("on_the_table", ["klondike", "diavolo"])
def test_a_deal_that_was_only_looked_at_does_not_hide_an_imported_game(on_the_table):
    text = klondikes(1).exported()
    tab = Tab(query="game=klondike").send("switch", game=on_the_table).take_in(text)
    assert Tab(dict(tab.disk), "game=klondike").game.moves == ["d"]
    assert tab.send("switch", game="klondike").game.moves == ["d"]


def replaced(**changes):
    return lambda text: json.dumps({**json.loads(text), **changes})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "wrong kind of file"),
        (lambda _: "", "wrong kind of file"),
        (lambda _: '{"a":' * 50_000, "wrong kind of file"),
        (lambda _: "[1]", "not an export"),
        (replaced(version=SAVE_VERSION + 1), "newer version"),
        (replaced(entries=[]), "not an export"),
    ],
)
def test_a_bad_file_changes_nothing(spoil, cause):
    tab = under_way(6)
    before = dict(tab.disk)
    tab.take_in(spoil(under_way().exported()))
    assert cause in tab.blocks("text")[-1]["text"]
    assert tab.disk == before


def test_a_file_past_the_limit_is_refused_unread():
    tab = Tab().choose_file("", size=500_000_001)
    assert "over 500 MB" in tab.blocks("text")[-1]["text"]
