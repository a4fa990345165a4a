"""Draws the panel of a jack, queen or king. It shows an emblem until the figure has loaded."""

from __future__ import annotations

from diavolo.core.cards import Card
from diavolo.site.deck.faces import SUIT_OUTLINES, Palette
from diavolo.site.deck.svg import GOLD, PLUM, image, matrix, nested_svg, path, read_json, tag, use

COURT_RANKS = "JQK"
_PANEL_BOX = "0 0 440 440"
_FIGURE_BOX = "0 0 440 674"
_EMBLEM_FRAME = {"x": 3, "y": 3, "width": 434, "height": 434, "rx": 18}
_FIGURE_FRAME = {"x": ".7%", "y": ".7%", "width": "98.6%", "height": "98.6%", "rx": "4%"}
_BACKGROUND = "#fdf6e3"

# The jack's cap, the queen's tiara and the king's crown, each centred on the origin.
_EMBLEMS = {
    "J": "M-30 20C-30 4-38-10-48-2-48-26-24-28-13-10Q-12-30 0-42 12-30 13-10C24-28 48-26 48-2"
    "C38-10 30 4 30 20ZM-32 26h64v12h-64Z"
    "M0-54a7 7 0 1 0 1 0M-49-2a7 7 0 1 0 1 0M48-2a7 7 0 1 0 1 0",
    "Q": "M-36 20-52-18-26 2-25-30-9-2 0-40 9-2 25-30 26 2 52-18 36 20ZM-36 26h72v12h-72Z"
    "M0-52a7 7 0 1 0 1 0M-26-41a6 6 0 1 0 1 0M25-41a6 6 0 1 0 1 0",
    "K": "M-38 20C-66-20-26-36-5-16V-34H-15V-44H-5V-54H5V-44H15V-34H5V-16C26-36 66-20 38 20Z"
    "M-38 26h76v12h-76Z",
}
# Replacements for the source artwork's four colours, by whether the card is red. Red courts wear
# reds and black ones blues, so a card's colour is clear at a glance.
_ROBE_COLOURS = {
    True: {"gold": "#e8bb58", "red": "#cc1f2d", "blue": "#7d1830", "black": "#34121f"},
    False: {"gold": "#e0b95f", "red": "#2f5384", "blue": "#7891ad", "black": "#1a1220"},
}
_LINE_COLOURS = {True: "#4a1522", False: "#1c2038"}


def emblem(card: Card, palette: Palette) -> str:
    ink = palette.colour_of(card) if palette.bold else GOLD
    frame = tag("rect", **_EMBLEM_FRAME, fill="none", stroke=ink, stroke_width=6)
    emblem = path(_EMBLEMS[card.code[0]], fill=ink, transform=matrix(220, 280, 3))
    return image(frame + emblem, _PANEL_BOX)


def figure(card: Card) -> str:
    """The traditional English figure, cropped to the panel. It covers the emblem."""
    art = read_json("courts.json")[card.code]
    robes = _ROBE_COLOURS[card.red]
    half = "".join(path(art[ink], fill=colour) for ink, colour in robes.items())
    lines = path(art["lines"], stroke_width=7) + path(art["hairlines"], stroke_width=3.5)
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    half += tag("g", lines, fill="none", stroke=_LINE_COLOURS[card.red], **rounded)
    badges = "".join(
        use("s", transform=f"{transform} {matrix(x, y, round(size / 120, 2))}")
        for transform, x, y, size in art["badges"]
    )
    half += tag("g", badges, fill=robes["red"] if card.red else PLUM)
    whole = tag("g", half, id="h") + use("h", transform="rotate(180 650 1000)")
    # Every figure leaves room for its suit symbol on the left, where a fanned waste shows it.
    facing = "matrix(-.334 0 0 .334 437 3)" if art["pip_on_right"] else matrix(3, 3, 0.334)
    drawn = nested_svg(tag("g", whole, transform=facing), _FIGURE_BOX, "xMidYMin slice")
    return image(
        tag("defs", path(SUIT_OUTLINES[card.suit], id="s"))
        + tag("clipPath", tag("rect", **_FIGURE_FRAME, id="f"), id="c")
        + use("f", fill=_BACKGROUND)
        + tag("g", drawn, clip_path="url(#c)")
        + use("f", fill="none", stroke=GOLD, stroke_width="1.3%"),
        None,
    )
