"""The style sheets that dress `[data-face]` elements in the drawings.

A face is a stack of shared images, so that no outline is sent more often than it must be.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from diavolo.app.saves.settings import UNBRANDED_BACKS
from diavolo.core.cards import DECK, Card
from diavolo.site.deck import backs, courts, faces
from diavolo.site.deck.svg import css_url

_CONTRAST = "[data-deck=contrast] "
_FOUR_COLOURS = ":not([data-colours=off]) [data-four-colours] "
_RANK = "var(--letter,var(--rank))"
_FACE_UP = '[data-face]:not([data-face="?"])'
# A court panel's height. On a large face it grows with `--tall`, the card's height in widths.
_SQUARE = "62.857%"
_TO_THE_FOOT = "calc(100% - 52%/var(--tall,1.4))"
_COURT_CARDS = [card for card in DECK if card.code[0] in courts.COURTS]


def first_sheet(*, is_branded: bool) -> str:
    """All that the first screen needs."""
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
        f"background-image:{_RANK},var(--signs),var(--emblem,none);"
        f"background-repeat:no-repeat!important;{_stack('100%', '0 0', '50%', _SQUARE)}}}",
        f"[data-faces=large] {_FACE_UP}{{--signs:var(--large);"
        f"{_stack('180%', '5% 2.7%', '88.5%', _TO_THE_FOOT)}}}",
        # The large face's index alone, with the suit moved under the rank.
        f"[data-faces=slip] {_FACE_UP}{{background-image:{_RANK},var(--large)!important;"
        "background-size:305% auto,170% 400%!important;"
        "background-position:1.2% 1%,119.4% -16.6%!important}",
    ]
    return "\n".join(rules + _deck(faces.SALON._replace(has_imp=is_branded), "")) + "\n"


def late_sheet() -> str:
    """The court figures and the high-contrast deck."""
    rules = [
        f":root:not({_CONTRAST.strip()}) [data-face={card}]{{background-image:"
        f"{_RANK},var(--signs),url({_figure_name(card)}),var(--emblem)}}"
        for card in _COURT_CARDS
    ]
    # Fetch every figure now, so that none is seen arriving when its card turns up.
    every_figure = ",".join(f"url({_figure_name(card)})" for card in _COURT_CARDS)
    rules.append(f':root::after{{content:"";position:absolute;background-image:{every_figure}}}')
    return "\n".join(rules + _deck(faces.CONTRAST, _CONTRAST)) + "\n"


def four_colour_sheet() -> str:
    """For the games in which each suit must be told at a glance. No other page fetches it."""
    cards = [card for card in DECK if card.suit in faces.OWN_INKS]
    within = _FOUR_COLOURS
    rules = _deck(faces.SALON._replace(four=True), f":root{within}", cards)
    rules += _deck(faces.CONTRAST._replace(four=True), f":root{_CONTRAST.strip()}{within}", cards)
    return "\n".join(rules) + "\n"


def letters_sheet(letters: Mapping[int, str]) -> str:
    """For a language whose packs carry other letters, given by rank."""
    cards = [card for card in DECK if letters.get(card.rank, card.code[0]) != card.code[0]]
    own, wearers = ":root:not([data-letters=off])", defaultdict(list)
    for deck, inks in (("", faces.SALON), (_CONTRAST.strip(), faces.CONTRAST)):
        for card in cards:
            wearing = {f"{own}{deck} ": inks}
            if card.suit in faces.OWN_INKS:
                wearing[f"{own}{deck}{_FOUR_COLOURS}"] = inks._replace(four=True)
            for within, each in wearing.items():
                drawing = faces.rank_layer(card, each, letters[card.rank])
                wearers["letter", drawing].append(f'{within}[data-face="{card}"]')
    return "\n".join(_rules(wearers)) + "\n"


def figures() -> dict[str, str]:
    return {_figure_name(card): courts.figure(card) for card in _COURT_CARDS}


def _figure_name(card: Card) -> str:
    return f"court-{card.code.lower()}.svg"


def _stack(rank_size: str, rank_place: str, panel_top: str, panel_height: str) -> str:
    """Where the layers lie. It outranks the page's one size, which suits only the backs."""
    panel, place = f"88% {panel_height}", f"50% {panel_top}"
    return (
        f"background-size:{rank_size} auto,100% 100%,{panel},{panel}!important;"
        f"background-position:{rank_place},0 0,{place},{place}!important"
    )


def _deck(inks: faces.Inks, within: str, cards: Iterable[Card] = DECK) -> list[str]:
    """One rule for each distinct image, naming all the cards that share it."""
    wearers: dict[tuple[str, str], list[str]] = {}
    for card in cards:
        layers = {
            "rank": faces.rank_layer(card, inks),
            "full": faces.full_layer(card, inks),
            "large": faces.large_layer(card, inks),
        }
        if card in _COURT_CARDS:
            layers["emblem"] = courts.emblem(card, inks)
        for layer in layers.items():
            wearers.setdefault(layer, []).append(f'{within}[data-face="{card}"]')
    return _rules(wearers)


def _rules(wearers: Mapping[tuple[str, str], list[str]]) -> list[str]:
    return [
        f"{','.join(selectors)}{{--{name}:{css_url(drawing)}}}"
        for (name, drawing), selectors in sorted(wearers.items())
    ]
