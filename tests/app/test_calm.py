"""The table asks little of the player at once: few buttons, and each thing said in one place."""

import json

import pytest

from diavolo import GAMES, Game
from diavolo.app.dialogs import DIALOGS
from diavolo.app.saves.settings import SETTINGS
from support import lines
from support.tab import Tab

WARNING = "won't count in your win rate"


def begun(**page):
    return Tab(query="deal=1", **page).play("d")


def labels(buttons):
    return [button["label"] for button in buttons]


def switch(tab, label):
    return next(block for block in tab.blocks("switch") if block["label"] == label)


def send(tab, event):
    return tab.send(event["type"], **{name: event[name] for name in event if name != "type"})


def showing():
    return begun().enter("show").think()


def lost_in_one_move():
    game, fatal = lines.before_a_losing_run()
    return Tab.at_game(game.play(fatal))


NOTICES = {
    "welcome": Tab,
    "new game": lambda: begun().send("new"),
    "dead end": lambda: Tab.at_game(lines.played("dead-end")).think(),
    "warning": lambda: begun().enter("ask"),
    "winnable": lambda: begun().ask().think(),
    "lost": lambda: lost_in_one_move().ask().think(),
    "taken back": lambda: lost_in_one_move().enter("back").think(),
    "hint": lambda: begun().enter("hint").think(),
    "showing": showing,
    "showing, paused": lambda: showing().press("Pause"),
    "taken over": lambda: showing().send("tick").send("dismiss"),
    "review": lambda: begun().play("d").enter("review").think().seek(1),
    "moved": lambda: begun().send("moved"),
}


@pytest.mark.parametrize("name", NOTICES)
def test_a_notice_has_one_main_button_and_at_most_two_others(name):
    *others, main = NOTICES[name]().view["notice"]["buttons"]
    assert main["primary"]
    assert len(others) <= 2
    assert not any(other.get("primary") for other in others)


@pytest.mark.parametrize("label", ["Show me", "Take me back", "Review"])
def test_the_solver_helps_only_after_one_warning(label):
    tab = begun().dialog("menu").press("Get help").press(label).think()
    assert WARNING in tab.told
    assert (tab.view["dialog"], tab.help.helped) == (None, False)
    assert not tab.send("dismiss").think().help.helped
    assert tab.dialog("help").press(label).press("Use it anyway").think().help.helped
    for mode in ("ask", "review", "show"):
        assert WARNING not in tab.send("dismiss").send("mode", name=mode).told


def test_can_i_still_win_gives_the_same_warning():
    tab = begun().enter("ask").think()
    assert (WARNING in tab.told, tab.help.helped) == (True, False)
    assert tab.press("Ask anyway").think().help.helped
    assert tab.play("d").enter("ask").think().told.startswith("Yes")


def test_accepting_takes_the_same_button_and_no_other():
    tab = begun().enter("ask").send("mode", name="review").think()
    assert (WARNING in tab.told, tab.help.helped) == (True, False)


def test_show_me_warns_even_while_finish_is_on_offer():
    assert WARNING in Tab.at_game(lines.at_the_finish()).send("mode", name="show").told


def test_the_light_goes_on_only_after_the_warning():
    tab, label = begun().dialog("settings"), "Always show whether I can still win"
    turn_on = switch(tab, label)["turnOn"]
    assert WARNING in send(tab, turn_on).blocks("text")[0]["text"]
    assert not switch(tab.press("Leave it off").think(), label)["isOn"]
    assert not tab.help.helped
    assert switch(send(tab, turn_on).press("Use it anyway"), label)["isOn"]


def test_nothing_else_says_what_counts_as_help():
    tab = Tab.at_game(lines.played("dead-end")).think()
    assert "help" not in tab.told
    tab = begun()
    for name in ("menu", "help", "settings", "statistics"):
        texts = [block["text"] for block in tab.dialog(name).blocks("text")]
        texts += [block["detail"] for block in tab.blocks("switch")]
        assert not [text for text in texts if "help" in text or "solver" in text]


def test_being_ready_to_play_offline_is_said_only_in_about():
    tab = begun().send("dismiss").send("offline", update=False)
    assert tab.told is None
    assert "offline" in tab.dialog("about").blocks("text")[0]["text"]


def test_every_dialog_and_every_setting_can_be_reached_from_the_menu():
    tab = begun()
    reached, settings = ["menu"], set()
    for name in reached:
        events = [button["event"] for button in tab.dialog(name).buttons().values()]
        events += [block[way] for block in tab.blocks("switch") for way in ("turnOn", "turnOff")]
        settings |= {event["name"] for event in events if event["type"] == "set"}
        settings |= {block["name"] for block in tab.blocks("choice")}
        opened = {event.get("name", "menu") for event in events if event["type"] == "dialog"}
        reached += opened.difference(reached)
    # The header of the menu opens the languages, and a move opens the question about a run.
    assert DIALOGS.keys() - set(reached) == {"languages", "losing-run"}
    for game_id in GAMES:
        switches = tab.send("switch", game=game_id).dialog("settings").blocks("switch")
        settings |= {block["turnOff"]["name"] for block in switches}
    assert SETTINGS.keys() - settings == {"letters"}  # English cards have only one set of letters


@pytest.mark.parametrize("game_id", ["diavolo", "spider-2"])
def test_the_seen_cards_are_one_aid(game_id):
    tab = Tab(query=f"game={game_id}&deal=1").play("d")
    assert labels(tab.view["aids"]) == ["Seen cards"]
    assert not {"The waste", "Card counter"} & tab.dialog("menu").buttons().keys()
    for key in "lc":
        assert tab.send("dialog").keys(key).view["dialog"]["title"] == "Seen cards"


def test_large_print_is_the_first_setting_and_keeps_its_stored_value():
    tab = begun().dialog("settings")
    first = tab.view["dialog"]["blocks"][0]
    assert (first["label"], first["isOn"]) == ("Large print", False)
    assert send(tab, first["turnOn"]).view["appearance"]["index"] == "large"
    assert json.loads(tab.disk["setting/index"])["value"] == "large"


@pytest.mark.parametrize("game_id", GAMES)
def test_the_chooser_draws_each_table_from_its_rules(game_id):
    position = Game.deal(game_id, 1).position
    dialog = Tab(game=game_id, games=[game_id]).dialog("games")
    picture = dialog.blocks("buttons")[0]["items"][0]["picture"]
    top_row = [card for card in picture["cards"] if card["y"] == picture["cards"][0]["y"]]
    assert len({card["x"] for card in top_row}) == len(position.places()) - len(position.tableau)
    assert len(picture["cards"]) - len(top_row) == sum(GAMES[game_id].piles)
    for card in picture["cards"]:
        assert 0 < card["x"] < picture["width"] - picture["cardWidth"]
        assert 0 < card["y"] < picture["height"] - picture["cardHeight"]


def test_a_family_of_games_has_one_picture():
    assert all("picture" in row for row in Tab().dialog("games").blocks("family"))


def test_the_animation_speed_sets_the_pace_of_a_step_of_several_moves():
    def pace(speed):
        tab = Tab.at_game(lines.at_the_finish(), reducedMotion=False)
        return tab.send("set", name="animation", value=speed).send("finish").view["tick"]

    assert pace("slow") > pace("normal") > pace("fast")
    assert pace("off") is None


def test_pause_stops_the_clock():
    tab = begun().dialog("menu").press("Pause")
    before = tab.view["board"]["ms"]
    assert not tab.view["clockRuns"]
    tab.press("Continue playing", after=60_000)
    assert (tab.view["board"]["ms"], tab.view["clockRuns"]) == (before, True)
