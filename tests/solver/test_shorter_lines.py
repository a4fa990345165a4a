"""The search that shortens a winning line, and its quick statement of the rules."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diavolo import GAMES, Game, Move
from diavolo.core.moves import DRAW, TABLEAU
from diavolo.generators import run_to_end
from diavolo.solver import search, shorter_lines, solve
from diavolo.solver.shortening import leaves_finished_run_unsent
from diavolo.solver.shorter_lines import search_for_shorter_line, sweeps
from diavolo.solver.shorter_lines.lines import Line, line_of_moves, moves_of_line, step_of_move
from diavolo.solver.shorter_lines.states import DEAL, TALON, StateGraph
from diavolo.solver.solving import run_with_slice_limit
from support import lines
from support.marks import slow
from support.owners_rules import after_random_play, open_ending, owners_rules
from support.small_spiders import SPIDERS, small_spider
from support.tables import suit_up_to, table

seeds = st.integers(0, 10**6)


def steps_from(graph, state):
    pile_moves, talon_moves = graph.moves_from(state)
    steps = [(source[0], len(cards), target[0]) for source, _, cards, target in pile_moves]
    steps += [(TALON, index, target[0]) for index, _, target in talon_moves]
    return steps + graph.finished_runs(state) + [DEAL] * graph.can_deal(state)


def shortened(position, moves):
    """Unlike `search_for_shorter_line`, this doesn't fall back on the old line after a fault."""
    line = run_to_end(line_of_moves(position, list(map(Move.parse, moves))))
    run_to_end(sweeps.sweep_line(line))
    played = run_to_end(moves_of_line(position, line))
    assert played.position.won
    assert len(played.moves) == line.move_counts[-1] <= len(moves)
    assert unsent_runs(position, played.moves) <= unsent_runs(position, moves)
    return played.moves


def unsent_runs(position, moves):
    count = 0
    for move in map(Move.parse, moves):
        count += leaves_finished_run_unsent(position, move)
        position = position.play(move)
    return count


def is_left_out(position, move):
    """Whether a move is one that the search says it leaves out."""
    if move == DRAW:
        return not position.rules.deals_to_spaces and not all(up for _, up in position.tableau)
    fills_space = move.source.kind == move.target.kind == TABLEAU
    fills_space = fills_space and not position.face_up(move.target)
    return fills_space and len(position.moved_cards(move)) < len(position.top_run(move.source))


def check_steps_are_the_real_moves(position):
    graph = StateGraph(position)
    after = [graph.after(graph.start, step) for step in steps_from(graph, graph.start)]
    listed = {graph.key(state) for state, move_count in after if move_count == 1}
    real = {
        move: graph.key(graph.after(graph.start, step)[0])
        for move in position.legal_moves()
        if (step := step_of_move(graph, position, move))
    }
    assert listed <= set(real.values())
    assert listed >= {key for move, key in real.items() if not is_left_out(position, move)}


@given(owners_rules(), seeds)
def test_the_steps_are_the_real_moves_under_any_rules(rules, seed):
    check_steps_are_the_real_moves(after_random_play(rules, seed, seed % 40).position)
    check_steps_are_the_real_moves(open_ending(rules, seed))


@given(owners_rules() | st.sampled_from(list(GAMES.values())), seeds)
def test_random_steps_can_be_played_and_take_as_many_moves_as_they_say(rules, seed):
    rng, start = random.Random(seed), after_random_play(rules, seed, 10).position
    line = Line(StateGraph(start))
    while len(line.steps) < 60 and (steps := steps_from(line.graph, line.states[-1])):
        line.append(rng.choice(steps))
    played = run_to_end(moves_of_line(start, line))
    assert len(played.moves) == line.move_counts[-1]
    assert played.position.redeals_left == line.states[-1].redeals_left
    assert run_to_end(line_of_moves(start, played.moves)).keys == line.keys


def test_only_half_of_the_colour_foundations_take_one_colour():
    check_steps_are_the_real_moves(table("diavolo", f1="AH", f3="AD", t1="AH", t2="AS"))


@given(owners_rules(), st.booleans(), seeds)
def test_a_win_under_any_rules_stays_a_win_and_gets_no_longer(rules, runs_leave, seed):
    start = open_ending(rules._replace(runs_leave=runs_leave and bool(rules.sequences)), seed)
    if moves := run_with_slice_limit(search(start), 100).moves:
        shortened(start, moves)


