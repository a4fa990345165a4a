"""Free cells, the ways of carrying cards, and cards that are dealt face up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diavolo import GAMES, Game
from diavolo.core.auto_finish import can_finish, finishing_moves
from diavolo.core.endgame import certain_finish
from diavolo.core.records import position_to_json
from diavolo.core.scoring import score
from support import plain_rules
from support.owners_rules import after_random_play, open_ending, owners_rules
from support.tables import suit_up_to, table

seeds = st.integers(0, 10**6)
NO_SPACE = {f"t{number}": "KS" for number in range(3, 9)}
RUN = {"t1": "2D 9S 8H 7C 6D", "t2": "TH"}


@pytest.mark.parametrize(
    ("game", "places", "move", "carried"),
    [
        ("freecell", RUN | NO_SPACE | {"c1": "AS"}, "t1-t2", 4),
        ("freecell", RUN | NO_SPACE | {"c1": "AS", "c2": "AS", "c3": "AS", "t8": ""}, "t1-t2", 4),
        ("freecell", RUN | NO_SPACE | {"c1": "AS", "c2": "AS", "c3": "AS", "t8": ""}, "t1-t8", 2),
        ("freecell", RUN, "t1-c3", 1),
        ("freecell", {"c2": "AS"}, "c2-f1", 1),
        ("freecell", {"c2": "5S"}, "c2-t1", 1),
        ("forty-thieves", {"t1": "8H 7H", "t2": "9H"}, "t1-t2", 2),
        ("yukon", {"t1": "2C / 7H KS 3D", "t2": "8S"}, "t1-t2", 3),
        ("yukon", {"t1": "7H KS 7D", "t2": "8S"}, "t1-t2:1", 1),
    ],
)
def test_a_move_carries_as_many_cards_as_the_policies_allow(game, places, move, carried):
    before = table(game, **places)
    (legal,) = (each for each in before.legal_moves() if each == move)
    assert len(before.moved_cards(legal)) == carried
    assert before.play(move).face_up(legal.target)[-carried:] == before.moved_cards(legal)


@given(owners_rules(), seeds)
def test_a_plain_statement_of_the_rules_agrees_under_any_policies(rules, seed):
    plain = {name: getattr(rules, name) for name in plain_rules.KLONDIKE}
    for start in (after_random_play(rules, seed, 40).position, open_ending(rules, seed)):
        before, moves = position_to_json(start), start.legal_moves()
        assert sorted(moves) == sorted(plain_rules.moves(before, plain))
        for move in moves[seed % 7 :: 7]:
            assert position_to_json(start.play(move)) == plain_rules.play(before, move, plain)


@given(owners_rules(), seeds)
def test_under_any_policies_a_finish_on_offer_wins(rules, seed):
    for game in (Game(open_ending(rules, seed + nth)) for nth in range(5)):
        line, certain = finishing_moves(game), certain_finish(game.position)
        assert can_finish(game) == (line is not None) >= (certain is not None)
        assert line is None or game.replay(line).won
        assert certain is None or game.replay(certain).won


def clubs_left(game, height, **places):
    others = [suit_up_to(13, suit) for suit in ("HDS" + "HDSC")[: GAMES[game].foundations - 1]]
    goals = {f"f{n}": cards for n, cards in enumerate([suit_up_to(height, "C"), *others], 1)}
    return Game(table(game, **goals, **places))


@pytest.mark.parametrize(
    ("game", "finishes"),
    [
        (clubs_left("freecell", 10, t1="KC JC", c3="QC"), True),
        (clubs_left("forty-thieves", 10, t1="KC QC", w="JC"), True),
        (clubs_left("forty-thieves", 10, t1="KC QC", stock="JC"), False),
        (clubs_left("yukon", 10, t1="KC JC", t2="QC"), True),
        # Both cards can be picked up, but that doesn't put them in order.
        (clubs_left("yukon", 10, t1="KC JC QC"), False),
        (clubs_left("vegas", 10, t1="KC", stock="QC JC"), False),
    ],
)
def test_the_finish_is_offered_only_when_it_is_sure(game, finishes):
    assert can_finish(game) == finishes
    assert not finishes or game.replay(finishing_moves(game)).won


def test_each_card_on_a_foundation_pays_five_dollars():
    assert score(Game.deal("vegas", 1)) == -52
    assert score(Game(table("vegas-3", f1="AH 2H", f2="AS"))) == -37
