"""Finding, choosing and keeping a language, and fitting its words on a small screen."""

import re

import pytest
from playwright.sync_api import expect

from diavolo import Game
from diavolo.app.dialogs import DIALOGS
from diavolo.words import Voice
from diavolo.words.catalogue import bundle, languages
from support import lines
from support.player import DESKTOP, STILL, Player
from support.visits import draw, visit, wait_for

SMALLEST = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
LONGEST = max(languages(), key=lambda code: len(bundle(code, ["dialogs", "page"]).decode()))
# Words that stand outside the screen, their button or whatever would clip them.
CUT_OFF = """(selector) => {
  const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
  const cut = [];
  while (texts.nextNode()) {
    const range = new Range(), parent = texts.currentNode.parentElement;
    range.selectNode(texts.currentNode);
    const words = range.getBoundingClientRect();
    if (!words.width || !texts.currentNode.data.trim()) continue;
    if (parent.closest("textarea, .visually-hidden")) continue;
    if (getComputedStyle(parent).clipPath === "inset(50%)") continue; // only for screen readers
    for (let box = parent; box; box = box.parentElement) {
      const holds = box.matches("html, button, label, td, th, .figures div");
      if (!holds && getComputedStyle(box).overflowX === "visible") continue;
      const { left, right } = box.getBoundingClientRect();
      if (words.left < left - 1 || words.right > right + 1) cut.push(texts.currentNode.data);
    }
  }
  for (const field of document.querySelectorAll(`${selector} .field input`)) {
    if (field.clientWidth < 100) cut.push("the number of a deal");
  }
  const name = document.querySelector("#game-name");
  if (name.scrollHeight > name.clientHeight * 1.3) cut.push(name.textContent);
  return cut;
}"""
# The notice's words in the very task that writes them, before any frame could put them right.
WATCH_THE_DEAD_END = """() => new MutationObserver(() => {
  if (document.querySelector("#notice").dataset.tone !== "lost") return;
  const words = document.querySelector("#notice-message");
  window.deadEnd ??= {
    lines: words.clientHeight / parseFloat(getComputedStyle(words).lineHeight),
    scrolls: words.scrollHeight > words.clientHeight + 1,
    keysReach: words.hasAttribute("tabindex"),
  };
}).observe(document.querySelector("#notice"), { attributeFilter: ["data-tone"] })"""
# From the menu, the labels to press.
WAYS = {
    "settings": ["dialogs.settings"],
    "keys": ["dialogs.about", "dialogs.keys"],
    "guide": ["dialogs.guide"],
    "games": ["dialogs.games"],
    "new": ["dialogs.new"],
    "daily": ["dialogs.today"],
    "learn": ["course.learn"],
    "drills": ["course.learn", "course.drills"],
    "puzzles": ["course.learn", "dialogs.puzzles"],
    "statistics": ["dialogs.statistics"],
    "reset": ["dialogs.statistics", "dialogs.reset"],
    "embed": ["dialogs.about", "dialogs.embed"],
    "share": ["dialogs.share"],
    "feedback": ["dialogs.about", "dialogs.feedback"],
    "data": ["dialogs.settings", "dialogs.data"],
    "waste": ["aids.seen"],
    "counter": ["aids.seen", "dialogs.counter"],
    "about": ["dialogs.about"],
    "help": ["dialogs.help"],
    "pause": ["dialogs.pause"],
    "light": ["dialogs.settings", "settings.light"],
    "daily-games": ["dialogs.today", "dialogs.other_dailies"],
    "languages": ["page.language_name"],
    "menu": [],
}
NOTE_ICONS_ON_LEAVING = """() => addEventListener("pagehide", () => {
  const icons = document.querySelectorAll("link[rel$=icon]");
  sessionStorage.iconsOnLeaving = Array.from(icons, (link) => link.href);
})"""


