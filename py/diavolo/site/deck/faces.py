"""Draws the layers of a card's face: its rank, and its suit symbols for normal and large faces."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core.cards import ACE, RANKS, Card
from diavolo.site.deck import svg
from diavolo.site.deck.logo import imp_head
from diavolo.site.deck.svg import at_both_ends, image, matrix, nested_svg, path, tag, use


class Palette(NamedTuple):
    red: str
    black: str
    bold: bool = False  # heavier ranks, hollow red symbols and no ornament
    four_colours: bool = False  # clubs and diamonds have colours of their own
    has_imp: bool = True  # on the ace of spades

    def colour_of(self, card: Card) -> str:
        if self.four_colours and card.suit in FOUR_COLOUR_SUITS:
            return FOUR_COLOUR_SUITS[card.suit]
        return self.red if card.red else self.black


FOUR_COLOUR_SUITS = {"C": "#0a7030", "D": "#1257c9"}
STANDARD_PALETTE = Palette(red="#cc1f2d", black="#1a1220")
CONTRAST_PALETTE = Palette(red="#d80018", black="#000", bold=True)

# Each outline is about 100 units across, centred on the origin.
SUIT_OUTLINES = {
    "C": "M4 18Q5 42 18 52H-18Q-5 42-4 18A24 24 0 1 1-15-11 24 24 0 1 1 15-11 24 24 0 1 1 4 18",
    "D": "M0-54Q19-24 43 0 19 24 0 54-19 24-43 0-19-24 0-54Z",
    "H": "M0-26C8-57 48-54 48-20 48 6 17 22 0 51-17 22-48 6-48-20-48-54-8-57 0-26Z",
    "S": "M0-53C15-27 46-12 46 13S16 43 4 23Q5 43 18 52H-18Q-5 43-4 23"
    "C-16 43-46 38-46 13S-15-27 0-53",
}
# The two edges of the fine line that is cut out of a red symbol.
_ENGRAVED_LINES = {
    "D": "M0-37Q13-17 30 0 13 17 0 37-13 17-30 0-13-17 0-37"
    "M0-30Q11-14 24 0 11 14 0 30-11 14-24 0-11-14 0-30",
    "H": "M0-9C10-45 39-43 39-20 39 1 16 15 0 37-16 15-39 1-39-20-39-43-10-45 0-9"
    "M0-1C12-38 34-38 34-20 34-2 15 11 0 30-15 11-34-2-34-20-34-38-12-38 0-1",
}
_RANK_OUTLINES = svg.read_json("ranks.json")
_RANK_BOX = "-164 -48 1000 1400"  # the card, in the units of those outlines

PipPositions = tuple[tuple[int, int], ...]
_CORNER_PIPS = ((-104, -148), (104, -148))
_MIDDLE_ROW_PIPS = ((-104, 0), (104, 0))
_FOUR_ROW_PIPS = ((-114, -174), (114, -174), (-114, -58), (114, -58))
# For each rank: the scale of its pips, those that the other end repeats upside down, and the rest.
# Pips are as big as their number allows, so that the corner symbols aren't counted among them.
PIP_LAYOUTS: dict[int, tuple[float, PipPositions, PipPositions]] = {
    2: (1.4, ((0, -98),), ()),
    3: (1.25, ((0, -121),), ((0, 0),)),
    4: (1.25, ((-80, -112), (80, -112)), ()),
    5: (1.2, ((-88, -126), (88, -126)), ((0, 0),)),
    6: (1.15, ((-88, -136), (88, -136)), ((-88, 0), (88, 0))),
    7: (1.08, _CORNER_PIPS, (*_MIDDLE_ROW_PIPS, (0, -74))),
    8: (1.08, (*_CORNER_PIPS, (0, -74)), _MIDDLE_ROW_PIPS),
    9: (0.96, _FOUR_ROW_PIPS, ((0, 0),)),
    10: (0.96, (*_FOUR_ROW_PIPS, (0, -116)), ()),
}


def rank_layer(card: Card, palette: Palette, letter: str = "") -> str:
    """The rank in two corners. Large faces use the same image, magnified from the top left.

    The image can be stretched, because a small card has room for a taller rank but not a wider one.
    """
    outline = path(_RANK_OUTLINES[letter or RANKS[card.rank - 1]], id="e")
    both_ends = outline + use("e", transform="rotate(180 336 652)")
    weight = {"stroke": palette.colour_of(card), "stroke_width": 5} if palette.bold else {}
    ink = palette.colour_of(card)
    return image(both_ends, _RANK_BOX, fill=ink, preserveAspectRatio="none", **weight)


def full_layer(card: Card, palette: Palette) -> str:
    """The suit in the two corners that the rank leaves free, and the pips between."""
    if card.rank not in PIP_LAYOUTS:
        beside_head = use("s", transform=matrix(-150, -152, 0.92))
        middle = _ace_centre(card, palette) if card.rank == ACE else beside_head
        return _suit_image(card, palette, at_both_ends(_corner_symbol(1)) + middle)
    scale, repeated, single = PIP_LAYOUTS[card.rank]
    pips = at_both_ends(_corner_symbol(scale) + "".join(use("s", x, y) for x, y in repeated))
    pips += "".join(use("s", x, y) for x, y in single)
    return _suit_image(card, palette, tag("g", pips, transform=f"scale({scale})"))


def large_layer(card: Card, palette: Palette) -> str:
    """The suit beside the rank, and again below it: huge, or beside a court figure's head."""
    top, below = use("s", transform=matrix(143, -238, 1.66)), ""
    if card.rank <= max(PIP_LAYOUTS):
        below = nested_svg(use("s", transform=matrix(0, 110, 3.6)))
    else:
        top += use("s", transform=matrix(-150, -48, 1.16))
    # On a taller card the index stays at the top, and the huge symbol stays in the middle.
    return _suit_image(card, palette, nested_svg(top, fit="xMidYMin") + below, box=None)


