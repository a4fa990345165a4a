"""Playing while Python starts: what is answered, what is held, and how Python takes over."""

import json

import pytest
from playwright.sync_api import expect

from diavolo import Game
from diavolo.core.moves import DRAW
from diavolo.words import ENGLISH
from support.player import DESKTOP, PHONE, STILL, Player

WATCH_CARDS = """() => {
  window.redrawn = [];
  const all = { subtree: true, childList: true, attributes: true };
  const watcher = new MutationObserver((changes) => {
    redrawn.push(...changes.map((each) => each.attributeName));
  });
  for (const part of document.querySelectorAll(".piles, #aids-area")) watcher.observe(part, all);
}"""


class Gate:
    """Keeps the requests for a file waiting until it is opened."""

    def __init__(self, page, pattern):
        self.page, self.waiting = page, []
        page.context.route(pattern, lambda route: self.waiting.append(route))

    def open(self):
        while not self.waiting:
            self.page.evaluate("new Promise(requestAnimationFrame)")
        self.waiting.pop().continue_()
        self.waiting.clear()


@pytest.fixture
def visitor(new_page, server):
    def arrive(*gated, **options):
        player = Player(new_page(service_workers="block", **options))
        gates = [Gate(player.page, pattern) for pattern in ("**/worker.js", *gated)]
        player.page.goto(server.url, wait_until="commit")
        expect(player.page.locator("[data-card]")).to_have_count(104)
        number = "".join(filter(str.isdigit, player.page.locator("#deal-number").inner_text()))
        player.game = Game.deal("diavolo", int(number))
        return player, *gates

    return arrive


def a_card_move(player):
    moves = player.game.position.legal_moves()
    return next((move for move in moves if move != DRAW), DRAW)


def is_loading(player):
    return player.page.locator("html").get_attribute("data-state") == "loading"


def test_three_moves_are_answered_outlast_a_reload_and_are_not_redrawn(visitor):
    player, python = visitor(**PHONE)
    page = player.page
    expect(page.locator("#boot")).to_contain_text(ENGLISH.say("notices.welcome"))
    player.swipe(player.grip("t9"), player.grip("w"))
    expect(page.locator("#boot")).to_have_attribute("data-tone", "refusal")
    face_down = player.card("t9", 0).bounding_box()
    player.swipe((face_down["x"] + 20, face_down["y"] + 2), player.grip("w"))
    expect(page.locator("#boot")).to_contain_text("face")
    player.play(a_card_move(player), by="touch")
    player.play(a_card_move(player), by="keyboard")
    page.reload(wait_until="commit")
    player.sees()
    player.play(DRAW, by="touch")
    player.sees()
    assert is_loading(player)

    page.wait_for_selector("link[href$='deck-late.css']", state="attached")
    player.at_rest()
    page.evaluate(WATCH_CARDS)
    python.open()
    player.ready().sees()
    assert page.evaluate("redrawn") == []
    for _ in range(3):
        page.keyboard.press("z")
    player.sees(player.game.at(0))


def test_all_other_input_is_held_shown_and_made(visitor):
    player, python, input_code, book = visitor("**/play.js", "**/*.replies", **DESKTOP, **STILL)
    page = player.page
    player.make(DRAW, "mouse")  # before there is any code to read it
    input_code.open()
    expect(page.locator("[data-in=stock][data-queued]")).to_have_count(1)
    book.open()
    player.sees()
    player.play(DRAW, DRAW)
    expect(page.locator("[data-queued]")).to_have_count(0)

    fourth = a_card_move(player)
    player.make(fourth, "mouse")
    player.make(DRAW, "keyboard")
    player.button("Undo").click()
    expect(page.locator(f"[data-in={fourth.source}][data-queued]").first).to_be_visible()
    expect(page.locator("#undo[data-queued]")).to_be_visible()
    expect(page.locator("#queued-input")).to_have_text(ENGLISH.say("page.held"))
    expect(page.locator("html")).to_have_attribute("data-moves", "3")
    python.open()
    player.ready()
    assert page.locator("html").get_attribute("data-moves") == "4"
    player.sees(player.game.at(4))
    expect(page.locator("[data-queued]")).to_have_count(0)

    page.add_init_script(f"delete localStorage[{RECORDING_KEY}]")
    page.reload(wait_until="commit")  # as for a player who left before their table was recorded
    input_code.open()
    player.sees()
    player.make(DRAW, "keyboard")
    player.make(DRAW, "mouse")
    expect(page.locator("#queued-input")).to_have_attribute("data-dots", "●●")
    assert is_loading(player)
    python.open()
    player.ready().sees()


