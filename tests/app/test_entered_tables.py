"""Entering a table, answering for the cards that turn up, and playing it with help."""

import json

import pytest

from diavolo import Game
from diavolo.coach import plan
from diavolo.core.autoplay import finished_runs
from diavolo.formats import read_game
from diavolo.formats.game_links import link_to
from support import lines
from support.real_cards import as_seen, face_up_codes, shown_by
from support.tab import Tab

DEAL = Game.deal("diavolo", 1)


def editor(tab):
    return tab.blocks("editor")[0]


def send(tab, event, **details):
    return tab.send(
        event["type"], **{name: event[name] for name in event if name != "type"}, **details
    )


def press(tab, name):
    block = editor(tab)
    rows = [button for row in block["rows"] for button in row["slots"] + row["steppers"]]
    buttons = [*block["ranks"], *block["suits"], *block["actions"], *rows]
    return send(tab, next(button["event"] for button in buttons if button["name"] == name))


def type_in(tab, text):
    return send(tab, editor(tab)["field"]["event"], text=text)


def opened(rules=DEAL.rules, **page):
    return Tab(**page).dialog("new").press("Enter your own cards").press(rules.name)


def entered(game=DEAL):
    return press(type_in(opened(game.rules), face_up_codes(game.position)), "Start playing")


def faults(tab):
    return {row["label"]: row["faults"] for row in editor(tab)["rows"] if row["faults"]}


def test_a_fresh_diavolo_table_takes_nine_cards_of_two_taps_each():
    tab = opened()
    for _, (card,) in DEAL.position.tableau:
        press(press(tab, card.name.split()[0].capitalize()), card.name.capitalize())
    press(tab, "Start playing")
    assert tab.view["dialog"] is None
    assert tab.shown.position == as_seen(DEAL.position)


@pytest.mark.parametrize(
    ("game_id", "number"),
    [("diavolo", 1), ("klondike-3", 1), pytest.param("spider-1", 2, marks=pytest.mark.slow)],
)
def test_a_whole_game_with_real_cards_is_coached_one_plan_at_a_time(game_id, number):
    real = Game(Game.deal(game_id, number).position)
    tab = entered(real)
    while not real.won and (moves := plan(real).moves):
        tab.enter("hint").think().press(f"Play {len(moves)} moves" if moves[1:] else "Play it")
        real = real.replay(moves)
        real = real.replay(finished_runs(real.position) if real.rules.runs_leave else ())
        while tab.view["dialog"]:
            asked = real.at(tab.shown.move_count + 1)
            type_in(tab, " ".join(map(str, shown_by(asked.previous, asked.last_move))))
        assert as_seen(tab.shown.position) == as_seen(real.position)
    assert real.move_count > 50
    assert bool(tab.view["winCard"]) == real.won
    assert real.won or game_id != "diavolo"
    assert not [key for key in tab.disk if key.startswith("result/")]


def test_an_answer_can_be_corrected_and_a_question_given_up():
    tab = entered().play("t5-f1")
    assert tab.view["dialog"]["title"] == "Which card turned up in pile 5?"
    assert tab.send("dialog").shown.move_count == 0
    type_in(tab.play("t5-f1"), "2c")
    type_in(tab.play("d"), "10♠")
    type_in(tab.send("undo").press("Wrong card"), "3d")
    assert tab.pile("t5")["cards"] == ["?", "?", "?", "3D"]
    assert tab.play("d").pile("w")["cards"] == ["TS"]  # it is not asked for again


def test_changing_one_card_keeps_the_moves_and_deals_nothing_anew():
    tab = entered()
    layout = tab.view["board"]["layoutId"]
    assert tab.play("t5-f1").view["board"]["layoutId"] == layout
    type_in(type_in(tab, "6s").play("d"), "9d").dialog("menu").press("Edit")
    press(type_in(press(tab, "Pile 5: 6 of spades"), "6c"), "Start playing")
    assert (tab.shown.moves, tab.pile("t5")["cards"][-1]) == (["t5-f1", "d"], "6C")
    assert tab.view["board"]["layoutId"] == layout
    assert len([key for key in tab.disk if "entered" in key]) == 1


def test_a_typed_run_fills_one_pile_and_a_foundation_finds_its_pair():
    tab = type_in(opened(), "ks qh jc")
    type_in(press(tab, "Add a card to foundation 1"), "3h")
    type_in(press(tab, "Add a card to foundation 2"), "2d")
    rows = {row["label"]: [slot["face"] for slot in row["slots"]] for row in editor(tab)["rows"]}
    assert (rows["Pile 1"], rows["Foundations"]) == (["KS", "QH", "JC", ""], ["3H", "", "2D", ""])
    assert not faults(tab)


