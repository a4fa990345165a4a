"""What Python makes of the page's news of storage: clashes, clocks, a long past and risks."""

import json

import pytest

from support import saves
from support.tab import Tab

SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
CHROME = "Mozilla/5.0 (Macintosh; Intel Mac OS X) AppleWebKit/537.36 Chrome/140.0 Safari/537.36"


def klondike(disk=None, **page):
    return Tab(disk, "game=klondike&deal=1", **page)


def key_of(tab):
    return f"attempt/{tab.view['board']['play']}"


def clash(first, second):
    """Two tabs act on one save, neither hearing of the other. The second writer makes a rival."""
    one = klondike().play("d", "d")
    two = klondike(one.disk)
    one.sync()
    first(one)
    second(two)
    one.sync()
    assert one.view["board"]["piles"] == two.view["board"]["piles"]
    assert not [key for key in one.disk if key.startswith("rival/")]
    return one, two


ACTS = {
    "look": lambda tab: tab.send("visibility", visible=False),
    "draw": lambda tab: tab.play("d"),
    "undo": lambda tab: tab.send("undo"),
    "build": lambda tab: tab.play("t6-t1"),
}


@pytest.mark.parametrize(
    ("one", "other", "moves"),
    [("look", "draw", 3), ("look", "undo", 1), ("draw", "undo", 3), ("draw", "draw", 3)],
)
def test_two_tabs_that_write_at_once_agree_on_one_game_whichever_is_first(one, other, moves):
    for first, second in ((one, other), (other, one)):
        tab, _ = clash(ACTS[first], ACTS[second])
        assert tab.view["moves"] == moves
        assert sum(key.startswith("attempt/") for key in tab.disk) == 1


def test_different_moves_at_once_are_both_kept_and_count_as_one_game():
    tabs = clash(ACTS["draw"], ACTS["build"])
    steps = [
        json.loads(text)["steps"]
        for key, text in tabs[0].disk.items()
        if key.startswith("attempt/")
    ]
    assert sorted(steps) == ["d d d", "d d t6-t1"]
    for tab in tabs:
        assert "Both ways are kept" in tab.told
        assert tab.figures()["Played"] == "1"


def test_news_that_crossed_with_a_move_does_not_take_the_move_back():
    tab = klondike().play("d")
    key, before = key_of(tab), tab.disk[key_of(tab)]
    looked_at = klondike(dict(tab.disk)).disk[key]
    tab.play("d").send("stored", stored={key: looked_at}, previous={key: before})
    assert tab.view["moves"] == 2


@pytest.mark.parametrize("rival", ["{oops", '{"text": 3}', '{"text": "{oops", "over": null}'])
def test_a_damaged_rival_is_kept_aside(rival):
    tab = klondike().play("d")
    tab.disk[f"rival/x/{key_of(tab)}"] = rival
    assert tab.sync().view["moves"] == 1
    assert tab.disk[f"aside/{key_of(tab)}"] in rival


@pytest.mark.parametrize(
    ("noted", "shown"), [("9000", 9000), ("5", 1000), ("-1", 1000), ("x", 1000)]
)
def test_the_pages_clock_winds_a_save_on_and_never_back(noted, shown):
    tab = klondike().play("d", "d")
    note = f"clock/{tab.view['board']['play']}"
    back = klondike(tab.disk | {note: noted})
    assert back.view["board"]["ms"] == shown
    assert note not in back.disk


def test_what_needs_the_whole_past_waits_for_it():
    tab = Tab(saves.results(3), reads_at_once=False).play("d")
    assert tab.dialog("statistics").blocks("figures") == []
    assert tab.send("export").think().files == []
    (file,) = tab.finish_reading().think().files
    assert sum(key.startswith("result/") for key in json.loads(file)["entries"]) == 4
    assert tab.figures()["Played"] == "4"


def test_a_start_reads_only_the_deal_that_it_opens():
    tab = klondike()
    for number in range(2, 40):
        tab.play("d").send("choose", value=number)
    back = Tab(tab.disk, "game=klondike&deal=7", reads_at_once=False)
    read = {key.split("/")[2] for key in back.storage.known if key.startswith("attempt/")}
    assert (back.game.moves, read) == (["d"], {"7", "39"})


def test_a_game_that_storage_was_slow_to_give_takes_its_place_on_the_table():
    tab = klondike().play("d", "d")
    shown = {"game": "klondike", "deal": 1, "play": tab.view["board"]["play"]}
    blind = Tab({}, "game=klondike", previewed=shown)
    written = dict(blind.disk)
    blind.disk.update(tab.disk)
    blind.storage.write(written, dict.fromkeys(written))
    assert blind.sync().game.moves == ["d", "d"]


def test_the_end_of_an_import_that_another_python_began_is_told():
    assert Tab().send("atomic-writes-done", ok=True).told == "The file has been imported."
    assert "no room" in Tab().send("atomic-writes-done", ok=False).told
    assert Tab().send("import-entries", entries=[["a", "b"]], aside=[]).view["dialog"] is None


def test_the_warning_lasts_as_long_as_moves_are_not_saved():
    tab = klondike().send("offline", update=True).send("saving", failing=True).play(*"d" * 20)
    assert "aren't being saved" in tab.told
    assert tab.send("dismiss").send("new").view["unsaved"] == "Not saved"
    assert tab.send("saving", failing=False).view["unsaved"] == ""
    assert "all your moves are saved" in tab.told
    assert Tab(storage=False).view["unsaved"] == Tab(failing=True).view["unsaved"] == "Not saved"


def test_persistence_is_wanted_once_there_is_something_to_lose():
    tab = klondike().play(*"dddd")
    assert not tab.reply["wantsPersistence"]
    assert tab.play("d").reply["wantsPersistence"]


@pytest.mark.parametrize(
    ("page", "granted", "words", "way_out"),
    [
        ({"browser": SAFARI}, False, "after a week away", "Export to a file"),
        ({"browser": SAFARI, "crossOrigin": True}, False, "when it quits", "Play in its own tab"),
        ({"browser": SAFARI, "installed": True}, False, "without your browser's saves", "Import"),
        ({"browser": SAFARI}, True, None, None),
        ({"browser": CHROME, "crossOrigin": True, "installed": True}, False, None, None),
    ],
)
def test_a_browser_that_may_drop_saves_says_so_once_with_a_way_out(page, granted, words, way_out):
    def warnings(tab):
        found = {tab.told: tab.buttons()}
        tab.send("persistence", granted=granted)
        for _ in range(22):
            found[tab.play("d" if tab.game.position.stock else "r").told] = tab.buttons()
        return {text: offers for text, offers in found.items() if "browser" in (text or "")}

    tab = klondike(**page)
    found = warnings(tab)
    assert [words in text and way_out in found[text] for text in found] == [True] * bool(words)
    assert not warnings(klondike(tab.disk, **page))
