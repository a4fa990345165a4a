import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diavolo import Game
from diavolo.core.auto_finish import can_finish, finishing_moves
from diavolo.core.endgame import finish_is_certain
from support import lines
from support.games import NON_SPIDER_GAMES
from support.small_variants import small_ending, variants
from support.tables import BLACK_KING_RUN, RED_KING_RUN, suit_up_to, table


def open_points(game_id):
    """The points of a win at which no card is face down."""
    points = lines.played(game_id).previous.backwards()
    return [game for game in points if not any(pile.down for pile in game.position.tableau)]


def mixed(game, seed):
    """The same table, over a stock and waste in another order."""
    position = game.position
    talon = [*position.stock, *position.waste]
    random.Random(seed).shuffle(talon)
    cut = random.Random(seed).randint(0, len(talon)) if position.waste else len(talon)
    return Game(position._replace(stock=tuple(talon[:cut]), waste=tuple(talon[cut:])))


@pytest.mark.parametrize("game_id", NON_SPIDER_GAMES)
def test_the_finish_comes_before_the_last_card_is_placed_and_wins(game_id):
    points = open_points(game_id)
    for game in points:
        line = finishing_moves(game)
        assert (line is not None) == can_finish(game) >= finish_is_certain(game.position)
        assert line is None or game.replay(line).won
    assert sum(can_finish(game) and not finish_is_certain(game.position) for game in points) >= 5


@pytest.mark.parametrize("game_id", ["klondike", "double-klondike"])
@given(seed=st.integers())
def test_drawing_one_without_limit_wins_whatever_the_order(game_id, seed):
    game = mixed(open_points(game_id)[-1], seed)
    assert game.replay(finishing_moves(game)).won


@given(variants(), st.integers(0, 10**6))
def test_under_any_rules_a_finish_on_offer_wins(rules, seed):
    game = Game(small_ending(rules, seed))
    assert can_finish(game) == (finishing_moves(game) is not None)
    assert not can_finish(game) or game.replay(finishing_moves(game)).won


CLUBS_LEFT = {"f1": suit_up_to(13, "H"), "f2": suit_up_to(13, "D"), "f3": suit_up_to(13, "S")}
RUNS = dict(zip(("s1", "s2", "s3", "s4"), (RED_KING_RUN, BLACK_KING_RUN) * 2, strict=True))


def test_a_face_down_card_rules_it_out():
    assert can_finish(
        Game(table("klondike", **CLUBS_LEFT, f4=suit_up_to(11, "C"), t1="KC", t2="QC"))
    )
    assert not can_finish(
        Game(table("klondike", **CLUBS_LEFT, f4=suit_up_to(11, "C"), t1="KC / QC"))
    )


@pytest.mark.parametrize(("game_id", "rest"), [("klondike-3", {}), ("diavolo", RUNS)])
def test_the_order_of_the_stock_counts_only_once_it_has_been_seen(game_id, rest):
    places = {
        "f1": suit_up_to(13, "H"),
        "f2": suit_up_to(13, "S"),
        "f3": suit_up_to(13, "D"),
        **rest,
    }
    unseen = Game(table(game_id, **places, f4=suit_up_to(11, "C"), stock="QC KC"))
    through = unseen.replay("dd" if unseen.rules.draw == 1 else "d")
    assert not can_finish(unseen)
    assert can_finish(through)
    assert through.play("r").position.stock == unseen.position.stock
    assert can_finish(through.play("r"))


def test_a_waste_that_blocks_itself_is_no_finish():
    places = {
        "f1": suit_up_to(13, "H"),
        "f2": suit_up_to(13, "S"),
        "f3": suit_up_to(13, "D"),
        "t1": "KC",
    }
    places |= {"f4": suit_up_to(9, "C"), "w": "TC JC QC"}
    assert not can_finish(Game(table("diavolo", **places, **RUNS, redeals=0)))
    assert can_finish(Game(table("diavolo", **places, **RUNS, redeals=2)))
    assert not can_finish(Game(table("klondike-3", **places)))
    assert can_finish(Game(table("klondike", **places)))
