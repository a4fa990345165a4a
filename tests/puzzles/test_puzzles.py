"""The shipped puzzles are what they claim to be."""

import gzip
from collections import Counter
from datetime import date, timedelta
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from diavolo.core import BadInput, Game
from diavolo.core.auto_finish import can_finish
from diavolo.core.validation import check_position
from diavolo.generators import run_to_end
from diavolo.lab.puzzle_mining import mine
from diavolo.lab.puzzle_mining.endings import Ending, steps_to_ending
from diavolo.lab.seeded_random import SeededRandom
from diavolo.puzzles import THEMES, count, number_of_day, puzzle, themes
from diavolo.puzzles.collection import PUZZLES_FILE, PuzzleEntry
from diavolo.puzzles.tempting import tempting_moves
from diavolo.solver import search
from diavolo.solver.diavolo.lines import play_steps
from diavolo.solver.diavolo.states import state_of
from diavolo.words import ENGLISH
from every_line import clears_the_talon, ending_of

LINES = Path(PUZZLES_FILE).read_text().splitlines()


@cache
def puzzles():
    return [puzzle(number) for number in range(1, count() + 1)]


def winnable(position):
    return run_to_end(search(position)).verdict == "winnable"


def three_runs_of_a_colour(position):
    return 3 in Counter(run[0].red for run in position.sequences if run).values()


def test_every_line_wins_from_a_sound_position():
    assert count() >= 366
    for each in puzzles():
        check_position(each.position)
        assert Game(each.position).replay(each.moves).won


def test_each_is_a_short_ending_with_every_card_face_up():
    for each in puzzles():
        position = each.position
        assert not any(pile.down for pile in position.tableau)
        assert len(position.stock + position.waste) <= 9
        assert sum(len(pile.up) for pile in position.tableau) <= 48
        assert 1 <= each.crux <= 6
        assert can_finish(Game(position).replay(each.moves[: each.crux]))


def test_the_first_trap_is_the_tempting_move():
    for each in puzzles():
        assert each.traps[0] in tempting_moves(each.position)
        assert each.moves[0] not in each.traps


def test_the_traps_are_all_the_first_moves_that_lose():
    for each in puzzles()[::80]:
        moves = each.position.legal_moves()
        assert {move for move in moves if not winnable(each.position.play(move))} == set(each.traps)


def test_no_two_are_alike_or_from_one_deal():
    def shape(position, swap):
        piles = [*(pile.up for pile in position.tableau), position.waste + position.stock[::-1]]
        *tableau, talon = [tuple((card.rank, card.red ^ swap) for card in up) for up in piles]
        return tuple(sorted(tableau)), talon

    shapes = {min(shape(each.position, swap) for swap in (False, True)) for each in puzzles()}
    assert len(shapes) == len({each.deal for each in puzzles()}) == count()


def test_they_rise_in_difficulty_from_one_move():
    measures = [mine.difficulty(PuzzleEntry.parse(line)) for line in LINES]
    assert measures == sorted(measures)
    assert {each.crux for each in puzzles()[:10]} == {1}


def test_every_theme_has_many_puzzles_and_its_words():
    counts = Counter(each.theme for each in puzzles())
    assert set(counts) == set(THEMES)
    assert min(counts[t] for t in ("keep_down", "take_back", "which_king", "stock_order")) >= 70
    for theme, words in THEMES.items():
        assert [each.key for each in words] == [f"puzzles.theme_{theme}", f"puzzles.idea_{theme}"]
    assert max(len(ENGLISH.say(each.lesson)) for each in puzzles()) <= 130


def test_the_file_is_small_and_reads_back_as_it_was_written():
    assert [str(PuzzleEntry.parse(line)) for line in LINES] == LINES
    assert len(gzip.compress("\n".join(LINES).encode())) < 15_000


@pytest.mark.parametrize("given", [0, -1, 401, True, None, 1.5, "", "one", "²", "9" * 5000])
def test_a_bad_number_is_told_the_range(given):
    with pytest.raises(BadInput, match="from 1 to 400"):
        puzzle(given)


def test_a_number_may_be_given_in_digits():
    assert puzzle(" 007 ") == puzzle(7)


