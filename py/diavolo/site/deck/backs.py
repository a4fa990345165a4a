"""Draws the card backs. Their ivory borders separate the cards of a tightly stacked pile."""

from __future__ import annotations

from diavolo.site.deck.logo import logo
from diavolo.site.deck.svg import BRIGHT_GOLD, GOLD, IVORY, PLUM, image, path, tag, use

_STAR = "M0-20Q3-3 20 0 3 3 0 20-3 3-20 0-3-3 0-20"
_FLAME = (
    "M4-58C-22-40-8-22-18-8Q-26-14-26-26C-52 8-36 48 0 50 38 48 48 12 28-16Q26-6 20-2"
    "C22-26 0-34 4-58ZM2 4C4 18 18 22 16 34 12 48-14 48-16 32-16 20-2 18 2 4Z"
)


def _inset_rect(margin: int, corner: int, **attributes: object) -> str:
    width, height = 500 - 2 * margin, 700 - 2 * margin
    return tag(
        "rect", x=margin - 250, y=margin - 350, width=width, height=height, rx=corner, **attributes
    )


def _back(light: str, dark: str, tile: str, size: tuple[int, int], centre: str) -> str:
    stops = tag("stop", stop_color=light) + tag("stop", offset=1, stop_color=dark)
    width, height = size
    return image(
        tag("radialGradient", stops, id="g", r=0.7)
        + tag("pattern", tile, id="p", width=width, height=height, patternUnits="userSpaceOnUse")
        + path("M-250-350H250V350H-250", fill=IVORY)
        + _inset_rect(26, 16, fill="url(#g)")
        + _inset_rect(46, 8, fill="url(#p)", stroke=GOLD, stroke_width=5)
        + centre,
        preserveAspectRatio="none",
    )


def _medallion(fill: str, radius: int) -> str:
    return tag("circle", r=radius, fill=fill, stroke=GOLD, stroke_width=5)


def _imp() -> str:
    """The default back. It is blue so that it stands out from the default felt, which is red."""
    harlequin = path(
        "M30 0 60 44 30 88 0 44Z",
        fill=PLUM,
        fill_opacity=0.14,
        stroke=IVORY,
        stroke_opacity=0.5,
        stroke_width=2,
    )
    cartouche = path(
        "M0-250C30-170 160-140 160 0S30 170 0 250C-30 170-160 140-160 0S-30-170 0-250Z",
        fill="#2b0d1c",
        stroke=GOLD,
        stroke_width=6,
    )
    stars = path(_STAR, id="s", transform="translate(0 -168)") + use("s", y=336)
    centre = cartouche + tag("g", logo(transform="scale(1.95)") + stars, fill=BRIGHT_GOLD)
    return _back("#5aa0dc", "#3a7cc0", harlequin, (60, 88), centre)


def _flames() -> str:
    ogee = path(
        "M35 0C35 30 70 30 70 55S35 80 35 110C35 80 0 80 0 55S35 30 35 0"
        "M35 36C20 58 22 74 35 74S50 58 35 36",
        fill="none",
        stroke="#f08a2c",
        stroke_width=3,
        opacity=0.7,
    )
    flame = path(_FLAME, fill="#ffb648", fill_rule="evenodd", transform="scale(1.7)")
    return _back("#b03c14", "#2a0f12", ogee, (70, 110), _medallion("#2a0f12", 128) + flame)


def _lattice() -> str:
    weave = path("M0 0 60 60M60 0 0 60", stroke=GOLD, stroke_width=3) + path(
        "M30-7l7 7-7 7-7-7M30 53l7 7-7 7-7-7M0 23l7 7-7 7-7-7M60 23l7 7-7 7-7-7",
        fill=IVORY,
        opacity=0.6,
    )
    star = path(_STAR, id="s", transform="scale(4.4)") + use("s", transform="rotate(45)scale(.7)")
    centre = _medallion("#0b332e", 108) + tag("g", star, fill=BRIGHT_GOLD)
    return _back("#17705e", "#0b3a34", weave, (60, 60), centre)


def _midnight() -> str:
    stars = path(_STAR, id="s", transform="matrix(.7 0 0 .7 35 35)") + use("s", 70, 70)
    specks = path("M105 35h.1M35 105h.1", stroke=IVORY, stroke_width=6, stroke_linecap="round")
    moon = path("M-44-76A88 88 0 1 0 44-76 66 66 0 1 1-44-76", fill=BRIGHT_GOLD)
    star = path(_STAR, fill=IVORY, transform="matrix(1.6 0 0 1.6 0 -30)")
    sky = tag("g", stars + specks, fill=GOLD)
    return _back("#33418c", "#131638", sky, (140, 140), _medallion("#131638", 128) + moon + star)


# The first is the default.
DRAWINGS = {"imp": _imp(), "flames": _flames(), "lattice": _lattice(), "midnight": _midnight()}
