"""The coach's counts are a second statement of the rules. These hold it to the first."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coached import WASTE_GAMES, coached, wandered
from diavolo.coach import Knowledge
from diavolo.coach.model.counts import RANK, SPACE, TALON, TURNED, TableCounts, card_of
from diavolo.coach.model.decision import outlived
from diavolo.coach.model.features import CELLS, TALLIES, cells, cells_by_card, stage_of
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.routes import settled
from diavolo.coach.model.search import options_now
from diavolo.coach.model.steps import reachable
from diavolo.core import Game
from diavolo.core.endgame import sends_losing_run
from diavolo.core.moves import DRAW, REDEAL
from diavolo.core.safety import is_safe, lowest_foundations

every_game = pytest.mark.parametrize("game_id", WASTE_GAMES)
numbers, lengths = st.integers(1, 10**6), st.integers(0, 120)


def table_of(game):
    return TableCounts.of(Knowledge.of(game))


def counts(table):
    return table.up, table.loose, table.free, table.waiting, table.heads, table.talon, table.runs


@every_game
@given(number=numbers, length=lengths)
def test_a_step_changes_the_counts_as_its_move_changes_the_cards(game_id, number, length):
    game = wandered(game_id, number, length)
    layout = Layout(Knowledge.of(game))
    for move in game.position.legal_moves():
        if step := layout.step_of(move):
            table = layout.table.copy()
            table.play(step)
            if TURNED not in table.heads:
                assert counts(table) == counts(table_of(game.play(move)))


@pytest.mark.parametrize("game_id", ["diavolo"])
@given(number=numbers, length=lengths)
def test_a_move_that_can_be_undone_leaves_the_settled_table_alone(game_id, number, length):
    game = wandered(game_id, number, length)
    layout = Layout(Knowledge.of(game))
    for move in game.position.legal_moves():
        if move not in (DRAW, REDEAL) and not layout.step_of(move):
            assert counts(settled(table_of(game.play(move)))) == counts(settled(layout.table))


def test_the_search_is_offered_every_step_that_the_rules_allow():
    offered = 0
    for game, _ in coached("diavolo", 1) + coached("diavolo", 3):
        layout = Layout(Knowledge.of(game))
        options = {step[:2] for step, _ in options_now(settled(layout.table))}
        for move in game.position.legal_moves():
            step = layout.step_of(move)
            if step and step.source >= TALON and not sends_losing_run(game.position, move):
                assert step[:2] in options
                offered += 1
    assert offered > 100


@given(number=numbers, length=lengths)
def test_drawing_three_reaches_just_the_cards_that_the_coach_counts_on(number, length):
    game = wandered("klondike-3", number, length)
    game.redealt = True
    position, tops = game.position, set()
    for _ in range(20 if position.stock + position.waste else 0):
        tops |= {len(position.waste) - 1} - {-1}
        position = position.play(DRAW if position.stock else REDEAL)
    assert sorted(reachable(table_of(game))) == sorted(tops)


@every_game
def test_every_cell_is_in_its_grid_and_a_score_can_be_told_card_by_card(game_id):
    for game, _ in coached(game_id, 1)[::10]:
        table = settled(table_of(game))
        found = cells(table, stage_of(table))
        assert all(0 <= cell < TALLIES < CELLS for cell in found)
        told = [cell for own in cells_by_card(table, stage_of(table)).values() for cell in own]
        assert told == found[: len(told)]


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
    for game, _ in coached("klondike", 1) + coached("klondike-3", 1):
        table, lowest = table_of(game), lowest_foundations(game.position)
        for card in range(3 * RANK, SPACE):
            if table.takes(card) and outlived(table, card):
                assert is_safe(card_of(card), lowest)
                sent += 1
    assert sent > 10