@pytest.mark.parametrize("count", [10, slow(100)])
@pytest.mark.parametrize("game", SPIDERS)
def test_a_line_with_random_moves_at_its_start_gets_shorter(game, count):
    tally = Counter()
    for seed in range(count):
        rng, start = random.Random(seed), small_spider(game, seed)
        played = Game(start)
        for _ in range(6):
            at = played.position
            if moves := [m for m in at.legal_moves() if not leaves_finished_run_unsent(at, m)]:
                played = played.play(rng.choice(moves))
        if rest := run_with_slice_limit(search(played.position), 300).moves:
            moves = [*played.moves, *rest]
            tally.update(before=len(moves), after=len(shortened(start, moves)))
    assert tally["after"] < 0.9 * tally["before"]


def test_a_needless_pass_through_the_stock_is_left_out():
    foundations = {f"f{slot}": suit_up_to(13, suit) for slot, suit in enumerate("CDS", 1)}
    start = table("klondike", stock="QH JH KH", f4=suit_up_to(10, "H"), **foundations)
    moves = shortened(start, ["d", "d", "w-f4", "d", "w-f4", "r", "d", "w-f4"])
    assert moves == ["d", "d", "w-f4", "d", "w-f4", "w-f4"]


def test_an_ace_may_come_back_and_leave_its_foundation_to_another_suit():
    others = {"f3": suit_up_to(13, "C"), "f4": suit_up_to(13, "D")}
    hearts, spades = (" ".join(suit_up_to(13, suit).split()[::-1]) for suit in "HS")
    start = table("klondike", f1="AH", t1=hearts[:-3], t2=spades[:-3], t3="AS", **others)
    moves = ["f1-t2", "t3-f1", "t2-f2", *["t1-f2"] * 12, *["t2-f1"] * 12]
    assert len(shortened(start, moves)) == 25


@pytest.mark.parametrize("game", ["klondike", "klondike-3"])
def test_the_lines_of_real_deals_lose_a_fifth(game):
    starts = [Game.deal(game, number).position for number in (1, 2, 3)]
    found = [(start, moves) for start in starts if (moves := run_to_end(search(start)).moves)]
    before = sum(len(moves) for _, moves in found)
    assert sum(len(shortened(*each)) for each in found) < 0.8 * before


@pytest.mark.parametrize("game", ["klondike", "spider-4"])
def test_a_stored_win_gets_shorter_within_the_budget_and_the_same_every_time(game, monkeypatch):
    monkeypatch.setattr(sweeps, "MAX_SLICES_WITH_ROWS", 150)
    monkeypatch.setattr(sweeps, "MAX_SLICES_WITHOUT_ROWS", 150)
    won = lines.played(game)
    start, moves = won.at(0).position, won.moves
    first = run_to_end(search_for_shorter_line(start, moves))
    assert len(first) < len(moves)
    assert Game(start).replay(first).won
    assert (
        run_with_slice_limit(search_for_shorter_line(start, moves), 160 + 2 * len(moves)) == first
    )


@pytest.mark.parametrize("step", [DEAL, (0, 1, 1)], ids=["short", "illegal"])
def test_a_faulty_line_is_never_given_out(monkeypatch, step):
    def faulty(line):
        line.steps[:] = [step]
        yield

    monkeypatch.setattr(shorter_lines, "sweep_line", faulty)
    won = lines.played("klondike")
    assert run_to_end(search_for_shorter_line(won.at(0).position, won.moves)) == tuple(won.moves)


def test_a_game_with_too_many_cards_to_number_keeps_its_line():
    rules = GAMES["klondike"]._replace(decks=5, foundations=1)
    start = table(rules, t1="KH", f1=suit_up_to(12, "H"))
    assert run_to_end(search_for_shorter_line(start, [Move.parse("t1-f1")])) == ("t1-f1",)


def test_solve_shortens_only_when_asked():
    start = Game.deal("klondike", 1)
    plain, short = solve(start.position, 600), solve(start.position, 600, short=True)
    assert plain == run_to_end(search(start.position))
    assert len(short.moves) < len(plain.moves)
    assert start.replay(short.moves).won
    assert solve(start.position, 1e-9, short=True) == solve(start.position, 1e-9)