def test_a_card_too_many_is_refused_and_then_shown_where_it_lies():
    tab = entered().play("t5-f1")
    type_in(type_in(tab, "AH").play("d"), "AH")
    assert "ace of hearts is on the table 3 times" in editor(tab)["error"]
    press(tab, "An earlier card is wrong")
    assert set(faults(tab)) == {"Pile 5", "Foundations", "Waste"}
    press(type_in(press(tab, "Pile 5: ace of hearts"), "AD"), "Start playing")
    assert (tab.pile("t5")["cards"][-1], tab.pile("w")["cards"]) == ("AD", ["AH"])


def test_faults_are_shown_in_their_own_rows_and_stop_the_start():
    tab = type_in(opened(Game.deal("klondike", 1).rules), "7h 7h 2c")
    assert set(faults(tab)) == {"Pile 1", "Pile 2"}
    assert editor(press(tab, "Start playing"))["error"] == "Pile 4 still needs a face-up card."
    type_in(press(type_in(tab, "3c 4c 5c 6c"), "Add a card to pile 3"), "9d")
    assert faults(tab)["Pile 3"] == ["Pile 3 is out of order: 9D can't lie on 2C."]
    assert "7 of hearts" in editor(press(tab, "Start playing"))["error"]
    type_in(tab, "8h")
    press(press(tab, "Pile 3: 9 of diamonds"), "Remove card")
    press(tab, "One card fewer face down")
    assert "1 card is missing" in editor(press(tab, "Start playing"))["error"]
    type_in(press(tab, "Add a card to foundation 1"), "as")
    assert press(tab, "Start playing").pile("f1")["cards"] == ["AS"]


def test_the_suits_under_a_colour_foundation_give_way_to_the_cards_that_turn_up():
    tab = type_in(opened(), "KH KH KD KD KC KC KS KS QS")
    type_in(press(tab, "Add a card to foundation 1"), "2H")
    press(tab, "Start playing")
    for card in "AD", "AD", "AH":
        type_in(tab.play("d"), card)
    assert tab.pile("f1")["cards"] == ["AH", "2H"]
    assert "3 times" in editor(type_in(tab.play("d"), "AH"))["error"]


def test_bad_text_stays_in_the_field_with_its_cause():
    block = editor(type_in(opened(), "7h 1z"))
    assert block["field"]["value"] == "7h 1z"
    assert "“1z” is not a card" in block["error"]


def test_a_pasted_table_with_a_wrong_card_opens_in_the_editor():
    text = str(Game.deal("freecell", 1))
    assert set(faults(type_in(opened(), text.replace("KC", "JD")))) == {"Pile 1", "Pile 2"}
    assert type_in(opened(), text).shown.position == read_game(text).position


def test_the_solver_says_what_it_needs_and_answers_once_it_has_it():
    assert "95 are still unknown" in entered().enter("ask").told
    tab = type_in(opened(), str(lines.at_the_finish()))
    assert tab.enter("ask").think().told == "Yes, this game can still be won."
    count = tab.press("Show me").think().shown.move_count
    assert tab.told.startswith("Next: ")
    assert tab.press("Next move").shown.move_count == count + 1
    assert tab.press("Play").run_out().view["winCard"]["title"] == "You won!"
    assert not [key for key in tab.disk if key.startswith(("result/", "deal/"))]


def test_a_table_survives_a_reload_a_link_and_an_export_while_the_players_game_waits():
    tab = Tab(query="deal=9").play("d")
    own = tab.game.position
    tab.enter("position").press("Diavolo")
    tab = type_in(tab, "7h 8h").reload()  # even half entered
    type_in(press(type_in(tab, "9h th as 2s 3s 4s 5s"), "Start playing").play("d"), "kd")
    table = tab.shown.position
    assert tab.reload().shown.position == table
    link = tab.press("Edit").send("dialog").send("undo").press("Share").blocks("copy")[0]["text"]
    friend = Tab(fragment=link.partition("#")[2])
    assert friend.play("d").shown.position == table
    assert friend.reload().shown.position == table
    other = Tab().take_in(friend.exported()).enter("position")
    (saved,) = other.blocks("buttons")[0]["items"]
    assert send(other, saved["event"]).shown.position == table
    assert tab.send("dialog").send("dismiss").send("dismiss").shown.move_count == 0
    assert (tab.told, tab.view["board"]["dealLabel"]) == (None, "Your own cards")
    assert tab.dialog("menu").press("Back to my game").shown.position == own


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("position=diavolo.7H", "damaged or cut short"),
        ("position=0123abcd", "saved only on the device"),
        (link_to("", Game(DEAL.position))[1:] + ".t1-t2", "Move 1 (t1-t2) is illegal"),
    ],
    ids=["cut short", "another device", "illegal move"],
)
def test_a_bad_link_names_its_cause_and_stores_nothing(fragment, cause):
    tab = Tab(fragment=fragment)
    assert cause in tab.told
    assert "entered" not in json.dumps(tab.disk)
