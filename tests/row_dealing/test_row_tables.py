"""Check the compact tables against `core`, the evaluator against plain sums, and the lab's C copy
against both.
"""

import random
import shutil

import pytest

from diavolo import Game, Rules
from diavolo.coach import Knowledge, advise, follow
from diavolo.core.endgame import finish_is_certain, sends_losing_run
from diavolo.core.rules import GAMES
from diavolo.generators import run_to_end
from diavolo.lab.row_dealing.c_port import running_c_port
from diavolo.row_dealing import features
from diavolo.row_dealing.compact_tables import (
    HEADER_INDEX,
    UNFINISHED_COUNT_MASK,
    TableEngine,
    table_after,
    to_core_move,
)
from diavolo.row_dealing.encoding import card_code
from diavolo.row_dealing.evaluator import EVEN_CHANCE_VALUE, load_weights
from diavolo.solver.beam_search import beam_search
from support.small_spiders import small_spider
from support.small_tables import small_position

ROW_GAMES = [name for name, rules in GAMES.items() if rules.deals_rows]
every_game = pytest.mark.parametrize("game", ROW_GAMES)
needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="the C port needs a C compiler")


def positions(game):
    rng, small = random.Random(1), small_spider if "spider" in game else small_position
    for position in [Game.deal(game, 1).position, *(small(game, seed) for seed in range(8))]:
        for _ in range(25):
            yield position
            moves = [m for m in position.legal_moves() if not sends_losing_run(position, m)]
            position = position.play(rng.choice(moves)) if moves else position


def cards_of(table):
    return [part.cards for part in table]


@every_game
def test_every_move_is_a_real_move_and_keeps_the_sums(game):
    engine = TableEngine(Rules.named(game))
    for position in positions(game):
        table = engine.table_with_all_cards(position)
        key, layer = engine.hash_key_and_hidden_layer(table)
        assert (not key & UNFINISHED_COUNT_MASK) == (position.won or finish_is_certain(position))
        assert engine.can_deal(table, key) == (position.refusal("d") is None)
        if engine.can_deal(table, key):
            dealt = engine.after_deal(
                table, bytes(card_code(position.rules, card) for card in position.stock)
            )
            assert cards_of(dealt) == cards_of(engine.table_with_all_cards(position.play("d")))
        for move in engine.promising_moves(table):
            real = engine.table_with_all_cards(position.play(to_core_move(position, move)))
            assert cards_of(table_after(table, move)) == cards_of(real)
            assert (key + move[2][3], layer + move[2][4]) == engine.hash_key_and_hidden_layer(real)


@every_game
def test_the_packed_evaluator_is_the_plain_network(game):
    rules = Rules.named(game)
    engine, (group_count, shared, signs, rows) = TableEngine(rules), load_weights(game)
    assert len(rows) == features.FEATURE_COUNT
    for position in list(positions(game))[::20]:
        table = engine.table_with_all_cards(position)
        seen = features.stock_and_foundation_features(
            table[HEADER_INDEX].cards, group_count, rules.has_alternating_tableau
        )
        seen += [
            one
            for pile in table[:HEADER_INDEX]
            for one in features.pile_features(pile.cards, rules.has_alternating_tableau)
        ]
        plain = 0
        for unit, sign in enumerate(signs):
            for group in [None] if unit < shared else range(group_count):
                mine = (None, features.EVERY_RUN_GROUP)
                total = sum(rows[r][unit] for r, s in seen if group in (None, s) or s in mine)
                plain += sign * max(total, 0)
        assert (
            engine.evaluator.score_of_hidden_layer(engine.hash_key_and_hidden_layer(table)[1])
            == EVEN_CHANCE_VALUE + plain
        )


@needs_cc
@pytest.mark.slow
@every_game
def test_the_c_port_makes_the_same_moves(game):
    with running_c_port(Rules.named(game)) as coach:
        played = coach.play(2).replayed()
    assert follow(played.at(played.move_count - 20)).moves[: played.move_count] == played.moves
    for later in list(played.backwards())[:-1:4]:
        assert advise(Knowledge.of(later.previous)).move == later.last_move
    with running_c_port(Rules.named(game), max_beam_width=4) as beam:
        won = next(each for each in map(beam.play, range(1, 40)) if each.won)
    moves = won.replayed().moves
    assert list(run_to_end(beam_search(won.start.position)).moves[: len(moves)]) == moves
