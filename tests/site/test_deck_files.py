import gzip
import re
import struct
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from diavolo.app.saves.settings import APPEARANCE_SETTINGS
from diavolo.core.cards import DECK
from diavolo.site import deck
from diavolo.site.deck import faces

FILES = deck.deck_files()
SHEETS = {name: data.decode() for name, data in FILES.items() if name.endswith(".css")}


def zipped(names):
    return sum(len(gzip.compress(FILES[name])) for name in names)


def test_the_first_sheet_is_small_and_needs_no_other_file():
    assert len(FILES["deck.css"]) < 55_000
    assert zipped(["deck.css"]) < 8_000
    assert not re.findall(r'url\((?!"data:|%23)', SHEETS["deck.css"])


def test_the_late_sheet_names_exactly_the_other_files():
    named = set(re.findall(r"url\(([\w.-]+)\)", SHEETS["deck-late.css"]))
    assert named == FILES.keys() - SHEETS.keys()
    assert len(named) == 12
    assert zipped(FILES.keys() - {"deck.css"}) < 100_000


def test_every_drawing_is_svg_that_stands_alone():
    inline = re.findall(r'url\("data:image/svg\+xml,([^"]*)"\)', "".join(SHEETS.values()))
    assert inline
    assert not any("#" in drawing for drawing in inline)
    files = FILES | deck.icon_files()
    separate = [data.decode() for name, data in files.items() if name.endswith(".svg")]
    for drawing in [*map(unquote, inline), *separate]:
        elements = list(ElementTree.fromstring(drawing).iter())
        ids = [f"#{element.get('id')}" for element in elements if element.get("id")]
        assert len(ids) == len(set(ids))
        assert set(re.findall(r"(?:href='|url\()([^')]*)", drawing)) <= set(ids)
        assert not re.search("<text|style|<script", drawing)


@pytest.mark.parametrize("card", [card for card in DECK if 2 <= card.rank <= 10], ids=str)
def test_a_number_card_has_that_many_pips_and_two_corner_signs(card):
    drawing = ElementTree.fromstring(faces.full_layer(card, faces.STANDARD_PALETTE))
    repeated = drawing.findall(".//*[@id='e']/*[@href='#s']")
    assert len(drawing.findall(".//*[@href='#s']")) + len(repeated) == card.rank + 2


def contrast(*colours):
    def luminance(colour):
        digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
        levels = [level / 255 for level in bytes.fromhex(digits)]
        linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    ("inks", "paper"), [(faces.STANDARD_PALETTE, "#fbf5e6"), (faces.CONTRAST_PALETTE, "#fff")]
)
def test_red_differs_in_lightness_from_both_black_and_the_paper(inks, paper):
    assert contrast(inks.red, inks.black) >= 3
    assert contrast(inks.red, paper) >= 4.5


def test_the_settings_offer_the_backs_that_are_drawn():
    assert APPEARANCE_SETTINGS["back"] == deck.BACKS


def test_icons_have_the_sizes_that_the_page_claims():
    pictures = {name: data for name, data in deck.icon_files().items() if name != "icon.svg"}
    assert {name: struct.unpack(">II", data[16:24]) for name, data in pictures.items()} == {
        "icon-192.png": (192, 192),
        "icon-512.png": (512, 512),
        "icon-maskable.png": (512, 512),
        "apple-touch-icon.png": (180, 180),
        "preview.png": (1200, 630),
    }


def test_the_logo_is_small_and_takes_the_colour_of_its_text():
    assert len(deck.LOGO_SVG) < 1_000
    assert ElementTree.fromstring(deck.LOGO_SVG).get("fill") == "currentColor"


def test_the_notice_credits_both_sources():
    for credit in ("Adrian Kennard", "CC0", "The Besley Project Authors", "SIL OPEN FONT LICENSE"):
        assert credit in deck.LICENCE_NOTICE
