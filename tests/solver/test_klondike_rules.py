"""Each rule by which the one-deck search leaves moves out, against brute force through `core`."""

import random

import pytest

from diavolo.core import Game
from diavolo.core.cards import DECK
from diavolo.core.moves import DRAW, REDEAL
from diavolo.core.numbering import RANK
from diavolo.solver.klondike import exploring
from diavolo.solver.klondike.deadlocks import deadlocked
from diavolo.solver.klondike.deciding import search
from diavolo.solver.klondike.layout import Deal, uncovered
from diavolo.solver.klondike.masks import BIT, CARD, PACK, mask, wanted
from support.marks import slow
from support.small_klondikes import can_win, small_position, wander

both_games = pytest.mark.parametrize("game", ["klondike", "klondike-3"])


# Rare positions, won only by fetching a twin to uncover a card, or with the second choice of seat.
RARE_SEEDS = [1820, 2209]


@pytest.fixture(params=[range(300), slow(range(5000))])
def positions(request, game):
    return [small_position(game, seed) for seed in [*request.param, *RARE_SEEDS]]


def finish(slices):
    while True:
        try:
            next(slices)
        except StopIteration as end:
            return end.value


def talon_size(position):
    return len(position.stock + position.waste)


def true_deal(position):
    return Deal(position, 0 if position.rules.draw == 1 else talon_size(position))


def explored(deal):
    return finish(exploring.explore(deal, room=10**6))[0]


def assert_all_lost(claimed, at_least):
    fates = [can_win(position) for position in claimed]
    assert [position for position, won in zip(claimed, fates, strict=True) if won] == []
    assert fates.count(False) >= at_least


def mid_games(game, count):
    for number in range(1, count + 1):
        yield wander(Game.deal(game, number).position, 4 * number, random.Random(number))


def test_four_bits_up_lie_the_cards_that_a_card_builds_on():
    assert mask(DECK) == PACK == 2**52 - 1
    for card in DECK:
        pair = 3 << ((BIT[card] << RANK).bit_length() - 1) // 2 * 2
        assert pair & PACK == mask(below for below in DECK if card.builds_on(below))


@both_games
def test_counting_tells_which_seats_spaces_and_foundations_are_free(game, positions):
    for position in [*positions, *mid_games(game, 30)]:
        deal = true_deal(position)
        shown, bases, _, home = deal.start
        tops = {(up[-1].rank, up[-1].red) for _, up in position.tableau if up}
        assert uncovered(shown, bases) == mask(c for c in DECK if (c.rank, c.red) in tops)
        assert deal.spaces(shown, bases) == sum(not up for _, up in position.tableau)
        taken = {c for c in DECK for slot in range(4) if position.foundation_takes(slot, c)}
        assert wanted(home) == mask(taken) & ~home


def drawable(position):
    tops = set()
    for _ in range(2 * talon_size(position) + 2 if talon_size(position) else 0):
        tops.update(position.waste[-1:])
        position = position.play(DRAW if position.stock else REDEAL)
    return mask(tops)


@both_games
def test_reach_is_what_drawing_shows_before_and_after_a_card_is_taken(game):
    for position in [*mid_games(game, 40), *(small_position(game, seed) for seed in range(100))]:
        deal = Deal(position, talon_size(position))
        assert deal.start_reach == drawable(position)
        if position.waste:
            after = position._replace(waste=position.waste[:-1])
            talon = mask(after.stock + after.waste)
            assert deal.reach(talon, BIT[position.waste[-1]]) == drawable(after)


def sent_up(position, card):
    """Draw round to the card, or shift one run off it, and play it."""
    slot = next(slot for slot in range(4) if position.foundation_takes(slot, card))
    while card in position.stock + position.waste[:-1]:
        position = position.play(DRAW if position.stock else REDEAL)
    shifts = [move for move in position.legal_moves() if move.source.kind == move.target.kind]
    for before in [position, *map(position.play, shifts)]:
        for move in before.legal_moves():
            if move.target == ("f", slot) and before.moving(move) == (card,):
                return before.play(move)
    raise AssertionError(f"{card} can't go up")


@both_games
def test_settling_never_spoils_a_win(positions):
    lost_after = []
    for position in positions:
        deal, sent, after = true_deal(position), [], position
        deal.settle(deal.start, sent)
        for card in sent:
            after = sent_up(after, CARD[card])
        if sent and explored(true_deal(after)) == "lost":
            lost_after.append(position)
    assert_all_lost(lost_after, at_least=20)


@both_games
def test_the_advances_alone_miss_no_win(positions, monkeypatch):
    monkeypatch.setattr(exploring, "deadlocked", lambda deal, layout: False)
    assert_all_lost([p for p in positions if explored(true_deal(p)) == "lost"], at_least=100)


@both_games
def test_a_deadlock_is_lost(positions):
    deals = {position: true_deal(position) for position in positions}
    assert_all_lost([p for p, deal in deals.items() if deadlocked(deal, deal.start)], 60)


@both_games
def test_a_search_that_looks_for_deadlocks_everywhere_misses_no_win(positions, monkeypatch):
    monkeypatch.setattr(exploring, "_TRUSTED_VISITS", 0)
    assert_all_lost([p for p in positions if explored(true_deal(p)) == "lost"], at_least=100)


@pytest.mark.parametrize("game", ["klondike-3"])
def test_a_loss_with_part_of_the_talon_in_order_is_a_loss(positions):
    claimed = [
        position
        for position in positions
        if any(explored(Deal(position, kept)) == "lost" for kept in range(talon_size(position)))
    ]
    assert_all_lost(claimed, at_least=80)


@both_games
def test_every_small_position_is_decided_and_every_line_wins(positions):
    solutions = {position: finish(search(position)) for position in positions}
    taken_back = 0
    for position, (verdict, moves) in solutions.items():
        assert verdict != "unknown"
        assert Game(position).replay(moves).won == (verdict == "winnable")
        taken_back += any(move.source.kind == "f" for move in moves)
    assert taken_back >= 5
    assert_all_lost([p for p, found in solutions.items() if found.verdict == "lost"], 100)
