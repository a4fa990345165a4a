import json

import pytest

from diavolo import GAMES, Game
from diavolo.core.records import position_to_json, record_to_json
from diavolo.lab.win_chance.check import game_played_by


def test_it_gives_a_chance_at_the_start_and_after_each_move(diavolo):
    game = game_played_by("beginner", 1)
    given = json.dumps(record_to_json(game))
    [answer] = diavolo("review", "--json", given=given).lines
    assert len(answer["chances"]) == game.move_count + 1
    text = diavolo("review", given=given).out
    assert f"Accuracy: {answer['accuracy']} out of 100" in text
    assert answer["mistakes"]
    for mistake in answer["mistakes"]:
        assert game.moves[mistake["number"]] == mistake["played"]
        assert f"Move {mistake['number'] + 1} ({mistake['played']})" in text
        assert mistake["why"] in text


def test_it_blames_no_card_that_was_turned_after_the_game_was_lost(diavolo, cases):
    case = next(case for case in cases("faults") if case["name"] == "luck-after-loss")
    [answer] = diavolo("review", "--json", given=json.dumps(case)).lines
    assert answer["bad_luck"] is None


def test_a_bare_position_has_the_chance_that_it_had_in_its_game(diavolo):
    game = game_played_by("beginner", 1).at(90)
    given = json.dumps([record_to_json(game), position_to_json(game.position)])
    whole, bare = diavolo("review", "--json", given=given).lines
    assert bare["chances"] == whole["chances"][-1:]


@pytest.mark.parametrize("game_id", [each for each in GAMES if each != "diavolo"])
def test_a_game_without_an_estimate_has_no_chances_and_says_why(diavolo, game_id):
    outcome = diavolo("review", "--json", given=json.dumps(record_to_json(Game.deal(game_id, 1))))
    [answer] = outcome.lines
    assert (outcome.status, answer["chances"], answer["mistakes"]) == (0, [], [])
    assert answer["accuracy"] is None
    assert GAMES[game_id].name in answer["why"]
