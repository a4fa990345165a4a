"""Taps, keys, refusals and words on tables with free cells, no stock or other ways of carrying."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diavolo import GAMES, Game
from diavolo.app.input.keys import KEY_BY_PLACE
from diavolo.core.rules import knowing_games
from support.owners_rules import after_random_play, owners_rules
from support.tab import Tab
from support.tables import suit_up_to, table

KINGS = {f"t{number}": "KS" for number in range(3, 9)}
RUN = {"t1": "2D 9S 8H 7C 6D", "t2": "TH"}
FULL_CELLS = {f"c{number}": "KD" for number in range(1, 5)}


def laid(game, **places):
    tab = Tab.at_position(table(game, **places))
    return tab.send("set", name="autoplay", value="off").send("set", name="tips", value="off")


@pytest.mark.parametrize(
    ("places", "pile", "size", "move"),
    [
        ({"t1": "9S 2H", "t2": "3S", "f2": "AH"}, "t1", 1, "t1-f2"),
        ({"t1": "9S 2H", "t4": "3S"}, "t1", 1, "t1-t4"),
        (KINGS | {"t1": "9S 2H"}, "t1", 1, "t1-t2"),
        (KINGS | {"t1": "KS", "t2": "9S 2H", "c1": "QD"}, "t2", 1, "t2-c2"),
        ({"t1": "2H"}, "t1", 1, "t1-c1"),
        ({"c3": "2H", "t5": "3S"}, "c3", 1, "c3-t5"),
        (KINGS | RUN, "t1", 4, "t1-t2"),
    ],
)
def test_a_tap_finds_the_natural_place_and_a_free_cell_last(places, pile, size, move):
    assert laid("freecell", **places).tap(pile, size).game.moves == [move]


@pytest.mark.parametrize(
    "gesture",
    [
        lambda tab: tab.tap("t1", 4),
        lambda tab: tab.drop("t1", "t2", 4),
        lambda tab: tab.drop("t1", "", 4),
        lambda tab: tab.keys("1", "2"),
    ],
)
def test_a_refusal_says_how_many_cards_could_move(gesture):
    tab = gesture(laid("freecell", **KINGS, **RUN, c1="KD", c2="KD"))
    assert tab.told == (
        "You need more free cells or empty piles to move 4 cards. Only 3 cards can move there now."
    )
    assert tab.pile("t1")["limited"] and not tab.game.moves


def test_without_free_cells_a_refusal_speaks_only_of_empty_piles():
    tab = laid("forty-thieves", **KINGS, t1="8H 7H", t2="9H", t9="KS", t10="KS").keys("1")
    assert tab.told == "You need more empty piles to move 2 cards. Only 1 card can move there now."


def test_a_card_with_nowhere_to_go_blames_the_full_cells():
    tab = laid("freecell", **KINGS, **RUN, **FULL_CELLS).tap("t1")
    assert tab.told == "The free cells are full, and a 6 of diamonds needs a black 7 to lie on."
    assert laid("freecell").tap("c2").told == "A free cell takes any one card."


def test_keys_reach_the_free_cells_only_in_a_game_that_has_them():
    tab = laid("freecell", **RUN).keys("1", "shift+b", "shift+b", "5")
    assert tab.game.moves == ["t1-c2", "c2-t5"]
    assert {"shift+d", "shift+e"} & set(tab.view["keys"].split()) == {"shift+d"}
    assert "shift+a" not in Tab().view["keys"].split()
    assert tab.keys("d").told == "This game has no stock."


def test_free_cells_are_spoken_of_once_each():
    tab = laid("freecell", **KINGS, **RUN, c1="5S").keys("2")
    assert tab.reply["spoken"] == (
        "Holding 10 of hearts. It can go to free cell 2 (empties a pile)."
    )
    assert tab.pile("c2")["name"] == "Free cell 2, empty"
    assert tab.keys("escape").tap("c1").reply["spoken"] == (
        "5 of spades from free cell 1 to pile 1 on 6 of diamonds. Free cell 1 is empty."
    )


def test_cards_out_of_order_move_together_and_are_never_called_a_run():
    thirteen = "7H " + suit_up_to(12, "C")
    tab = laid("yukon", t1=f"KD {thirteen}", t2="8S")
    assert (tab.pile("t1")["movable"], tab.pile("t1")["inOrder"]) == (14, 1)
    assert tab.pile("t1")["effects"]["1"] == {"t2": "moves 13 cards"}
    assert tab.tap("t1", 13).reply["spoken"].startswith("7 of hearts and 12 more cards from")


def test_a_tap_chooses_between_two_cards_of_a_pile_that_fit():
    places = {"t1": "7H KS 7D", "t2": "8S"}
    assert laid("yukon", **places).tap("t1").game.moves == ["t1-t2:1"]
    assert laid("yukon", **places).tap("t1", 3).game.moves == ["t1-t2"]


@pytest.mark.parametrize(
    ("game_id", "words"),
    [
        ("freecell", "Each free cell holds one card"),
        ("forty-thieves", "Cards move one at a time"),
        ("yukon", "Any face-up card can move"),
        ("vegas", "pretend dollar"),
    ],
)
def test_a_tip_explains_what_sets_the_game_apart(game_id, words):
    tab = Tab(query=f"game={game_id}&deal=1")
    assert words in tab.play(tab.game.position.legal_moves()[0]).told


def test_only_a_table_that_hides_cards_has_a_button_for_the_seen_ones():
    for game_id, aids in [("freecell", []), ("yukon", ["counter"]), ("forty-thieves", ["seen"])]:
        tab = Tab(query=f"game={game_id}&deal=1")
        tab.play(tab.game.position.legal_moves()[0])
        assert [aid["name"] for aid in tab.view["aids"]] == aids


def test_the_counter_finds_the_cards_in_the_free_cells():
    tab = Tab(query="game=freecell&deal=1").play("t1-c1", "t2-c2").dialog("counter")
    for suit in tab.blocks("table"):
        assert suit["head"] == ["Rank", "Up", "Table", "Not seen"]
        assert {tuple(row[1:]) for row in suit["rows"]} == {(0, 1, 0)}


@pytest.mark.parametrize("cut", ["c", "c1-", "t2-c", "t2-t5:"])
def test_a_link_that_is_cut_short_plays_its_whole_moves(cut):
    tab = Tab(query="game=freecell&deal=1", fragment=f"moves=t1-c1,{cut}")
    assert tab.game.moves == ["t1-c1"]
    assert "The end of the link is missing" in tab.told


def test_the_chooser_has_the_main_game_first_and_describes_an_owners_game():
    bakers = GAMES["freecell"]._replace(id="bakers", title="Baker's <Game>", builds="suit")
    with knowing_games([bakers]):
        tab = Tab(games=[*GAMES, "bakers"]).dialog("games")
    main, klondike, spider, others, _ = tab.view["dialog"]["blocks"]
    assert [item["label"] for item in main["items"]] == ["Diavolo"]
    assert (klondike["label"], spider["label"]) == ("Klondike", "Spider")
    assert "Vegas, draw one" in [item["label"] for item in klondike["items"]]
    assert [others["items"][-1][key] for key in ("label", "detail")] == [
        "Baker's <Game>",
        "1 deck, 8 piles, 4 free cells and no stock.",
    ]


@settings(max_examples=25)
@given(owners_rules(), st.integers(0, 10**6))
def test_under_any_rules_every_legal_move_can_be_dragged_and_every_input_is_answered(rules, seed):
    with knowing_games([rules]):
        start, rng = after_random_play(rules, seed, 30).position, random.Random(seed)
        tab = Tab.at_position(start).send("set", name="autoplay", value="off")
        for _ in range(8):
            before = tab.game
            if moves := before.position.legal_moves():
                move = rng.choice(moves)
                assert tab.play(move).view["dialog"] or tab.game.last_move == move
            place = rng.choice(start.places())
            size = rng.randint(1, max(1, len(tab.pile(str(place))["cards"])))
            keys = [KEY_BY_PLACE.get(each, "u") for each in (place, rng.choice(start.places()))]
            tab.send("dialog").tap(str(place), size).keys("escape", *keys, "escape", "t")
        for name in ("games", "keys", "waste", "counter", "share"):
            assert tab.dialog(name).view["dialog"]["blocks"]
        assert Game(start).replay(tab.game.moves).position == tab.game.position
