"""The command line takes links, printed tables and exports, and answers in words and links."""

import json
import os
import pty
import re
import subprocess
import sys
from pathlib import Path

import pytest

from diavolo import Game
from diavolo.core.autoplay import finished_runs
from diavolo.core.moves import SEQUENCE
from diavolo.core.records import position_to_json
from diavolo.formats import read_game
from diavolo.formats.entered_table import EnteredTable
from support import lines
from support.real_cards import as_seen
from support.tab import Tab

SITE = "https://cards.example/play/"
LINK = f"{SITE}?game=klondike&deal=10#moves=t1-f1,d"
LINKED = position_to_json(Game.deal("klondike", 10).replay(["t1-f1", "d"]).position)
EXPORTS = sorted((Path(__file__).parents[1] / "app" / "saves").glob("*export*.json"))


def positions(outcome):
    return [line.get("position") for line in outcome.lines]


def test_a_link_stands_in_place_of_a_file_or_among_records(diavolo):
    assert positions(diavolo("replay", "--json", LINK)) == [LINKED]
    mixed = f"{LINK}\r\n\r\n{json.dumps(LINKED)}\n{SITE}\n{LINK}"
    outcome = diavolo("replay", "--json", given=mixed)
    assert positions(outcome) == [LINKED, LINKED, None, LINKED]
    assert "record 3 (line 4): This link names no deal" in outcome.err


@pytest.mark.parametrize("language", ["en", "ar", "ja"])
def test_what_deal_and_replay_print_is_read_back(diavolo, language):
    dealt = diavolo("deal", "--language", language, "--game", "spider-2", "5").out
    replayed = diavolo("replay", "--language", language, given=f"{LINK}\n{LINK}").out
    outcome = diavolo("replay", "--json", given=(dealt + replayed).encode("utf-16"))
    start = position_to_json(Game.deal("spider-2", 5).position)
    assert positions(outcome) == [start, LINKED, LINKED]


@pytest.mark.parametrize("indent", [None, 2])
def test_each_game_of_an_export_is_a_record(diavolo, indent):
    tab = Tab(query="game=klondike&deal=10").play("t1-f1", "d", "d").send("undo")
    tab.send("choose", value=11).play("d")
    table = Game(Game.deal("yukon", 2).position)
    tab.send("mode", name="position", link=EnteredTable(table.position).encode())
    export = json.loads(tab.exported()) | {"aside": {"padding": "x" * 1_100_000}}
    found = positions(diavolo("replay", "--json", given=json.dumps(export, indent=indent)))
    others = Game.deal("klondike", 11).play("d"), table
    assert found == [LINKED, *(position_to_json(game.position) for game in others)]


def test_an_export_of_every_version_is_read(diavolo):
    assert len(EXPORTS) >= 4
    for file in EXPORTS:
        outcome = diavolo("replay", "--json", str(file))
        assert outcome.status == 0, (file, outcome.err)
        assert all(positions(outcome))


def test_a_position_with_unknown_cards_gets_a_hint_but_no_verdict(diavolo):
    text = str(as_seen(Game.deal("diavolo", 1).position))
    assert diavolo("hint", "--json", given=text).lines[0]["move"] == "t7-f1"
    assert "95 cards are still unknown" in diavolo("solve", given=text).err
    assert "turns up a card on pile 7" in diavolo("hint", "--follow", given=text).err


@pytest.mark.parametrize("as_position", [False, True])
def test_solve_gives_its_line_in_words_and_as_a_link_that_wins(diavolo, as_position):
    game = lines.at_the_finish()
    text = str(game) if as_position else f"?deal={game.number}#moves={','.join(game.moves)}"
    (answer,) = diavolo("solve", "--json", "--site-url", SITE, given=text).lines
    printed = diavolo("solve", "--site-url", SITE, given=text).out
    assert re.search(r"\n +\d+  \w+-f1 +King of \w+ from .* to foundation 1\n", printed)
    assert printed.endswith(f"\n{answer['link']}\n")
    query, _, fragment = answer["link"].removeprefix(SITE).partition("#")
    tab = Tab(query=query.removeprefix("?"), fragment=fragment)
    assert tab.view["state"] == "won"
    assert tab.send("undo").shown.move_count == read_game(answer["link"]).move_count - 1


def test_a_spider_line_sends_each_finished_run_at_once(diavolo):
    game = Game.deal("spider-1", 3481578135)
    (answer,) = diavolo(
        "solve", "--json", "--seconds", "60", "?game=spider-1&deal=3481578135"
    ).lines
    for move in answer["moves"]:
        waiting, game = finished_runs(game.position), game.play(move)
        assert not waiting or game.last_move.target.kind == SEQUENCE
    assert game.won


def test_a_long_command_shows_progress_on_a_terminal():
    reader, terminal = pty.openpty()
    command = [sys.executable, "-m", "diavolo", "hint", "--follow", "?game=spider-4&deal=1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = os.read(reader, 100)
        process.kill()
    os.close(reader)
    assert shown.startswith(b"\rWorking on record 1: ")
