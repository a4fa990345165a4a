"""The card's size, the shared colours, and helpers that write compact SVG."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

# A card is 500 by 700 with its centre at the origin, so rotating by 180° gives its other end.
CARD_BOX = "-250 -350 500 700"

IVORY = "#fbf5e6"
GOLD = "#c9a04e"
BRIGHT_GOLD = "#ecc878"
WINE = "#7a1428"
PLUM = "#1d1020"


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    """An element. `stroke_width` is written `stroke-width`; a value of None is left out."""
    written = "".join(
        f" {key.replace('_', '-')}='{value}'"
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def image(content: str, box: str | None = CARD_BOX, /, **attributes: object) -> str:
    return tag("svg", content, xmlns="http://www.w3.org/2000/svg", viewBox=box, **attributes)


def nested_svg(content: str, box: str = CARD_BOX, fit: str | None = None) -> str:
    """A nested <svg>, which keeps its aspect ratio when the image around it is stretched."""
    return tag("svg", content, viewBox=box, preserveAspectRatio=fit)


def path(outline: str, **attributes: object) -> str:
    return tag("path", d=outline, **attributes)


def use(name: str, x: int = 0, y: int = 0, **attributes: object) -> str:
    return tag("use", href=f"#{name}", x=x or None, y=y or None, **attributes)


def matrix(x: float, y: float, scale: float = 1) -> str:
    """A transform that scales a drawing and moves its origin to x, y."""
    return f"matrix({scale:g} 0 0 {scale:g} {x:g} {y:g})".replace("0.", ".")


def at_both_ends(content: str) -> str:
    """`content`, and the same again upside down at the card's other end."""
    return tag("g", content, id="e") + use("e", transform="scale(-1)")


def css_url(drawing: str) -> str:
    escaped = drawing.replace("%", "%25").replace("#", "%23")
    return f'url("data:image/svg+xml,{escaped}")'


def read_json(name: str) -> dict[str, Any]:
    """Read a file of outlines that lab/extract_art.mjs wrote."""
    outlines: dict[str, Any] = json.loads(Path(__file__).with_name(name).read_bytes())
    return outlines
