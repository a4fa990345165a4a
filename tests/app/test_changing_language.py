"""The table offers a language, leaves for it with the game, and shows that language's letters."""

import pytest

from diavolo.site.config import Config
from diavolo.site.languages import site_languages
from diavolo.words import Voice
from support.tab import Tab

SPOKEN = {"languages": [language.to_json() for language in site_languages(Config())]}
ITALIAN_OFFER = Voice("it").say("page.language_offer")


def test_a_first_visit_is_offered_the_browsers_language_once():
    tab = Tab(browserLanguages=["nl", "it-CH", "en"], **SPOKEN)
    assert (tab.told, tab.view["notice"]["language"]) == (ITALIAN_OFFER, "it")
    assert tab.reply["languageChange"] is None
    assert Tab(tab.disk, browserLanguages=["it"], **SPOKEN).told != ITALIAN_OFFER
    assert tab.press("Italiano").reply["languageChange"] == {"language": "it", "address": "it/"}


@pytest.mark.parametrize(
    "page",
    [
        {"browserLanguages": ["en-US", "it"]},
        {"browserLanguages": ["nl"]},
        {"browserLanguages": ["it"], "chosenLanguage": "en"},
        {"browserLanguages": ["it"], "chosenLanguage": "it", "framed": True},
        {"chosenLanguage": "gone"},
    ],
)
def test_nothing_is_offered_where_the_page_suits_or_is_framed(page):
    assert "language" not in Tab(**page, **SPOKEN).view["notice"]


def test_a_link_into_another_language_always_offers_the_chosen_one():
    first = Tab(query="deal=3", chosenLanguage="it", **SPOKEN)
    assert (
        first.told
        == Tab(first.disk, query="deal=3", chosenLanguage="it", **SPOKEN).told
        == ITALIAN_OFFER
    )


def test_a_change_goes_to_the_same_games_page_with_the_same_address():
    tab = Tab(query="game=klondike&deal=3&embed&theme=dark", **SPOKEN).play("d")
    address = tab.dialog("languages").press("Polski").reply["languageChange"]["address"]
    assert address == "pl/klondike.html?game=klondike&deal=3&embed&theme=dark"
    polish = Tab(tab.disk, address.partition("?")[2], voice=Voice("pl"), language="pl", **SPOKEN)
    assert polish.game.position == tab.game.position
    assert polish.send("language", code="en").reply["languageChange"]["address"] == address[3:]


def test_with_no_storage_the_game_does_not_travel_as_a_link():
    """It would arrive as a shared game. The page hands the saves over itself."""
    tab = Tab(query="embed&deal=3", storage=False, **SPOKEN).play("d", "d")
    departure = tab.send("language", code="de").reply["languageChange"]
    assert departure["address"] == "de/?game=diavolo&deal=3&embed"


def test_the_picker_names_each_language_in_its_own_words_and_owns_up():
    tab = Tab(**SPOKEN).dialog("languages")
    assert {"Deutsch", "English", "日本語", "العربية"} <= tab.buttons().keys()
    assert [label for label, offer in tab.buttons().items() if offer.get("current")] == ["English"]
    assert "machine-made" in tab.blocks("text")[0]["text"]
    assert "Feedback" in tab.buttons()


def test_a_language_out_of_reach_is_said_to_be():
    tab = Tab(**SPOKEN).send("language", code="it", unreachable=True)
    assert "couldn't be fetched" in tab.blocks("text")[0]["text"]
    assert (
        tab.reply["languageChange"]
        is tab.send("language", code="xx").reply["languageChange"]
        is None
    )


def test_the_letters_are_a_setting_only_where_they_differ():
    def choices(tab):
        found = (
            each for each in tab.dialog("settings").blocks("choice") if each["name"] == "letters"
        )
        return [option["label"] for each in found for option in each["options"]]

    tab = Tab(voice=Voice("fr"))
    assert (choices(Tab()), choices(tab)) == ([], ["R D V A", "K Q J A"])
    assert tab.pile("s1")["mark"] == "R→A"
    assert tab.send("set", name="letters", value="off").pile("s1")["mark"] == "K→A"
    assert choices(tab) == ["R D V A", "K Q J A"]
