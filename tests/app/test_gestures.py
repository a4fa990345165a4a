import pytest

from diavolo.core.auto_finish import can_finish
from diavolo.core.records import record_from_json
from support import lines
from support.tab import Tab
from support.tables import BLACK_KING_RUN, RED_KING_RUN, suit_up_to, table


def laid(game="diavolo", **places):
    return Tab.at_position(table(game, **{"stock": "9C", **places}))


def either_or():
    return laid(w="9D 2H", f1="AD", t1="5C / 3S", t4="3C")


def test_a_tap_sends_a_card_to_its_only_kind_of_place():
    assert laid(w="2H", f1="AD").tap("w").game.moves == ["w-f1"]
    assert laid(w="2H", t3="3S").tap("w").game.moves == ["w-t3"]


def test_tapping_on_visits_every_pile_that_takes_the_card():
    tab = laid(t1="3S", t4="3C 2H", t7="3S")
    assert tab.tap("t4").tap("t7").tap("t1").game.moves == ["t4-t7", "t7-t1", "t1-t4"]


@pytest.mark.parametrize("choice", ["f1", "t1", "t4"])
def test_an_either_or_lights_both_ways_and_the_next_tap_chooses(choice):
    tab = either_or().tap("w")
    assert tab.game.moves == []
    held = tab.view["highlights"]["selected"]
    assert (held["pile"], held["size"], held["to"]) == ("w", 1, ["f1", "t1", "t4"])
    assert tab.tap(choice).game.moves == [f"w-{choice}"]
    assert tab.view["highlights"] == {}


def test_a_second_slow_tap_or_one_on_the_felt_puts_the_card_back():
    assert either_or().tap("w").tap("w").view["highlights"] == {}
    assert either_or().tap("w").send("tap").view["highlights"] == {}


@pytest.mark.parametrize(
    ("unlit", "why"),
    [("t2", "can't go on a red 8"), ("f2", "can't go on a black ace"), ("t9", "Only a king")],
)
def test_a_tap_on_an_unlit_place_says_why_the_held_card_cannot_go_there(unlit, why):
    def missed():
        return (
            laid(w="2H", f1="AD", f2="AS", t1="3S", t2="8H", t3="9S", t4="2D").tap("w").tap(unlit)
        )

    tab = missed()
    assert (tab.game.moves, tab.reply["refused"]) == ([], True)
    assert why in tab.told
    assert tab.tap("t1").game.moves == ["w-t1"]
    tab = missed().tap(unlit)
    assert (tab.game.moves, tab.view["highlights"]) == ([], {})


def test_no_tap_moves_another_card_while_one_is_held():
    def held():
        return laid(t1="3C 2H", f1="AD", t2="3S", t3="4H", t4="2D").tap("t1")

    assert held().tap("t1", size=2).game.moves == []
    assert held().tap("t4").tap("t4", again=True).game.moves == []
    below_a_pile = held().send("tap", pile="t4")
    assert (below_a_pile.view["highlights"], below_a_pile.reply["refused"]) == ({}, False)


@pytest.mark.parametrize("game", ["klondike", "klondike-3", "double-klondike"])
def test_one_tap_plays_where_every_card_ends_up(game):
    assert laid(game, w="2H", f2="AH", t1="3S").tap("w").game.moves == ["w-f2"]
    assert laid(game, t2="2H", f2="AH", t3="3S").keys("2", "2").game.moves == ["t2-f2"]


@pytest.mark.parametrize("kind", ["tap", "pick", "drop"])
@pytest.mark.parametrize(
    ("place", "takes"),
    [
        ("f2", "Only a black ace"),
        ("f3", "Only an ace"),
        ("s1", "Only a finished run"),
        ("t9", "Only a king"),
        ("w", "drawn from the stock"),
    ],
)
def test_an_empty_place_says_what_it_takes(kind, place, takes):
    assert takes in laid(f1="AD").send(kind, pile=place, to="").told


@pytest.mark.parametrize(
    ("source", "size", "why"),
    [
        ("t1", 2, "A face-down card turns up"),
        ("t1", 1, "A black 3 has nowhere to go"),
        ("w", 1, "This red 2 can go to foundation 1"),
    ],
)
def test_a_drag_that_ends_on_the_felt_says_why(source, size, why):
    tab = either_or().drop(source, "", size)
    assert why in tab.told
    assert (tab.game.moves, tab.reply["refused"]) == ([], True)


