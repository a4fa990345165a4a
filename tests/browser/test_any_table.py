"""The layout follows from the rules: free cells or none, a stock or none, few piles or many."""

import itertools
import json

import pytest

from diavolo import GAMES, Game
from diavolo.app.view.board import board
from support.screens import BOXES, inside, overlap, readable
from support.tab import Tab
from support.tables import RED_KING_RUN, table
from support.view_page import ViewPage

SCREENS = [(320, 568), (390, 664), (390, 844), (568, 320), (844, 390), (820, 1180), (1366, 768)]
LAY_OUT = """async ([board, screens]) => {
  const main = document.querySelector("script[src$='/main.js']").src;
  const { layOutTable } = await import(new URL("table/layout.js", main));
  const settings = [{}, { leftHanded: true, seen: true, counter: true }, { textScale: 1.3 }];
  const box = ({ x, y, w, h }) => ({ left: x, top: y, right: x + w, bottom: y + h });
  return screens.flatMap(([width, height]) => settings.map((setting) => {
    // The header and the toolbar take this much of a screen.
    const isLow = width > height && height < 500;
    const [w, h] = isLow ? [width - 76, height - 28] : [width, height - 100];
    const layout = layOutTable(JSON.parse(board), w, h, { textScale: 1, ...setting });
    const boxes = [...layout.rects.values(), layout.noticeArea, layout.aidsArea].map(box);
    return { where: [width, height, setting], felt: box({ x: 0, y: 0, w, h }), boxes };
  }));
}"""


def tables():
    """The games that we ship, and the extremes of what an owner can define."""
    yield from GAMES.values()
    bases = [GAMES[name] for name in ("klondike-3", "double-klondike", "diavolo", "spider-4")]
    for base, piles, cells, has_stock in itertools.product(bases, (1, 4, 13), (0, 1, 8), (1, 0)):
        sizes = [3 if has_stock else (len(base.pack) + nth) // piles for nth in range(piles)]
        if max(sizes) <= 26:
            yield base._replace(piles=tuple(sizes), cells=cells)


def test_every_place_has_room_of_its_own_on_every_screen(new_page, server):
    page = ViewPage(new_page, server.url).load().page
    for rules in tables():
        dealt = Game.deal(rules, 1)
        for layout in page.evaluate(LAY_OUT, [json.dumps(board(dealt)), SCREENS]):
            boxes, where = layout["boxes"], (rules.id, rules.piles, rules.cells, layout["where"])
            assert len(boxes) == len(dealt.position.places()) + 2
            assert all(inside(box, layout["felt"]) for box in boxes), where
            assert all(box["right"] - box["left"] >= 10 for box in boxes), where
            assert not any(itertools.starmap(overlap, itertools.combinations(boxes, 2))), where


@pytest.mark.parametrize(
    ("game_id", "pile", "least_width"),
    [
        ("freecell", f"5C 9D 2S {RED_KING_RUN}", 42),
        ("forty-thieves", f"5C 9D {RED_KING_RUN}", 35),
        ("yukon", f"{'2C ' * 6}/ 5C 9D 2S 7H {RED_KING_RUN}", 42),
    ],
)
def test_a_tall_pile_is_readable_on_a_phone(new_page, server, game_id, pile, least_width):
    player = ViewPage(new_page, server.url).load()
    player.resize(390, 664)
    player.draw(Tab.at_position(table(game_id, t7=pile)).view)
    cards, (notice,) = (player.page.evaluate(BOXES, it) for it in ("[data-in=t7]", "#notice-area"))
    assert readable(player.page, "t7")
    assert cards[-1]["width"] >= least_width and not overlap(cards[-1], notice)
