"""The review's table follows the rules, and its ordinary player matches the lab's `regular`."""

from itertools import islice
from random import Random

import pytest

from coached_games import after_random_moves, needs_cc
from diavolo.coach import Knowledge
from diavolo.coach.review.compact_table import CompactTable, compact_move, real_move
from diavolo.coach.review.features import FEATURE_COUNT, active_features
from diavolo.coach.review.options import available_lines
from diavolo.coach.review.ordinary_player import choose_line, play_out
from diavolo.coach.review.win_chance import load_network
from diavolo.core.endgame import finish_is_certain
from diavolo.lab import habit_player
from diavolo.lab.win_chance import samples
from diavolo.lab.win_chance.check import game_played_by, table_with_real_cards
from diavolo.lab.win_chance.playouts import pack_table, playout_win_rates
from support.marks import slow

DEALS = [*range(1, 3), *(slow(deal) for deal in range(3, 40))]


def table_fields(table):
    return [getattr(table, name) for name in CompactTable.__slots__]


@pytest.mark.parametrize("deal", DEALS)
def test_the_ordinary_player_chooses_as_regular_does_wherever_it_is_put(deal):
    for game in game_played_by("erring", deal).backwards():
        if not finish_is_certain(game.position):
            seen = Knowledge.of(game)
            line = [real_move(each, seen) for each in choose_line(CompactTable.of(seen))]
            assert line == habit_player.MoveChooser(seen, habit_player.GOOD_HABITS).next_moves()


@pytest.mark.parametrize("deal", DEALS)
def test_it_skips_no_card_that_regular_would_play(deal):
    game = after_random_moves("diavolo", deal, 40)
    table = table_with_real_cards(game)
    play_out(table)
    end = habit_player.play_with_habits(game, habit_player.GOOD_HABITS)
    assert table_fields(table) == table_fields(table_with_real_cards(end))
    assert table.finish_is_certain == finish_is_certain(end.position)


def test_every_legal_move_changes_the_table_as_the_rules_do_and_every_option_is_legal():
    for game in islice(game_played_by("erring", 2).backwards(), 0, None, 3):
        table, seen = table_with_real_cards(game), Knowledge.of(game)
        for move in game.position.legal_moves():
            assert table_fields(table.after((compact_move(move),))) == table_fields(
                table_with_real_cards(game.play(move))
            )
        for line in available_lines(CompactTable.of(seen)):
            assert game.replay(real_move(each, seen) for each in line).move_count > game.move_count


@pytest.fixture(scope="module")
def sampled_tables():
    return list(islice(samples.sample_tables(Random(1)), 400))


def test_the_shipped_network_has_a_row_for_each_feature(sampled_tables):
    assert len(load_network("diavolo").rows) == FEATURE_COUNT
    for table in sampled_tables:
        found = active_features(table)
        assert len(found) < samples.FEATURES_PER_SAMPLE
        assert min(found) >= 0 and max(found) < FEATURE_COUNT


@needs_cc
def test_the_labs_playouts_win_the_same_games(sampled_tables):
    rng = Random(1)
    tables = [samples.with_unseen_cards_shuffled(table, rng) for table in sampled_tables]
    wins = playout_win_rates(b"".join(map(pack_table, tables)), 1)
    for table in tables:
        play_out(table)
    assert wins == [table.finish_is_certain for table in tables]
    assert 0 < sum(wins) < len(wins)


@needs_cc
def test_the_shipped_network_foretells_the_playouts(sampled_tables):
    shares = playout_win_rates(b"".join(map(pack_table, sampled_tables)), 100)
    network = load_network("diavolo")
    errors = [
        network.win_chance(table) - share
        for table, share in zip(sampled_tables, shares, strict=True)
    ]
    assert sum(map(abs, errors)) / len(errors) < 0.08
