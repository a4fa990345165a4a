"""Under any rules, the general coach tells the truth, never peeks, and comes to an end."""

from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from coached_games import GENERAL_GAMES, plans_from, with_unseen_shuffled
from diavolo.coach import Knowledge, advise, follow, plan
from diavolo.coach.general import search
from diavolo.coach.hints import uses_general_coach
from diavolo.coach.row_dealing.search import has_equivalent_move_in
from diavolo.core import GAMES, Game
from diavolo.core.moves import FOUNDATION
from general_checks import check_general_plan
from support.marks import slow, slow_except
from support.small_variants import small_ending, variants


@pytest.fixture
def short_searches(monkeypatch):
    """Hints must end however little the search sees, and a short search is the harder case."""
    monkeypatch.setattr(search, "STATES_PER_HINT", 12)
    monkeypatch.setattr(search, "STATES_TO_FIND_WIN", 30)


def hint_without_memory(game):
    search.forget_winning_path()
    return advise(Knowledge.of(game)).move


def check_to_the_end(game, forgets_moves=False):
    """Take single hints. A hint depends only on what is known, so a repeat would be a circle."""
    met = set()
    while (knowledge := Knowledge.of(game)) not in met:
        met.add(knowledge)
        given_plan = plan(game)
        assert plan(with_unseen_shuffled(game, len(met))) == given_plan
        assert hint_without_memory(game) == next(iter(given_plan.moves), None)
        if not given_plan.moves:
            return game
        check_general_plan(game, given_plan)
        game = game.play(given_plan.moves[0])
        game = Game(game.position) if forgets_moves else game
    raise AssertionError("the hints went round in a circle")


@pytest.mark.parametrize("count", [60, slow(500)])
def test_hints_under_any_rules_are_true_and_fair_and_end(short_searches, count):
    tally = Counter()

    @settings(max_examples=count)
    @given(variants(), st.integers(0, 10**6), st.booleans())
    def check(rules, seed, forgets_moves):
        assume(uses_general_coach(rules))
        tally[check_to_the_end(Game(small_ending(rules, seed)), forgets_moves).won] += 1

    check()
    assert min(tally[True], tally[False]) > count / 8, tally


def test_hints_without_the_moves_do_not_redeal_for_ever(short_searches):
    rules = GAMES["klondike"]._replace(
        id="one-pile", piles=(1,), face_down=(0,), foundations=2, draw=2, kings_only=False
    )
    assert not check_to_the_end(Game(small_ending(rules, 0)), forgets_moves=True).won


OWNERS_GAMES = [
    GAMES["diavolo"]._replace(redeals=4),
    GAMES["spider-1"]._replace(deals_to_spaces=True),
    GAMES["spider-1"]._replace(cells=1),
    GAMES["freecell"]._replace(builds="suit", runs="suit"),
    GAMES["klondike"]._replace(draw=2),
    GAMES["klondike"]._replace(kings_only=False),
]


@pytest.mark.parametrize(
    "rules",
    slow_except(
        [GAMES["vegas-3"], GAMES["yukon"]], [*map(GAMES.get, GENERAL_GAMES), *OWNERS_GAMES]
    ),
)
def test_hints_for_a_whole_deal_are_true_and_fair_and_end(short_searches, rules):
    assert check_to_the_end(Game.deal(rules, 1)).move_count > 10


def test_plans_and_single_hints_win_freecell_with_the_same_moves():
    start = Game.deal("freecell", 1)
    game, last_plan = list(plans_from(start))[-1]
    end = game.replay(last_plan.moves)
    assert end.won and end.moves == follow(start).moves


@pytest.mark.parametrize("game_id", GENERAL_GAMES)
def test_a_plan_does_not_start_with_a_move_that_is_known_to_lose(short_searches, game_id):
    game, others = Game.deal(game_id, 2), 0
    for _ in range(8):
        moves = plan(game).moves
        if (other := plan(game, moves[:1])).moves:
            check_general_plan(game, other)
            assert not has_equivalent_move_in(game.position, other.moves[0], moves[:1])
            others += 1
        game = game.replay(moves)
    assert others


@pytest.mark.parametrize("number", range(1, 7))
def test_a_lost_game_for_dollars_ends_with_every_card_up_that_can_go(number):
    end = follow(Game.deal("vegas", number)).position
    assert not [move for move in end.legal_moves() if move.target.kind == FOUNDATION]
