import pytest

from diavolo import Game, Move
from diavolo.core.endgame import certain_finish, sends_losing_run
from support.tables import BLACK_KING_RUN, RED_KING_RUN, suit_up_to, table

RUNS = {"s1": RED_KING_RUN, "s2": BLACK_KING_RUN, "s3": RED_KING_RUN}
NEARLY = RUNS | {
    "f1": suit_up_to(13, "H"),
    "f2": suit_up_to(13, "S"),
    "f3": suit_up_to(11, "D"),
    "f4": suit_up_to(12, "C"),
    "t1": "KC QD",
    "t2": "KD",
    "t3": BLACK_KING_RUN,
}


@pytest.mark.parametrize("game", ["diavolo", "rouge-et-noir"])
def test_an_open_table_is_finished(game):
    position = table(game, **NEARLY)
    assert Game(position).replay(certain_finish(position)).won


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("diavolo", {"t2": "", "w": "KD"}),
        ("diavolo", {"t2": "", "stock": "KD"}),
        ("diavolo", {"t1": "KC / QD"}),
        ("diavolo", {"s2": RED_KING_RUN}),
        ("rouge-et-noir", {"t1": "QD KC"}),
    ],
)
def test_no_finish_is_promised_while_anything_is_in_doubt(game, change):
    assert certain_finish(table(game, **NEARLY | change)) is None


@pytest.mark.parametrize(
    ("run", "move", "loses"),
    [
        (RED_KING_RUN, "t1-s4", True),
        (BLACK_KING_RUN, "t1-s4", False),
        (RED_KING_RUN, "t1-t2", False),
    ],
)
def test_only_sending_a_third_run_of_one_colour_loses(run, move, loses):
    assert sends_losing_run(table("diavolo", t1=run, **RUNS), Move.parse(move)) is loses
