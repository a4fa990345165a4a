"""The general search's moves are the real ones, and each of its short cuts keeps every verdict."""

import random
from collections import Counter
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diavolo import GAMES, Game
from diavolo.coach import follow
from diavolo.core.cards import DECK
from diavolo.core.endgame import too_many_runs
from diavolo.core.move_lookup import foundation_for
from diavolo.core.safe_cards import has_safe_cards, is_safe, lowest_foundation_heights
from diavolo.general_search import foundations
from diavolo.general_search.lines import moves_of_step
from diavolo.general_search.short_cuts import ShortCuts, sound_short_cuts
from diavolo.general_search.states import CARDS, DIVIDER, FOUNDATIONS
from diavolo.general_search.steps import StepFinder
from diavolo.general_search.weights import weights_for
from diavolo.generators import run_to_end, run_until
from diavolo.solver import dead_end, search
from diavolo.solver.general import StagedSearch
from diavolo.solver.solving import run_with_slice_limit
from support.marks import slow
from support.small_variants import small_ending, variants


def no_short_cuts(rules):
    none = ShortCuts._make(False for _ in ShortCuts._fields)
    return none._replace(never_takes_back=not rules.take_back)


def random_walk(position, rng, length):
    for _ in range(0 if too_many_runs(position) else length):
        yield position
        moves = [move for move in position.legal_moves() if not too_many_runs(position.play(move))]
        if not moves:
            return
        position = position.play(rng.choice(moves))


@pytest.mark.parametrize("count", [50, slow(400)])
def test_without_short_cuts_the_steps_are_the_legal_moves(monkeypatch, count):
    monkeypatch.setattr(foundations, "has_safe_cards", lambda rules: False)

    @settings(max_examples=count)
    @given(variants(), st.integers(0, 10**6))
    def check(rules, seed):
        for position in random_walk(small_ending(rules, seed), random.Random(seed), 10):
            finder = StepFinder(position, no_short_cuts(rules))
            afters = map(position.play, position.legal_moves())
            real = {finder.state_of(after) for after in afters if not too_many_runs(after)}
            found = {child for child, _ in finder.children(finder.start)}
            assert found - {finder.start} == real - {finder.start}

    check()


def safe_cards(position):
    if not has_safe_cards(position.rules):
        return set()
    wanted, lowest = (
        filter(partial(foundation_for, position), DECK),
        lowest_foundation_heights(position),
    )
    return {card for card in wanted if is_safe(card, lowest, position.rules)}


@pytest.mark.parametrize("count", [50, slow(400)])
def test_every_step_becomes_real_moves_that_reach_its_state(count):
    @settings(max_examples=count)
    @given(variants(), st.integers(0, 10**6))
    def check(rules, seed):
        for position in random_walk(small_ending(rules, seed), random.Random(seed), 6):
            finder = StepFinder(position, sound_short_cuts(position))
            for child, step in finder.children(finder.start):
                *_, (_, after) = moves_of_step(finder, position, step)
                assert finder.state_of(after) == child
            safe = finder.foundations[finder.start.split(DIVIDER)[FOUNDATIONS]].safe
            assert {CARDS[number] for number in safe} == safe_cards(position)

    check()


def verdict(position, short_cuts, slices):
    searching = StagedSearch(position, short_cuts, weights_for(position.rules))
    left = iter(range(slices, -1, -1))
    return run_until(searching.run(searching.finder.is_won), lambda: not next(left), "unknown")


def larger_ending(rules, seed):
    """A deal of only the high cards, with the others up. It is too large for `can_win`."""
    rng, start = random.Random(seed), Game.deal(rules, seed + 1).position
    heights = {suit: rng.randint(7, 10) if rules.decks == 1 else 11 for suit in rules.suits}
    left = [card for card in rules.pack if card.rank > heights[card.suit]]
    rng.shuffle(left)
    piles = [
        pile._make(tuple(left.pop() for _ in cards) for cards in pile) for pile in start.tableau
    ]
    up = [
        tuple(card for card in rules.pack[:52] if card.suit == suit and card.rank <= heights[suit])
        for suit in rules.suits * rules.decks
    ]
    return start._replace(tableau=tuple(piles), foundations=tuple(up), stock=tuple(left))


NARROW_GAMES = [
    GAMES["vegas"]._replace(piles=(3, 4, 4)),
    GAMES["vegas-3"]._replace(piles=(4, 4)),
    GAMES["vegas"]._replace(piles=(5, 5), take_back=False, redeals=1),
    GAMES["klondike"]._replace(piles=(5, 6), builds="any", runs="any"),
    GAMES["double-klondike"]._replace(piles=(6, 6), redeals=0),
    GAMES["freecell"]._replace(piles=(6, 6), face_down=(0, 0), cells=1),
    GAMES["forty-thieves"]._replace(piles=(6, 6), face_down=(0, 0)),
    GAMES["yukon"]._replace(piles=(6, 6), face_down=(1, 2)),
]


@pytest.mark.parametrize("count", [12, slow(120)])
@pytest.mark.parametrize("rules", NARROW_GAMES, ids=lambda rules: rules.id)
def test_the_short_cuts_change_no_verdict(monkeypatch, rules, count):
    positions = [larger_ending(rules, seed) for seed in range(count)]
    short = [verdict(position, sound_short_cuts(position), 30) for position in positions]
    monkeypatch.setattr(foundations, "has_safe_cards", lambda rules: False)
    tally = Counter()
    for position, claimed in zip(positions, short, strict=True):
        if claimed == "lost":  # a win is always replayed, so only a loss can be wrong
            tally[verdict(position, no_short_cuts(rules), 30)] += 1
    assert tally["lost"] and not tally["winnable"], tally


@pytest.mark.parametrize("number", [1, slow(617), slow(1941)])
def test_well_known_freecell_deals_are_won(number):
    start = Game.deal("freecell", number)
    assert start.replay(run_with_slice_limit(search(start.position), 20_000).moves).won


@pytest.mark.slow
def test_the_freecell_deal_that_nobody_can_win_is_proven_lost():
    assert run_to_end(search(Game.deal("freecell", 11982).position)).verdict == "lost"


def test_a_freecell_game_with_no_way_on_is_a_dead_end():
    game = Game.deal(GAMES["freecell"]._replace(cells=1), 1)
    assert not run_to_end(dead_end(Game.deal("freecell", 1).position, False))
    stuck = follow(game).position
    assert not stuck.won and run_to_end(dead_end(stuck, False))