def _corner_symbol(group_scale: float) -> str:
    """The top right symbol. It undoes its group's scale, so it has one size on every card."""
    x, y, scale = round(184 / group_scale), round(-279 / group_scale), round(0.8 / group_scale, 2)
    return use("s", transform=matrix(x, y, scale))


def _ace_centre(card: Card, palette: Palette) -> str:
    if palette.bold:
        return use("s", transform="scale(3)")
    # A dashed circle with a wide stroke is a ring of rays.
    rays = tag("circle", r=172, stroke_width=22, stroke_dasharray="3 12.01")
    rays += tag("circle", r=180, stroke_width=44, stroke_dasharray="4 90.25")
    halo = tag("g", rays + tag("circle", r=152, stroke_width=4), fill="none", stroke=svg.GOLD)
    has_imp = palette.has_imp and card.suit == "S"
    face = imp_head(fill=svg.BRIGHT_GOLD, transform=matrix(0, -8, 0.95)) if has_imp else ""
    y_offset = {"H": 10, "D": 0}.get(card.suit, -10)
    return halo + use("s", transform=matrix(0, y_offset, 2.25)) + face


def _suit_image(card: Card, palette: Palette, content: str, box: str | None = svg.CARD_BOX) -> str:
    """Black symbols are solid and red ones hollow or engraved, so hue is never the only cue."""
    outline, ink = SUIT_OUTLINES[card.suit], palette.colour_of(card)
    if not card.red:
        symbol = path(outline, id="s")
    elif palette.bold:
        stroke = {"stroke": ink, "stroke_width": 20, "stroke_linejoin": "round"}
        symbol = path(outline, id="s", fill="#fff", **stroke, transform="scale(.84)")
    else:
        symbol = path(outline + _ENGRAVED_LINES[card.suit], id="s", fill_rule="evenodd")
    return image(tag("defs", symbol) + content, box, fill=ink)
