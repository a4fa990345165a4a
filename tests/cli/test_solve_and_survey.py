import json

import pytest

from diavolo import GAMES, Game
from diavolo.cli import survey
from diavolo.coach import follow
from diavolo.core.records import position_to_json
from diavolo.core.rules import KNOWN_GAMES
from diavolo.solver import solve
from diavolo.words import ENGLISH
from support.small_tables import greedy_game_positions

AMPLE = "600"  # seconds: these searches end by themselves


def test_solve_answers_each_record_in_its_place(diavolo):
    stuck = position_to_json(list(greedy_game_positions("diavolo", 660))[-1])
    records = json.dumps([{"deal": 1, "moves": ["d"]}, {"deal": 0}, stuck])
    outcome = diavolo("solve", "--json", "--seconds", AMPLE, given=records)
    won, refused, lost = outcome.lines
    assert won["verdict"] == "winnable"
    assert Game.deal("diavolo", 1).replay(["d", *won["moves"]]).won
    assert list(refused) == ["error"]
    assert lost == {"verdict": "lost", "moves": []}
    assert outcome.status == 1


def test_solve_for_people(diavolo):
    notation, _ = diavolo("solve", "--seconds", AMPLE, given='{"deal": 1}').out.split("\n\n")
    heading, line = notation.split("\n", 1)
    assert heading == f"Winnable in {len(line.split())} moves:"
    assert Game.deal("diavolo", 1).replay(line.split()).won


def test_solve_gives_the_short_line(diavolo):
    record, start = '{"game": "klondike", "deal": 1}', Game.deal("klondike", 1)
    (answer,) = diavolo("solve", "--json", "--seconds", AMPLE, given=record).lines
    assert start.replay(answer["moves"]).won
    assert len(answer["moves"]) < len(solve(start.position, float(AMPLE)).moves)


def test_solve_with_no_time_does_not_know(diavolo):
    outcome = diavolo("solve", "--json", "--seconds", "1e-9", given='{"deal": 1}')
    assert (outcome.status, outcome.lines) == (0, [{"verdict": "unknown", "moves": []}])


def test_rules_that_cannot_be_searched_are_not_blamed_on_the_time(diavolo, monkeypatch):
    monkeypatch.setitem(KNOWN_GAMES, "other", GAMES["diavolo"]._replace(id="other", foundations=3))
    reason = solve(Game.deal("other", 1).position, 1e-9).reason
    outcome = diavolo("solve", "--seconds=1e-9", given='{"game": "other", "deal": 1}')
    assert outcome.out == f"{ENGLISH.say(reason)}\n"


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_a_bad_time_is_refused(diavolo, seconds):
    outcome = diavolo("solve", f"--seconds={seconds}", given='{"deal": 1}')
    assert outcome.status == 2
    assert f"{seconds!r} is not a number of seconds" in outcome.err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_survey_counts_and_shows_progress(diavolo, jobs):
    outcome = diavolo("survey", "--json", "--deals", "4", "--seconds", AMPLE, "--jobs", jobs)
    (report,) = outcome.lines
    assert (report["winnable"], report["lost"], report["unknown"]) == (4, 0, 0)
    assert report["interval"] == pytest.approx([0.5101, 1], abs=1e-4)
    assert "4/4 deals" in outcome.err


def test_unknown_deals_are_counted_apart_and_widen_the_interval(diavolo, monkeypatch):
    verdicts = ["winnable"] * 81 + ["lost"] * 5 + ["unknown"] * 14
    monkeypatch.setattr(
        survey, "_solve_deal", lambda _, __, n: survey.DealOutcome(n, verdicts[n - 1], 0)
    )
    (report,) = diavolo("survey", "--json", "--deals", "100", "--jobs", "1").lines
    assert report["lost_deals"] == list(range(82, 87))
    assert report["unknown_deals"] == list(range(87, 101))
    assert report["interval"] == pytest.approx([0.7222, 0.9785], abs=1e-4)
    assert "72.22% to 97.85%" in diavolo("survey", "--deals", "100", "--jobs", "1").out


def test_a_survey_of_the_coach_follows_its_hints(diavolo):
    arguments = ["--coach", "--game", " Klondike", "--first", "5", "--deals", "1", "--jobs", "1"]
    (report,) = diavolo("survey", "--json", *arguments).lines
    assert report["won"] == follow(Game.deal("klondike", 5)).won


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--game", "poker"], "poker"),
        (["--first", "0"], "deal"),
        (["--first", "4294967295", "--deals", "2"], "run past the last"),
        (["--deals", "0"], "from 1 to 1000000"),
        (["--deals", "1000001"], "from 1 to 1000000"),
        (["--jobs", "many"], "from 1 to 256"),
    ],
)
def test_a_bad_survey_is_refused_with_its_cause(diavolo, arguments, cause):
    outcome = diavolo("survey", *arguments)
    assert outcome.status != 0
    assert cause in outcome.err
