"""The quick tables against `core`, the packed judge against plain sums, the twin against both."""

import json
import random
import shutil
from pathlib import Path

import pytest

from diavolo import Game, Rules
from diavolo.coach import Knowledge, advise, follow
from diavolo.core.endgame import finish_is_certain, sends_losing_run
from diavolo.core.games import GAMES
from diavolo.lab.rows.twin import twin
from diavolo.rows import features
from diavolo.rows.judge import EVEN, judge_file
from diavolo.rows.tables import HEAD, UNFINISHED, Tables, after, move_for
from diavolo.solver.sweeps import sweeps
from support.small_spiders import small_spider
from support.small_tables import drain, small_position

ROW_GAMES = [name for name, rules in GAMES.items() if rules.deals_rows]
every_game = pytest.mark.parametrize("game", ROW_GAMES)
needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="the twin needs a C compiler")


def positions(game):
    dice, small = random.Random(1), small_spider if "spider" in game else small_position
    for position in [Game.deal(game, 1).position, *(small(game, seed) for seed in range(8))]:
        for _ in range(25):
            yield position
            moves = [m for m in position.legal_moves() if not sends_losing_run(position, m)]
            position = position.play(dice.choice(moves)) if moves else position


def cards_of(table):
    return [part.cards for part in table]


@every_game
def test_every_step_is_a_real_move_and_keeps_the_sums(game):
    tables = Tables(Rules.named(game))
    for position in positions(game):
        table = tables.seeing_all(position)
        key, layer = tables.sums(table)
        assert (not key & UNFINISHED) == (position.won or finish_is_certain(position))
        assert tables.can_deal(table, key) == (position.refusal("d") is None)
        if tables.can_deal(table, key):
            dealt = tables.dealt(table, bytes(map(tables.code, position.stock)))
            assert cards_of(dealt) == cards_of(tables.seeing_all(position.play("d")))
        for step in tables.steps(table):
            real = tables.seeing_all(position.play(move_for(position, step)))
            assert cards_of(after(table, step)) == cards_of(real)
            assert (key + step[2][3], layer + step[2][4]) == tables.sums(real)


@every_game
def test_the_packed_judge_is_the_plain_network(game):
    rules = Rules.named(game)
    tables, judge = Tables(rules), json.loads(Path(judge_file(game)).read_text())
    rows, signs, shared = judge["rows"], judge["signs"], judge["shared"]
    assert len(rows) == features.FEATURES
    for position in list(positions(game))[::20]:
        table = tables.seeing_all(position)
        seen = features.of_head(table[HEAD].cards, judge["strands"], rules.weaves)
        seen += [one for pile in table[:HEAD] for one in features.of_pile(pile.cards, rules.weaves)]
        plain = 0
        for unit, sign in enumerate(signs):
            for strand in [None] if unit < shared else range(judge["strands"]):
                mine = (None, features.EVERY_STRAND)
                total = sum(rows[r][unit] for r, s in seen if strand in (None, s) or s in mine)
                plain += sign * max(total, 0)
        assert tables.judge.value(tables.sums(table)[1]) == EVEN + plain


@needs_cc
@pytest.mark.slow
@every_game
def test_the_twin_makes_the_same_moves(game):
    with twin(Rules.named(game)) as coach:
        played = coach.play(2).replayed()
    assert follow(played.at(played.move_count - 20)).moves[: played.move_count] == played.moves
    for later in list(played.backwards())[:-1:4]:
        assert advise(Knowledge.of(later.previous)).move == later.last_move
    with twin(Rules.named(game), widest=4) as sweeper:
        swept = next(each for each in map(sweeper.play, range(1, 40)) if each.won)
    moves = swept.replayed().moves
    assert list(drain(sweeps(swept.start.position)).moves[: len(moves)]) == moves
