"""The shipped grades are what lab/grading.py makes, and its panel plays by the rules, fairly."""

import os
import shutil
from itertools import islice

import pytest

from diavolo.coach import GRADES, graded_deals
from diavolo.coach.grades import GRADES_FOLDER, grade_of
from diavolo.core import Game, Pile
from diavolo.core.deals import shuffled
from diavolo.core.endgame import finish_is_certain
from diavolo.core.grades import GRADED_GAMES
from diavolo.lab import grading, panel, players

needs_c = pytest.mark.skipif(not shutil.which("cc"), reason="the panel needs a C compiler")
each_game = pytest.mark.parametrize("game_id", GRADED_GAMES)


@each_game
def test_each_game_has_three_separate_grades(game_id):
    lists = [graded_deals(game_id, grade) for grade in GRADES]
    assert [len(deals) for deals in lists] == [grading.SCALES[game_id].each] * 3
    assert len(set().union(*lists)) == sum(map(len, lists))
    assert [grade_of(game_id, deals[-1]) for deals in lists] == list(GRADES)
    assert grade_of(game_id, 1) is None


def test_the_graded_games_are_those_with_a_list():
    assert sorted(os.listdir(GRADES_FOLDER)) == sorted(f"{each}.txt" for each in GRADED_GAMES)


def test_diavolo_has_a_thousand_of_each():
    assert {len(graded_deals("diavolo", grade)) for grade in GRADES} == {1000}


@pytest.mark.parametrize("game_id", ["mine", "", "../graded/diavolo"])
def test_an_unknown_game_has_no_grades(game_id):
    assert (graded_deals(game_id, "easy"), grade_of(game_id, 100_001)) == ((), None)


@needs_c
@each_game
def test_the_last_deal_of_each_grade_earns_it(game_id):
    for grade in GRADES:
        assert grading.grade_of(Game.deal(game_id, graded_deals(game_id, grade)[-1])) == grade


def mark_of(start, end):
    if start.rules.weaves:
        return end.won or finish_is_certain(end)
    dealt, left = (sum(len(pile.down) for pile in each.tableau) for each in (start, end))
    return 1 - left / dealt


@needs_c
@each_game
def test_the_panel_makes_legal_moves_and_knows_its_mark(game_id):
    outcomes = set()
    for grade in ("easy", "hard"):
        start = Game.deal(game_id, graded_deals(game_id, grade)[0]).position
        games = [panel.game_of(start, player, seed) for seed, player in enumerate(panel.PANEL)]
        marks = [mark_of(start, game.position) for _, game in games]
        assert marks == [mark for mark, _ in games] == list(islice(panel.marks(start), len(marks)))
        outcomes.update(marks)
    assert max(outcomes) - min(outcomes) > 0.3


def reshuffled(start, now, seed):
    """The deal again, with the cards that are still unseen now in another order."""
    counts = [len(pile.down) for pile in now.position.tableau]
    in_stock = 0 if "r" in now.moves else len(now.position.stock)
    unseen = [card for pile in now.position.tableau for card in pile.down]
    cards = iter(shuffled([*unseen, *start.stock[:in_stock]], seed))
    tableau = tuple(
        Pile((*islice(cards, count), *down[count:]), up)
        for count, (down, up) in zip(counts, start.tableau, strict=True)
    )
    return start._replace(tableau=tableau, stock=(*cards, *start.stock[in_stock:]))


@needs_c
@each_game
def test_the_panel_is_not_swayed_by_unseen_cards(game_id):
    for seed, player in enumerate(panel.PANEL, 1):
        start = Game.deal(game_id, seed).position
        _, game = panel.game_of(start, player, seed)
        made = game.move_count * seed // 20
        other = reshuffled(start, game.at(made), seed)
        assert other != start
        assert panel.game_of(other, player, seed)[1].moves[: made + 1] == game.moves[: made + 1]


@pytest.mark.slow
@needs_c
@each_game
def test_a_sample_of_the_graded_deals_is_winnable(game_id):
    with grading.prover(game_id) as proven:
        for grade in GRADES:
            for number in graded_deals(game_id, grade)[::25]:
                assert proven(Game.deal(game_id, number))


@pytest.mark.slow
def test_a_player_with_no_say_finds_diavolos_grades_far_apart():
    easy, medium, hard = (
        [grading.regular(Game.deal("diavolo", number)) for number in graded_deals("diavolo", grade)]
        for grade in GRADES
    )
    assert sum(easy) >= 900
    assert 450 <= sum(medium) <= 700
    assert sum(hard) <= 250
    sample = graded_deals("diavolo", "medium")[:20]
    assert medium[:20] == [players.regular(Game.deal("diavolo", number)) for number in sample]
