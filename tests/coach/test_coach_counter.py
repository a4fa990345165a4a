import pytest

from coached_games import after_random_moves
from diavolo.coach import Count, Knowledge, count_cards
from diavolo.core import Game
from support.games import NON_SPIDER_GAMES
from support.tables import RED_KING_RUN, table


def count_of(game, rank, red):
    return next(count for count in count_cards(Knowledge.of(game)) if count[:2] == (rank, red))


def test_each_copy_is_counted_where_it_lies():
    position = table("diavolo", f1="AH", s1=RED_KING_RUN, t1="AS / AD", w="AC", stock="AH AS")
    assert count_of(Game(position), 1, True) == Count(1, True, 1, 1, 1, 0, 1)
    assert count_of(Game(position), 1, False) == Count(1, False, 0, 0, 0, 1, 3)


def test_the_stock_counts_as_seen_only_once_it_has_been_through():
    game = Game(table("klondike", stock="5H", w="5D"))
    assert count_of(game, 5, True) == Count(5, True, 0, 0, 0, 1, 1)
    assert count_of(game.replay(["d", "r"]), 5, True) == Count(5, True, 0, 0, 0, 2, 0)


@pytest.mark.parametrize("game_id", NON_SPIDER_GAMES)
@pytest.mark.parametrize("length", [0, 40, 300])
def test_the_unseen_cards_are_the_hidden_ones(game_id, length):
    game = after_random_moves(game_id, 7, length)
    hidden = [card for pile in game.position.tableau for card in pile.down]
    hidden += [] if game.redealt else game.position.stock
    kinds = [(card.rank, card.red) for card in hidden]
    counts = count_cards(Knowledge.of(game))
    assert len(counts) == 26
    assert [count.unseen for count in counts] == [kinds.count(count[:2]) for count in counts]
