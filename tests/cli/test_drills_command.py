"""`diavolo drills`."""

from diavolo.core.records import record_from_json
from diavolo.course import THEMES


def test_each_drill_is_a_record_with_two_legal_ways_on(diavolo, monkeypatch):
    monkeypatch.setattr("diavolo.cli.drills.count", lambda: 20)
    outcome = diavolo("drills", "--json")
    assert (outcome.status, outcome.err) == (0, "")
    assert [line["drill"] for line in outcome.lines] == list(range(1, 21))
    for line in outcome.lines:
        game = record_from_json(line)
        assert game.move_count >= 25 and line["theme"] in THEMES
        assert game.replay(line["best"]).position != game.replay(line["tempting"]).position
        assert line["chances"][0] - line["chances"][1] >= 0.15


def test_people_get_the_table_the_two_ways_and_the_reason(diavolo, monkeypatch):
    monkeypatch.setattr("diavolo.cli.drills.count", lambda: 2)
    first, second = diavolo("drills").out.split("\n\n")
    assert first.startswith("Drill 1: Keep a card down\ngame ")
    assert "\nBest: " in first and "as a place for" in first
    assert second.startswith("Drill 2: ")
