"""A voice says a value in its own language, from nothing but a folder of text."""

import pickle

import pytest
from babel import Locale

from diavolo import Card, Game, IllegalMove
from diavolo.core.cards import BLACK, RankAndColour
from diavolo.core.refusals import NoRedealsLeft, StockEmpty, WrongCard
from diavolo.words import ENGLISH, BadCatalogue, Message, Voice, catalogue, stale_entries

POLISH = Voice("pl")
MISFIT = WrongCard(Card.parse("6H"), onto=Card.parse("JC"), needs=RankAndColour(BLACK, 7))


@pytest.fixture
def language(tmp_path, monkeypatch):
    """`language("de", rules="…")` writes a folder beside English, and gives its voice."""
    (tmp_path / "en").symlink_to(f"{catalogue._FOLDER}/en")
    monkeypatch.setattr(catalogue, "_FOLDER", str(tmp_path))
    monkeypatch.setattr(stale_entries, "FOLDER", tmp_path)

    def write(code, **topics):
        (tmp_path / code).mkdir()
        for name, text in topics.items():
            (tmp_path / code / f"{name}.ftl").write_bytes(text.encode())
        return Voice.named(code)

    forget()
    yield write
    forget()


def forget():
    for remembered in (catalogue.topic, stale_entries.topic_entries, stale_entries.saved_stamps):
        remembered.cache_clear()


def test_two_voices_say_one_refusal_each_with_its_own_grammar():
    assert Game.deal("diavolo", 1).position.refusal("t1-t2") == MISFIT
    assert ENGLISH.say(MISFIT) == "A red 6 can't go on a black jack; it needs a black 7"
    assert POLISH.say(MISFIT) == (
        "Czerwonej szóstki nie można położyć na czarnego waleta; pasuje tylko na czarną siódemkę"
    )


def test_an_error_is_english_as_text_and_any_language_as_a_value():
    with pytest.raises(IllegalMove) as caught:
        Game.deal("diavolo", 1).replay(["t1-t2"])
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.cause == Message("input.move_illegal", number=1, move="t1-t2", cause=MISFIT)
    assert str(error) == f"Move 1 (t1-t2) is illegal: {ENGLISH.say(MISFIT)}"
    assert POLISH.say(error) == f"Ruch 1 (t1-t2) jest niedozwolony: {POLISH.say(MISFIT)}"


def test_facts_of_two_kinds_differ_even_with_no_fields():
    assert StockEmpty() == StockEmpty() != NoRedealsLeft()
    with pytest.raises(AttributeError):
        MISFIT.card = None


@pytest.mark.parametrize("code", ["pl", "ar", "fr", "ja", "ru", "cy", "br", "lv", "he", "pt-BR"])
def test_plurals_are_those_of_cldr(language, code):
    voice, cldr = language(code), Locale.parse(code, sep="-").plural_form
    counts = [*range(230), 1000, 1001, 1011, 1022, 100_000, 1_000_000, 2_000_000]
    assert list(map(voice.plural_category, counts)) == list(map(cldr, counts))


def test_a_sentence_that_lacks_any_piece_is_said_wholly_in_english(language):
    voice = language(
        "de",
        rules="stock_empty = Der Talon ist leer\nmisfit = { $card } passt nicht\n"
        "no_redeals = Ein Tippfehler: { $nothing }",
    )
    assert voice.say(StockEmpty()) == "Der Talon ist leer"
    for unsaid in (MISFIT, NoRedealsLeft(), Message("input.no_start")):
        assert voice.say(unsaid) == ENGLISH.say(unsaid)


def test_a_file_may_use_terms_and_be_saved_on_windows(language):
    text = "\ufeff-stock = { $case ->\r\n [gen] Talons\r\n *[nom] Talon\r\n}\r\n\r\n"
    voice = language("de", rules=text + 'stock_empty = Ende des { -stock(case: "gen") }\r\n')
    assert voice.say(StockEmpty()) == "Ende des Talons"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a = b\nc = { $d", "rules.ftl: the entry at line 2"), ("a = b\na = c", "a is there twice")],
)
def test_a_broken_file_is_named_with_the_cause(language, text, cause):
    with pytest.raises(BadCatalogue, match=cause):
        language("de", rules=text).say(StockEmpty())


def test_a_language_is_found_as_people_type_it():
    assert {Voice.named(code).language for code in ("pl", " PL", "pl_PL", "pl-pl")} == {"pl"}
    with pytest.raises(BadCatalogue, match=r"no language called “\.\./en”; the languages are .*pl"):
        Voice.named("../en")
