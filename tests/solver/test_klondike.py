"""The one-deck search on whole deals, and on positions from the middle of real games."""

import random
from collections import Counter
from itertools import count

import pytest

from diavolo import solver
from diavolo.core import Game
from diavolo.core.records import record_from_json
from diavolo.solver.klondike import find_win
from diavolo.solver.solving import run_with_slice_limit, run_with_time_limit
from support.marks import slow
from support.small_klondikes import after_random_moves

both_games = pytest.mark.parametrize("game", ["klondike", "klondike-3"])


def checked_verdict(position, slices):
    """The verdict, with any line replayed."""
    verdict, moves, _ = run_with_slice_limit(find_win(position), slices)
    assert Game(position).replay(moves).won == (verdict == "winnable")
    return verdict


@pytest.mark.parametrize(("game", "least"), [("klondike", 0.90), ("klondike-3", 0.85)])
@pytest.mark.parametrize("slices", [450, slow(6000)])
def test_solvitaire_is_never_contradicted_and_as_many_deals_are_decided(cases, game, least, slices):
    records = [record for record in cases("klondike-deals") if record["position"]["game"] == game]
    verdicts = [checked_verdict(record_from_json(record).position, slices) for record in records]
    for record, verdict in zip(records, verdicts, strict=True):
        assert {record["verdict"], verdict} != {"winnable", "lost"}, record
    assert 1 - verdicts.count("unknown") / len(records) >= least


@both_games
@pytest.mark.parametrize("deals", [8, slow(100)])
def test_no_move_leads_from_a_lost_position_to_a_win(game, deals):
    tally = Counter()
    for number in range(1, deals + 1):
        position, rng = Game.deal(game, number).position, random.Random(number)
        for _ in range(5):
            position = after_random_moves(position, 40, rng)
            tally[verdict := checked_verdict(position, 250)] += 1
            if verdict == "lost":
                for move in position.legal_moves():
                    assert checked_verdict(position.play(move), 250) != "winnable"
                break
    assert tally["lost"] >= 1
    assert tally["winnable"] >= deals


@both_games
def test_no_position_along_a_win_is_lost_whatever_the_order_of_the_foundations(game):
    rng, tally = random.Random(1), Counter()
    for number in range(1, 7):
        start = Game.deal(game, number)
        won = start.replay(run_with_slice_limit(find_win(start.position), 300).moves)
        for earlier in list(won.backwards())[::15] if won.won else []:
            foundations = tuple(rng.sample(earlier.position.foundations, 4))
            tally[checked_verdict(earlier.position._replace(foundations=foundations), 300)] += 1
    assert tally["lost"] == 0
    assert tally["winnable"] >= 30


@both_games
def test_the_solver_sends_these_games_here_and_answers_alike_every_time(game):
    start = Game.deal(game, 3)
    first, second = (run_with_slice_limit(solver.search(start.position), 2000) for _ in range(2))
    assert first == second
    assert start.replay(first.moves).won


def test_a_search_out_of_room_says_unknown():
    position = Game.deal("klondike-3", 3).position
    assert (
        run_with_time_limit(
            find_win(position, max_layouts=10), float("inf"), count().__next__
        ).verdict
        == "unknown"
    )


def test_the_easier_game_refutes_a_deal_too_big_to_exhaust():
    assert checked_verdict(Game.deal("klondike-3", 100341).position, 320) == "lost"
