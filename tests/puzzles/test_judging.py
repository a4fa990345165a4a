"""Any try at a puzzle is judged truly, and a wrong one is told why."""

from random import Random

import pytest

from diavolo.core import Game
from diavolo.core.auto_finish import can_finish
from diavolo.core.cards import RankAndColour
from diavolo.generators import run_to_end
from diavolo.puzzles import Puzzle, count, failures, judge, puzzle
from diavolo.puzzles.encoding import EncodedPosition
from diavolo.words import ENGLISH
from every_line import clears_the_talon, ever_fits
from support.marks import slow

SAMPLE_NUMBERS = range(1, 401, 40)


def judged(each, *moves):
    return run_to_end(judge(each, Game(each.position).replay(moves)))


def check_failure(game, judgement):
    why, end = judgement.why, game.replay(judgement.line).position
    assert ENGLISH.say(why).endswith(".")
    if isinstance(why, failures.ThirdRunSent):
        assert sum(run[0].kind == why.king for run in end.sequences if run) >= 3
        return
    assert not clears_the_talon(game.position)
    assert why.card == end.waste[-1]
    assert not ever_fits(game.position if why.always else end, why.card)
    if isinstance(why, failures.CardStuck):
        assert why.parent == RankAndColour(not why.card.red, why.card.rank + 1)
        places = {
            "buried": [end.waste],
            "coming": [end.stock],
            "covered": [pile.up[:-1] for pile in end.tableau],
            "up": end.foundations,
            "gone": end.sequences,
        }
        for copies in why.copies:
            piles = places[copies.key.removeprefix("puzzles.")]
            assert copies.count == sum(card.kind == why.parent for up in piles for card in up)
        assert sum(copies.count for copies in why.copies) == 4


def judge_random_attempt(each, seed):
    """Judge each move of a try, half hints and half random, until it ends."""
    rng, game, line = Random(seed), Game(each.position), ()
    for _ in range(12):
        if not (moves := game.position.legal_moves()):
            break
        game = game.play(line[0] if line and rng.random() < 0.5 else rng.choice(moves))
        judgement = run_to_end(judge(each, game))
        line = judgement.line
        if judgement.verdict == "fails":
            check_failure(game, judgement)
            break
        assert game.replay(judgement.line).won
        if judgement.verdict == "solved":
            assert can_finish(game)
            break
    return judgement


@pytest.mark.parametrize("number", SAMPLE_NUMBERS)
def test_the_stored_line_is_solved_at_its_crux_and_no_sooner(number):
    each = puzzle(number)
    for made in (*range(each.crux + 2), len(each.moves)):
        verdict = "on" if made < each.crux else "solved"
        assert judged(each, *each.moves[:made]) == (verdict, each.moves[made:], None)


@pytest.mark.parametrize("numbers", [SAMPLE_NUMBERS, slow(range(3, count() + 1, 3))])
def test_the_tempting_move_fails_and_is_soon_shown_why(numbers):
    for each in map(puzzle, numbers):
        judgement = judged(each, each.traps[0])
        assert judgement.verdict == "fails"
        assert len(judgement.line) <= 8
        assert getattr(judgement.why, "always", True)
        check_failure(Game(each.position).play(each.traps[0]), judgement)


def test_random_tries_are_judged_truly():
    verdicts = {
        judge_random_attempt(puzzle(number), number).verdict for number in range(1, 200, 12)
    }
    assert {"fails", "solved"} <= verdicts


@pytest.mark.slow
def test_more_random_tries_are_judged_truly():
    for number in range(2, count(), 4):
        judge_random_attempt(puzzle(number), number)


def made_up(table, key_card_index):
    return Puzzle(0, EncodedPosition.parse(table).position(), (), (), 0, None, key_card_index, 0)


KEPT_DOWN = made_up(",,,,,,ys,oo,zp/nmfh/yyzz/zqlm/", key_card_index=3)


def test_a_way_that_is_not_the_stored_one_counts():
    assert judged(KEPT_DOWN, "f1-t1").verdict == "on"
    assert judged(KEPT_DOWN, "f1-t1", "w-t8").verdict == "solved"


def test_the_stuck_card_is_named_with_every_copy_that_it_could_go_on():
    assert ENGLISH.say(judged(KEPT_DOWN, "t8-f4").why) == (
        "The 7 of diamonds is stuck: it can't go up, and no black 8 is left for it to lie on, "
        "because 2 can't be taken back from the foundations and 2 have left in finished runs."
    )
