"""Check the helpers that the solver, the coach and autoplay share against the rules themselves."""

from itertools import product

import pytest

from diavolo import GAMES
from diavolo.core.cards import DECK
from diavolo.core.move_lookup import (
    draw_or_redeal,
    foundation_for,
    move_to_foundation,
    move_to_sequence,
    piles_accepting,
)
from diavolo.core.moves import FOUNDATION, TABLEAU
from diavolo.core.talon import draws_to_reach, reachable_indexes, talon_of
from diavolo.search_tools.card_numbers import (
    CARD_NUMBERS_PER_RANK,
    card_number,
    card_number_with_twins_adjacent,
    kind_number,
)
from support.games import NON_SPIDER_GAMES
from support.small_tables import greedy_game_positions
from support.tables import BLACK_KING_RUN, RED_KING_RUN, table


def test_each_numbering_keeps_its_promise():
    for number in (
        card_number,
        card_number_with_twins_adjacent,
        lambda card: card_number(card, "DCHS"),
    ):
        assert sorted(map(number, DECK)) == list(range(52))
    for card, other in product(DECK, DECK):
        follows = card.rank == other.rank + 1
        assert (card_number(card) - CARD_NUMBERS_PER_RANK == card_number(other)) == (
            follows and card.suit == other.suit
        )
        assert ((kind_number(card) ^ 1) - 2 == kind_number(other)) == (
            follows and card.red == other.red
        )
        assert (kind_number(card) + 2 == kind_number(other)) == card.builds_on(other)
        assert card_number_with_twins_adjacent(card) // 2 == kind_number(card)


@pytest.mark.parametrize("draw", [1, 2, 3, 4])
def test_the_reach_is_what_drawing_shows(draw):
    bare = table("klondike")._replace(rules=GAMES["klondike"]._replace(draw=draw))
    for size in range(11):
        for waste in range(size + 1):
            position = bare._replace(waste=DECK[:waste], stock=DECK[waste:size][::-1])
            tops = [waste - 1]
            for _ in range(2 * size + 2 if size else 0):
                assert talon_of(position) == DECK[:size]
                position = position.play(draw_or_redeal(position))
                tops.append(len(position.waste) - 1)
            assert sorted(reachable_indexes(size, waste, draw)) == sorted(set(tops) - {-1})
            this_pass = tops[1 : tops.index(-1, 1)] if size else []
            for spot in range(size):
                draws = this_pass.index(spot) + 1 if spot in this_pass else None
                assert draws_to_reach(spot, size, waste, draw) == draws


@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_the_places_for_a_card_are_those_of_its_legal_moves(game):
    for position in list(greedy_game_positions(game, 1))[:80]:
        for source in position.places():
            if source.kind != FOUNDATION and (cards := position.movable(source)):
                moves = position.moves_from(source)
                ups = [move for move in moves if move.target.kind == FOUNDATION]
                assert foundation_for(position, cards[-1]) == (ups[0].target if ups else None)
                assert not ups or move_to_foundation(position, source) == ups[0]
                downs = [move for move in moves if move.target.kind == TABLEAU]
                whole = [move.target.slot for move in downs if position.moved_cards(move) == cards]
                assert piles_accepting(position, cards[0]) == whole


def test_a_run_goes_to_the_first_free_place():
    position = table("diavolo", t1=RED_KING_RUN, s1=BLACK_KING_RUN)
    assert move_to_sequence(position, position.legal_moves()[0].source) == "t1-s2"
