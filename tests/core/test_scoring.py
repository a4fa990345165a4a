import pytest

from diavolo import Game
from diavolo.core import scoring
from diavolo.core.scoring import score
from support import lines
from support.games import NON_SPIDER_GAMES


def gains(game):
    return [score(game.at(n + 1)) - score(game.at(n)) for n in range(game.move_count)]


def test_klondike_has_the_standard_score():
    # An ace goes up; another, turning a card; a pile moves and turns one; a waste card goes up.
    game = Game.deal("klondike", 10).replay(["t1-f1", "t3-f2", "d", "d", "t2-t1", *"ddd", "w-f2"])
    assert gains(game) == [10, 15, 0, 0, 5, 0, 0, 0, 10]


@pytest.mark.parametrize("game_id", ["klondike", "klondike-3", "double-klondike"])
def test_a_won_klondike_scores_what_its_moves_add_up_to(game_id):
    game, points, redeals = lines.played(game_id), 0, 0
    for number, move in enumerate(game.moves):
        hidden = [sum(len(p.down) for p in game.at(number + n).position.tableau) for n in (0, 1)]
        redeals += move == "r"
        points += {"wt": 5, "wf": 10, "tf": 10, "ft": -15}.get(move[0] + move.target.kind, 0)
        points += 5 * (hidden[0] - hidden[1])
        if move == "r":
            points -= (20 if redeals > 2 else 0) if game_id == "klondike-3" else 100
        points = max(0, points)
    assert score(game) == points > 0


def test_drawing_three_the_first_three_passes_are_free():
    game = Game.deal("klondike-3", 10).replay(["t1-f1", "t3-f2"])
    after = [score(game := game.replay([*"d" * 8, "r"])) for _ in range(4)]
    assert after == [25, 25, 5, 0]


def test_in_diavolo_a_run_scores_by_its_cards_and_a_card_taken_back_costs_what_it_gave():
    game = lines.played("diavolo")
    by_kind = {}
    for move, gain in zip(game.moves, gains(game), strict=True):
        by_kind.setdefault(move[0] + move.target.kind, set()).add(gain)
    assert by_kind["ts"] <= {130, 135}
    assert (by_kind["ft"], by_kind["wt"], by_kind["wf"]) == ({-10}, {5}, {10})
    assert by_kind["tt"] == {-1, 5}


@pytest.mark.parametrize("game_id", NON_SPIDER_GAMES)
def test_what_is_remembered_changes_no_score(game_id):
    game = lines.played(game_id)
    stepwise = [score(game.at(number)) for number in range(game.move_count + 1)]
    for number in (game.move_count, 7, 90):
        scoring._cached_scores.clear()
        assert score(game.at(number)) == stepwise[number]
