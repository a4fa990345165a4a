"""Screens to try, and where things lie on them."""

import itertools

USUAL_SCREENS = [(390, 844), (390, 664), (844, 390), (1366, 768)]
BOXES = """selector => Array.from(document.querySelectorAll(selector), (element) => {
  const { left, top, right, bottom, width } = element.getBoundingClientRect();
  return { left, top, right, bottom, width };
})"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.wait_for_function(f"() => innerWidth == {width} && innerHeight == {height}")
    player.at_rest()
    player.at_rest()


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def inside(box, outer):
    starts = all(box[side] >= outer[side] - 0.5 for side in ("left", "top"))
    return starts and all(box[side] <= outer[side] + 0.5 for side in ("right", "bottom"))


def readable(page, pile):
    """Whether each face-up card shows the strip that holds its rank and suit."""
    strip = 0.42 if page.locator("#table").get_attribute("data-faces") == "large" else 0.26
    cards = page.evaluate(BOXES, f"[data-in={pile}]:not([data-card='?'])")
    return all(
        above["left"] != below["left"]
        or above["top"] - below["top"] >= strip * below["width"] - 1.1
        for below, above in itertools.pairwise(cards)
    )
