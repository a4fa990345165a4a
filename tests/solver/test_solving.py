from collections import Counter

import pytest

from diavolo import GAMES, Game, IllegalMove, Move
from diavolo.core.records import record_from_json
from diavolo.generators import run_to_end
from diavolo.solver import Solution, beam_search, best_first, general, search, solve
from diavolo.solver.diavolo import depth_first
from diavolo.solver.families import Family, family_for
from diavolo.solver.shortening import shortened_line
from diavolo.solver.solving import run_with_slice_limit, run_with_time_limit
from support.marks import slow
from support.small_tables import greedy_game_positions
from support.tables import RED_KING_RUN, suit_up_to, table

SLICES = 40_000  # about what two seconds allow
HARD = {"diavolo": 76, "rouge-et-noir": 4, "double-klondike": 1}


def hard_position(game):
    """One that takes far more than a few thousand states."""
    positions = greedy_game_positions(game, HARD[game])
    return next(each for each in positions if each.redeals_left in (0, None))


@pytest.mark.parametrize(
    ("game", "deals"),
    [
        ("diavolo", range(1, 26)),
        ("double-klondike", [2, 3, 4]),
        ("rouge-et-noir", [3, 7]),
        slow("diavolo", range(26, 1001)),
    ],
)
def test_fresh_deals_are_won(game, deals):
    for number in deals:
        start = Game.deal(game, number)
        verdict, moves, _ = run_with_slice_limit(search(start.position), SLICES)
        assert verdict == "winnable", number
        end = start.replay(moves)
        assert end.won
        assert len({each.position for each in end.backwards()}) == len(moves) + 1


def test_outside_endings_are_decided_and_none_is_contradicted(cases):
    records, tally = cases("diavolo-endings"), Counter()
    for record in records:
        game = record_from_json(record)
        verdict, moves, _ = run_with_slice_limit(search(game.position), SLICES)
        assert "unknown" in (verdict, record["verdict"]) or verdict == record["verdict"]
        assert game.replay(moves).won == (verdict == "winnable")
        tally[verdict] += 1
    assert tally["unknown"] <= 0.1 * len(records)


def test_no_position_on_an_outside_winning_line_is_called_lost(cases):
    for record in cases("diavolo-wins"):
        for game in list(record_from_json(record).backwards())[::25]:
            assert run_with_slice_limit(search(game.position), SLICES).verdict == "winnable"


def test_a_won_game_needs_no_moves():
    start = Game.deal("diavolo", 1)
    assert solve(start.replay(run_to_end(search(start.position)).moves).position) == Solution(
        "winnable"
    )


def test_a_third_run_of_one_colour_is_lost_without_a_search():
    runs = dict.fromkeys(["s1", "s2", "s3"], RED_KING_RUN)
    assert run_with_slice_limit(search(table("diavolo", t1="2C / AH", **runs)), 1) == Solution(
        "lost"
    )


@pytest.mark.parametrize("game", HARD)
def test_a_search_is_the_same_every_time(game):
    position = Game.deal(game, 7 if GAMES[game].deals_rows else 2).position
    assert run_to_end(search(position)) == run_to_end(search(position))
    assert len(list(search(position))) == len(list(search(position)))


@pytest.mark.parametrize("game", HARD)
def test_running_out_of_time_is_unknown(game):
    clock = iter(range(100))
    assert run_with_time_limit(search(hard_position(game)), 50, clock.__next__) == Solution(
        "unknown"
    )
    assert next(clock) == 51


@pytest.mark.parametrize("game", HARD)
def test_running_out_of_memory_is_unknown(monkeypatch, game):
    for module in (depth_first, best_first):
        monkeypatch.setattr(module, "MAX_STATES", 300)
    monkeypatch.setattr(beam_search, "BEAM_WIDTHS", ())
    assert run_to_end(search(hard_position(game))) == Solution("unknown")


@pytest.mark.parametrize("moves", [["d"], ["t1-s1"]], ids=["short", "illegal"])
def test_a_line_that_fails_its_replay_is_never_given_out(monkeypatch, moves):
    def faulty(family, position):
        yield
        return Solution("winnable", tuple(map(Move.parse, moves)))

    monkeypatch.setattr(Family, "find_win", faulty)
    assert solve(Game.deal("diavolo", 1).position) == Solution("unknown")


def test_the_general_solver_sends_a_finished_run_at_once_where_the_table_would(monkeypatch):
    rules = GAMES["spider-1"]._replace(id="mine", cells=1, sequences=2, piles=(1, 1, 1))
    run = " ".join(suit_up_to(13, "S").split()[::-1])
    start = table(rules, t1=run, t2=run.removesuffix(" AS"), t3="AS")
    assert family_for(start).name == "general"
    find_win = general.find_win

    def late_at_first(position):
        if position != start:
            return (yield from find_win(position))
        return Solution("winnable", tuple(map(Move.parse, ["t3-t2", "t1-s1", "t2-s2"])))

    monkeypatch.setattr(general, "find_win", late_at_first)
    assert run_to_end(search(start)).moves == ("t1-s1", "t3-t2", "t2-s2")


TABLE = {
    "t1": "9C 8H",
    "t2": "9S",
    "t3": "9C",
    "t4": "2C / 3D",
    "f1": suit_up_to(7, "H"),
    "w": "8D",
}


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("t1-t2 t2-t1 d", "d"),
        ("t1-t2 d t2-t1", "d"),
        ("t1-t2 d t2-t3 t3-f1", "d t1-f1"),
        ("t1-f1 d f1-t1", "d"),
        ("w-t2 d t2-f1", "w-f1 d"),
        ("t1-t2 w-t1 t2-t3", "t1-t3 w-t1"),
        ("t1-t2 w-t1 t1-f1 t2-t1", "w-f1"),
        ("t1-t2 w-t1", "t1-t2 w-t1"),
    ],
)
def test_shortening_drops_detours_and_ends_in_the_same_place(given, expected):
    start = table("diavolo", stock="5C", **TABLE)
    line = run_to_end(shortened_line(start, list(map(Move.parse, given.split()))))
    assert line.moves == expected.split()
    assert line.positions[-1] == Game(start).replay(given.split()).position


def test_shortening_drops_a_whole_idle_pass():
    start = table("klondike", stock="5C AH")
    line = run_to_end(shortened_line(start, list(map(Move.parse, ["d", "d", "r", "d", "w-f1"]))))
    assert line.moves == ["d", "w-f1"]


def test_shortening_refuses_an_illegal_line():
    with pytest.raises(IllegalMove):
        run_to_end(shortened_line(table("diavolo", **TABLE), [Move.parse("t4-t1")]))