def test_a_card_dragged_back_to_its_pile_is_no_fault():
    assert not either_or().drop("w", "w").reply["refused"]


@pytest.mark.parametrize(
    ("key", "why"),
    [
        ("u", "Choose a card first"),
        ("z", "nothing to undo"),
        ("y", "nothing to redo"),
        ("r", "the start of the deal"),
        ("f", "not certain yet"),
    ],
)
def test_a_key_with_nothing_to_do_says_so(key, why):
    assert why in Tab(query="deal=1").keys(key).told


def test_quick_taps_play_one_card_after_another():
    tab = laid(w="4H 3H 2H", f1="AD").tap("w").tap("w", soon=True).tap("w", soon=True)
    assert tab.game.moves == ["w-f1"] * 3
    tab = laid(t1="3S 2H", f1="AD", f2="AS 2S").tap("t1").tap("t1", soon=True)
    assert tab.game.moves == ["t1-f1", "t1-f2"]
    tab = laid(t1="3H / 2H", f1="AD").tap("t1").tap("t1", soon=True).tap("t1", soon=True)
    assert tab.game.moves == ["t1-f1"] * 2


def test_a_slow_double_tap_is_still_one_unless_it_is_on_a_card_that_lay_ready():
    assert either_or().tap("w").tap("w", soon=True).game.moves == ["w-f1"]
    assert laid(t1="3H / 2H", f1="AD").tap("t1").tap("t1", soon=True).game.moves == ["t1-f1"]
    assert either_or().tap("w").tap("t1").tap("t1", soon=True).game.moves == ["w-t1"]
    tab = laid(w="3H 2H", f1="AD")
    stale = tab.grip("w")
    assert not tab.send("tap", **stale).send("tap", **stale, soon=True).reply["refused"]


def test_a_double_tap_deals_one_row():
    tab = Tab(query="game=rouge-et-noir&deal=1").tap("stock").tap("stock", after=120)
    assert (tab.game.moves, "One row at a time" in tab.told) == (["d"], True)
    assert tab.tap("stock", after=500).game.moves == ["d", "d"]


def test_a_double_press_deals_one_game():
    tab = Tab(query="deal=1").send("new")
    dealt = tab.game.number
    assert tab.send("new", after=150).game.number == dealt
    assert tab.send("new").game.number != dealt


def test_a_key_kept_down_draws_and_undoes_but_spends_no_pass_and_no_row():
    def kept_down(tab, key):
        tab.keys(key)
        for _ in range(3):
            tab.send("key", key=key, repeat=True, after=450)
        return tab.game.moves

    tab = laid(stock="2C 3C 4C")
    assert kept_down(tab, "d") == ["d"] * 3
    assert kept_down(laid(stock=suit_up_to(9, "C")).play(*"ddddd"), "z") == ["d"]
    assert kept_down(Tab(query="game=rouge-et-noir&deal=1"), "d") == ["d"]
    assert kept_down(Tab(query="deal=1"), "h") == kept_down(laid(w="2H", f1="AD"), "w") == []


def test_a_double_or_right_click_means_up():
    assert either_or().tap("w").tap("w", again=True).game.moves == ["w-f1"]
    assert either_or().tap("w").tap("w").tap("w", again=True).game.moves == ["w-f1"]
    tab = either_or()
    assert tab.send("up", **tab.grip("w")).game.moves == ["w-f1"]


def test_a_double_click_never_moves_the_card_beneath():
    tab = laid(w="3H 2H", f1="AD").tap("w").tap("w", again=True)
    assert tab.game.moves == ["w-f1"]


def test_a_tap_on_a_card_that_has_since_moved_moves_nothing_else():
    tab = laid(w="3H 2H", f1="AD")
    stale = tab.grip("w")
    assert tab.send("tap", **stale).send("tap", **stale).game.moves == ["w-f1"]


@pytest.mark.parametrize(
    ("source", "size", "target", "why"),
    [
        (
            "w",
            1,
            "f2",
            "This pair already has a red foundation. Each pair takes one red ace and one black",
        ),
        ("w", 1, "t9", "Only a king can go on an empty pile"),
        ("t1", 2, "f1", "Cards go up to a foundation one at a time"),
        ("t1", 1, "t2", "A red 5 can't go on a black 7; it needs a black 6"),
        ("t1", 1, "s1", "Only a finished run"),
        ("t1", 1, "stock", "Cards can't be put on the stock"),
        ("f1", 1, "f3", "Cards never move from one foundation to another"),
    ],
)
def test_an_illegal_drop_says_why(source, size, target, why):
    tab = laid(w="AH", f1="AD", t1="6S 5H", t2="7C").drop(source, target, size)
    assert tab.game.moves == []
    assert why in tab.told
    assert why in tab.reply["spoken"]
    assert tab.reply["refused"]


