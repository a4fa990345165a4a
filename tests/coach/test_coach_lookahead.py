"""The row-dealing coach's lookahead keeps the right endings, and weighs the right cards."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diavolo import Game, Rules
from diavolo.coach import Knowledge, follow
from diavolo.coach.row_dealing import lookahead
from diavolo.coach.row_dealing.lookahead import MAX_SCORE_GAP, BestEndings, Ending
from diavolo.coach.row_dealing.search import position_as_seen
from diavolo.generators import run_to_end
from diavolo.row_dealing.compact_tables import TableEngine, table_after
from diavolo.row_dealing.encoding import card_code
from diavolo.row_dealing.evaluator import EVEN_CHANCE_VALUE
from support.tables import cards, table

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


@pytest.mark.parametrize(
    ("unseen", "chosen"), [("4S", 0), ("8S", 1), ("4S 8S 8S", 1), ("4S 4S 8S", 0)]
)
def test_the_ending_that_more_of_the_unseen_cards_would_win_is_chosen(unseen, chosen):
    """Both endings turn the last hidden card. One then needs a 4, and the other an 8."""
    rules = Rules.named("spider-1")
    engine, endings = TableEngine(rules), []
    for broken_pile in ("TS 3S", "TS 7S"):
        kings = {f"t{number}": "KS" for number in range(3, 11)}
        position = table(rules, t1="AS / QS", t2=broken_pile, **kings)
        start = engine.table_as_seen(position, [1] + [0] * 9, 0)
        turned = table_after(start, engine.promising_moves(start)[0])
        key, _ = engine.hash_key_and_hidden_layer(turned)
        endings.append(Ending(EVEN_CHANCE_VALUE, key, turned, None))
    codes = bytes(card_code(rules, card) for card in cards(unseen))
    assert (
        run_to_end(lookahead.best_ending_by_lookahead(engine, endings, codes, 99))
        is endings[chosen]
    )
