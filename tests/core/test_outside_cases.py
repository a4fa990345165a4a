"""Positions whose answers come from outside the project."""

import pytest

from diavolo import Game
from diavolo.core.endgame import certain_finish
from diavolo.core.records import position_to_json, record_from_json
from support import plain_rules
from support.games import NON_SPIDER_GAMES, POLICY_GAMES


@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_legal_moves(cases, game):
    records = [case for case in cases("legal-moves") if case.get("position", case)["game"] == game]
    assert records
    for case in records:
        assert sorted(record_from_json(case).position.legal_moves()) == sorted(case["legal"])


@pytest.mark.parametrize("game", POLICY_GAMES)
def test_legal_moves_under_the_other_policies(cases, game):
    records = [case for case in cases("policy-moves") if case["position"]["game"] == game]
    assert records
    for case in records:
        assert sorted(record_from_json(case).position.legal_moves()) == sorted(case["legal"])
        assert sorted(plain_rules.moves(case["position"])) == sorted(case["legal"])


def test_freecell_has_microsofts_deals(cases):
    assert cases("freecell-deals")
    for case in cases("freecell-deals"):
        assert position_to_json(Game.deal("freecell", case["deal"]).position) == case["start"]


def test_winning_lines_win_with_their_last_move(cases):
    for case in cases("diavolo-wins"):
        game = record_from_json(case)
        assert game.won
        assert not game.previous.won
        assert game.previous.replay(certain_finish(game.previous.position)).won


@pytest.mark.parametrize("name", ["diavolo-endings", "klondike-deals"])
def test_no_real_position_is_refused(cases, name):
    assert not any(record_from_json(case).won for case in cases(name))
