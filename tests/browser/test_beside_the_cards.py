"""Notices and the aids keep clear of the cards, and the page stays where it is."""

import itertools

import pytest
from playwright.sync_api import expect

from diavolo import Game
from support import lines
from support.player import DESKTOP, PHONE, STILL, Player
from support.screens import BOXES, USUAL_SCREENS, inside, overlap, resize

CARDS = "[data-card]:not([hidden]), [data-pile]"
BUTTONS = "#notice button:not([hidden] *)"
SCREENS = [*USUAL_SCREENS, (320, 568), (568, 320), (768, 1024)]
SPILLING = """() => Array.from(document.querySelectorAll("#notice-message, #notice-buttons > *"))
  .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
  .map((it) => it.textContent)"""


def survey(player, screens):
    """Check the notice on each screen. Gives where the cards lie, and where its buttons do."""
    page, cards, buttons = player.page, {}, {}
    for screen in screens:
        resize(player, *screen)
        felt, notice = page.evaluate(BOXES, "#table, #notice")
        aids = page.evaluate(BOXES, "#aids > *")
        cards[screen], buttons[screen] = page.evaluate(BOXES, CARDS), page.evaluate(BOXES, BUTTONS)
        buttons[screen] = [box for box in buttons[screen] if box["width"]]
        assert page.evaluate(BOXES, "#notice-message")[0]["width"] > 140, screen
        assert all(inside(box, felt) for box in [notice, *aids]), screen
        assert not any(overlap(a, b) for a in [notice, *aids] for b in cards[screen]), screen
        assert all(inside(box, notice) for box in buttons[screen]), screen
        for apart in ([notice, *aids], buttons[screen]):
            assert not any(itertools.starmap(overlap, itertools.combinations(apart, 2))), screen
        assert screen not in USUAL_SCREENS or page.evaluate(SPILLING) == [], screen
    return cards, buttons


def test_no_notice_covers_or_moves_a_card_and_its_buttons_stay_put(new_page, server):
    player = Player(new_page(**STILL)).open(server.url, lines.played("dead-end"))
    page = player.page
    player.is_told("can no longer be won")
    laid, _ = survey(player, SCREENS)
    player.button("Dismiss").click()
    expect(player.notice).not_to_contain_text("can no longer be won")
    for screen in USUAL_SCREENS:
        resize(player, *screen)
        assert page.evaluate(BOXES, CARDS) == laid[screen], screen

    player.button("Seen cards").click()
    player.menu("Review")
    player.accept_help()
    title = page.locator("#notice-title")
    expect(title).to_contain_text("Accuracy")
    player.button("Next").click()
    player.button("Show answer").click()
    player.is_told("Better:")
    _, beside_long_words = survey(player, USUAL_SCREENS)
    page.locator("#timeline-earlier").click()
    expect(title).not_to_contain_text("Biggest mistake")
    assert survey(player, USUAL_SCREENS)[1] == beside_long_words


@pytest.mark.slow
def test_the_longest_waste_stays_open_and_readable(new_page, server):
    game = Game.deal("double-klondike", 1).replay(["d"] * 58)
    player = Player(new_page(**DESKTOP, **STILL)).open(server.url, game)
    page, slips = player.page, player.page.locator(".mini-cards [data-face]")
    player.button("Seen cards").click()
    player.menu("Card counter")
    page.get_by_role("switch", name="Keep the card counter open").check()
    player.button("Close").click()
    for name in ("Seen cards", "Card counter"):
        expect(player.button(name)).to_have_attribute("aria-expanded", "true")
    expect(page.locator(".counter tr").first).to_have_text("♠♥♣♦")
    player.play("d")
    expect(slips).to_have_count(59)
    faces = slips.evaluate_all("all => all.map((slip) => slip.dataset.face)")
    assert faces == [card.code for card in player.game.position.waste]
    for screen in USUAL_SCREENS:
        resize(player, *screen)
        (nook,) = page.evaluate(BOXES, "#aids-area")
        assert all(inside(box, nook) for box in page.evaluate(BOXES, ".aid, .aid *")), screen
        assert min(box["width"] for box in page.evaluate(BOXES, ".mini-cards i")) >= 13, screen

    page.mouse.move(*player.grip("w"))
    page.mouse.down()
    slip = slips.first.bounding_box()
    over = [slip["x"] + 5, slip["y"] + 5]
    page.mouse.move(*over, steps=2)
    expect(page.locator(".dragged")).to_have_count(1)
    assert page.evaluate("at => !!document.elementFromPoint(...at).closest('.dragged')", over)
    page.mouse.up()
    player.button("Seen cards").click()
    expect(slips).to_have_count(0)


def test_a_swipe_on_the_felt_scrolls_nothing_but_one_on_the_tools_reaches_the_guide(
    new_page, server
):
    player = Player(new_page(**PHONE, **STILL))
    page = player.page
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(server.url)
    expect(player.card("t1", 0)).to_be_visible()
    page.evaluate("addEventListener('pointercancel', () => (window.panned = true))")
    # The browser cancels a pointer that it takes over, to scroll or to refresh.
    notice = page.locator("#boot").bounding_box()
    for y in (480, notice["y"] + 10, 740):
        player.swipe((120, y), (120, y - 200))
        player.swipe((120, y), (120, y + 90))
    player.at_rest()
    assert page.evaluate("[scrollY, window.panned]") == [0, None]
    player.swipe((195, 820), (195, 500))
    page.wait_for_function("() => scrollY > 0 && window.panned")


def test_back_closes_a_dialog_and_then_leaves(new_page, server):
    player = Player(new_page(**DESKTOP, **STILL))
    page, dialog = player.page, player.page.get_by_role("dialog")
    player.step_away(server.url)
    before = page.url
    player.open(server.url).play("d")
    player.menu("Settings")
    page.evaluate("history.back()")
    expect(dialog).to_be_hidden()
    player.play("d")

    player.button("New game").click()
    page.wait_for_selector("html[data-moves='0']")
    player.button("Undo").click()
    player.sees()

    # The address follows a game that was chosen in a dialog, on either entry.
    page.locator("#choose-game").click()
    dialog.get_by_role("button", name="Rouge et Noir").click()
    expect(page.locator("#game-name")).to_have_text("Rouge et Noir")
    player.button("Menu").click()
    expect(dialog).to_be_visible()
    chosen = page.url
    page.evaluate("history.back()")
    expect(dialog).to_be_hidden()
    expect(page).to_have_url(chosen)

    player.button("Menu").click()
    player.button("Close").click()
    page.evaluate("history.back()")
    expect(page).to_have_url(before)