def test_a_drop_moves_the_cards_that_were_picked_up_and_no_others():
    tab = laid(t1="6S 5H 4C", t2="6C")
    assert tab.drop("t1", "t2", size=1).game.moves == []
    assert tab.drop("t1", "t2", size=2).game.moves == ["t1-t2"]


def test_a_flurry_of_taps_draws_every_card_and_never_runs_on_into_a_redeal():
    tab = laid(stock=suit_up_to(10, "S"))
    for _ in range(14):
        tab.tap("stock", after=120)
    assert tab.game.moves == ["d"] * 10
    assert tab.tap("stock", after=500).game.last_move == "r"


def test_the_stock_shows_cards_and_passes_left_and_that_it_is_spent():
    tab = laid(stock="2C 3C", redeals=1)
    assert (tab.pile("stock")["count"], tab.pile("stock")["caption"]) == (2, "2 passes left")
    assert tab.play("d", "d").pile("stock")["mark"] == "Redeal"
    assert tab.play("r").pile("stock")["caption"] == "Last pass"
    assert tab.play("d", "d").pile("stock")["caption"] == "Empty"
    assert "no passes left" in tab.tap("stock").told


def test_an_empty_foundation_shows_which_ace_it_still_takes():
    tab = laid(f1="AH", f4="AS")
    assert [tab.pile(name)["style"] for name in ("f2", "f3")] == ["ace-black", "ace-red"]
    assert tab.pile("f2")["name"] == "Foundation 2, empty, takes a black ace"
    assert laid().pile("f2")["name"] == "Foundation 2, empty, takes any ace"


def test_a_finished_run_glows_unless_sending_it_would_lose():
    tab = laid(t1=RED_KING_RUN, t2=BLACK_KING_RUN, s1=RED_KING_RUN, s2=RED_KING_RUN)
    assert ("glow" in tab.pile("t1"), tab.pile("t2")["glow"]) == (False, 13)
    assert tab.tap("t2", size=6).game.moves == ["t2-s3"]


def test_no_single_tap_breaks_a_glowing_run():
    assert laid(t1=RED_KING_RUN).tap("t1").game.moves == []
    tab = laid(t1=RED_KING_RUN, t2="2S", f1="AH", f3="AD").tap("t1")
    assert tab.view["highlights"]["selected"]["to"] == ["s1", "s2", "s3", "s4", "t2"]
    assert tab.tap("t1", again=True).game.moves == ["t1-s1"]
    assert laid(t1=RED_KING_RUN, f1="AH", f3="AD").tap("t1").game.moves == ["t1-s1"]


def test_a_third_run_of_one_colour_needs_a_second_thought():
    tab = laid(t1=RED_KING_RUN, s1=RED_KING_RUN, s2=RED_KING_RUN).tap("t1", size=13)
    assert (tab.view["dialog"]["name"], tab.game.moves) == ("losing-run", [])
    assert tab.press("Leave it in place").game.moves == []
    assert tab.drop("t1", "s4", size=13).press("Send it anyway").game.moves == ["t1-s4"]


def test_the_finish_is_offered_only_when_certain_and_is_one_undo_step():
    start = next(filter(can_finish, list(lines.played("diavolo").backwards())[::-1]))
    assert start.position.waste
    assert Tab.at_game(start.previous).view["finish"] is None
    tab = Tab.at_game(start).think()
    assert tab.game.moves == start.moves
    assert tab.press("Finish the game").view["state"] == "won"
    assert tab.send("undo").game.moves == start.moves


def test_the_finish_is_saved_at_once_and_any_input_during_it_is_safe():
    start = lines.at_the_finish()
    tab = Tab.at_game(start, reducedMotion=False).send("finish").send("tick")
    assert (tab.view["moves"], tab.view["state"]) == (start.move_count + 2, "playing")
    assert tab.reload().view["state"] == "won"
    busy = next(pile["id"] for pile in tab.view["board"]["piles"][::-1] if pile["cards"])
    assert tab.tap(busy).view["state"] == "won"
    assert tab.view["tick"] is None


