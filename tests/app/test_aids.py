"""The seen cards and the counter that stay open beside the table."""

import pytest

from diavolo import GAMES
from support import lines
from support.games import NON_SPIDER_GAMES
from support.tab import Tab

WITH_A_WASTE = [game_id for game_id, rules in GAMES.items() if rules.has_waste]


def aid(tab, name):
    return next((each for each in tab.view["aids"] if each["name"] == name), None)


def opened(tab, name):
    return tab.send("set", name=name, value="on")


def next_pass(game):
    """Draw to the end of the stock. Gives that game, the cards drawn, and which came on top."""
    drawn, tops = [], []
    while game.position.stock:
        before, game = len(game.position.waste), game.play("d")
        drawn += [card.code for card in game.position.waste[before:]]
        tops.append(len(drawn) - 1)
    return game, drawn, tops


@pytest.mark.parametrize("game_id", WITH_A_WASTE)
def test_the_seen_cards_are_in_the_order_in_which_they_will_come(game_id):
    win, labels = lines.played(game_id), set()
    for point in range(1, win.move_count, win.move_count // 12):
        game = win.at(point)
        shown = aid(opened(Tab.at_game(game), "seen"), "seen")
        stretches = {each["label"]: each for each in shown["seen"]} if shown else {}
        labels |= set(stretches)
        spent, *this = next_pass(game)
        assert ("This pass" in stretches) == bool(shown and game.redealt and game.position.stock)
        coming = {"This pass": this}
        if "Next pass" in stretches:
            coming["Next pass"] = next_pass(spent.play("r"))[1:]
            assert len(stretches["Next pass"]["cards"]) == len(game.position.waste)
        for label in coming.keys() & stretches.keys():
            cards, (drawn, tops) = stretches[label]["cards"], coming[label]
            assert cards == drawn[: len(cards)]
            assert stretches[label]["covered"] == [n for n in range(len(cards)) if n not in tops]
    assert ({"Buried"} if win.rules.redeals == 0 else {"This pass", "Next pass"}) <= labels


def test_in_the_last_pass_the_waste_comes_back_from_the_top():
    game = lines.played("diavolo").at(0)
    while game.position.redeals_left:
        game = next_pass(game)[0].play("r")
    game = game.replay(["d"] * 4)
    this, buried = aid(opened(Tab.at_game(game), "seen"), "seen")["seen"]
    assert this["cards"] == next_pass(game)[1]
    assert buried["label"] == "Buried"
    assert buried["cards"] == [card.code for card in game.position.waste[2::-1]]


def test_an_aid_is_offered_after_the_first_move_and_stays_open_from_visit_to_visit():
    tab = Tab(query="deal=1")
    assert tab.view["aids"] == []
    toggle = dict(aid(tab.play("d"), "seen")["toggle"])
    assert "seen" not in aid(tab, "seen")
    tab.send(toggle.pop("type"), **toggle)
    assert aid(Tab(tab.disk), "seen")["seen"][0]["cards"] == tab.pile("w")["cards"]
    assert aid(opened(Tab(query="game=rouge-et-noir"), "seen"), "seen") is None


@pytest.mark.parametrize("game_id", NON_SPIDER_GAMES)
def test_the_open_counter_agrees_with_its_dialog(game_id):
    tab = opened(Tab.at_game(lines.played(game_id).at(40)), "counter")
    counter, tables = aid(tab, "counter")["counter"], tab.dialog("counter").blocks("table")
    assert len(counter["head"]) == len(tables) == (2 if GAMES[game_id].by_colour else 4)
    for column, table in enumerate(tables, 1):
        assert [name for _, name in counter["legend"]] == table["head"][1:]
        counts = [[row[column].count(s) for s, _ in counter["legend"]] for row in counter["rows"]]
        assert counts == [row[1:] for row in table["rows"]]
