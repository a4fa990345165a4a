"""Spider's verdicts, held to a brute force; and the deals that are offered as winnable."""

import random
from collections import Counter
from datetime import date

import pytest

from diavolo import Game, Rules
from diavolo.core.autoplay import finished_runs
from diavolo.core.daily import FIRST_CHECKED, checked_days, daily_deal
from diavolo.core.games import GAMES
from diavolo.core.proven import proven_deals
from diavolo.solver import dead_end, search
from diavolo.solver.families import family_for
from diavolo.solver.solving import within_slices
from diavolo.solver.spider import deciding
from diavolo.solver.spider.states import SpiderStates
from diavolo.solver.verdicts import UNKNOWN
from support.marks import slow
from support.small_spiders import SPIDERS, small_spider
from support.small_tables import TooBig, drain, face_down, reachable

ROW_GAMES = [name for name, rules in GAMES.items() if rules.deals_rows]
QUICK = 9000  # slices: under a second
counts = pytest.mark.parametrize("count", [25, slow(300)])


def can_reach(start, goal):
    try:
        return any(map(goal, reachable(start, 300)))
    except TooBig:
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
        assert family_for(start) == "spider"
        verdict, moves = drain(search(start))
        assert Game(start).replay(moves).won == (verdict == "winnable")
        if verdict != "winnable" and (won := can_reach(start, lambda at: at.won)) is not None:
            assert (verdict, won) == ("lost", False), seed
            hidden = face_down(start)
            goes_on = can_reach(start, lambda at, hidden=hidden: face_down(at) < hidden)
            assert drain(dead_end(start, True)) != goes_on
            tally["proofs checked"] += 1
        tally[verdict] += 1
    assert min(tally["winnable"], tally["proofs checked"]) >= count / 8, tally


def test_the_search_of_every_move_wins_by_itself_what_the_sweeps_win(monkeypatch):
    starts = [small_spider("spider-2", seed) for seed in range(25)]
    verdicts = [drain(search(start)).verdict for start in starts]
    monkeypatch.setattr(deciding, "sweeps", gives_up)
    assert [drain(search(start)).verdict for start in starts] == verdicts


@pytest.mark.parametrize("game", SPIDERS)
def test_the_states_have_the_real_moves(game):
    dice, met = random.Random(1), Counter()
    for seed in range(20):
        position = small_spider(game, seed)
        for _ in range(15):
            space, moves = SpiderStates(position), position.legal_moves()
            real = {SpiderStates(position.play(move)).start for move in moves}
            assert {child[2] for child in space.children(space.start)} == real
            met.update((move.target.kind, bool(move.size)) for move in moves)
            position = position.play(dice.choice(moves)) if moves else position
    assert met["t", True] and met["w", False]


def won_quickly(game, number):
    start = Game.deal(game, number)
    return start.replay(within_slices(search(start.position), QUICK).moves)


@pytest.mark.parametrize("count", [1, slow(12)])
@pytest.mark.parametrize("game", ROW_GAMES)
def test_a_deal_offered_as_winnable_is_won_quickly(game, count):
    rules, dice = Rules.named(game), random.Random(count)
    assert len(set(proven_deals(rules))) == 1000
    days = dice.sample(range(len(checked_days(rules))), count)
    dailies = [daily_deal(game, date.fromordinal(FIRST_CHECKED + day)).deal for day in days]
    for number in dice.sample(proven_deals(rules), count) + dailies:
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
