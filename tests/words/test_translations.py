"""Every language is sound, is spoken without a slip, and falls back where English has moved on."""

import re
import shutil

import pytest

from diavolo import Card
from diavolo.cli import main
from diavolo.words import ENGLISH, Voice, catalogue, compiler, stale_entries, translation_checks
from diavolo.words.voice import match_language
from support.tour import tour

OTHERS = [language for language in catalogue.languages() if language != "en"]


@pytest.mark.parametrize("language", catalogue.languages())
def test_a_language_has_no_fault(language):
    assert [
        problem for problem in translation_checks.find_problems(language) if problem.is_error
    ] == []


@pytest.mark.parametrize("language", OTHERS)
def test_every_entry_is_stamped(language):
    advice = "run `diavolo translations --stamp`"
    assert stale_entries.saved_stamps(language) == stale_entries.expected_stamps(language), advice


def test_seeded_games_are_spoken_in_every_language_with_no_stray_english():
    messages = [message for message, _ in tour()]
    assert len({message.key for message in messages}) > 250
    slips = []
    for language in OTHERS:
        voice = Voice(language)
        gaps = {key.partition(".")[2] for key, _, _ in translation_checks.find_problems(language)}
        for message in messages:
            try:
                said = voice._format_entry(message.key, message.values)
            except KeyError as lack:
                slips += [(language, message.key, lack)] * (lack.args[0] not in gaps)
            else:
                wordy = len(re.findall(r"\b[a-z]{3,}\b", said)) > 2
                stray = re.search(r"\b(the|and|with|from|your?)\b", said, re.IGNORECASE)
                if stray or (wordy and said == ENGLISH.say(message)):
                    slips.append((language, message.key, said))
    assert slips == []


ENGLISH_TEXT = """
moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    } to { $place }
won = { $helped ->
        [yes] Helped
       *[no] Won
    }
"""
FORMS = "{ $count ->\n [one] ruch\n [few] { $count } ruchy\n *[many] { $count } ruchów\n}"


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (f"moves = {FORMS} {{ $place }}", []),
        ("moves = { $count }: { -to } { $place }\n-to = do", []),
        (f"moves = {FORMS}", ["missing placeholder $place"]),
        ("won = Wygrana", ["missing placeholder $helped"]),
        (f"moves = {FORMS} {{ $place }} {{ $plaec }}", ["unknown placeholder $plaec"]),
        (f"moves = {FORMS.replace('few', 'two')} {{ $place }}", ["missing plural form [few]"]),
        ("mvoes = Ruchy", ["unknown key"]),
        ("moves = { $count } { -ot } { $place }", ["unknown key -ot"]),
        ("moves = { $count } { NAEM($place) }", ["unknown function NAEM"]),
    ],
)
def test_each_kind_of_fault_is_found(text, faults):
    own, english = (
        {f"t.{name}": pattern for name, pattern in compiler._compile_entries(source).items()}
        for source in (text, ENGLISH_TEXT)
    )
    assert [
        problem.description for problem in translation_checks.find_errors("pl", own, english, [])
    ] == faults


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Changes an entry in a copy of English or Polish."""

    def forget():
        for cached in (stale_entries.topic_entries, stale_entries.saved_stamps, catalogue.topic):
            cached.cache_clear()

    def change(language, text):
        file = tmp_path / language / "cli.ftl"
        file.write_text(
            re.sub(r"(?m)^no_moves = .*", f"no_moves = {text}", file.read_text("utf-8")), "utf-8"
        )
        forget()

    for language in ("en", "pl"):
        shutil.copytree(stale_entries.FOLDER / language, tmp_path / language)
    monkeypatch.setattr(stale_entries, "FOLDER", tmp_path)
    yield change
    forget()


def test_an_entry_whose_english_has_changed_is_listed_and_said_in_english(edit, capsys):
    edit("en", "Nothing moves")
    assert main(["translations", "--stamp", "pl"]) == 0
    assert "pl cli.no_moves: its English has changed" in capsys.readouterr().out
    assert Voice("pl").say("cli.no_moves") == "Nothing moves"
    assert b'"en":' in catalogue.bundle("pl", ["cli"])
    edit("pl", "Nic się nie rusza")
    assert Voice("pl").say("cli.no_moves") == "Nic się nie rusza"
    assert b'"en":' not in catalogue.bundle("pl", ["cli"])


@pytest.mark.parametrize(
    ("language", "day", "month", "first_weekday", "score"),
    [
        ("en", "5 March 2027", "March 2027", 0, "12,345"),
        ("de", "5. März 2027", "März 2027", 0, "12.345"),
        ("pl", "5 marca 2027", "Marzec 2027", 0, "12\xa0345"),
        ("pt-BR", "5 de março de 2027", "Março de 2027", 6, "12.345"),
        ("ja", "2027年3月5日", "2027年3月", 6, "12,345"),
        ("ar", "5 مارس 2027", "مارس 2027", 5, "12,345"),
    ],
)
def test_dates_numbers_and_the_week_follow_the_locale(language, day, month, first_weekday, score):
    voice = Voice(language)
    assert day in voice.say("dialogs.day", day="2027-03-05")
    assert month in voice.say("dialogs.month", day="2027-03-01")
    assert next(iter(voice.weekday_names)) == first_weekday
    assert score in voice.say("table.score", score=12345)


def test_arabic_isolates_names_and_numbers_but_not_a_link():
    voice, card = Voice("ar"), Card.parse("7H")
    assert "\u2068123\u2069" in voice.say("table.deal", deal=123)
    assert f"\u2067{voice.say(card)}\u2069" in voice.say("table.top", place="x", card=card)
    assert voice.say("table.mark_run") == "K→A"
    about = {"version": "1", "release": "r", "browser": "b", "link": "https://cards.example/"}
    assert voice.say("dialogs.report_text", **about).endswith(" https://cards.example/")


def test_a_packs_own_letters_can_be_turned_off():
    assert Voice("fr").say("aids.rank", rank=12) == "D"
    assert Voice("fr", own_letters=False).say("aids.rank", rank=12) == "Q"
    assert Voice("fr").say("aids.rank", rank=10) == "10"


@pytest.mark.parametrize(
    ("code", "found"), [("pt", "pt-BR"), ("PT_br", "pt-BR"), ("it-CH", "it"), ("nl", None)]
)
def test_a_code_finds_the_nearest_language(code, found):
    assert match_language(code, ["en", "it", "pt-BR"]) == found
