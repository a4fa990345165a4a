"""The word or two on each lit place."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diavolo import GAMES, Pile
from diavolo.app.move_choices import moves_from_place
from diavolo.app.move_effects import effects
from diavolo.core.moves import CELL, WASTE
from support import lines
from support.tab import Tab
from support.tables import RED_KING_RUN, suit_up_to, table


def says(key, **places):
    return (
        Tab.at_position(table("diavolo", **places))
        .keys(key)
        .view["highlights"]["selected"]["effects"]
    )


@pytest.mark.parametrize(
    ("key", "places", "labels"),
    [
        ("w", {"w": "2H", "f1": "AD", "t1": "4D 3S"}, {"f1": "builds to 2", "t1": "run of 3"}),
        (
            "1",
            {"t1": "9C / AH", "t2": RED_KING_RUN[:-3], "f1": "AD", "f3": "AS"},
            {"t1": "turns a card", "t2": "finishes a run", "f4": "starts a pile"},
        ),
        (
            "w",
            {"w": "3H", "f1": "AD 2D", "t2": "4S", "t3": "9C / 2S", "t4": "4D"},
            {"f1": "4 can follow", "t2": "2 can follow"},
        ),
        (
            "1",
            {"t1": "3H", "f1": "AD 2D", "t2": "4S", "t3": "9C / 2S"},
            {"t1": "empties a pile", "f1": "builds to 3", "t2": "run of 2"},
        ),
        (
            "w",
            {"w": "KH", "f1": suit_up_to(12, "D"), **{f"t{n}": "5C" for n in range(1, 9)}},
            {"f1": "finishes a pile", "t9": "uses empty pile"},
        ),
        ("1", {"t1": "9C / 2H", "t2": "3S"}, {"t2": "turns a card"}),
        (
            "1",
            {"t1": "9C / 3S 2H", "t2": "4D", "t3": "3C"},
            {"t2": "turns a card", "t3": "run of 2"},
        ),
    ],
)
def test_each_lit_place_says_what_the_move_would_do(key, places, labels):
    assert says(key, **places) == labels


def test_a_finished_run_is_told_from_its_ace():
    told = says("1", t1=RED_KING_RUN, t2="2S", f1="AH", f3="AD")
    assert (told["s1"], told["t2"]) == ("sends a run", "run of 2")


def test_a_drag_a_tap_and_a_screen_reader_get_the_same_labels():
    tab = Tab.at_position(table("diavolo", t1="9C / 2H", f1="AD", t2="3S"))
    assert tab.pile("t1")["effects"]["1"] == tab.tap("t1").view["highlights"]["selected"]["effects"]
    assert tab.reply["spoken"].endswith(
        "foundation 1 (builds to 2) and pile 2 on 3 of spades (run of 2). "
        "Wherever it goes, it turns a card."
    )


@given(st.sampled_from(list(GAMES)), st.integers())
def test_no_label_depends_on_a_covered_card(game_id, seed):
    chance, won = random.Random(seed), lines.played(game_id)
    for move_count in chance.sample(range(won.move_count), 8):
        position = won.at(move_count).position

        def others(cards):
            return tuple(chance.choices(won.rules.pack, k=len(cards)))

        other = position._replace(
            tableau=tuple(Pile(others(down), up) for down, up in position.tableau),
            stock=others(position.stock),
            waste=others(position.waste[:-1]) + position.face_up(WASTE)[-1:],
        )
        for place in position.places():
            if moves := moves_from_place(position, place, None):
                told = effects(position, moves)
                assert told == effects(other, moves)
                unlabelled = {move.target for move in moves} - set(told)
                cells = [move.target for move in moves if move.target.kind == CELL]
                assert unlabelled == set(cells[1:])
