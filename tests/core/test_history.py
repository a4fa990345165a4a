import pytest

from diavolo import BadInput, Game, History, IllegalMove

START = Game.deal("klondike", 1)
A_PASS = ["d"] * 24 + ["r"]


def after(*steps):
    history = History(START)
    for step in steps:
        history.play(*step.split())
    return history


def test_undo_and_redo_stop_at_the_ends():
    history = after("d")
    history.redo()
    assert (history.game.moves, history.can_undo, history.can_redo) == (["d"], True, False)
    history.undo()
    history.undo()
    assert (history.game, history.can_undo, history.can_redo) == (START, False, True)


def test_a_new_move_forgets_what_could_be_redone():
    history = after("d", "d", "d")
    history.undo()
    history.undo()
    history.play("d", "d", "d")
    assert (history.game.move_count, history.can_redo) == (4, False)


def test_several_moves_as_one_step_are_one_undo():
    history = after("d", "d d d")
    history.undo()
    assert history.game.move_count == 1
    history.redo()
    assert history.game.move_count == 4


def test_a_step_with_an_illegal_move_changes_nothing():
    history = after("d", "d")
    history.undo()
    with pytest.raises(IllegalMove):
        history.play("d", "r")
    assert (history.game.move_count, history.steps, history.can_redo) == (1, ["d", "d"], True)


def test_a_restart_can_be_undone():
    history = after("d", "d")
    history.rewind(0)
    assert history.game is START
    history.undo()
    assert history.game.moves == ["d", "d"]


def test_undo_has_no_limit():
    history = after(*A_PASS * 200)
    for _ in range(5000):
        history.undo()
    assert history.game is START


@pytest.mark.parametrize(
    ("steps", "done"),
    [("d r", 2), ("d x", 2), ("d @5", 2), ("@", 1), ("d+", 1), ("d", 2), ("", -1)],
)
def test_a_damaged_history_is_refused(steps, done):
    with pytest.raises(BadInput):
        History.restore(START, steps, done)


def test_a_game_remembers_that_its_stock_has_been_through():
    game = START.replay(A_PASS).play("d")
    assert (game.at(24).redealt, game.at(25).redealt, game.redealt) == (False, True, True)


def test_a_very_long_game_finds_any_move_and_is_freed_without_deep_recursion():
    """This also runs in Pyodide, where the stack would overflow without `Game.__del__`."""
    one_pass = ["d"] * len(START.position.stock) + ["r"]
    game = START.replay(one_pass * 800)
    assert [game.at(count) for count in range(0, 20_001, 7)] == list(game.backwards())[::-1][::7]
    with pytest.raises(IllegalMove):
        game.at(-1)
    del game
