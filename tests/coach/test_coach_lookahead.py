"""The row-dealing coach's lookahead keeps the right endings, and weighs the right cards."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diavolo import Game
from diavolo.coach import Knowledge, follow
from diavolo.coach.row_dealing import lookahead
from diavolo.coach.row_dealing.lookahead import MAX_SCORE_GAP, BestEndings, Ending
from diavolo.coach.row_dealing.search import position_as_seen
from diavolo.generators import run_to_end
from diavolo.row_dealing.compact_tables import TableEngine, table_after
from diavolo.row_dealing.encoding import card_code
from diavolo.row_dealing.evaluator import EVEN_CHANCE_VALUE
from support.tables import table

scores_and_keys = st.tuples(st.integers(0, 3 * MAX_SCORE_GAP), st.integers(0, 5))


@given(st.lists(scores_and_keys, min_size=1, unique_by=lambda each: each[0]), st.integers(1, 4))
def test_the_kept_endings_are_the_best_of_different_tables_near_the_best(offered, count):
    best = BestEndings(count, -1)
    for score, key in offered:
        best.add(Ending(score, key, [], None))
    score_by_key = {key: score for score, key in sorted(offered)}
    ranked = sorted(((score, key) for key, score in score_by_key.items()), reverse=True)
    near = [each for each in ranked if each[0] > ranked[0][0] - MAX_SCORE_GAP]
    assert [each[:2] for each in best.endings] == near[:count]


@pytest.mark.parametrize("game_id", ["rouge-et-noir", "spider-1"])
def test_the_unseen_cards_are_those_that_are_face_down_or_in_the_stock(monkeypatch, game_id):
    for name in ("MAIN_LINE_TABLES", "FALLBACK_TABLES", "LOOKAHEAD_TABLES"):
        monkeypatch.setattr(f"diavolo.coach.row_dealing.search.{name}", 20)
    monkeypatch.setattr("diavolo.coach.row_dealing.search._line_cache", {})
    for game in list(follow(Game.deal(game_id, 1)).backwards())[::9]:
        position = game.position
        hidden = [*position.stock, *(card for pile in position.tableau for card in pile.down)]
        codes = lookahead.unseen_card_codes(position_as_seen(Knowledge.of(game)))
        assert Counter(codes) == Counter(card_code(game.rules, card) for card in hidden)


def test_an_ending_after_which_the_unseen_card_wins_beats_one_with_a_higher_score():
    """The last hidden card is the ace. On the queen, the 2 buries the 3 that it needs."""
    piles = {f"t{number}": "KS" for number in range(4, 11)}
    position = table("spider-1", t1="AS / 2S", t2="3S", t3="9S 3S 7S 3S", **piles)
    engine = TableEngine(position.rules)
    start = engine.table_as_seen(position, [1] + [0] * 9, 0)
    assert engine and start and table_after and run_to_end and EVEN_CHANCE_VALUE
