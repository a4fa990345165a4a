"""The review's own table and ordinary player are held to the rules and to the lab's `regular`."""

import shutil
from itertools import islice
from random import Random

import pytest

from coached import wandered
from diavolo.coach import Knowledge
from diavolo.coach.review.estimate import network_of
from diavolo.coach.review.features import FEATURES, features
from diavolo.coach.review.options import options
from diavolo.coach.review.ordinary import next_line, play_on
from diavolo.coach.review.table import Table, move_of, shift_of
from diavolo.core.endgame import finish_is_certain
from diavolo.lab import chance_samples, habits
from diavolo.lab.chance_check import as_dealt, played, with_habits
from diavolo.lab.playouts import packed, shares_won
from support.marks import slow

DEALS = [*range(1, 3), *(slow(deal) for deal in range(3, 40))]
needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="no C compiler")


def parts(table):
    return [getattr(table, name) for name in Table.__slots__]


@pytest.mark.parametrize("deal", DEALS)
def test_the_ordinary_player_chooses_as_regular_does_wherever_it_is_put(deal):
    for game in played("erring", deal).backwards():
        if not finish_is_certain(game.position):
            seen = Knowledge.of(game)
            line = [move_of(shift, seen) for shift in next_line(Table.of(seen))]
            assert line == habits._Turn(seen, habits.HABITS).moves()


@pytest.mark.parametrize("deal", DEALS)
def test_it_skips_no_card_that_regular_would_play(deal):
    game = wandered("diavolo", deal, 40)
    table = as_dealt(game)
    play_on(table)
    end = with_habits(game, habits.HABITS)
    assert parts(table) == parts(as_dealt(end))
    assert table.cleared == finish_is_certain(end.position)


def test_every_legal_move_changes_the_table_as_the_rules_do_and_every_option_is_legal():
    for game in islice(played("erring", 2).backwards(), 0, None, 3):
        table, seen = as_dealt(game), Knowledge.of(game)
        for move in game.position.legal_moves():
            assert parts(table.after((shift_of(move),))) == parts(as_dealt(game.play(move)))
        for line in options(Table.of(seen)):
            assert game.replay(move_of(shift, seen) for shift in line).move_count > game.move_count


@pytest.fixture(scope="module")
def samples():
    return list(islice(chance_samples.tables(Random(1)), 400))


def test_the_shipped_network_has_a_row_for_each_feature(samples):
    assert len(network_of("diavolo").rows) == FEATURES
    for table in samples:
        found = features(table)
        assert len(found) < chance_samples.WIDTH
        assert min(found) >= 0 and max(found) < FEATURES


@needs_cc
def test_the_labs_playouts_win_the_same_games(samples):
    lot = Random(1)
    tables = [chance_samples.reshuffled(table, lot) for table in samples]
    wins = shares_won(b"".join(map(packed, tables)), 1)
    for table in tables:
        play_on(table)
    assert wins == [table.cleared for table in tables]
    assert 0 < sum(wins) < len(wins)


@needs_cc
def test_the_shipped_network_foretells_the_playouts(samples):
    shares = shares_won(b"".join(map(packed, samples)), 100)
    network = network_of("diavolo")
    errors = [network.chance(table) - share for table, share in zip(samples, shares, strict=True)]
    assert sum(map(abs, errors)) / len(errors) < 0.08
