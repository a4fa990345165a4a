import random
from collections import Counter

import pytest

from diavolo import Game, Pile
from diavolo.core.endgame import too_many_runs
from diavolo.generators import run_to_end
from diavolo.solver import dead_end
from support.games import NON_SPIDER_GAMES
from support.marks import slow
from support.small_tables import (
    TooManyPositions,
    face_down_count,
    greedy_game_positions,
    reachable,
    small_position,
)
from support.tables import RED_KING_RUN, suit_up_to, table


def is_dead(position, stock_known=True):
    return run_to_end(dead_end(position, stock_known))


def can_go_on(position, limit):
    hidden = face_down_count(position)
    return any(
        each.won or (face_down_count(each) < hidden and not too_many_runs(each))
        for each in reachable(position, limit, lambda each: not too_many_runs(each))
    )


def samples(game, count):
    for number in range(1, count + 1):
        yield list(greedy_game_positions(game, number))[-1]
    for seed in range(15 * count):
        yield small_position(game, seed)


@pytest.mark.parametrize("count", [5, slow(100)])
@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_a_dead_end_is_found_exactly_where_brute_force_finds_one(game, count):
    tally = Counter()
    for position in samples(game, count):
        try:
            alive = can_go_on(position, 400)
        except TooManyPositions:
            continue
        assert is_dead(position) != alive
        tally[alive] += 1
    assert min(tally[True], tally[False]) > count


@pytest.mark.parametrize("stock_known", [True, False])
@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_hidden_cards_change_neither_the_answer_nor_the_work(game, stock_known):
    rng = random.Random(1)
    for position in samples(game, 2):
        hidden = [card for down, _ in position.tableau for card in down]
        hidden += () if stock_known else position.stock
        rng.shuffle(hidden)
        piles = [Pile(tuple(hidden.pop() for _ in down), up) for down, up in position.tableau]
        other = position._replace(tableau=tuple(piles), stock=tuple(hidden) or position.stock)
        assert is_dead(other, stock_known) == is_dead(position, stock_known)
        work = [len(list(dead_end(each, stock_known))) for each in (position, other)]
        assert work[0] == work[1]


BLOCKED = {f"t{number}": "2C / 4C" for number in range(4, 10)}


@pytest.mark.parametrize("game", ["diavolo", "double-klondike"])
def test_a_card_taken_back_is_a_way_on(game):
    piles = {"t1": "2C / 7S", "t2": "2C / 5C", "t3": "2C / 9S", **BLOCKED}
    assert not is_dead(table(game, f1=suit_up_to(6, "H"), **piles))
    assert is_dead(table(game, f1=suit_up_to(4, "H"), **piles))


@pytest.mark.parametrize("game", ["diavolo", "double-klondike", "rouge-et-noir"])
def test_splitting_a_run_is_a_way_on(game):
    piles = {"t1": "2C / 7H 6S", "t3": "2C / 9H", "f1": suit_up_to(6, "H"), **BLOCKED}
    assert not is_dead(table(game, t2="2C / 7D", **piles))
    piles["f1"] = ""
    assert is_dead(table(game, t2="2C / 7D", **piles))


@pytest.mark.parametrize("game", ["diavolo", "double-klondike", "klondike", "klondike-3"])
def test_a_stock_not_yet_seen_may_hold_anything(game):
    position = table(game, t1="2C / 5H", stock="9S")
    assert is_dead(position, stock_known=True)
    assert not is_dead(position, stock_known=False)


def test_a_third_run_of_one_colour_is_a_dead_end_whatever_is_hidden():
    runs = dict.fromkeys(["s1", "s2", "s3"], RED_KING_RUN)
    assert is_dead(table("diavolo", t1="2C / AH", stock="9S", **runs), stock_known=False)


@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_a_live_game_is_seen_to_be_live_at_once(game):
    positions = list(greedy_game_positions(game, 1))[:100]
    work = sorted(len(list(dead_end(position, True))) for position in positions)
    assert work[len(work) // 2] < 30
    assert not is_dead(Game.deal(game, 1).position, stock_known=False)


@pytest.mark.parametrize("seed", [207, 930, 1333, 2834, 11625])
def test_with_a_draw_of_three_no_card_of_the_talon_is_forced_or_held_back(seed):
    position = small_position("klondike-3", seed)
    assert can_go_on(position, 20_000)
    assert not is_dead(position)
