"""`diavolo puzzles`."""

from diavolo.core.records import record_from_json
from diavolo.puzzles import THEMES


def test_each_puzzle_is_a_record_that_wins(diavolo, monkeypatch):
    monkeypatch.setattr("diavolo.cli.puzzles.count", lambda: 30)
    outcome = diavolo("puzzles", "--json")
    assert (outcome.status, outcome.err) == (0, "")
    assert [line["puzzle"] for line in outcome.lines] == list(range(1, 31))
    for line in outcome.lines:
        game = record_from_json(line)
        assert game.won and line["theme"] in THEMES
        assert line["traps"] and set(line["traps"]) <= set(game.at(0).position.legal_moves())


def test_people_get_the_table_the_traps_and_the_lesson(diavolo, monkeypatch):
    monkeypatch.setattr("diavolo.cli.puzzles.count", lambda: 2)
    first, second = diavolo("puzzles").out.split("\n\n")
    assert first.startswith("Puzzle 1: Save the place\ngame    diavolo\nstock ")
    assert "\nFirst moves that lose: t1-f1\nThe " in first
    assert second.startswith("Puzzle 2: ")
