import json

from diavolo.coach import follow
from diavolo.core import Game

RECORD = {"game": "klondike-3", "deal": 1, "moves": ["d"]}


def test_a_hint_is_a_legal_move_and_a_sentence(diavolo):
    (line,) = diavolo("hint", "--json", given=json.dumps(RECORD)).lines
    assert line["move"] in Game.deal("klondike-3", 1).play("d").position.legal_moves()
    assert line["why"].endswith(".")
    assert diavolo("hint", given=json.dumps(RECORD)).out == f"{line['move']}  {line['why']}\n"


def test_follow_gives_the_moves_after_the_record_and_then_hints_end(diavolo):
    (line,) = diavolo("hint", "--follow", "--json", given=json.dumps(RECORD)).lines
    moves = ["d", *line["moves"]]
    assert Game.deal("klondike-3", 1).replay(moves).won == line["won"]
    records = [RECORD | {"moves": moves[:length]} for length in (1, 20, len(moves))]
    hints = diavolo("hint", "--json", given=json.dumps(records)).lines
    assert [each["move"] for each in hints] == [moves[1], moves[20], None]
    assert f"{len(moves) - 1} moves" in diavolo("hint", "--follow", given=json.dumps(RECORD)).out


def test_a_bad_record_does_not_stop_the_rest(diavolo):
    outcome = diavolo("hint", "--json", given=json.dumps([{"deal": 0}, RECORD]))
    assert outcome.status == 1
    assert ["error" in line for line in outcome.lines] == [True, False]


def test_a_plan_is_the_next_hints_and_their_purpose(diavolo):
    moves = follow(Game.deal("klondike-3", 1)).moves
    past_redeal = moves.index("r") + 1
    records = [RECORD | {"moves": moves[:length]} for length in (past_redeal - 1, len(moves))]
    going, ended = diavolo("hint", "--plan", "--json", given=json.dumps(records)).lines
    assert len(going["moves"]) > 1
    assert going["moves"] == moves[past_redeal - 1 :][: len(going["moves"])]
    assert ended == {
        "moves": [],
        "why": "I can't see a useful move from here, though there may be one.",
    }
    text = diavolo("hint", "--plan", given=json.dumps(records[0])).out
    assert text == f"{going['why']}\n{' '.join(going['moves'])}\n"
