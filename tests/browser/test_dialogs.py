"""The menu and the dialogs fit the screen, are easy to read, and do what their buttons say."""

import pytest
from playwright.sync_api import expect

from diavolo.words import Voice
from diavolo.words.catalogue import languages
from support import lines
from support.marks import slow
from support.player import DESKTOP, STILL, Player

SMALL_PHONE = {"viewport": {"width": 390, "height": 664}}
HIDDEN_WIDTH = "(element) => element.scrollWidth - element.clientWidth"
HIDDEN_HEIGHT = "(element) => element.scrollHeight - element.clientHeight"
# The text in the dialog that is too small. A sentence needs 15 px, and any other text 13 px.
TOO_SMALL = """() => Array.from(document.querySelectorAll("#dialog *"))
  .filter((each) => Array.from(each.childNodes).some((node) => node.nodeValue?.trim()))
  .filter((each) => {
    const smallest = /\\w[.?!]$/.test(each.textContent.trim()) ? 15 : 13;
    return parseFloat(getComputedStyle(each).fontSize) < smallest;
  })
  .map((each) => each.textContent)"""
NOTE_DURATIONS = """() => {
  const { animate } = Element.prototype;
  window.durations = [];
  Element.prototype.animate = function (frames, timing) {
    durations.push(timing.duration);
    return animate.call(this, frames, timing);
  };
}"""


@pytest.mark.parametrize(
    "code", [code if code in ("de", "ar") else slow(code) for code in languages()]
)
def test_the_menu_does_not_scroll_on_a_small_phone_in_mid_game(new_page, server, code):
    """Outside Diavolo the menu is at its longest, because the entry for Learn names its game."""
    page, site = new_page(**SMALL_PHONE, **STILL), server.url + ("" if code == "en" else f"{code}/")
    Player(page).open(site, lines.played("klondike").at(20))
    page.locator("#menu").click()
    expect(page.get_by_role("button", name=Voice(code).say("page.full_screen"))).to_be_visible()
    assert page.locator("#dialog-body").evaluate(HIDDEN_HEIGHT) == 0


def test_dialogs_have_no_small_text_and_still_fit_with_larger_text(new_page, server):
    player = Player(new_page(**SMALL_PHONE, **STILL)).open(server.url)
    page = player.page
    player.play("d")
    for name in (
        *("Today", "Choose a deal", "Choose a game", "Get help", "Seen cards", "Card counter"),
        *("Settings", "Statistics", "About", "Keyboard shortcuts"),
    ):
        player.menu(name)
        assert page.evaluate(TOO_SMALL) == [], name
        page.evaluate("document.documentElement.style.fontSize = '125%'")
        assert page.locator("#dialog-body").evaluate(HIDDEN_WIDTH) == 0, name
        page.evaluate("document.documentElement.style.fontSize = ''")
        player.button("Close").click()


def test_pause_covers_the_cards_and_full_screen_comes_and_goes(new_page, server):
    player = Player(new_page(**DESKTOP, **STILL)).open(server.url)
    page = player.page
    player.menu("Pause")
    cover = "(dialog) => getComputedStyle(dialog, '::backdrop').backgroundColor"
    assert page.locator("#dialog").evaluate(cover).startswith("rgb(")  # it has no transparency
    player.button("Continue playing").click()
    player.menu("Full screen")
    page.wait_for_function("() => document.fullscreenElement")
    player.menu("Exit full screen")
    page.wait_for_function("() => !document.fullscreenElement")

    page.evaluate("Object.defineProperty(document, 'fullscreenEnabled', { value: false })")
    player.button("Menu").click()
    expect(player.button("About")).to_be_visible()
    expect(player.button("Full screen")).to_have_count(0)


def test_cards_move_at_the_chosen_speed(new_page, server):
    player = Player(new_page(**DESKTOP)).open(server.url)
    page, longest = player.page, {}
    page.evaluate(NOTE_DURATIONS)
    for speed in ("Slow", "Normal", "Fast", "Off"):
        player.menu("Settings")
        page.get_by_role("radio", name=speed).check()
        expect(page.locator("html")).to_have_attribute("data-animation", speed.lower())
        player.button("Close").click()
        page.evaluate("durations.length = 0")
        player.play("d", by="keyboard")
        player.sees()
        longest[speed] = page.evaluate("Math.max(0, ...durations)")
    assert longest["Slow"] > longest["Normal"] > longest["Fast"] > longest["Off"] == 0
