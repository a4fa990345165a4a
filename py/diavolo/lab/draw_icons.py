"""Draw the PNG icons and the link preview: `python -m diavolo.lab.draw_icons [CHROMIUM]`.

The build has no dependency that could make a PNG, so these are kept in site/deck/icons.
"""

from __future__ import annotations

import io
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from diavolo.site import deck
from diavolo.site.deck.logo import icon
from diavolo.site.deck.svg import BRIGHT_GOLD, IVORY
from diavolo.words import ENGLISH

# Launchers and iOS round the corners themselves. A maskable icon must fit in the middle 80%.
_ICONS = {
    "icon-192.png": (192, icon()),
    "icon-512.png": (512, icon()),
    "icon-maskable.png": (512, icon(corner_radius=0, scale=0.52)),
    "apple-touch-icon.png": (180, icon(corner_radius=0)),
}
_PREVIEW_CARDS = ("?", "AS", "KH", "QS", "JD")
_PREVIEW_STYLE = f"""
body {{ height: 630px; overflow: hidden; color: {IVORY}; font-family: C059, Georgia, serif;
  background: radial-gradient(circle at 1000px, #6a1226 480px, #c9a04e 0 482px, #2a0d1c 483px) }}
main {{ position: absolute; left: 40px; top: 125px; width: 440px; text-align: center }}
svg {{ width: 150px; color: {BRIGHT_GOLD} }}
h1 {{ margin: 14px 0 0; font-size: 104px; line-height: 1 }}
p {{ margin: 18px 0 0 14px; font-size: 34px; letter-spacing: 14px; text-transform: uppercase;
  color: {BRIGHT_GOLD} }}
i {{ position: absolute; left: 750px; top: 130px; width: 230px; height: 322px; border-radius: 16px;
  background-color: {IVORY}; background-size: 100% 100%; transform-origin: 50% 165%;
  box-shadow: 0 0 0 1px #0006, -4px 6px 16px #0007 }}
"""


def _preview_html() -> str:
    hand = "".join(
        f'<i data-face="{face}" style="rotate: {(place - 2) * 10.5}deg"></i>'
        for place, face in enumerate(_PREVIEW_CARDS)
    )
    return (
        '<link rel="stylesheet" href="deck.css"><link rel="stylesheet" href="deck-late.css">'
        f"<style>{_PREVIEW_STYLE}</style><main>{deck.LOGO_SVG}"
        f"<h1>{ENGLISH.say('games.diavolo')}</h1>"
        f"<p>{ENGLISH.say('guide.solitaire')}</p></main>{hand}"
    )


def _screenshot(page: Page, folder: Path, html: str, width: int, height: int) -> bytes:
    file = folder / "picture.html"
    file.write_text(f"<!doctype html><style>body{{margin:0}}</style>{html}", encoding="utf-8")
    page.set_viewport_size({"width": width, "height": height})
    page.goto(file.as_uri(), wait_until="networkidle")
    return page.screenshot(omit_background=True)


def _with_palette(png: bytes) -> bytes:
    """Shrink a PNG by giving it a palette, because every icon is stored for offline play."""
    # These are imported by name because only this script needs them, and the type check runs
    # without them.
    picture = import_module("PIL.Image").open(io.BytesIO(png))
    out = io.BytesIO()
    indexed = import_module("imagequant").quantize_pil_image(picture, dithering_level=0)
    indexed.save(out, "PNG", optimize=True)
    return out.getvalue()


def main() -> None:
    icons = Path(deck.__file__).with_name("icons")
    icons.mkdir(exist_ok=True)
    pictures = {name: (svg, size, size) for name, (size, svg) in _ICONS.items()}
    pictures["preview.png"] = (_preview_html(), 1200, 630)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, data in deck.deck_files().items():
            (folder / name).write_bytes(data)
        chromium = sys.argv[1] if sys.argv[1:] else None
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, (html, width, height) in pictures.items():
            png = _screenshot(page, folder, html, width, height)
            (icons / name).write_bytes(_with_palette(png))


if __name__ == "__main__":
    main()
