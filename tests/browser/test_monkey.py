"""Seeded random input, after which the page must show exactly the game that Python saved."""

import random

import pytest

from diavolo import Game, History
from support import lines, saves
from support.marks import slow
from support.player import DESKTOP, Player, faces

SCREENS = [(320, 568), (390, 844), (844, 390), (1366, 768)]
KEYS = [*"1234567890wudddzyhf", "Enter", "Space", "Escape", "ArrowRight", "ArrowUp", "ArrowDown"]
ON_THE_FELT = """() => [...document.querySelectorAll(".card:not([hidden])")].every((card) => {
  const [own, pile] = [card, card.parentElement].map((each) => each.getBoundingClientRect());
  return card.parentElement.dataset.pile === card.dataset.in && Math.abs(own.x - pile.x) < 1;
})"""


def saved_game(page):
    save = saves.own_save(page)
    return History.restore(Game.deal(save["game"], save["deal"]), save["steps"], save["done"]).game


def act(player, chance):
    page = player.page
    if page.locator("dialog[open]").count():
        page.keyboard.press("Escape")

    def point(pile=None):
        pile = pile or chance.choice(list(player.shown()))
        return page.evaluate(
            """([pile, back]) => {
              const all = document.querySelectorAll(`[data-pile=${pile}] > button:not([hidden])`);
              const { x, y, width } = all[Math.max(0, all.length - back)].getBoundingClientRect();
              return [x + width / 2, y + width / 6];
            }""",
            [str(pile), chance.choice([1, 1, 1, 2, 3])],
        )

    roll, legal = chance.random(), saved_game(page).position.legal_moves()
    if roll < 0.25 and legal:
        move = chance.choice(legal)
        player.drag(point(move.source), point(move.target))
    elif roll < 0.35:
        player.drag(point(), point())
    elif roll < 0.55:
        click = chance.choice([page.mouse.click, page.mouse.dblclick, page.touchscreen.tap])
        click(*point())
    elif roll < 0.6:
        page.mouse.click(*point(), button="right")
    elif roll < 0.93:
        page.keyboard.press(chance.choice(KEYS))
    elif roll < 0.99:
        page.mouse.move(*point())
        page.mouse.down()
        page.mouse.move(*point())
        page.set_viewport_size(dict(zip(("width", "height"), chance.choice(SCREENS), strict=True)))
        page.mouse.up()
    else:
        player.reload()


@pytest.mark.parametrize("actions", [100, slow(2000)])
def test_the_page_shows_pythons_position(new_page, server, actions):
    player = Player(new_page(**DESKTOP, has_touch=True))
    start = lines.played("diavolo").at(40)
    player.open(server.url, start)
    page, chance = player.page, random.Random(actions)
    for _ in range(actions):
        act(player, chance)
    # Events are answered in order, so once the menu opens all before it has been drawn.
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    page.wait_for_selector("dialog[open]")
    player.at_rest()
    saves.until(lambda: faces(saved_game(page).position) == player.shown())
    game = saved_game(page)
    assert game.moves != start.moves
    assert page.locator("html").get_attribute("data-moves") == str(game.move_count)
    assert page.locator(".dragged, .pressed").count() == 0
    assert page.evaluate(ON_THE_FELT)