@pytest.mark.parametrize("still", [True, False])
def test_a_second_press_of_finish_leaves_a_clean_win(still):
    tab = (
        Tab.at_game(lines.at_the_finish(), reducedMotion=still)
        .send("finish")
        .send("finish", after=120)
    )
    assert (tab.view["state"], tab.told, tab.reply["refused"]) == ("won", None, False)


def test_klondike_is_finished_once_no_card_is_face_down(cases):
    game = record_from_json(next(case for case in cases("faults") if case["name"] == "all-face-up"))
    assert Tab.at_game(game.previous).view["finish"] is None
    assert Tab.at_game(game).press("Finish the game").view["state"] == "won"


def test_a_stray_tap_does_not_spoil_a_win():
    assert Tab.at_game(lines.played("diavolo")).tap("f1").view["state"] == "won"


def test_two_keys_make_a_move():
    assert either_or().keys("w", "4").game.moves == ["w-t4"]
    assert either_or().keys("w", "u").game.moves == ["w-f1"]
    assert laid(t1="6S 5H 4C", t2="6C").keys("1", "1").game.moves == ["t1-t2"]
    assert laid(f2="AH", t2="2C").keys("shift+2", "2").game.moves == ["f2-t2"]
    assert laid(t1=RED_KING_RUN).keys("1", "u").game.moves == ["t1-s1"]
    assert either_or().keys("w", "escape").view["highlights"] == {}


def test_every_move_turned_card_and_undo_is_announced():
    tab = laid(t1="5C / 2H", t2="3S").drop("t1", "t2")
    move = "2 of hearts from pile 1 to pile 2 on 3 of spades"
    assert tab.reply["spoken"].startswith(f"{move}. Turned up 5 of clubs.")
    assert tab.send("undo").reply["spoken"].startswith(f"Undid {move}.")
    assert tab.tap("stock").reply["spoken"].startswith("Drew 9 of clubs.")


def test_cards_go_up_unasked_only_in_the_klondikes_and_only_when_turned_on():
    def after_a_draw(game, setting):
        tab = laid(game, t1="AH").send("set", name="autoplay", value=setting)
        return tab.play("d").game.moves

    assert after_a_draw("klondike", "on") == ["d", "t1-f1"]
    assert after_a_draw("klondike", "off") == after_a_draw("diavolo", "on") == ["d"]
    assert laid("klondike", t1="AH").play("d").game.moves == ["d"]


def test_a_card_taken_back_stays_back():
    tab = laid("klondike", f1="AH", t1="2S").send("set", name="autoplay", value="on")
    assert tab.play("f1-t1", "d").game.moves == ["f1-t1", "d"]


def test_a_tip_shows_once_when_it_applies():
    tab = Tab(query="deal=1")
    assert tab.view["notice"]["tone"] == "tip"
    assert tab.send("dismiss").told is None
    assert Tab(tab.disk, "deal=2").told is None


def test_the_tip_against_sending_every_card_up_follows_a_card_that_went_up():
    tab = laid(stock="2H 9H", f1="AD", f2="AS", t1="9C / 3S", t2="2D", t3="2S", t4="4C", t5="3H")
    assert "stay in the piles" not in (tab.play("d").told or "")
    assert "stay in the piles" in tab.play("t2-f1").told
    assert "stay in the piles" not in (tab.play("d").told or "")
    assert "stay in the piles" not in (tab.play("t3-f2").told or "")


@pytest.mark.parametrize("size", [1, 6, 13])
def test_a_glowing_run_goes_up_whichever_card_it_is_carried_by(size):
    tab = laid(t1=RED_KING_RUN)
    assert "s2" in tab.pile("t1")["to"][str(13 - size)]
    assert tab.drop("t1", "s2", size).game.moves == ["t1-s2"]
    tab = laid(t1=RED_KING_RUN, t2="2S", f1="AH", f3="AD")
    assert tab.keys("1").tap("s2").game.moves == ["t1-s2"]


def test_part_of_an_unfinished_run_does_not_go_up():
    tab = laid(t1=RED_KING_RUN.partition(" ")[2]).drop("t1", "s1", 6)
    assert (tab.game.moves, tab.reply["refused"]) == ([], True)


@pytest.mark.parametrize("game_id", ["rouge-et-noir", "spider-2"])
@pytest.mark.parametrize(("pause", "rows"), [(60, 1), (600, 2)])
def test_a_key_that_bounces_deals_one_row(game_id, pause, rows):
    tab = Tab(query=f"game={game_id}&deal=1").keys("d").send("key", key="d", after=pause)
    assert tab.game.moves == ["d"] * rows
