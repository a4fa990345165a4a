"""The shipped drills keep their promises."""

import shutil
from collections import Counter
from functools import cache

import pytest

from diavolo import course
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review import HABITS
from diavolo.coach.review.compact_table import CompactTable, compact_move
from diavolo.coach.review.ordinary_player import play_out
from diavolo.core.deals import shuffled
from diavolo.course.reasons import explain
from diavolo.lab.win_chance.playouts import pack_table, playout_win_rates
from diavolo.words import ENGLISH
from support.marks import slow

needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")


@cache
def drills():
    return [course.drill(number) for number in range(1, course.count() + 1)]


def table_of(drill):
    return CompactTable.of(Knowledge.of(drill.game))


def lines_of(drill):
    return [tuple(map(compact_move, way)) for way in (drill.best, drill.tempting)]


def test_at_least_300_come_from_before_the_last_pass_and_all_have_hidden_cards():
    assert sum(each.game.position.redeals_left > 0 for each in drills()) >= 300
    assert all(any(pile.down for pile in each.game.position.tableau) for each in drills())
    assert len({(each.game.number, each.theme) for each in drills()}) == course.count()


def test_every_habit_of_the_review_has_drills():
    counts = Counter(each.theme for each in drills())
    assert set(HABITS) <= counts.keys() == course.THEMES.keys()
    assert min(counts.values()) >= 10


def test_each_has_a_short_reason_that_belongs_to_its_theme():
    for each in drills():
        theme, reason = explain(table_of(each), *lines_of(each))
        assert theme == each.theme
        assert len(ENGLISH.say(reason)) <= 110


@needs_cc
@pytest.mark.parametrize("playouts, every", [(1500, 10), slow(1500, 1)])
def test_the_best_way_wins_15_points_more_on_shuffles_that_the_miner_never_saw(playouts, every):
    sample = drills()[::every]
    tables = [table_of(each).after(line) for each in sample for line in lines_of(each)]
    rates = playout_win_rates(b"".join(map(pack_table, tables)), playouts, seed=77)
    for each, best, tempting in zip(sample, rates[::2], rates[1::2], strict=True):
        assert best - tempting >= 0.15
        assert (100 * best, 100 * tempting) == pytest.approx(each.percents, abs=6)


def test_the_ordinary_player_in_python_finds_the_gap_too():
    def wins(drill, line, seed):
        table = table_of(drill)
        end = table.with_unseen_dealt(shuffled(table.unseen_cards(), seed)).after(line)
        play_out(end)
        return end.finish_is_certain

    leads = [
        wins(each, lines_of(each)[0], seed) - wins(each, lines_of(each)[1], seed)
        for seed, each in enumerate(drills(), 1)
    ]
    assert sum(leads) / len(leads) > 0.2


def test_every_right_way_is_judged_right_and_the_tempting_one_is_not():
    for each in drills():
        assert course.judge(each, each.game, each.tempting[0]) == "tempting"
        assert course.rest_of_best_way(each, each.game) == each.best
        for *first, last in each.right_ways:
            assert course.judge(each, each.game.replay(first), last) == "right"


def test_a_card_may_go_to_either_of_two_equal_places():
    tried = 0
    for each in drills():
        move, position = each.best[0], each.game.position
        for other in position.moves_from(move.source) if move not in ("d", "r") else ():
            same_cards = position.moved_cards(other) == position.moved_cards(move)
            if other != move and other.target.kind == move.target.kind and same_cards:
                tried += 1
                assert course.judge(each, each.game, other) in ("right", "begun")
                game = each.game.play(other)
                for rest in course.rest_of_best_way(each, game):
                    assert course.judge(each, game, rest) == "right"
    assert tried > 5
