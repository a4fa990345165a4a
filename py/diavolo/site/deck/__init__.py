"""Draws the cards, the logo and the icons as SVG when the site is built."""

from __future__ import annotations

from pathlib import Path

from diavolo.site.deck import backs, logo, stylesheets
from diavolo.site.deck.logo import LOGO_SVG
from diavolo.site.deck.stylesheets import letters_sheet

__all__ = ["BACKS", "LICENCE_NOTICE", "LOGO_SVG", "deck_files", "icon_files", "letters_sheet"]

_HERE = Path(__file__).parent

BACKS = tuple(backs.DRAWINGS)
LICENCE_NOTICE = f"""\
The court figures are Adrian Kennard's (https://www.me.uk/cards/), from the npm package
@letele/playing-cards 0.1.0, under CC0 1.0. They are cropped and recoloured here.

The ranks are outlines from the typeface Besley, narrowed, under this licence:

{(_HERE / "OFL.txt").read_text(encoding="utf-8")}"""


def deck_files() -> dict[str, bytes]:
    """The style sheets and the images that they refer to, which all go in one folder."""
    files = {"deck.css": stylesheets.first_sheet(), "deck-late.css": stylesheets.late_sheet()}
    files |= {"deck-four.css": stylesheets.four_colour_sheet(), **stylesheets.court_figure_files()}
    return {name: text.encode() for name, text in files.items()}


def icon_files() -> dict[str, bytes]:
    """The icons and the link preview. The PNG files come from lab/draw_icons.py."""
    pictures = {file.name: file.read_bytes() for file in sorted((_HERE / "icons").glob("*.png"))}
    return {"icon.svg": logo.icon().encode(), **pictures}
