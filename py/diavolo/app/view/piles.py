"""The piles of a view. A face-down card is only ever `?`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from diavolo.app import narration
from diavolo.app.input.keys import KEY_BY_PLACE
from diavolo.app.move_choices import aces_accepted, has_run_out_of_reach, sendable_runs
from diavolo.app.move_effects import effects
from diavolo.core import Move, Position
from diavolo.core.cards import KING, BuildOrder, Cards, top_run_length
from diavolo.core.moves import (
    CELL,
    DRAW,
    FOUNDATION,
    REDEAL,
    SEQUENCE,
    STOCK,
    TABLEAU,
    WASTE,
    Place,
)
from diavolo.words import Message, Sayable, Voice, capital

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Pile

_AREAS: dict[str, Literal["stock", "waste", "cell", "goal", "tableau"]] = {
    CELL: "cell",
    TABLEAU: "tableau",
    FOUNDATION: "goal",
    SEQUENCE: "goal",
    WASTE.kind: "waste",
    STOCK.kind: "stock",
}
_MAX_PACKETS = 5  # the page has room for the edges of this many deals in the stock


def describe(position: Position, moves: Sequence[Move], voice: Voice) -> list[Pile]:
    destinations: dict[Place, dict[str, list[Move]]] = {}
    for move in moves:
        if move not in (DRAW, REDEAL):
            size = position.face_down_count(move.source) + len(position.face_up(move.source))
            by_card = destinations.setdefault(move.source, {})
            by_card.setdefault(str(size - len(position.moved_cards(move))), []).append(move)
    runs = sendable_runs(position, moves)
    piles = []
    for place in position.places():
        down, up = position.face_down_count(place), position.face_up(place)
        shown = position.rules.draw if place == WASTE else len(up) if place.kind == TABLEAU else 1
        pile = _cards(place, down, up, shown, voice).copy()
        pile["movable"], by_card = len(position.movable(place)), destinations.get(place, {})
        pile["to"] = {index: [str(way.target) for way in ways] for index, ways in by_card.items()}
        if by_card:
            pile["effects"] = {
                index: _effect_labels(position, ways, voice) for index, ways in by_card.items()
            }
        if place == STOCK:
            pile = _stock(pile, position, REDEAL in moves, voice)
        elif place.kind == FOUNDATION:
            pile = _foundation(pile, position, place, voice)
        elif run_targets := [str(move.target) for move in runs if move.source == place]:
            # The run can be dragged up by any of its cards. Its king has these targets already.
            for index in map(str, range(down + len(up) - KING + 1, down + len(up))):
                pile["to"][index] = [*run_targets, *pile["to"].get(index, [])]
            name = voice.say("table.has_run", pile=_name(place, down, up))
            pile.update({"glow": KING, "name": name})
        elif place.kind == TABLEAU and pile["movable"] < len(up):
            mixed = Message("table.pile_mixed", pile=_name(place, down, up), count=pile["movable"])
            pile["name"] = _say_cached(mixed, voice)
        piles.append(_tableau_pile(pile, position, place, voice) if place.kind == TABLEAU else pile)
    return piles


def _tableau_pile(pile: Pile, position: Position, place: Place, voice: Voice) -> Pile:
    if position.rules.kings_only:
        pile["mark"] = _say_cached(Message("table.mark_king"), voice)
    if (in_order := len(position.top_run(place))) < pile["movable"]:
        pile["inOrder"] = in_order
    if has_run_out_of_reach(position, place):
        pile["limited"] = True
    down, up = position.face_down_count(place), position.face_up(place)
    if middles := _run_middles(down, up, position.rules.runs):
        pile["foldable"] = middles
    return pile


@lru_cache(maxsize=128)
def _run_middles(down: int, up: Cards, order: BuildOrder) -> list[list[int]]:
    """For each run of three or more, the indexes of the cards between its two ends."""
    middles, end = [], len(up)
    while end:
        start = end - top_run_length(up[:end], order)
        if middle := list(range(down + start + 1, down + end - 1)):
            middles.append(middle)
        end = start
    return middles


def _effect_labels(position: Position, ways: Sequence[Move], voice: Voice) -> dict[str, str]:
    return {
        str(place): _say_cached(effect, voice) for place, effect in effects(position, ways).items()
    }


@lru_cache(maxsize=256)
def _say_cached(message: Message, voice: Voice) -> str:
    return voice.say(message)


def _name(place: Place, down: int, up: Cards) -> Message:
    if not up:
        key = "table.takes_run" if place.kind == SEQUENCE else "table.pile_empty"
    elif place.kind == TABLEAU:
        key = "table.pile_hidden" if down else "table.pile_open"
    else:
        key = "table.pile_stacked"
    return Message(key, place=place, down=down, up=len(up))


@lru_cache(maxsize=128)
def _cards(place: Place, down: int, up: Cards, shown: int, voice: Voice) -> Pile:
    """The part of a pile that depends only on its own cards. Most piles don't change in a move."""
    named: Sequence[Sayable] = up[max(0, len(up) - shown) :]
    if up and place.kind == SEQUENCE:
        named = [narration.cards_message(up)]
    pile: Pile = {
        "id": str(place),
        "area": _AREAS[place.kind],
        "name": voice.say(_name(place, down, up)),
        "cards": ["?"] * down + [card.code for card in up],
        "names": [_label(each, voice) for each in named],
        "movable": 0,
        "to": {},
    }
    if place.kind == TABLEAU:
        pile["key"] = str(place.slot + 1)
        if (shortcut := KEY_BY_PLACE.get(place, "")) != pile["key"]:
            pile["shortcut"] = shortcut
    elif place.kind == CELL:
        pile.update({"shortcut": KEY_BY_PLACE.get(place, ""), "group": CELL})
    elif place.kind == FOUNDATION:
        pile["mark"] = voice.say("table.mark_ace")
    elif place.kind == SEQUENCE:
        pile.update({"mark": voice.say("table.mark_run"), "style": "run", "group": SEQUENCE})
        if up:
            # A finished run shows its king, because the king's colour is what matters now.
            pile.update({"front": 0, "caption": pile["mark"]})
    elif place == WASTE:
        pile["fan"] = shown
    return pile