def test_held_tools_act_on_what_was_held_before_them(visitor):
    player, python = visitor(**DESKTOP, **STILL)
    page = player.page
    page.locator("#new").click()
    expect(page.locator("#new[data-queued]")).to_be_visible()
    page.locator("#undo").click(force=True)  # it is dimmed, as the deal has no move to take back
    page.keyboard.press("h")
    page.keyboard.press("h")
    expect(page.locator("#queued-input")).to_have_attribute("data-dots", "●●●●")
    python.open()
    player.ready().sees()
    expect(page.locator("#notice")).to_have_attribute("data-tone", "hint")


def test_damage_to_the_early_moves_costs_only_those_after_it(visitor):
    player, python = visitor(**DESKTOP, **STILL)
    player.play(DRAW, DRAW)
    player.page.add_init_script("""
      const key = Object.keys(localStorage).find((name) => name.includes("begun"));
      const kept = JSON.parse(localStorage[key]);
      Object.assign(kept.events[0], { at: "noon", now: null });
      kept.events[1].type = "no such event";
      localStorage[key] = JSON.stringify(kept);
    """)
    player.page.reload(wait_until="commit")
    player.sees(player.game.at(1))
    python.open()
    player.ready().sees()


def test_a_queued_drag_waits_in_its_own_pile_and_its_refusal_is_explained(visitor):
    player, python, _ = visitor("**/*.replies", **DESKTOP, **STILL)
    page = player.page
    card = page.locator("[data-in=t9]").last
    start, home = player.grip("t9"), card.bounding_box()
    player.drag(start, player.grip("w"))
    expect(page.locator("[data-in=t9][data-queued]")).to_have_count(1)
    expect(page.locator(".dragged")).to_have_count(0)
    player.at_rest()
    assert card.bounding_box() == home
    python.open()
    player.ready().sees()
    expect(page.locator("#notice")).to_be_visible()
    expect(page.locator("#notice")).to_have_attribute("data-tone", "refusal")


HAS_RECORDING = """() => {
  const stored = (name) => {
    const key = Object.keys(localStorage).find((each) => each.endsWith(`:${name}`));
    return JSON.parse(localStorage[key] ?? "{}");
  };
  const moves = Number(document.documentElement.dataset.moves);
  return stored("replies-diavolo").replies?.view.moves === moves;
}"""
RECORDING_KEY = "Object.keys(localStorage).find((name) => name.endsWith(':replies-diavolo'))"


@pytest.fixture
def returning(visitor):
    """A player who has made two moves and paused, and the gate that holds back their Python."""
    player, python = visitor(**DESKTOP, **STILL)
    python.open()
    player.ready().play(DRAW, DRAW)
    player.page.wait_for_function(HAS_RECORDING)
    return player, python


def test_a_returning_players_move_is_answered_outlasts_a_reload_and_is_saved(returning):
    player, python = returning
    page = player.page
    page.reload(wait_until="commit")
    player.sees()
    player.play(a_card_move(player))
    player.sees()
    python.waiting.clear()
    page.reload(wait_until="commit")
    player.sees()
    player.make(DRAW, "keyboard")
    expect(page.locator("#queued-input")).to_have_attribute("data-dots", "●")
    assert is_loading(player)
    python.open()
    player.ready().sees()
    page.reload(wait_until="commit")
    python.open()
    player.ready().sees()
    expect(player.notice).not_to_contain_text(ENGLISH.say("table.early_dropped"))


def test_an_early_move_is_dropped_and_reported_if_another_tab_has_moved(returning, server):
    player, python = returning
    other = Player(player.page.context.new_page())
    other.page.goto(server.url, wait_until="commit")
    python.open()
    other.ready().sees(player.game)
    player.page.reload(wait_until="commit")
    player.sees()
    player.play(DRAW)
    other.play(DRAW, DRAW)
    player.page.wait_for_function(HAS_RECORDING.replace("=== moves", "> moves"))
    python.waiting.clear()
    player.page.reload(wait_until="commit")
    python.open()
    player.ready().sees(other.game)
    player.is_told(ENGLISH.say("table.early_dropped"))


def test_a_recording_for_anything_else_is_not_used(returning, server):
    player, _ = returning
    page = player.page
    player.step_away(server.url)
    kept = page.evaluate(f"JSON.parse(localStorage[{RECORDING_KEY}])")
    changes = [{"release": "other"}, {"language": "pl"}, {"replies": {"view": {}}}]
    changes += [{"key": {**kept["key"], name: "other"}} for name in kept["key"]]
    for change in changes:
        page.evaluate(f"(text) => localStorage[{RECORDING_KEY}] = text", json.dumps(kept | change))
        page.goto(server.url, wait_until="commit")
        player.sees()
        page.keyboard.press("d")
        page.keyboard.press("d")
        expect(page.locator("#queued-input")).to_have_attribute("data-dots", "●●")
        player.sees()
        player.step_away(server.url)
