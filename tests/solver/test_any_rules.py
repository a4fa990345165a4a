"""`Rules` is public: whatever they are, a verdict is right and nothing raises."""

import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diavolo import GAMES, Game, Rules
from diavolo.core.autoplay import safe_move
from diavolo.core.deals import deal
from diavolo.core.endgame import certain_finish, too_many_runs
from diavolo.generators import run_to_end
from diavolo.solver import Solution, dead_end, general, search, solve
from diavolo.solver.general import UnpairedFoundation
from diavolo.solver.solving import run_with_slice_limit
from diavolo.words import ENGLISH
from support.marks import slow
from support.small_tables import face_down_count
from support.small_variants import FIELD_STRATEGIES, can_reach, can_win, small_ending, variants
from support.tables import RED_KING_RUN, suit_up_to, table

LIMIT, SLICES = 200, 600


def checked_verdict(position, limit=LIMIT):
    """The verdict, where a replay or the brute force bears it out."""
    verdict, moves, _ = run_with_slice_limit(search(position), SLICES)
    assert Game(position).replay(moves).won == (verdict == "winnable")
    if verdict == "winnable":
        return verdict
    won = can_win(position, limit)
    if (verdict, won) == ("unknown", False):  # the search that proves may not have had its turn
        verdict = run_with_slice_limit(search(position), 3 * SLICES).verdict
    assert won is None or (verdict, won) == ("lost", False)
    return None if won is None else verdict


def check_dead_end(position):
    def goes_on(after):
        return after.won or face_down_count(after) < face_down_count(position)

    dead = run_to_end(dead_end(position, True))
    if not too_many_runs(position):
        assert can_reach(position, goes_on, LIMIT, lambda p: not too_many_runs(p)) != dead


def test_every_field_is_varied():
    assert tuple(FIELD_STRATEGIES) == Rules._fields


@pytest.mark.parametrize("count", [150, slow(1500)])
def test_every_verdict_agrees_with_brute_force(count):
    tally = Counter()

    @settings(max_examples=count)
    @given(variants(), st.integers(0, 10**6))
    def check(rules, seed):
        position = small_ending(rules, seed)
        tally[checked_verdict(position)] += 1
        check_dead_end(position)

    check()
    assert min(tally["winnable"], tally["lost"]) > count / 6, tally


@pytest.mark.parametrize("count", [400, slow(1500)])
def test_what_is_claimed_without_a_search_agrees_with_brute_force(count):
    tally = Counter()

    @settings(max_examples=count)
    @given(variants(), st.integers(0, 10**6))
    def check(rules, seed):
        position = small_ending(rules, seed)
        if too_many_runs(position):
            assert not can_win(position, LIMIT)
        if (move := safe_move(position)) and can_win(position.play(move), LIMIT) is False:
            assert not can_win(position, LIMIT)
        tally["safe"] += bool(move)
        # The end of a win is where a finish may be called certain.
        won = Game(position).replay(run_with_slice_limit(search(position), 200).moves)
        for game in won.backwards():
            if finish := certain_finish(game.position):
                assert game.replay(finish).won
                tally["finish"] += 1

    check()
    assert min(tally["safe"], tally["finish"]) >= 5, tally


VARIANTS = [
    ("diavolo", {"redeals": None}),
    ("diavolo", {"draw": 3}),
    ("diavolo", {"take_back": False}),
    ("klondike", {"redeals": 0}),
    ("klondike", {"draw": 2}),
    ("klondike-3", {"redeals": 2}),
    ("double-klondike", {"redeals": 1}),
    ("double-klondike", {"draw": 3}),
    ("rouge-et-noir", {"take_back": True}),
    ("freecell", {"cells": 1}),
    ("freecell", {"cells": 1, "builds": "suit", "runs": "suit"}),
    ("forty-thieves", {"redeals": 1}),
    ("yukon", {"builds": "suit", "runs": "suit"}),
    ("klondike", {"id": "no-such-game"}),
]


@pytest.mark.parametrize(("game", "changes"), VARIANTS, ids=str)
def test_a_shipped_game_with_one_rule_changed(game, changes):
    rules = GAMES[game]._replace(**changes)
    narrow = rules._replace(piles=(3, 3), face_down=rules.face_down and rules.face_down[:2])
    tally = Counter(checked_verdict(small_ending(narrow, seed)) for seed in range(25))
    assert min(tally["winnable"], tally["lost"]) >= 2, tally
    start = deal(rules, 1)
    verdict, moves, _ = run_with_slice_limit(search(start), 500)
    assert Game(start).replay(moves).won == (verdict == "winnable")


def test_diavolo_with_free_redeals_wins_what_two_redeals_win():
    for number in range(1, 4):
        start = deal(GAMES["diavolo"]._replace(redeals=None), number)
        late = Game(start).replay(["d"] * len(start.stock))
        assert late.replay(run_with_slice_limit(search(late.position), 5000).moves).won


def test_out_of_time_or_room_the_answer_is_unknown(monkeypatch):
    start = deal(GAMES["forty-thieves"], 1)
    monkeypatch.setattr(general, "MAX_STATES", 100)
    assert solve(start, 0) == run_to_end(search(start)) == Solution("unknown")


def test_a_colour_foundation_without_a_partner_is_unknown():
    start = deal(GAMES["diavolo"]._replace(foundations=3), 1)
    solution = pickle.loads(pickle.dumps(solve(start)))
    assert solution == Solution("unknown", (), UnpairedFoundation())
    assert "without a partner" in ENGLISH.say(solution.reason)
    assert not run_to_end(dead_end(start._replace(stock=()), True))


def with_rules_changed(position, **changes):
    rules = position.rules._replace(**changes)
    return position._replace(rules=rules, redeals_left=rules.redeals)


def test_a_dead_end_follows_the_redeals_and_the_taking_back():
    blocked = {f"t{number}": "2C / 4C" for number in range(2, 8)}
    in_waste = table("klondike", t1="2C / 2H", w="AH 9S", **blocked)
    assert not run_to_end(dead_end(with_rules_changed(in_waste, redeals=1), True))
    assert run_to_end(dead_end(with_rules_changed(in_waste, redeals=0), True))
    gone_up = table("klondike", f1=suit_up_to(5, "H"), t1="2C / 6S", **blocked)
    assert not run_to_end(dead_end(gone_up, True))
    assert run_to_end(dead_end(with_rules_changed(gone_up, take_back=False), True))
    in_waste = table("diavolo", t1="2C / 2H", w="AH 9S", t8="2C / 4C", t9="2C / 4C", **blocked)
    assert not run_to_end(dead_end(with_rules_changed(in_waste, redeals=None), True))


def test_a_run_is_one_too_many_only_if_the_foundations_need_its_cards():
    position = table("diavolo", **dict.fromkeys(["s1", "s2", "s3"], RED_KING_RUN))
    assert too_many_runs(position)
    assert not too_many_runs(with_rules_changed(position, foundations=2))
    assert not too_many_runs(with_rules_changed(position, decks=3))


@pytest.mark.parametrize("changes", [{"sequences": 1}, {"foundations": 3}], ids=str)
def test_no_card_is_safe_and_no_finish_certain_unless_every_suit_goes_up(changes):
    position = table("klondike", t1="AH")
    assert safe_move(position)
    assert safe_move(with_rules_changed(position, **changes)) is None
    assert certain_finish(with_rules_changed(position, **changes)) is None
