"""The coach's counts restate the rules, so these tests compare them with `core`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coached_games import WASTE_GAMES, after_random_moves, hints_for_deal
from diavolo.coach import Knowledge
from diavolo.coach.model import draw_three_features
from diavolo.coach.model.card_numbers import EMPTY_PILE, NUMBERS_PER_RANK, card_from_number
from diavolo.coach.model.counts import FROM_TALON, UNSEEN_BASE, TableCounts
from diavolo.coach.model.decision import no_card_needs_it_as_place
from diavolo.coach.model.features import (
    FEATURE_COUNT,
    active_features,
    features_by_card,
    stage_of,
)
from diavolo.coach.model.search import BeamSearch, shared_scores
from diavolo.coach.model.steps import available_options, reachable_talon_indexes
from diavolo.coach.model.tuning import load_tuning
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.core import Game
from diavolo.core.endgame import sends_losing_run
from diavolo.core.moves import DRAW, REDEAL
from diavolo.core.safe_cards import is_safe, lowest_foundation_heights

every_game = pytest.mark.parametrize("game_id", WASTE_GAMES)
numbers, lengths = st.integers(1, 10**6), st.integers(0, 120)


def table_of(game):
    return TableCounts.of(Knowledge.of(game))


def counts(table):
    by_card = (
        table.on_foundations,
        table.copies_on_parent,
        table.exposed_by_kind,
        table.unplayed_copies,
    )
    return *by_card, table.bases, table.talon, table.runs_sent


@every_game
@given(number=numbers, length=lengths)
def test_a_step_changes_the_counts_as_its_move_changes_the_cards(game_id, number, length):
    game = after_random_moves(game_id, number, length)
    visible = VisibleTable(Knowledge.of(game))
    for move in game.position.legal_moves():
        if step := visible.step_of(move):
            table = visible.counts.copy()
            table.play(step)
            if UNSEEN_BASE not in table.bases:
                assert counts(table) == counts(table_of(game.play(move)))


@pytest.mark.parametrize("game_id", ["diavolo"])
@given(number=numbers, length=lengths)
def test_a_reversible_move_leaves_the_normalised_table_alone(game_id, number, length):
    game = after_random_moves(game_id, number, length)
    visible = VisibleTable(Knowledge.of(game))
    for move in game.position.legal_moves():
        if move not in (DRAW, REDEAL) and not visible.step_of(move):
            assert counts(table_of(game.play(move)).normalised_copy()) == counts(
                visible.counts.normalised_copy()
            )


def test_the_search_is_offered_every_step_that_the_rules_allow():
    offered = 0
    for game, _ in hints_for_deal("diavolo", 1) + hints_for_deal("diavolo", 3):
        visible = VisibleTable(Knowledge.of(game))
        options = {step[:2] for step, _ in available_options(visible.counts.normalised_copy())}
        for move in game.position.legal_moves():
            step = visible.step_of(move)
            if step and step.source >= FROM_TALON and not sends_losing_run(game.position, move):
                assert step[:2] in options
                offered += 1
    assert offered > 100


@given(number=numbers, length=lengths)
def test_drawing_three_reaches_just_the_cards_that_the_coach_counts_on(number, length):
    game = after_random_moves("klondike-3", number, length)
    game.redealt = True
    position, tops = game.position, set()
    for _ in range(20 if position.stock + position.waste else 0):
        tops |= {len(position.waste) - 1} - {-1}
        position = position.play(DRAW if position.stock else REDEAL)
    assert sorted(reachable_talon_indexes(table_of(game))) == sorted(tops)


@pytest.mark.parametrize("game_id", ["diavolo", "double-klondike", "klondike"])
def test_every_feature_is_in_range_and_a_score_can_be_split_by_card(game_id):
    for game, _ in hints_for_deal(game_id, 1)[::10]:
        table = table_of(game).normalised_copy()
        found = active_features(table, stage_of(table))
        assert all(0 <= feature < FEATURE_COUNT for feature in found)
        by_card = [
            feature for own in features_by_card(table, stage_of(table)).values() for feature in own
        ]
        assert by_card == found[: len(by_card)]


@given(number=numbers, length=lengths)
def test_drawing_three_a_table_is_scored_by_the_features_that_training_sees(number, length):
    table = table_of(after_random_moves("klondike-3", number, length)).normalised_copy()
    weights, found = load_tuning("klondike-3").weights, draw_three_features.active_features(table)
    assert all(0 <= feature < draw_three_features.feature_count() for feature in found)
    assert draw_three_features.sum_of_weights(table, weights) == sum(weights[at] for at in found)


@every_game
def test_sharing_scores_between_searches_changes_no_plan(game_id):
    tuning, reused = load_tuning(game_id), 0
    redealt = [game for game, _ in hints_for_deal(game_id, 1) if game.redealt]
    for game in redealt[:10]:
        table = table_of(game).normalised_copy()
        reused += bool(shared_scores(table))
        plan = BeamSearch(table, tuning, known_scores=shared_scores(table)).best_plan()
        assert plan == BeamSearch(table, tuning).best_plan()
    assert reused


def test_suits_make_no_difference_to_a_table_built_by_colour():
    game = Game.deal("diavolo", 5)
    other = {"H": "D", "D": "H", "C": "S", "S": "C"}
    piles = tuple(
        pile._replace(up=tuple(card.parse(card.code[0] + other[card.suit]) for card in pile.up))
        for pile in game.position.tableau
    )
    assert counts(table_of(Game(game.position._replace(tableau=piles)))) == counts(table_of(game))


def test_with_one_deck_a_card_sent_up_without_a_search_is_provably_safe():
    sent = 0
    for game, _ in hints_for_deal("klondike", 1) + hints_for_deal("klondike-3", 1):
        table, lowest = table_of(game), lowest_foundation_heights(game.position)
        for card in range(3 * NUMBERS_PER_RANK, EMPTY_PILE):
            if table.foundation_takes(card) and no_card_needs_it_as_place(table, card):
                assert is_safe(card_from_number(card), lowest, game.rules)
                sent += 1
    assert sent > 10
