import json
import subprocess
import sys

import pytest

from diavolo import GAMES, Game, __version__
from diavolo.cli import COMMANDS
from diavolo.core.records import position_to_json


def test_version(diavolo):
    assert diavolo("--version") == (0, f"diavolo {__version__}\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_explains_itself(diavolo, command):
    assert command in diavolo("--help").out
    status, out, _ = diavolo(command, "--help")
    assert status == 0
    assert out.startswith(f"usage: diavolo {command}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["shuffle"], "invalid choice"),
        (["serve", "--port", "70000"], "not a port"),
        (["build", "out", "--contact", "javascript:alert(1)"], "not an http(s) or email address"),
        (["build", "out", "--site-url", "example.org"], "not an http(s) address"),
    ],
)
def test_a_wrong_command_line_is_explained(diavolo, arguments, cause):
    status, _, err = diavolo(*arguments)
    assert status == 2
    assert cause in err


@pytest.mark.parametrize("game", GAMES)
def test_deal(diavolo, game):
    position = Game.deal(game, 123).position
    outcome = diavolo("deal", "--game", f" {game.upper()} ", "--json", "123")
    assert outcome.lines == [position_to_json(position)]
    text = diavolo("deal", "--game", game, "123").out
    assert text.startswith(f"{position.rules.name}, deal 123\n")
    down, up = position.tableau[1]
    hidden = f"[{' '.join(map(str, down))}] " if down else ""
    assert f"\nt2      {hidden}{' '.join(map(str, up))}\n" in text


def test_the_game_defaults_to_diavolo(diavolo):
    assert diavolo("deal", "--json", "4294967295").lines[0]["game"] == "diavolo"


@pytest.mark.parametrize("number", ["0", "-1", "4294967296", "1.5", "seven", ""])
def test_deal_refuses_what_is_not_a_deal_number(diavolo, number):
    outcome = diavolo("deal", "--json", number)
    assert outcome.status == 1
    assert "deals run from 1 to 4294967295" in outcome.err
    assert list(outcome.lines[0]) == ["error"]


def test_moves(diavolo):
    moves = Game.deal("diavolo", 5).play("d").position.legal_moves()
    record = '{"deal": 5, "moves": ["d"]}'
    assert diavolo("moves", "--json", given=record).lines == [{"moves": moves}]
    assert diavolo("moves", given=record).out.split() == moves


def test_replay_tells_a_win(diavolo, cases):
    record = cases("diavolo-wins")[0]
    nearly = record | {"moves": record["moves"][:-1]}
    lines = diavolo("replay", "--json", given=json.dumps([record, nearly])).lines
    assert [line["won"] for line in lines] == [True, False]
    assert (
        f": won after {len(record['moves'])} moves"
        in diavolo("replay", given=json.dumps(record)).out
    )


def test_a_wrong_pack_names_the_card(diavolo):
    position = position_to_json(Game.deal("diavolo", 1).position)
    position["stock"] += ["QS"] * 3
    outcome = diavolo("moves", given=json.dumps(position))
    assert outcome.status == 1
    assert "record 1 (line 1): The pack is wrong: QS is there 5 times" in outcome.err


def test_a_reader_that_leaves_early_causes_no_traceback(tmp_path):
    file = tmp_path / "many.jsonl"
    file.write_text('{"deal": 1}\n' * 2000)
    command = [sys.executable, "-m", "diavolo", "replay", file]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
