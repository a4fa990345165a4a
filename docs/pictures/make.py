"""Take the manual's pictures from a built site, and write them beside this file.

"Making the pictures again" in docs/contributing.md has the command.
"""

import argparse
import io
from pathlib import Path

import imagequant
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from diavolo import Game, coach
from support import chromium
from support.player import PHONE, STILL, Player
from support.server import Server

FOLDER = Path(__file__).parent
LAPTOP = {"viewport": {"width": 1100, "height": 640}}
SMALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 700}}
# Each label is centred under the places that it names.
LABELS = {
    "Colour foundations": ("f1", "f4"),
    "Places for finished runs": ("s1", "s4"),
    "Waste": ("w", "w"),
    "Stock": ("stock", "stock"),
    "The nine piles": ("t4", "t6"),
}
ADD_LABEL = """([text, x, y]) => {
  const label = document.body.appendChild(document.createElement("div"));
  label.textContent = text;
  label.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; z-index: 9999;
    translate: -50% -50%; padding: 3px 10px; border: 2px solid black; border-radius: 6px;
    background: #ffe45c; color: black; font: bold 17px sans-serif; white-space: nowrap`;
}"""


def follow_hints(player, until):
    """Play by keyboard, because a link with moves would show as a shared game."""
    while not until(player.game):
        player.play(coach.hint(coach.Knowledge.of(player.game)).move, by="keyboard")
    clear_notices(player)


def clear_notices(player):
    player.page.wait_for_selector("html[data-offline=ready]", state="attached")
    while player.button("Dismiss").is_visible():
        player.button("Dismiss").click()
        player.page.wait_for_timeout(300)
    player.page.evaluate("document.activeElement.blur()")


def table(player):
    follow_hints(player, lambda game: game.move_count == 24)
    player.at_rest()
    for text, places in LABELS.items():
        first, last = (player.pile(place).bounding_box() for place in places)
        x = (first["x"] + last["x"] + last["width"]) / 2
        y = first["y"] + first["width"] * (3.0 if places[0] == "t4" else 1.15)
        player.page.evaluate(ADD_LABEL, [text, x, y])


def hint(player):
    def has_plan_of_two_moves(game):
        moves = coach.plan(game).moves
        return game.move_count > 40 and len(moves) == 2 and "d" not in moves

    follow_hints(player, has_plan_of_two_moves)
    player.button("Hint").click()
    expect(player.play_plan_button).to_be_visible()


def up_or_down(player):
    def can_go_both_ways(game):
        targets = {move[2] for move in game.position.legal_moves() if move.startswith("w-")}
        return game.move_count > 10 and targets == {"f", "t"}

    follow_hints(player, can_go_both_ways)
    player.page.touchscreen.tap(*player.grip("w"))
    player.is_told("Tap a highlighted place")


def spider(player):
    follow_hints(player, lambda game: game.move_count == 45)


PICTURES = [
    (table, "diavolo", LAPTOP),
    (hint, "diavolo", LAPTOP),
    (up_or_down, "diavolo", SMALL_PHONE),
    (spider, "spider-2", SMALL_PHONE),
]


def save_small(png, path):
    """A palette of 256 colours makes the file much smaller."""
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    imagequant.quantize_pil_image(picture, dithering_level=0.5).save(path, optimize=True)


def main():
    parser = argparse.ArgumentParser(description="Take the manual's pictures.")
    parser.add_argument("site", help="the folder of a built site")
    with Server(parser.parse_args().site) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for arrange, game_id, screen in PICTURES:
            page = browser.new_page(**screen, **STILL)
            player = Player(page).open(server.url, Game.deal(game_id, 1))
            arrange(player)
            player.at_rest()
            page.wait_for_load_state("networkidle")
            name = arrange.__name__.replace("_", "-")
            save_small(page.screenshot(), FOLDER / f"{name}.png")
            page.close()


if __name__ == "__main__":
    main()
