"""`--language` changes all that is said to people, and nothing that a program reads."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import diavolo as package
from diavolo import Game, coach
from diavolo.words import catalogue

RECORD = '{"game": "double-klondike", "deal": 1, "moves": ["d"]}'


def test_the_option_stands_before_or_after_the_command(diavolo):
    before = diavolo("--language", "pl", "replay", given=RECORD)
    assert before == diavolo("replay", "--language=PL", given=RECORD)
    heading, _, _, _, redeals, *_ = before.out.splitlines()
    assert heading == "Podwójny Klondike, rozdanie 1: bez wygranej po 1 ruchu"
    assert redeals == "przejścia bez ograniczeń"


def test_polish_has_every_entry_of_the_command_line():
    assert set(catalogue.topic("en", "cli")) <= set(catalogue.topic("pl", "cli"))


@pytest.mark.parametrize(
    ("arguments", "given", "said"),
    [
        (["moves"], '{"deal": 1, "moves": ["r"]}', "zapis 1 (wiersz 1): Ruch 1 (r) jest niedoz"),
        (["moves"], "{oops\n", "Zapis 1 odrzucono: To nie jest JSON: błąd w wierszu 1"),
        (["moves", "--json"], "{}", '{"error": "Zapis musi'),
        (["moves"], "", "Nie znaleziono żadnego zapisu"),
        (["moves", "absent.json"], None, "(absent.json): nie ma takiego pliku"),
        (["hint"], '{"game": "diavolo", "deal": 3}', "Przenieś dziewiątkę kier z kolumny 9"),
        (["deal", "0"], None, "„0” to nie numer rozdania"),
        (["solve", "--seconds", "1e-9"], RECORD, "Nie wiadomo"),
        (["survey", "--first", "4294967295", "--deals", "2"], None, "2 rozdania od numeru"),
        (["survey", "--seconds", "1e-9", "--deals", "1"], None, "  nierozstrzygnięte      1"),
    ],
)
def test_answers_and_errors_are_in_the_language(diavolo, arguments, given, said):
    outcome = diavolo(*arguments, "--language", "pl", given=given)
    assert said in outcome.out + outcome.err


def test_an_unknown_language_gets_one_line(diavolo):
    status, out, err = diavolo("moves", "--language", "tlh", given=RECORD)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(
        "diavolo: There is no language called “tlh”; the languages are ar, de, en"
    )


@pytest.fixture
def with_a_folder(tmp_path):
    """Runs `hint --language xx` in a copy of the package that has a folder of these texts more."""
    copy = tmp_path / "diavolo"
    shutil.copytree(Path(package.__file__).parent, copy, ignore=shutil.ignore_patterns("deck"))
    (copy / "words" / "xx").mkdir()

    def run(given, **topics):
        for name, text in topics.items():
            (copy / "words" / "xx" / f"{name}.ftl").write_text(text, "utf-8")
        command = [sys.executable, "-m", "diavolo", "hint", "--json", "--language", "xx", "-"]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(
            command, input=given, env=environment, capture_output=True, encoding="utf-8"
        )

    return run


def test_a_language_is_a_folder_of_text_and_what_it_lacks_is_english(with_a_folder):
    english = Path(catalogue.__file__).parent / "en"
    sentences = (english / "coach.ftl").read_text("utf-8")
    done = with_a_folder(
        f'{RECORD}\n{{"deal": 1, "moves": ["r"]}}',
        coach=re.sub(r"(?m)^(hint\w* = )", r"\1Psst! ", sentences),
        cards=(english / "cards.ftl").read_text("utf-8"),
    )
    hinted, refused = map(json.loads, done.stdout.splitlines())
    hint = coach.hint(coach.Knowledge.of(Game.deal("double-klondike", 1).play("d")))
    assert (hinted["move"], hinted["why"]) == (hint.move, f"Psst! {hint.why}")
    assert refused == {"error": "Move 1 (r) is illegal: The stock must run out before a redeal"}


def test_a_broken_catalogue_gets_one_line(with_a_folder):
    done = with_a_folder("{}", cli="stock = kcots\nrefused = { $")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "cli.ftl: the entry at line 2" in done.stderr