def speaks(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    wait_for(page, "state", "playing")


def choose(page, name):
    page.locator("#menu").click()
    page.locator("#language-button").click()
    page.locator("#dialog-body").get_by_role("button", name=name).click()


def test_an_offer_is_taken_the_game_is_kept_and_only_the_bare_address_follows(new_page, server):
    page = new_page(locale="it-IT", **DESKTOP, **STILL)
    player = Player(page).open(server.url, Game.deal("klondike", 3))
    expect(page.locator("#notice-message")).to_have_attribute("lang", "it")
    player.play("d")
    page.evaluate(NOTE_ICONS_ON_LEAVING)
    player.button("Italiano").click()
    speaks(page, "it")
    icons = page.evaluate("sessionStorage.iconsOnLeaving").split(",")
    assert icons == [f"{server.url}icon.svg", f"{server.url}apple-touch-icon.png"]
    assert page.url == f"{server.url}it/klondike.html?game=klondike&deal=3"
    player.sees()
    expect(page.locator("#undo")).to_have_text(Voice("it").say("page.undo"))

    page = page.context.new_page()
    page.goto(server.url, wait_until="commit")
    speaks(page, "it")
    visit(page, f"{server.url}?game=klondike")
    speaks(page, "en")
    Player(page).sees(player.game)
    page.locator("#languages [hreflang=en]").click()
    page.wait_for_function("() => Object.values(localStorage).includes('\"en\"')")
    speaks(visit(page.context.new_page(), server.url), "en")


def test_the_other_languages_names_are_not_laid_out_until_they_are_reached(new_page, server):
    page = visit(new_page(**DESKTOP, **STILL), server.url)
    japanese = page.locator("#languages [hreflang=ja]")
    laid_out = "(link) => link.checkVisibility({ contentVisibilityAuto: true })"
    assert not japanese.evaluate(laid_out)
    japanese.focus()
    expect(japanese).to_be_in_viewport()
    page.keyboard.press("Enter")
    speaks(page, "ja")


def test_one_language_is_fetched_and_each_that_was_opened_works_offline(plain_page, start_server):
    server = start_server()
    page = visit(plain_page(strict=False), f"{server.url}de/")
    wait_for(page, "offline", "ready")
    named = re.compile(rf"(?:^|/)({'|'.join(languages())})(?:/|\.words)|^(\w+\.html)")
    assert {found[1] for sent in server.served if (found := named.search(sent.path))} == {"de"}
    draw(page)
    choose(page, "Français")
    speaks(page, "fr")
    wait_for(page, "offline", "ready")
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    choose(page, "Polski")
    expect(page.locator("#dialog")).to_contain_text(Voice("fr").say("dialogs.language_unreached"))
    page.get_by_role("button", name="Deutsch").click()
    speaks(page, "de")
    wait_for(page, "moves", "1")
    page.locator("#hint").click()
    expect(page.locator("#notice")).to_have_attribute("data-tone", "hint")
    speaks(visit(page, f"{server.url}ja/klondike.html"), "de")


@pytest.mark.slow
def test_a_frame_takes_its_language_from_its_address(new_page, server):
    page = new_page(locale="it-IT")
    page.goto(f"{server.url}es/embed-example.html")
    frame = page.frame_locator("iframe")
    speaks(frame, "es")
    expect(frame.locator("#notice-message")).not_to_have_attribute("lang", "it")
    choose(frame, "Polski")
    speaks(frame, "pl")
    expect(frame.locator("html")).to_have_attribute("data-embed", "")
    speaks(visit(page, server.url), "en")


def test_keys_work_on_a_keyboard_with_no_latin_letters(new_page, server):
    page = visit(new_page(**STILL), f"{server.url}ar/?deal=1")
    keyboard = page.context.new_cdp_session(page)
    for key, code, modifiers, moves in [
        ("ي", "KeyD", 0, 1),
        ("Process", "KeyD", 0, 2),
        ("ئ", "KeyZ", 2, 1),
        ("я", "KeyZ", 0, 0),
    ]:
        press = {"key": key, "code": code, "modifiers": modifiers}
        keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **press})
        wait_for(page, "moves", str(moves))
    press = {"key": "؟", "code": "Slash", "modifiers": 8}
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **press})
    expect(page.locator("#dialog")).to_have_attribute("data-dialog", "keys")


@pytest.mark.parametrize(
    "code",
    [
        pytest.param(code, marks=() if code in (LONGEST, "ar") else pytest.mark.slow)
        for code in languages()
    ],
)
def test_every_dialog_fits_320_pixels(new_page, server, code):
    page, voice = new_page(**SMALLEST, **STILL), Voice(code)
    site = server.url + ("" if code == "en" else f"{code}/")
    player = Player(page).open(site, Game.deal("diavolo", 1))
    player.play("d", "d", by="touch")
    cut = {"table": page.evaluate(CUT_OFF, "#game")}
    for name, labels in WAYS.items():
        page.locator("#menu").tap()
        for label in labels:
            words = page.get_by_text(voice.say(label), exact=True)
            page.locator("#dialog :is(button, .switch)").filter(has=words).tap()
        expect(page.locator("#dialog")).to_have_attribute("data-dialog", name)
        cut[name] = page.evaluate(CUT_OFF, "#dialog")
        page.locator("#close").tap()
    page.locator("#menu").tap()
    for label in ("dialogs.new", "editor.open", "games.diavolo"):
        words = page.get_by_text(voice.say(label), exact=True)
        page.locator("#dialog button").filter(has=words).wait_for()
        cut[label] = page.evaluate(CUT_OFF, "#dialog")
        page.locator("#dialog button").filter(has=words).tap()
    page.locator(".editor").wait_for()
    cut["editor"] = page.evaluate(CUT_OFF, "#dialog")
    game, fatal = lines.before_a_losing_run()
    player.open(site, game).sees()
    order = page.locator("[data-in=t1]").evaluate_all(
        "all => all.map((card) => +card.dataset.index)"
    )
    assert order == sorted(order)  # as a screen reader has them, though the last game's were reused
    player.swipe(*player.ends(fatal))
    expect(page.locator("#dialog[open]")).to_have_attribute("data-dialog", "losing-run")
    cut["losing-run"] = page.evaluate(CUT_OFF, "#dialog")
    assert cut.keys() > DIALOGS.keys()
    page.evaluate(WATCH_THE_DEAD_END)
    player.button(voice.say("dialogs.send_run")).tap()
    words = page.wait_for_function("() => window.deadEnd").json_value()
    assert words["lines"] >= 2 or not words["scrolls"], words
    assert words["keysReach"] == words["scrolls"], words
    player.open(site, lines.played("dead-end"))
    expect(page.locator("#notice")).to_have_attribute("data-tone", "lost")
    cut["dead end"] = page.evaluate(CUT_OFF, "#game")
    player.button(voice.say("notices.review")).tap()
    player.button(voice.say("notices.help_anyway")).dispatch_event("click")
    page.wait_for_selector("#timeline-graph svg")
    cut["review"] = page.evaluate(CUT_OFF, "#game")
    player.open(site, lines.played("diavolo")).sees()
    cut["won"] = page.evaluate(CUT_OFF, "#win-card")
    assert {name: words for name, words in cut.items() if words} == {}
