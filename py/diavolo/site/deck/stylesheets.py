"""Writes the style sheets that draw the cards as backgrounds of `[data-face]` elements.

A face is a stack of images that cards share, so each outline is downloaded only a few times.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from diavolo.app.saves.settings import UNBRANDED_BACKS
from diavolo.core.cards import DECK, Card
from diavolo.site.deck import backs, courts, faces
from diavolo.site.deck.svg import css_url

_HIGH_CONTRAST = "[data-deck=contrast] "
_FOUR_COLOURS = ":not([data-colours=off]) [data-four-colours] "
_FACE_UP = '[data-face]:not([data-face="?"])'
_PALETTES = {"": faces.STANDARD_PALETTE, _HIGH_CONTRAST.strip(): faces.CONTRAST_PALETTE}
_RANK_IMAGE = "var(--letter,var(--rank))"
# The size and position of the rank, the height of the suit's image, and the top and height of a
# court panel. `--tall` is the card's height in widths.
_FULL_FACE = "100% 100%", "0 0", "100%", "50%", "62.857%"
_LARGE_FACE = (
    "180% calc(252%/var(--tall,1.4))",
    "5% 2.7%",
    "100%",
    "88.5%",
    "calc(100% - 52%/var(--tall,1.4))",
)
_LARGEST_FACE = (
    "225% calc(392%/var(--tall,1.4))",
    "6.2% 3.2%",
    "110%",
    "90%",
    "calc(100% - 68%/var(--tall,1.4))",
)
_COURT_CARDS = [card for card in DECK if card.code[0] in courts.COURT_RANKS]


def first_sheet(*, is_branded: bool) -> str:
    """Everything that the first screen needs."""
    names = tuple(backs.DRAWINGS) if is_branded else UNBRANDED_BACKS
    drawings = {name: backs.DRAWINGS[name] for name in names}
    rules = [
        f"{'' if index else ':root,'}[data-back={name}]{{--card-back:{css_url(drawing)}}}"
        for index, (name, drawing) in enumerate(drawings.items())
    ]
    rules += [
        # A system's forced colours could put black ink on black paper.
        "[data-face]{forced-color-adjust:none}",
        '[data-face="?"]{background-image:var(--card-back)}',
        f"{_FACE_UP}{{--signs:var(--full);"
        f"background-image:{_RANK_IMAGE},var(--signs),var(--emblem,none);"
        f"background-repeat:no-repeat!important;{_layout(*_FULL_FACE)}}}",
        f"[data-faces=large] {_FACE_UP}{{--signs:var(--large);{_layout(*_LARGE_FACE)}}}",
        f"[data-faces=large][data-largest-ranks] {_FACE_UP}{{{_layout(*_LARGEST_FACE)}}}",
        # The large face's index alone, with the suit moved under the rank.
        f"[data-faces=slip] {_FACE_UP}{{background-image:{_RANK_IMAGE},var(--large)!important;"
        "background-size:305% 285%,170% 400%!important;"
        "background-position:1.2% 1%,119.4% -16.6%!important}",
    ]
    palette = faces.STANDARD_PALETTE._replace(has_imp=is_branded)
    return "\n".join(rules + _deck_rules(palette, "")) + "\n"


def late_sheet() -> str:
    """The court figures and the high-contrast deck."""
    rules = [
        f":root:not({_HIGH_CONTRAST.strip()}) [data-face={card}]{{background-image:"
        f"{_RANK_IMAGE},var(--signs),url({_figure_file(card)}),var(--emblem)}}"
        for card in _COURT_CARDS
    ]
    # Fetch every figure now, so that it is already there when its card is turned up.
    every_figure = ",".join(f"url({_figure_file(card)})" for card in _COURT_CARDS)
    rules.append(f':root::after{{content:"";position:absolute;background-image:{every_figure}}}')
    return "\n".join(rules + _deck_rules(faces.CONTRAST_PALETTE, _HIGH_CONTRAST)) + "\n"


def four_colour_sheet() -> str:
    """A colour for each suit. Only the games in which suits must be easy to tell apart load it."""
    cards = [card for card in DECK if card.suit in faces.FOUR_COLOUR_SUITS]
    rules = []
    for deck, palette in _PALETTES.items():
        scope = f":root{deck}{_FOUR_COLOURS}"
        rules += _deck_rules(palette._replace(four_colours=True), scope, cards)
    return "\n".join(rules) + "\n"


def letters_sheet(letters: Mapping[int, str]) -> str:
    """The rank images for a language whose cards have other letters than A, J, Q and K."""
    cards = [card for card in DECK if letters.get(card.rank, card.code[0]) != card.code[0]]
    root, selectors_by_image = ":root:not([data-letters=off])", defaultdict(list)
    for deck, palette in _PALETTES.items():
        for card in cards:
            palettes = {f"{root}{deck} ": palette}
            if card.suit in faces.FOUR_COLOUR_SUITS:
                palettes[f"{root}{deck}{_FOUR_COLOURS}"] = palette._replace(four_colours=True)
            for scope, each in palettes.items():
                drawing = faces.rank_layer(card, each, letters[card.rank])
                selectors_by_image["letter", drawing].append(f'{scope}[data-face="{card}"]')
    return "\n".join(_image_rules(selectors_by_image)) + "\n"


def court_figure_files() -> dict[str, str]:
    return {_figure_file(card): courts.figure(card) for card in _COURT_CARDS}


def _figure_file(card: Card) -> str:
    return f"court-{card.code.lower()}.svg"


def _layout(rank_size: str, rank_place: str, height: str, panel_top: str, panel_height: str) -> str:
    """Each layer's size and position. It overrides the page's size, which is for the backs."""
    panel, place = f"88% {panel_height}", f"50% {panel_top}"
    return (
        f"background-size:{rank_size},100% {height},{panel},{panel}!important;"
        f"background-position:{rank_place},0 0,{place},{place}!important"
    )


def _deck_rules(palette: faces.Palette, scope: str, cards: Iterable[Card] = DECK) -> list[str]:
    """One rule for each distinct image, whose selector lists all the cards that share it."""
    selectors_by_image: dict[tuple[str, str], list[str]] = {}
    for card in cards:
        layers = {
            "rank": faces.rank_layer(card, palette),
            "full": faces.full_layer(card, palette),
            "large": faces.large_layer(card, palette),
        }
        if card in _COURT_CARDS:
            layers["emblem"] = courts.emblem(card, palette)
        for layer in layers.items():
            selectors_by_image.setdefault(layer, []).append(f'{scope}[data-face="{card}"]')
    return _image_rules(selectors_by_image)


def _image_rules(selectors_by_image: Mapping[tuple[str, str], list[str]]) -> list[str]:
    return [
        f"{','.join(selectors)}{{--{name}:{css_url(drawing)}}}"
        for (name, drawing), selectors in sorted(selectors_by_image.items())
    ]
