"""The logo of a site that has neither Diavolo nor a logo of its own."""

from __future__ import annotations

from diavolo.site.deck.faces import SUIT_OUTLINES
from diavolo.site.deck.svg import path, tag

SPADE_SVG = tag(
    "svg",
    path(SUIT_OUTLINES["S"]),
    viewBox="-62 -62 124 124",
    fill="currentColor",
    aria_hidden="true",
).replace("'", '"')