@pytest.mark.parametrize("first", [date(2026, 12, 27), date(2031, 3, 9)])
def test_any_400_days_have_every_puzzle_and_any_week_has_easy_and_hard(first):
    numbers = [number_of_day(str(first + timedelta(days))) for days in range(400)]
    assert sorted(numbers) == list(range(1, 401))
    weeks = [numbers[day : day + 7] for day in range(393)]
    assert all(min(week) <= 100 and max(week) > 300 for week in weeks)


def test_the_days_never_change():
    assert [number_of_day(day) for day in ("2027-01-01", "2027-01-02")] == [355, 202]


@pytest.mark.parametrize("given", ["", "tomorrow", "2027-02-30"])
def test_a_bad_day_is_named(given):
    with pytest.raises(BadInput, match="is not a date"):
        number_of_day(given)


@pytest.mark.slow
def test_every_trap_loses_by_trying_every_legal_move():
    for each in puzzles():
        unlike = {ending_of(each.position.play(trap)): trap for trap in each.traps}
        for trap in unlike.values():
            then = each.position.play(trap)
            assert three_runs_of_a_colour(then) or not clears_the_talon(then), (each.number, trap)


def test_trying_every_legal_move_finds_the_wins():
    assert all(clears_the_talon(each.position) for each in puzzles()[:20])


def in_another_order(position):
    for first, second in combinations(range(len(position.stock)), 2):
        stock = list(position.stock)
        stock[first], stock[second] = stock[second], stock[first]
        yield position._replace(stock=tuple(stock))


def bears_out(each):
    """Whether the theme is true of a puzzle, whichever winning line is taken."""
    position, trap = each.position, each.traps[0]
    then = position.play(trap)
    match each.lesson:
        case themes.KeepCardDownLesson(kept):
            back = then.moves_from(trap.target)
            return trap.target.kind == "f" and position.moved_cards(trap) == (kept,) and not back
        case themes.TakeCardBackLesson():
            return trap == "d" and not clears_the_talon(position, take_back=False)
        case themes.StockOrderLesson():
            return any(winnable(other.play(trap)) for other in in_another_order(position))
        case themes.SavePlaceForTwinLesson(host, card, rival):
            rivals = position.moved_cards(trap)[0] == rival and rival.kind == card.kind
            return rivals and position.face_up(trap.target)[-1] == host
        case themes.AvoidThirdRunLesson(kept):
            return three_runs_of_a_colour(then) and position.moved_cards(trap)[0].kind == kept
        case themes.WhichRunToSendLesson(free, kept):
            runs = [move for move in position.legal_moves() if move.target.kind == "s"]
            verdicts = {
                position.moved_cards(run)[0].kind: winnable(position.play(run)) for run in runs
            }
            return verdicts == {free: True, kept: False}
        case themes.DelaySendingRunLesson():
            return trap.target.kind == "s" and not three_runs_of_a_colour(then)


@pytest.mark.slow
def test_every_theme_is_true_of_its_puzzle():
    assert [each.number for each in puzzles() if not bears_out(each)] == []


@pytest.mark.parametrize("number", [1, 200, 400])
def test_a_game_of_its_deal_reaches_the_puzzle_under_the_real_rules(number):
    start, wanted = Game.deal("diavolo", puzzle(number).deal), state_of(puzzle(number).position)
    dealt = state_of(start.position)
    # Which twins of the stock were left isn't kept, so each choice is tried.
    choices = [[]]
    for kind in wanted.talon:
        spots = [spot for spot, card in enumerate(dealt.talon) if card == kind]
        choices = [[*some, spot] for some in choices for spot in spots if some[-1:] < [spot]]
    bases = Counter(wanted.piles)
    layouts = (
        tuple(pile[:1] if slot in slots else b"" for slot, pile in enumerate(dealt.piles))
        for slots in combinations(range(9), 9 - bases[b""])
    )
    endings = (
        Ending(wanted._replace(piles=piles), spots, 0)
        for piles in layouts
        if Counter(piles) == bases
        for spots in choices
    )
    line = next(
        filter(
            None,
            (
                steps_to_ending(dealt, ending, SeededRandom(seed))
                for seed, ending in enumerate([*endings] * 9)
            ),
        )
    )
    reached = state_of(start.replay(run_to_end(play_steps(start.position, line)).moves).position)
    assert (reached.talon, Counter(reached.piles)) == (wanted.talon, bases)
