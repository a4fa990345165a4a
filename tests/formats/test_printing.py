"""A game prints as its table, has a short repr, and draws itself in a notebook."""

from xml.etree import ElementTree

import pytest

from diavolo import GAMES, Game
from diavolo.coach import Knowledge, hint, plan

SVG = "{http://www.w3.org/2000/svg}"


def drawn(thing, tag, attribute):
    picture = ElementTree.fromstring(thing._repr_svg_())
    return [element.get(attribute) for element in picture.findall(SVG + tag)]


def test_a_game_prints_its_table_and_has_a_short_repr():
    game = Game.deal("diavolo", 1).play("t5-f1")
    assert str(game) == str(game.position)
    assert "\nf1      AH\n" in str(game)
    assert repr(game) == "<Game of diavolo, deal 1, move 1>"
    assert repr(game.position) == "<Position of diavolo, 1 of 104 cards up>"


@pytest.mark.parametrize("game_id", GAMES)
def test_a_picture_shows_the_face_up_cards_and_no_others(game_id):
    game = Game.deal(game_id, 1)
    faces = [href for href in drawn(game, "use", "href") if href != "#card-back"]
    assert faces == [f"#card-{card}" for _, up in game.position.tableau for card in up]


def test_a_hint_and_a_plan_draw_their_arrows():
    game = Game.deal("klondike", 10).replay(["t1-f1", "t3-f2"])
    advice, planned = hint(Knowledge.of(game)), plan(game)
    assert drawn(advice, "line", "data-move") == [advice.move]
    assert drawn(planned, "line", "data-move") == list(planned.moves)
    assert drawn(advice, "use", "href") == drawn(game.position, "use", "href")
