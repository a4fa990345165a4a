"""The lesson, plans, the review, puzzles and Today, with a finger and with keys."""

import re
from datetime import datetime

from playwright.sync_api import expect

from diavolo import Game, coach, puzzles
from diavolo.app.modes.lesson import STEPS, ending_position
from support import lines
from support.player import DESKTOP, PHONE, STILL, Player

WHOLLY_IN_VIEW = "words => words.scrollHeight <= words.clientHeight + 1"


def is_accessible(page, axe_source):
    page.evaluate(axe_source)
    found = page.evaluate("axe.run({exclude: ['#below-game']})")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def test_a_newcomer_on_a_phone_takes_the_lesson_and_then_solves_a_puzzle(new_page, server):
    page = new_page(**PHONE, **STILL)
    page.goto(server.url)
    player = Player(page).ready()
    first_table = player.shown()
    player.button("Learn in 3 minutes").tap()
    player.is_told("black 3")
    player.game = Game.deal("diavolo", 13404)
    for step in STEPS[:-1]:
        assert page.locator("#notice-message").evaluate(WHOLLY_IN_VIEW)
        if step.move:
            player.play(step.move, by="touch")
        else:
            player.reload().button("Go on").tap()
            player.sees(Game(ending_position()))
    player.play("t6-t4", "t4-s4", "t6-f1", "d", "w-f1", "d", "w-f1", by="touch")
    expect(page.locator("html")).to_have_attribute("data-state", "won")

    player.button("Try a puzzle").tap()
    puzzle = puzzles.puzzle(1)
    player.sees(Game(puzzle.position))
    player.make(puzzle.traps[0], by="touch")
    player.button("Try again").tap()
    player.sees(Game(puzzle.position))
    player.play(*puzzle.moves[: puzzle.crux - 1], by="touch")
    player.make(puzzle.moves[puzzle.crux - 1], by="touch")
    player.button("Back to my game").tap()
    expect(page.locator("html")).to_have_attribute("data-moves", "0")
    assert player.shown() == first_table


def test_a_review_and_a_plan_by_keyboard(new_page, server, axe_source):
    page, game = new_page(**DESKTOP, **STILL), lines.played("dead-end")
    player = Player(page).open(server.url, game)
    player.button("Review").press("Enter")
    player.accept_help()
    expect(page.locator("#notice-title")).to_contain_text("Accuracy")
    expect(page.locator("#timeline-legend")).to_contain_text("Losing move")
    is_accessible(page, axe_source)
    player.button("Next").press("Enter")
    expect(page.locator("#notice-title")).to_contain_text("Biggest mistake")
    expect(player.button("Show answer")).to_be_focused()
    page.keyboard.press("h")
    player.is_told("Better:")
    expect(page.locator("#timeline-graph polyline")).to_be_visible()
    is_accessible(page, axe_source)
    page.locator("#timeline-slider").press("Home")
    expect(page.locator("#timeline-slider")).to_have_attribute(
        "aria-valuetext", re.compile(r"move 0: a \d+%")
    )
    player.button("Try again from here").press("Enter")
    player.sees(game.at(0))
    while len((plan := coach.plan(player.game)).moves) < 2 or "d" in plan.moves:
        player.play(*plan.moves, by="keyboard")
    page.keyboard.press("h")
    expect(page.locator("#hint-arrows text")).to_have_count(len(plan.moves))
    page.keyboard.press("h")
    player.sees(player.game.replay(plan.moves))
    expect(page.locator("#hint-arrows text")).to_have_count(0)


def test_the_badge_comes_back_on_a_page_left_open_overnight(new_page, server, axe_source):
    page = new_page(**PHONE, **STILL)
    page.clock.install(time=datetime(2027, 3, 10, 12))
    player = Player(page).open(server.url)
    player.button("Today: not played yet").tap()
    page.get_by_role("dialog").wait_for()
    is_accessible(page, axe_source)
    player.button("Today's deal Diavolo").tap()
    expect(page.locator("#deal-number")).to_have_text("Today's deal")
    expect(page.locator("#today")).not_to_have_attribute("data-unplayed", "")
    page.clock.set_system_time(datetime(2027, 3, 11, 7))
    page.clock.fast_forward(20_000)
    expect(page.locator("#today")).to_have_attribute("data-unplayed", "")
    expect(page.locator("#deal-number")).to_have_text("10 March's deal")
