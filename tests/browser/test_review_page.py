"""The review's graph under a finger and a mouse, and a past game by keyboard."""

import pytest
from playwright.sync_api import expect

from diavolo import Game
from support import lines
from support.finger import middle
from support.player import DESKTOP, PHONE, STILL, Player


def test_a_tap_near_a_flag_lands_on_it_and_a_drag_does_not(new_page, server):
    player = Player(new_page(**PHONE, **STILL)).open(server.url, lines.played("dead-end"))
    page = player.page
    player.button("Review").tap()
    player.accept_help()
    player.is_told("lost the game")
    expect(page.locator("#timeline-axis")).to_contain_text("100%")
    title, slider = page.locator("#notice-title"), page.get_by_role("slider")
    for sign, press, wanted in (
        ("2", page.touchscreen.tap, "Second biggest"),
        ("×", page.mouse.click, "The turning point"),
    ):
        flag = page.locator("#timeline-graph b", has_text=sign)
        x, y = middle(flag)
        press(x - 9, y)
        expect(title).to_contain_text(wanted)
        expect(slider).to_have_value(flag.get_attribute("data-at"))
    x, y = middle(page.locator("#timeline-graph b", has_text="2"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 15, y, steps=3)
    page.mouse.up()
    expect(title).to_contain_text("After move")


@pytest.mark.slow
def test_a_past_game_is_opened_from_the_statistics_and_watched(new_page, server):
    player = Player(new_page(**DESKTOP, **STILL)).open(server.url, Game.deal("klondike", 1))
    page = player.page
    player.play(*"dddddddd", by="keyboard")
    past = player.game
    player.open(server.url, Game.deal("klondike", 2)).play("d", by="keyboard")
    own = player.game
    player.menu("Statistics")
    page.get_by_role("dialog").get_by_role("button", name="Review").last.press("Enter")
    player.is_told("hidden cards")
    player.button("Review").press("Enter")
    player.sees(past)
    player.button("Watch").press("Enter")
    expect(player.button("Pause")).to_be_focused()
    expect(page.locator("#notice-title")).to_have_text("After move 8")
    page.keyboard.press("Escape")
    player.sees(own)
