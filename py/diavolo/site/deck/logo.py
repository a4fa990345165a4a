"""Draws the logo: an imp with its tail curled round it."""

from __future__ import annotations

from diavolo.site.deck.svg import BRIGHT_GOLD, WINE, image, matrix, path, tag

_HEAD = (
    "M0-22Q11-22 18-18C27-23 30-34 26-49 42-37 44-17 32-4L46-8Q43 9 30 15C26 30 10 35 0 54"
    "-10 35-26 30-30 15Q-43 9-46-8L-32-4C-44-17-42-37-26-49-30-34-27-23-18-18Q-11-22 0-22Z"
    "M6 7C13 12 25 9 24-3Q13-1 6 7ZM-6 7C-13 12-25 9-24-3Q-13-1-6 7Z"
    "M-15 21C-6 33 14 32 21 15Q6 28-15 21Z"
)
_TAIL = (
    "M-47 22C-40 52-14 66 12 65 42 64 62 44 59 16Q64 17 69 21 68 4 57-10 47 4 45 21 50 17 55 16"
    "C56 40 38 58 12 60-14 62-38 50-47 22Z"
)


def imp_head(**attributes: object) -> str:
    """The head alone, about 100 across and centred on the origin."""
    return path(_HEAD, fill_rule="evenodd", **attributes)


def logo(**attributes: object) -> str:
    """The head and the tail, within 70 units of the origin."""
    head, tail = imp_head(transform="translate(-4 -8)"), path(_TAIL, transform="translate(-6 -6)")
    return tag("g", head + tail, **attributes)


LOGO_SVG = tag(
    "svg", logo(), viewBox="-60 -62 124 124", fill="currentColor", aria_hidden="true"
).replace("'", '"')


def icon(*, corner_radius: int = 22, scale: float = 0.64) -> str:
    """The logo in gold on a dark red tile. A launcher needs square corners and a margin."""
    tile = tag("rect", x=-50, y=-50, width=100, height=100, rx=corner_radius, fill=WINE)
    return image(tile + logo(fill=BRIGHT_GOLD, transform=matrix(0, 0, scale)), "-50 -50 100 100")
