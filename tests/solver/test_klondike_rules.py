"""Each rule by which the one-deck search leaves moves out, against brute force through `core`."""

import random

import pytest

from diavolo.core import Game
from diavolo.core.cards import DECK
from diavolo.core.moves import DRAW, REDEAL
from diavolo.generators import run_to_end
from diavolo.search_tools.card_numbers import CARD_NUMBERS_PER_RANK
from diavolo.solver.klondike import find_win, layout_search
from diavolo.solver.klondike.card_masks import (
    ALL_CARDS,
    BIT_OF_CARD,
    CARD_OF_BIT,
    mask_of,
    next_for_foundations,
)
from diavolo.solver.klondike.deadlocks import is_deadlocked
from diavolo.solver.klondike.layout import LayoutGraph, uncovered_kinds
from support.marks import slow
from support.small_klondikes import after_random_moves, can_win, small_position

both_games = pytest.mark.parametrize("game", ["klondike", "klondike-3"])


# Rare positions, won only by fetching a twin to uncover a card, or with the second choice of
# parent.
RARE_SEEDS = [1820, 2209]


@pytest.fixture(params=[range(300), slow(range(5000))])
def positions(request, game):
    return [small_position(game, seed) for seed in [*request.param, *RARE_SEEDS]]


def talon_size(position):
    return len(position.stock + position.waste)


def real_graph(position):
    return LayoutGraph(position, 0 if position.rules.draw == 1 else talon_size(position))


def verdict_of(graph):
    return run_to_end(layout_search.search_layouts(graph, max_layouts=10**6))[0]


def assert_all_lost(claimed, at_least):
    outcomes = [can_win(position) for position in claimed]
    assert [position for position, won in zip(claimed, outcomes, strict=True) if won] == []
    assert outcomes.count(False) >= at_least


def mid_games(game, count):
    for number in range(1, count + 1):
        yield after_random_moves(
            Game.deal(game, number).position, 4 * number, random.Random(number)
        )


def test_four_bits_up_lie_the_cards_that_a_card_builds_on():
    assert mask_of(DECK) == ALL_CARDS == 2**52 - 1
    for card in DECK:
        pair = 3 << ((BIT_OF_CARD[card] << CARD_NUMBERS_PER_RANK).bit_length() - 1) // 2 * 2
        assert pair & ALL_CARDS == mask_of(below for below in DECK if card.builds_on(below))


@both_games
def test_counting_tells_which_parents_spaces_and_foundations_are_free(game, positions):
    for position in [*positions, *mid_games(game, 30)]:
        graph = real_graph(position)
        face_up, bases, _, sent_up = graph.start
        tops = {(up[-1].rank, up[-1].red) for _, up in position.tableau if up}
        assert uncovered_kinds(face_up, bases) == mask_of(
            c for c in DECK if (c.rank, c.red) in tops
        )
        assert graph.space_count(face_up, bases) == sum(not up for _, up in position.tableau)
        taken = {c for c in DECK for slot in range(4) if position.foundation_takes(slot, c)}
        assert next_for_foundations(sent_up) == mask_of(taken) & ~sent_up


def drawable(position):
    tops = set()
    for _ in range(2 * talon_size(position) + 2 if talon_size(position) else 0):
        tops.update(position.waste[-1:])
        position = position.play(DRAW if position.stock else REDEAL)
    return mask_of(tops)


@both_games
def test_reach_is_what_drawing_shows_before_and_after_a_card_is_taken(game):
    for position in [*mid_games(game, 40), *(small_position(game, seed) for seed in range(100))]:
        graph = LayoutGraph(position, talon_size(position))
        assert graph.start_reachable == drawable(position)
        if position.waste:
            after = position._replace(waste=position.waste[:-1])
            talon = mask_of(after.stock + after.waste)
            assert graph.reachable_after_taking(talon, BIT_OF_CARD[position.waste[-1]]) == drawable(
                after
            )


def after_sending_up(position, card):
    """Draw round to the card, or shift one run off it, and play it."""
    slot = next(slot for slot in range(4) if position.foundation_takes(slot, card))
    while card in position.stock + position.waste[:-1]:
        position = position.play(DRAW if position.stock else REDEAL)
    shifts = [move for move in position.legal_moves() if move.source.kind == move.target.kind]
    for before in [position, *map(position.play, shifts)]:
        for move in before.legal_moves():
            if move.target == ("f", slot) and before.moved_cards(move) == (card,):
                return before.play(move)
    raise AssertionError(f"{card} can't go up")


@both_games
def test_sending_up_harmless_cards_never_spoils_a_win(positions):
    lost_after = []
    for position in positions:
        graph, sent, after = real_graph(position), [], position
        graph.send_up_harmless_cards(graph.start, sent)
        for card in sent:
            after = after_sending_up(after, CARD_OF_BIT[card])
        if sent and verdict_of(real_graph(after)) == "lost":
            lost_after.append(position)
    assert_all_lost(lost_after, at_least=20)


@both_games
def test_the_successors_alone_miss_no_win(positions, monkeypatch):
    monkeypatch.setattr(layout_search, "is_deadlocked", lambda graph, layout: False)
    assert_all_lost([p for p in positions if verdict_of(real_graph(p)) == "lost"], at_least=100)


@both_games
def test_a_deadlock_is_lost(positions):
    graphs = {position: real_graph(position) for position in positions}
    assert_all_lost([p for p, graph in graphs.items() if is_deadlocked(graph, graph.start)], 60)


@both_games
def test_a_search_that_looks_for_deadlocks_everywhere_misses_no_win(positions, monkeypatch):
    monkeypatch.setattr(layout_search, "_VISITS_BEFORE_DEADLOCK_TEST", 0)
    assert_all_lost([p for p in positions if verdict_of(real_graph(p)) == "lost"], at_least=100)


@pytest.mark.parametrize("game", ["klondike-3"])
def test_a_loss_with_part_of_the_talon_in_order_is_a_loss(positions):
    claimed = [
        position
        for position in positions
        if any(
            verdict_of(LayoutGraph(position, kept)) == "lost"
            for kept in range(talon_size(position))
        )
    ]
    assert_all_lost(claimed, at_least=80)


@both_games
def test_every_small_position_is_decided_and_every_line_wins(positions):
    solutions = {position: run_to_end(find_win(position)) for position in positions}
    taken_back = 0
    for position, (verdict, moves, _) in solutions.items():
        assert verdict != "unknown"
        assert Game(position).replay(moves).won == (verdict == "winnable")
        taken_back += any(move.source.kind == "f" for move in moves)
    assert taken_back >= 5
    assert_all_lost([p for p, found in solutions.items() if found.verdict == "lost"], 100)
