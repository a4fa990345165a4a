"""The layers of a card's face: its rank, and its suit signs in both sizes."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core.cards import ACE, RANKS, Card
from diavolo.site.deck.mark import imp
from diavolo.site.deck.svg import (
    BRIGHT_GOLD,
    CARD_BOX,
    GOLD,
    both_ends,
    image,
    path,
    placed,
    stored,
    tag,
    use,
    window,
)


class Inks(NamedTuple):
    red: str
    black: str
    bold: bool = False  # heavier ranks, hollow red signs and no ornament
    four: bool = False  # clubs and diamonds have colours of their own
    has_imp: bool = True  # on the ace of spades

    def of(self, card: Card) -> str:
        if self.four and card.suit in OWN_INKS:
            return OWN_INKS[card.suit]
        return self.red if card.red else self.black


OWN_INKS = {"C": "#0a7030", "D": "#1257c9"}
SALON = Inks(red="#cc1f2d", black="#1a1220")
CONTRAST = Inks(red="#d80018", black="#000", bold=True)

# Each is about 100 across, centred on the origin.
SIGNS = {
    "C": "M4 18Q5 42 18 52H-18Q-5 42-4 18A24 24 0 1 1-15-11 24 24 0 1 1 15-11 24 24 0 1 1 4 18",
    "D": "M0-54Q19-24 43 0 19 24 0 54-19 24-43 0-19-24 0-54Z",
    "H": "M0-26C8-57 48-54 48-20 48 6 17 22 0 51-17 22-48 6-48-20-48-54-8-57 0-26Z",
    "S": "M0-53C15-27 46-12 46 13S16 43 4 23Q5 43 18 52H-18Q-5 43-4 23"
    "C-16 43-46 38-46 13S-15-27 0-53",
}
# The two edges of the fine line that is cut out of a red sign.
_INLINES = {
    "D": "M0-37Q13-17 30 0 13 17 0 37-13 17-30 0-13-17 0-37"
    "M0-30Q11-14 24 0 11 14 0 30-11 14-24 0-11-14 0-30",
    "H": "M0-9C10-45 39-43 39-20 39 1 16 15 0 37-16 15-39 1-39-20-39-43-10-45 0-9"
    "M0-1C12-38 34-38 34-20 34-2 15 11 0 30-15 11-34-2-34-20-34-38-12-38 0-1",
}
_RANKS = stored("ranks.json")

Pips = tuple[tuple[int, int], ...]
_CORNERS = ((-104, -148), (104, -148))
_WAIST = ((-104, 0), (104, 0))
_FOUR_ROWS = ((-114, -174), (114, -174), (-114, -58), (114, -58))
# For each rank: the scale of its pips, those that the other end repeats upside down, and the rest.
# Pips are as big as their number allows, so that the corner signs aren't counted among them.
PIPS: dict[int, tuple[float, Pips, Pips]] = {
    2: (1.4, ((0, -98),), ()),
    3: (1.25, ((0, -121),), ((0, 0),)),
    4: (1.25, ((-80, -112), (80, -112)), ()),
    5: (1.2, ((-88, -126), (88, -126)), ((0, 0),)),
    6: (1.15, ((-88, -136), (88, -136)), ((-88, 0), (88, 0))),
    7: (1.08, _CORNERS, (*_WAIST, (0, -74))),
    8: (1.08, (*_CORNERS, (0, -74)), _WAIST),
    9: (0.96, _FOUR_ROWS, ((0, 0),)),
    10: (0.96, (*_FOUR_ROWS, (0, -116)), ()),
}


def rank_layer(card: Card, inks: Inks, letter: str = "") -> str:
    """The rank in two corners. Large faces use the same image, magnified from the top left."""
    outline = path(_RANKS[letter or RANKS[card.rank - 1]], transform=placed(-168, -326, 0.5))
    weight = {"stroke": inks.of(card), "stroke_width": 5} if inks.bold else {}
    return image(both_ends(outline), fill=inks.of(card), **weight)


def full_layer(card: Card, inks: Inks) -> str:
    """The suit in the two corners that the rank leaves free, and the pips between."""
    if card.rank not in PIPS:
        beside_head = use("s", transform=placed(-150, -152, 0.92))
        middle = _ace(card, inks) if card.rank == ACE else beside_head
        return _signs(card, inks, both_ends(_corner(1)) + middle)
    scale, repeated, single = PIPS[card.rank]
    pips = both_ends(_corner(scale) + "".join(use("s", x, y) for x, y in repeated))
    pips += "".join(use("s", x, y) for x, y in single)
    return _signs(card, inks, tag("g", pips, transform=f"scale({scale})"))


def large_layer(card: Card, inks: Inks) -> str:
    """The suit beside the rank, and once more below: huge, or beside a court figure's head."""
    top, below = use("s", transform=placed(143, -238, 1.66)), ""
    if card.rank <= max(PIPS):
        below = window(use("s", transform=placed(0, 110, 3.6)))
    else:
        top += use("s", transform=placed(-150, -48, 1.16))
    # On a taller card the index stays at the top, and the huge sign keeps to the middle.
    return _signs(card, inks, window(top, fit="xMidYMin") + below, box=None)


def _corner(within: float) -> str:
    """The top right sign, the same on every card, for a group that is scaled by `within`."""
    x, y, scale = round(184 / within), round(-279 / within), round(0.8 / within, 2)
    return use("s", transform=placed(x, y, scale))


def _ace(card: Card, inks: Inks) -> str:
    if inks.bold:
        return use("s", transform="scale(3)")
    # A dashed circle with a wide stroke is a ring of rays.
    rays = tag("circle", r=172, stroke_width=22, stroke_dasharray="3 12.01")
    rays += tag("circle", r=180, stroke_width=44, stroke_dasharray="4 90.25")
    halo = tag("g", rays + tag("circle", r=152, stroke_width=4), fill="none", stroke=GOLD)
    has_imp = inks.has_imp and card.suit == "S"
    face = imp(fill=BRIGHT_GOLD, transform=placed(0, -8, 0.95)) if has_imp else ""
    drop = {"H": 10, "D": 0}.get(card.suit, -10)
    return halo + use("s", transform=placed(0, drop, 2.25)) + face


def _signs(card: Card, inks: Inks, content: str, box: str | None = CARD_BOX) -> str:
    """Black signs are solid and red ones are open, so colour never rests on hue alone."""
    if not card.red:
        sign = path(SIGNS[card.suit], id="s")
    elif inks.bold:
        sign = path(
            SIGNS[card.suit],
            id="s",
            fill="#fff",
            stroke=inks.of(card),
            stroke_width=20,
            stroke_linejoin="round",
            transform="scale(.84)",
        )
    else:
        sign = path(SIGNS[card.suit] + _INLINES[card.suit], id="s", fill_rule="evenodd")
    return image(tag("defs", sign) + content, box, fill=inks.of(card))
