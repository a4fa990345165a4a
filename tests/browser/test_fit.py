"""The table fits every screen, and its tallest pile stays readable."""

import itertools
import json

import pytest
from playwright.sync_api import expect

from diavolo import GAMES, Game
from diavolo.app.view.board import board
from support import lines
from support.games import NON_SPIDER_GAMES
from support.marks import slow_except
from support.player import STILL, Player
from support.screens import BOXES, USUAL_SCREENS, inside, overlap, readable, resize
from support.tables import RED_KING_RUN, table

SCREENS = [
    *USUAL_SCREENS, (320, 568), (568, 320), (683, 384), (768, 1024), (1024, 768), (1440, 2560),
    (2560, 1440),
]  # fmt: skip
LEAST_CARD = {
    (568, 320): (27, 37),
    (390, 844): (35, 63),
    (390, 664): (35, 56),
    (844, 390): (44, 61),
    (1366, 768): (92, 128),
}
NUMBERS = """() => Array.from(document.querySelectorAll("[data-key]"), (pile) => {
  const { top, height } = getComputedStyle(pile, "::before");
  const box = pile.getBoundingClientRect();
  const from = box.top + parseFloat(top);
  return { left: box.left, right: box.right, top: from, bottom: from + parseFloat(height) };
})"""


@pytest.mark.parametrize(
    "game_id", slow_except({"diavolo", "spider-4"}, [*NON_SPIDER_GAMES, "spider-4"])
)
def test_the_table_and_its_tallest_pile_fit_every_screen(new_page, server, game_id):
    rules = GAMES[game_id]
    down = "2C " * (max(rules.piles) - 1)
    piles = {"t6": "2C 2C / 9S 8H 7S 6H", "t7": f"{down}/ {RED_KING_RUN}"}
    position = table(game_id, **piles, stock="3C", w="4C 5C 6C")
    stored = {**board(Game(position, 1)), "play": "", "ms": 0}
    player = Player(new_page(**STILL))
    page = player.page
    # No real game need be found for this pile: a stored board is drawn by the same code.
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    player.step_away(server.url)
    for hand, aids in [("right", "off"), ("left", "on")]:
        look = {"hand": hand, "seen": aids, "counter": aids}
        previews = {game_id: json.dumps(stored), "look": json.dumps(look)}
        page.evaluate(
            """([path, previews]) => Object.entries(previews).forEach(([name, text]) =>
                localStorage.setItem(`diavolo-preview:${path}:${name}`, text))""",
            ["/" + server.url.split("/", 3)[3], previews],
        )
        page.goto(f"{server.url}?game={game_id}")
        expect(player.card("t7", len(down.split()) + 12)).to_be_visible()
        page.evaluate("document.querySelector('#boot').hidden = true")
        page.evaluate("document.documentElement.dataset.numbered = ''")
        for width, height in SCREENS:
            resize(player, width, height)
            where = f"{width}×{height}, {hand}"
            screen = {"left": 0, "top": 0, "right": width, "bottom": height}
            (felt,) = page.evaluate(BOXES, "#table")
            places = page.evaluate(BOXES, "[data-pile]")
            on_felt = page.evaluate(BOXES, "[data-card]:not([hidden]), .caption:not(:empty)")
            assert all(inside(box, felt) for box in places + on_felt), where
            assert all(inside(b, screen) for b in page.evaluate(BOXES, "#table, #toolbar *")), where
            assert not any(itertools.starmap(overlap, itertools.combinations(places, 2))), where
            assert page.evaluate("document.documentElement.scrollWidth") == width, where
            assert readable(page, "t7"), where
            (stock,) = page.evaluate(BOXES, "[data-pile=stock]")
            if (width, height) == (1366, 768) and not (rules.by_colour or rules.wins_by_runs_only):
                assert (stock["left"], stock["top"]) == min((p["left"], p["top"]) for p in places)
            elif rules.by_colour or (width, height) in USUAL_SCREENS:
                assert (stock["left"] < width / 2) == (hand == "left"), where
            # The numbers, a notice and the aids have room of their own.
            kept = page.evaluate(BOXES, "#notice-area, #aids-area")
            numbers = page.evaluate(NUMBERS)
            assert len(numbers) >= len(rules.piles) and not overlap(*kept), where
            assert all(inside(box, felt) for box in kept + numbers), where
            assert not any(overlap(a, b) for a in kept + numbers for b in places + on_felt), where
            spread = max(b["right"] for b in places + kept) - min(b["left"] for b in places + kept)
            reach = max(box["bottom"] for box in on_felt) + kept[0]["bottom"] - kept[0]["top"]
            assert spread > 0.9 * felt["width"] or reach > 0.95 * felt["bottom"], where
            short = page.evaluate(BOXES, "[data-in=t6]:not([data-card='?'])")
            assert min(b["top"] - a["top"] for a, b in itertools.pairwise(short)) >= 38, where
            if aids == "off" and (width, height) in LEAST_CARD:
                across, down_to = LEAST_CARD[width, height]
                assert short[0]["width"] >= across, where
                # Where piles grow long, spare height goes to them and not to taller cards.
                assert short[0]["bottom"] - short[0]["top"] >= down_to or rules.wins_by_runs_only, (
                    where
                )


def test_a_crowded_pile_compresses_and_spreads_when_pressed_or_focused(new_page, server):
    game = lines.played("crowded")
    assert len(game.position.tableau[4].up) >= 24
    player = Player(new_page(**STILL)).open(server.url, game)
    page = player.page

    def all_on_the_felt():
        felt, strip = page.evaluate(BOXES, "#table, #notice-area")
        cards = page.evaluate(BOXES, "[data-in=t5]")
        return all(inside(box, felt) and not overlap(box, strip) for box in cards)

    for screen in [(320, 568), (844, 390), (1366, 768)]:
        resize(player, *screen)
        assert all_on_the_felt() and not readable(page, "t5")
        page.mouse.click(*player.grip("t5", size=20))
        player.at_rest()
        assert all_on_the_felt() and readable(page, "t5")
        page.mouse.click(*player.grip("s4"))
        player.at_rest()
        assert not readable(page, "t5")
    player.card("t5", 10).get_by_role("button").focus()
    assert readable(page, "t5")
