"""A stage of the course by keyboard, and its messages on a small phone."""

from playwright.sync_api import expect

from diavolo import course
from diavolo.app.commands.course_path import stage_drills
from diavolo.app.saves.course import DEAL_BY_STAGE
from support.player import DESKTOP, PHONE, STILL, Player

SMALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
HIDDEN_HEIGHT = "box => box.scrollHeight - box.clientHeight"


def test_a_stage_is_played_offline_by_keyboard(new_page, server):
    page = new_page(**DESKTOP, **STILL)
    player = Player(page).open(server.url)
    page.wait_for_selector("html[data-offline=ready]")
    page.context.set_offline(True)
    player.reload().menu("Learn")
    page.get_by_role("button", name="Keep a card down").press("Enter")
    player.button("Show me how").press("Enter")
    player.is_told("Tempting: ")
    buttons = "Your turn", *["Next drill"] * 4, "Play a deal"
    for number, button in zip(stage_drills("keep_down"), buttons, strict=True):
        drill = course.drill(number)
        player.sees(drill.game)
        player.play(*drill.best, by="keyboard")
        player.button(button).press("Enter")
    player.is_told("Try your new habit")
    assert player.deal_number() == DEAL_BY_STAGE["keep_down"]


def test_the_learn_screen_and_the_longest_rule_fit_a_small_phone(new_page, server):
    page = new_page(**SMALL_PHONE, **STILL)
    page.goto(server.url + "?stage=third_run")
    player = Player(page).ready()
    player.is_told("two under black")
    assert page.locator("#notice-message").evaluate(HIDDEN_HEIGHT) <= 1
    player.menu("Learn")
    expect(page.get_by_text("The course: 0 of 6 done")).to_be_visible()
    assert page.locator("#dialog-body").evaluate(HIDDEN_HEIGHT) == 0
