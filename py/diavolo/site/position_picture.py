"""Draws a position with the site's cards, as one SVG image for a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from diavolo.core import Card, Move, Position
from diavolo.core.cards import UNKNOWN
from diavolo.core.moves import DRAW, REDEAL, SEQUENCE, STOCK, TABLEAU, WASTE, Place
from diavolo.site.deck import backs, courts, faces
from diavolo.site.deck.svg import BRIGHT_GOLD, IVORY, PLUM, WINE, image, path, tag, use

_WIDTH, _HEIGHT, _GAP = 60, 84, 10  # of a card, in pixels
_FACE_DOWN_STEP, _FACE_UP_STEP = 6, 19
_LABEL_HEIGHT = 16
_TOP_ROW_Y = _GAP + _LABEL_HEIGHT
_TABLEAU_Y = 2 * _TOP_ROW_Y + _HEIGHT
_ARROW_COLOUR = "#ff8a2b"
_MAX_ARROWS = 12  # more would hide the cards

Point = tuple[int, int]


def picture(position: Position, moves: Sequence[Move] = ()) -> str:
    """The table as a player sees it, with a numbered arrow for each move."""
    places = position.places()
    shown = [(card, point) for place in places for card, point in _cards_at(position, place)]
    width = max(_corner(position, place)[0] for place in places) + _WIDTH + _GAP
    height = max([_TABLEAU_Y, *(y for _, (_, y) in shown)]) + _HEIGHT + 2 * _FACE_UP_STEP + _GAP
    kinds = dict.fromkeys(card for card, _ in shown)
    return image(
        tag("title", escape(position.rules.name))
        + tag("defs", "".join(map(_card_symbol, kinds)) + _arrowhead())
        + tag("rect", width=width, height=height, rx=8, fill=WINE)
        + "".join(_empty_place(position, place) for place in places)
        + "".join(use(_symbol_id(card), x, y) for card, (x, y) in shown)
        + "".join(_arrows(position, moves[:_MAX_ARROWS])),
        f"0 0 {width} {height}",
        width=width,
        height=height,
        font_family="sans-serif",
        font_size=12,
        text_anchor="middle",
    )


def _corner(position: Position, place: Place) -> Point:
    if place.kind == TABLEAU:
        return _GAP + place.slot * (_WIDTH + _GAP), _TABLEAU_Y
    return _GAP + position.places().index(place) * (_WIDTH + _GAP), _TOP_ROW_Y


def _cards_at(position: Position, place: Place) -> list[tuple[Card, Point]]:
    """The cards on show at a place. A face-down card is UNKNOWN."""
    (x, y), up = _corner(position, place), position.face_up(place)
    cards = [UNKNOWN] * position.face_down_count(place) + list(up)
    if place.kind != TABLEAU:
        return [(card, (x, y)) for card in (cards[:1] if place.kind == SEQUENCE else cards[-1:])]
    placed = []
    for card in cards:
        placed.append((card, (x, y)))
        y += _FACE_DOWN_STEP if card == UNKNOWN else _FACE_UP_STEP
    return placed


def _empty_place(position: Position, place: Place) -> str:
    x, y = _corner(position, place)
    label = f"{place} ({len(position.stock)})" if place == STOCK else str(place)
    outline = tag("rect", x=x, y=y, width=_WIDTH, height=_HEIGHT, rx=4, fill="#0003")
    return outline + tag("text", label, x=x + _WIDTH // 2, y=y - 5, fill=BRIGHT_GOLD)


def _symbol_id(card: Card) -> str:
    return "card-back" if card == UNKNOWN else f"card-{card}"


def _card_symbol(card: Card) -> str:
    palette, whole = faces.STANDARD_PALETTE, {"width": _WIDTH, "height": _HEIGHT}
    layers = [tag("rect", **whole, rx=4, fill=IVORY, stroke=PLUM, stroke_width=0.7)]
    if card == UNKNOWN:
        layers.append(_embedded(next(iter(backs.DRAWINGS.values())), **whole))
        return tag("g", "".join(layers), id=_symbol_id(card))
    if card.code[0] in courts.COURT_RANKS:
        panel = round(0.88 * _WIDTH)
        x, y = (_WIDTH - panel) / 2, (_HEIGHT - panel) / 2
        layers.append(_embedded(courts.figure(card), x=x, y=y, width=panel, height=panel))
    layers += [
        _embedded(draw(card, palette), **whole) for draw in (faces.full_layer, faces.rank_layer)
    ]
    return tag("g", "".join(layers), id=_symbol_id(card))


def _embedded(drawing: str, **box: float) -> str:
    """Each drawing stays an image of its own, because the drawings use the same ids."""
    return tag("image", href=f"data:image/svg+xml,{quote(drawing, safe=' =/:,.()')}", **box)


def _arrowhead() -> str:
    size = {"markerWidth": 4, "markerHeight": 4, "refX": 3, "refY": 2}
    return tag(
        "marker", path("M0 0 4 2 0 4Z", fill=_ARROW_COLOUR), id="arrowhead", orient="auto", **size
    )


def _arrows(position: Position, moves: Sequence[Move]) -> list[str]:
    drawn = []
    for number, move in enumerate(moves, 1):
        count = 1 if move in (DRAW, REDEAL) else len(position.moved_cards(move))
        target = (
            Place(TABLEAU, 0)
            if move.target == WASTE and not position.rules.has_waste
            else move.target
        )
        x1, y1 = _point_on_card(position, move.source, count)
        x2, y2 = _point_on_card(position, target, 1)
        line = {"stroke": _ARROW_COLOUR, "stroke_width": 4, "marker_end": "url(#arrowhead)"}
        drawn.append(tag("line", x1=x1, y1=y1, x2=x2, y2=y2, **line, data_move=move))
        badge = tag("circle", cx=x1, cy=y1, r=9, fill=_ARROW_COLOUR)
        drawn.append(badge + tag("text", str(number), x=x1, y=y1 + 4, fill=PLUM))
        if number < len(moves):
            position = position.play(move)
    return drawn


def _point_on_card(position: Position, place: Place, depth: int) -> Point:
    """A point on the card that lies `depth` from the top of a place, clear of the cards on it."""
    points = [point for _, point in _cards_at(position, place)] or [_corner(position, place)]
    x, y = points[-min(depth, len(points))]
    return x + _WIDTH // 2, y + (_HEIGHT // 2 if depth == 1 else _FACE_UP_STEP // 2)
