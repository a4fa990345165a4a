"""However records are saved or typed, they get the same answers; a bad one costs only itself."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from diavolo import Game
from diavolo.cli import record_input
from diavolo.core.records import MAX_MOVES, MAX_RECORD_BYTES, position_to_json
from diavolo.formats import reader

RECORDS = [
    {"game": "diavolo", "deal": 1, "moves": ["d", "d"]},
    {"position": position_to_json(Game.deal("klondike", 2).position), "moves": ["d"]},
    position_to_json(Game.deal("rouge-et-noir", 3).position),
]
GAMES = [
    Game.deal("diavolo", 1).replay("dd"),
    Game.deal("klondike", 2).play("d"),
    Game.deal("rouge-et-noir", 3),
]
ANSWERS = [{"position": position_to_json(game.position), "won": False} for game in GAMES]
EACH = [json.dumps(record) for record in RECORDS]
LINES = "\n".join(EACH) + "\n"
FORMS = {
    "lines": LINES,
    "no last newline": LINES.strip(),
    "array": json.dumps(RECORDS),
    "indented array": json.dumps(RECORDS, indent=2),
    "unindented array": json.dumps(RECORDS, indent=0),
    "array with crlf in utf-16": json.dumps(RECORDS, indent=2)
    .replace("\n", "\r\n")
    .encode("utf-16"),
    "array after a mark and blank lines": "\ufeff\n \n " + json.dumps(RECORDS),
    "end-of-file mark": LINES + "\x1a",
    "crlf": LINES.replace("\n", "\r\n"),
    "cr": LINES.replace("\n", "\r"),
    "blank lines": "\n \n" + LINES.replace("\n", "\n\t\n\n"),
    "byte-order marks": "".join(f"\ufeff{line}\n" for line in EACH),
    "utf-16": LINES.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + LINES).encode("utf-16-be"),
    "utf-16 unmarked": LINES.encode("utf-16-le"),
    "utf-32": LINES.encode("utf-32"),
    "windows-1252 note": LINES.replace('{"game"', '{"note": "café", "game"').encode("cp1252"),
    "upper case": LINES.upper().replace("NULL", "null"),
    "lower case": LINES.lower(),
    "spaces round names": LINES.replace('"d"', '" d "').replace('"diavolo"', '" diavolo "'),
    "tens and symbols": LINES.replace('"T', '"10').replace('H"', '♥"').replace('S"', '♠\ufe0f"'),
}
BAD_LINES = {
    "not json": "not JSON",
    "12 monkeys": "not JSON",
    "[1, 2]": "must be a JSON object",
    "null": "must be a JSON object",
    "{}": "needs a “deal”",
    '{"deal": ': "not JSON",
    '{"deal": 1, "moves": ["d", ': "not JSON",
    '{"game": "diav': "not JSON",
    "{'deal': 1}": "line 2, column 2",
    '{"deal": 1': "not JSON",
    '{"deal": NaN}': "not a deal number",
    '{"deal": ' + "9" * 5000 + "}": "thousands of digits",
    '{"deal": ' + "[" * 200_000: "nested too deeply",
    '{"deal": 1, "moves": ["d", "r"]}': "Move 2 (r) is illegal: The stock must run out",
    '{"deal": 1, "moves": ["\\ud800"]}': "is not a move",
    '{"game": "spider", "deal": 1}': "no game called “spider”",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_answers(diavolo, form):
    outcome = diavolo("replay", "--json", given=FORMS[form])
    assert (outcome.status, outcome.err, outcome.lines) == (0, "", ANSWERS)


@pytest.mark.parametrize("line", BAD_LINES, ids=lambda line: line[:24])
def test_a_bad_line_is_refused_in_its_place(diavolo, line):
    outcome = diavolo("replay", "--json", given="\n".join([EACH[0], line, *EACH[1:]]))
    first, refused, *rest = outcome.lines
    assert (outcome.status, [first, *rest]) == (1, ANSWERS)
    assert BAD_LINES[line] in refused["error"]
    assert outcome.err == f"diavolo: record 2 (line 2): {refused['error']}\n"


def test_bad_lines_in_a_row_are_each_refused(diavolo):
    lines = diavolo("replay", "--json", given=f'{{"deal":\nnonsense\n{{oops\n  {EACH[0]}').lines
    assert [list(line) for line in lines[:3]] == [["error"]] * 3
    assert lines[3:] == ANSWERS[:1]


@pytest.mark.parametrize("line", BAD_LINES, ids=lambda line: line[:24])
@pytest.mark.parametrize("count", [1, 3])
def test_a_bad_first_line_costs_only_itself(diavolo, line, count):
    refused, *rest = diavolo("replay", "--json", given="\n".join([line, *EACH[:count]])).lines
    assert (list(refused), rest) == (["error"], ANSWERS[:count])


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS[1], indent=2),
        json.dumps(RECORDS[1], indent=0),
        f'{{"position":\n\n{json.dumps(RECORDS[1]["position"])}\n, "moves": ["d"]}}',
    ],
    ids=["indented", "unindented", "position on its own line"],
)
def test_one_record_may_take_many_lines(diavolo, text):
    assert diavolo("replay", "--json", given=text).lines == [ANSWERS[1]]


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("document", [RECORDS, RECORDS[1]], ids=["array", "record"])
def test_a_broken_document_gets_one_error_with_its_line_and_column(diavolo, document, indent):
    text = "\n" + json.dumps(document, indent=indent).replace('"klondike"', "klondike")
    outcome = diavolo("replay", "--json", given=text)
    before = text[: text.index("klondike")].split("\n")
    (refused,) = outcome.lines
    assert (outcome.status, outcome.err.count("\n")) == (1, 1)
    assert f"line {len(before)}, column {len(before[-1]) + 1}" in refused["error"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS)[:-1],
        "[\n" + ",\n".join(EACH),
        json.dumps(RECORDS[2], indent=2)[:-1],
        json.dumps(RECORDS[0], indent=2) * 2,
    ],
    ids=["open array", "open array of lines", "open record", "two documents"],
)
def test_anything_but_one_whole_document_gets_one_error(diavolo, text):
    (refused,) = diavolo("replay", "--json", given=text).lines
    assert re.search(r"not JSON.* at line \d+, column \d+", refused["error"])


def test_a_bad_record_in_an_array_is_refused_in_its_place(diavolo):
    outcome = diavolo("replay", "--json", given=f"[\n{EACH[0]},\n\n{{\n}}, {EACH[1]}]")
    first, refused, last = outcome.lines
    assert [first, last] == ANSWERS[:2]
    assert outcome.err == f"diavolo: record 2 (line 4): {refused['error']}\n"


def test_an_array_over_the_limit_gets_one_error(diavolo):
    (refused,) = diavolo(
        "moves", "--json", given="[" + " " * record_input.MAX_ARRAY_BYTES + "]"
    ).lines
    assert "50 MB" in refused["error"]


def padded(size):
    bare = json.dumps(RECORDS[0] | {"note": ""})
    filler = ('\\"],' * size)[: (size - len(bare)) // 4 * 4].ljust(size - len(bare))
    return bare.replace('""', f'"{filler}"')


@pytest.mark.parametrize("joined", ["{}\n{}\n{}", "[{},{},{}]"])
@pytest.mark.parametrize("excess", [1, 2 * MAX_RECORD_BYTES])
def test_the_size_limit_is_on_each_record(diavolo, joined, excess):
    text = joined.format(padded(MAX_RECORD_BYTES), padded(MAX_RECORD_BYTES + excess), EACH[1])
    first, refused, last = diavolo("replay", "--json", given=text).lines
    assert [first, last] == ANSWERS[:2]
    assert "1 MB" in refused["error"]


HUGE = {"game": "klondike", "deal": 1, "moves": ["d"] * 300_000}


def refusals_among_answers(outcome):
    """The two good records round a refused one are answered; gives what stands between them."""
    first, *refused, last = outcome.lines
    assert [first, last] == ANSWERS[:2]
    assert outcome.err.count("\n") == len(refused)
    return ["1 MB" in line["error"] for line in refused]


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
@pytest.mark.parametrize(
    ("joined", "indent"),
    [("{}\n{}\n{}", None), ("[{},{},{}]", None), ("[{},{},{}]", 0), ("[{},{},{}]", 2)],
)
def test_300_000_moves_get_one_refusal(diavolo, joined, indent, newline, encoding):
    text = joined.format(EACH[0], json.dumps(HUGE, indent=indent), EACH[1])
    outcome = diavolo("replay", "--json", given=text.replace("\n", newline).encode(encoding))
    assert refusals_among_answers(outcome) == [True]


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_a_huge_record_alone_gets_one_refusal(diavolo, indent):
    (refused,) = diavolo("replay", "--json", given=json.dumps(HUGE, indent=indent)).lines
    assert "1 MB" in refused["error"]


@pytest.mark.parametrize("ending", ['"d', '"d"', '"d",'])
def test_a_huge_line_that_is_cut_short_costs_only_itself(diavolo, ending):
    cut = json.dumps(HUGE).rpartition('"d"')[0] + ending
    outcome = diavolo("replay", "--json", given="\n".join([EACH[0], cut, EACH[1]]))
    assert refusals_among_answers(outcome) == [True]


def test_a_document_after_a_comment_gets_one_error(diavolo):
    text = "// a comment\n" + json.dumps(RECORDS, indent=2)
    (refused,) = diavolo("replay", "--json", given=text).lines
    assert refused["error"].startswith("Line 1: “// a comment” is not JSON")


any_json = st.recursive(
    st.none() | st.integers() | st.text('d"\\{}[],\n') | st.sampled_from(RECORDS[::2]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["deal", "up"]), inner),
    max_leaves=5,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(any_json, st.sampled_from([None, 0, 1, 4, "\t"]), st.booleans())
def test_whatever_a_large_record_holds_it_gets_one_refusal(
    diavolo, monkeypatch, value, indent, in_array
):
    monkeypatch.setattr(record_input, "MAX_RECORD_BYTES", 200)
    monkeypatch.setattr(reader, "MAX_RECORD_BYTES", 200)
    large = {"before": value, "moves": ["d"] * 80, "after": value}
    records = [RECORDS[0], large, {"game": "klondike", "deal": 2, "moves": ["d"]}]
    text = json.dumps(records, indent=indent) if in_array else "\n".join(map(json.dumps, records))
    assert refusals_among_answers(diavolo("replay", "--json", given=text)) == [True]


def test_the_move_limit_is_checked_before_any_move(diavolo):
    moves = ((["d"] * 24 + ["r"]) * MAX_MOVES)[:MAX_MOVES]
    records = [{"game": "klondike", "deal": 1, "moves": line} for line in (moves, ["x", *moves])]
    allowed, refused = diavolo("replay", "--json", given=json.dumps(records)).lines
    assert allowed["won"] is False
    assert "20,000 moves at most" in refused["error"]


def test_nothing_to_read_is_said(diavolo, tmp_path):
    assert diavolo("moves", given="[]") == (0, "", "")
    for outcome, cause in [
        (diavolo("moves", given=" \n"), "There is no record in"),
        (diavolo("moves", str(tmp_path / "absent")), "No such file"),
        (diavolo("moves", str(tmp_path)), "Is a directory"),
    ]:
        assert (outcome.status, outcome.out) == (1, "")
        assert cause in outcome.err


@pytest.mark.parametrize("first_line", ["", "oops\n", "{oops\n"])
def test_a_pipe_is_answered_while_it_is_still_open(first_line):
    command = [sys.executable, "-m", "diavolo", "replay", "--json", "-"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:

        def ask(text):
            process.stdin.write(text)
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        if first_line.startswith("{"):  # it may begin a document, so the next line must decide
            assert "not JSON" in ask(first_line + EACH[0] + "\n")["error"]
            assert ask("") == ANSWERS[0]
        else:
            assert not first_line or "not JSON" in ask(first_line)["error"]
            assert ask(EACH[0] + "\n") == ANSWERS[0]
        assert "not JSON" in ask("oops\n")["error"]
        assert ask(EACH[1] + "\n") == ANSWERS[1]
        assert "1 MB" in ask('{"note": "' + "x" * MAX_RECORD_BYTES)["error"]
        process.stdin.close()
        assert process.wait() == 1
