"""Under any rules a coach that was made for one game is used only where it is right."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import advice_checks
from coached_games import hints_for_deal, hints_from
from diavolo.coach import Knowledge, advise, count_cards, follow, hint
from diavolo.coach.model.tuning import tuned_game_with_same_moves
from diavolo.core import GAMES, Game
from diavolo.core.deals import deal
from diavolo.row_dealing import shipped_rules_with_same_moves
from general_checks import check_general_advice
from support.games import NON_SPIDER_GAMES

PILES = st.lists(st.integers(0, 9), min_size=1, max_size=13).map(tuple)  # as a game may have
FIELDS = {
    "id": st.sampled_from([*NON_SPIDER_GAMES, "mine", "../grades"]),
    "decks": st.integers(1, 3),
    "foundations": st.sampled_from([2, 4, 8]),
    "by_colour": st.booleans(),
    "sequences": st.integers(0, 4),
    "draw": st.integers(1, 4),
    "deals_rows": st.booleans(),
    "redeals": st.none() | st.integers(0, 3),
    "take_back": st.booleans(),
    "piles": PILES,
}
games, numbers = st.sampled_from(list(NON_SPIDER_GAMES.values())), st.integers(1, 10**6)


def dealt(rules, number):
    return Game(deal(rules, number), number)


@settings(max_examples=100)
@given(game=games, fields=st.sets(st.sampled_from(list(FIELDS)), max_size=3), data=st.data())
def test_any_rules_get_a_true_hint(game, fields, data):
    rules = game._replace(**{field: data.draw(FIELDS[field]) for field in sorted(fields)})
    game = dealt(rules, data.draw(numbers))
    knowledge = Knowledge.of(game)
    advice = advise(knowledge)
    hidden = len(game.position.stock) + sum(knowledge.face_down)
    assert sum(count.unseen for count in count_cards(knowledge)) == hidden
    assert hint(knowledge).move == advice.move
    if advice.move:
        check_advice(game, advice)


def own_coach(rules):
    return tuned_game_with_same_moves(rules) or shipped_rules_with_same_moves(rules)


def check_advice(game, advice):
    check = advice_checks.check_advice if own_coach(game.rules) else check_general_advice
    return check(game, advice)


def check_to_the_end(game):
    played = list(hints_from(game))
    assert all(check_advice(*each) for each in played if each[1].move)
    assert follow(played[-1][0]).won or not played[-1][1].move


@pytest.mark.parametrize(
    ("game_id", "piles"),
    [("diavolo", (3,)), ("rouge-et-noir", (0, 2, 5)), ("klondike", (1, 2, 3, 4))],
)
def test_hints_on_another_tableau_are_true_and_end(game_id, piles):
    check_to_the_end(dealt(GAMES[game_id]._replace(piles=piles), 1))


@pytest.mark.slow
@settings(max_examples=15)
@given(game=games, piles=PILES, number=numbers)
def test_hints_on_any_tableau_are_true_and_end(game, piles, number):
    check_to_the_end(dealt(game._replace(piles=piles), number))


@pytest.mark.parametrize("game_id", NON_SPIDER_GAMES)
@pytest.mark.parametrize("name", ["mine", "klondike"])
def test_the_name_and_the_score_make_no_difference(game_id, name):
    for game, advice in hints_for_deal(game_id, 1)[::40]:
        renamed = Knowledge.of(game)._replace(
            rules=game.rules._replace(id=name, title="A", score="vegas")
        )
        assert advise(renamed) == advice


@pytest.mark.parametrize(
    ("game_id", "fields"),
    [
        ("diavolo", {"redeals": None}),
        ("diavolo", {"draw": 3}),
        ("diavolo", {"take_back": False}),
        ("diavolo", {"redeals": None, "take_back": False}),
        ("klondike", {"redeals": 0}),
        ("klondike-3", {"redeals": 2}),
        ("double-klondike", {"redeals": 1}),
        ("klondike", {"cells": 1}),
        ("klondike", {"carries": "any"}),
        ("klondike", {"face_down": (0,) * 7}),
        ("spider-1", {"cells": 1}),
        ("spider-1", {"deals_to_spaces": True}),
    ],
)
def test_a_known_id_with_other_fields_is_not_taken_for_that_game(game_id, fields):
    game = dealt(GAMES[game_id]._replace(**fields), 1)
    assert own_coach(GAMES[game_id]) == GAMES[game_id]
    assert own_coach(game.rules) is None
    assert check_general_advice(game, advise(Knowledge.of(game)))