@lru_cache(maxsize=256, typed=True)
def _label(what: Sayable | None, voice: Voice) -> str:
    return capital(voice.say(what)) if what else ""


def _stock(pile: Pile, position: Position, can_redeal: bool, voice: Voice) -> Pile:
    rules = position.rules
    # Players of the games that build by suit are used to a stock at the top left.
    pile = {**pile, "leads": not rules.by_colour}
    if rules.deals_rows and len(rules.pack) - sum(rules.piles) <= _MAX_PACKETS * len(rules.piles):
        pile["packet"] = len(rules.piles)
    state = narration.stock_message(position)
    caption = _label(narration.passes_message(position), voice)
    if position.stock:
        name = _say_cached(Message("table.stock", state=state), voice)
        press = "table.stock_deal" if rules.deals_rows else "table.stock_draw"
        names = [_say_cached(Message(press, state=state), voice)]
        pile.update({"name": name, "names": names, "caption": caption})
        return pile if "packet" in pile else {**pile, "count": len(position.stock)}
    if can_redeal:
        name, mark = voice.say("table.stock_redeal", state=state), voice.say("table.mark_redeal")
        return {**pile, "name": name, "mark": mark, "style": "redeal", "caption": caption}
    name, caption = _label(state, voice), voice.say("table.mark_spent")
    return {**pile, "name": name, "caption": caption, "style": "spent"}


def _foundation(pile: Pile, position: Position, place: Place, voice: Voice) -> Pile:
    if not position.rules.by_colour:
        return {**pile, "style": "ace", "group": FOUNDATION}
    pile.update({"group": f"pair{place.slot // 2}", "paired": True})
    if position.face_up(place):
        return pile
    ace, *others = aces_accepted(position, place)
    if others:
        name = _say_cached(Message("table.takes_any_ace", place=place), voice)
        return {**pile, "style": "ace", "name": name}
    name = _say_cached(Message("table.takes_ace", place=place, ace=ace), voice)
    return {**pile, "style": "ace-red" if ace.red else "ace-black", "name": name}
