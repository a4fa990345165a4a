"""Spider's verdicts, held to a brute force; and the deals that are offered as winnable."""

import random
from collections import Counter
from datetime import date

import pytest

from diavolo import Game, Rules
from diavolo.core.autoplay import finished_runs
from diavolo.core.daily import FIRST_CHECKED_DAY, daily_choices, daily_deal
from diavolo.core.rules import GAMES
from diavolo.deal_lists.proven import proven_deals
from diavolo.generators import run_to_end
from diavolo.solver import dead_end, search, spider
from diavolo.solver.families import family_for
from diavolo.solver.results import UNKNOWN
from diavolo.solver.solving import run_with_slice_limit
from diavolo.solver.spider.states import SpiderStates
from support.marks import slow
from support.small_spiders import SPIDERS, small_spider
from support.small_tables import TooManyPositions, face_down_count, reachable

ROW_GAMES = [name for name, rules in GAMES.items() if rules.deals_rows]
QUICK_SLICES = 9000  # slices: under a second
counts = pytest.mark.parametrize("count", [25, slow(300)])


def can_reach(start, goal):
    try:
        return any(map(goal, reachable(start, 300)))
    except TooManyPositions:
        return None


def gives_up(position):
    yield
    return UNKNOWN


@counts
@pytest.mark.parametrize("game", SPIDERS)
def test_lost_and_dead_end_agree_with_brute_force(game, count):
    tally = Counter()
    for seed in range(count):
        start = small_spider(game, seed)
        assert family_for(start).name == "spider"
        verdict, moves, _ = run_to_end(search(start))
        assert Game(start).replay(moves).won == (verdict == "winnable")
        if verdict != "winnable" and (won := can_reach(start, lambda at: at.won)) is not None:
            assert (verdict, won) == ("lost", False), seed
            hidden = face_down_count(start)
            goes_on = can_reach(start, lambda at, hidden=hidden: face_down_count(at) < hidden)
            assert run_to_end(dead_end(start, True)) != goes_on
            tally["proofs checked"] += 1
        tally[verdict] += 1
    assert min(tally["winnable"], tally["proofs checked"]) >= count / 8, tally


def test_the_search_of_every_move_wins_by_itself_what_the_beam_search_wins(monkeypatch):
    starts = [small_spider("spider-2", seed) for seed in range(25)]
    verdicts = [run_to_end(search(start)).verdict for start in starts]
    monkeypatch.setattr(spider, "beam_search", gives_up)
    assert [run_to_end(search(start)).verdict for start in starts] == verdicts


@pytest.mark.parametrize("game", SPIDERS)
def test_the_states_have_the_real_moves(game):
    rng, met = random.Random(1), Counter()
    for seed in range(20):
        position = small_spider(game, seed)
        for _ in range(15):
            graph, moves = SpiderStates(position), position.legal_moves()
            real = {SpiderStates(position.play(move)).start for move in moves}
            assert {child[2] for child in graph.children(graph.start)} == real
            met.update((move.target.kind, bool(move.card_count)) for move in moves)
            position = position.play(rng.choice(moves)) if moves else position
    assert met["t", True] and met["w", False]


def won_quickly(game, number):
    start = Game.deal(game, number)
    return start.replay(run_with_slice_limit(search(start.position), QUICK_SLICES).moves)


@pytest.mark.parametrize("count", [1, slow(12)])
@pytest.mark.parametrize("game", ROW_GAMES)
def test_a_deal_offered_as_winnable_is_won_quickly(game, count):
    rules, rng = Rules.named(game), random.Random(count)
    assert len(set(proven_deals(rules))) == 1000
    days = rng.sample(range(len(daily_choices(rules))), count)
    dailies = [daily_deal(game, date.fromordinal(FIRST_CHECKED_DAY + day)).deal for day in days]
    for number in rng.sample(proven_deals(rules), count) + dailies:
        end = won_quickly(game, number)
        assert end.won, number
        assert len({each.position for each in end.backwards()}) == end.move_count + 1


def test_a_line_sends_a_finished_run_at_once_as_the_table_would():
    end = won_quickly("spider-1", proven_deals(Rules.named("spider-1"))[0])
    for game in list(end.backwards())[:-1]:
        if finished_runs(game.previous.position):
            assert game.last_move.target.kind == "s"


def test_other_rules_have_no_list():
    assert proven_deals(Rules.named("diavolo")) == ()
    assert proven_deals(Rules.named("spider-1")._replace(piles=(1, 2))) == ()
