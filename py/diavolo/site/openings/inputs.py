"""What a player can do to the cards of a view, as the page would send it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.input import keys
from diavolo.app.protocol.json_text import Json

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Pile, View

_PILE_OF_KEY = {key: str(place) for key, place in keys.PILE_KEYS.items()}
_CARD_KEYS = ["u", "t", "escape", *keys.PILE_KEYS]
_CARD_KEYS += [key for key, event in keys.COMMAND_KEYS.items() if "pile" in event]


class Input(NamedTuple):
    event: Json
    # Where the view shows that it can make no move: all that its answer depends on. Most inputs
    # are such, and recur from position to position, so each is put to the app only once.
    idle: Hashable


def inputs(view: View) -> Iterator[Input]:
    piles = {pile["id"]: pile for pile in view["board"]["piles"]}
    looks = {name: (pile["name"], *pile["cards"]) for name, pile in piles.items()}
    live = {name for name, pile in piles.items() if pile["to"] or pile["area"] == "stock"}
    held = view["highlights"].get("selected")
    in_hand = held and (looks[held["pile"]], held["size"], _remark(view))
    live |= {held["pile"], *held["to"]} if held else set()
    for event in _events(view):
        pile = event.get("pile") or _PILE_OF_KEY.get(event.get("key", ""))
        if "to" in event:
            # A card let go over the felt is told of a place that takes it, if there is one.
            takers = piles[event["pile"]]["to"].get(str(event.get("index")), ())
            idle = event["to"] not in takers if event["to"] else not takers
        else:
            idle = pile is not None and pile not in live
        about = *event.items(), looks.get(pile or ""), looks.get(event.get("to", "")), in_hand
        yield Input(event, about if idle else None)


def _remark(view: View) -> str | None:
    """Tells cards held by key from a choice on offer, and that from one already missed once."""
    tone = view["notice"]["tone"] if view["notice"] else None
    return None if tone == "tip" else tone


def _events(view: View) -> Iterator[Json]:
    """With cards in hand, the least likely inputs are left out, and so wait for Python."""
    piles, held = view["board"]["piles"], view["highlights"].get("selected")
    yield from ({"type": "key", "key": key} for key in _CARD_KEYS)
    yield {"type": "key", "key": "escape", "afterRefusal": True}
    yield from ({"type": "tap", **pace} for pace in ({}, {"again": True}, {"soon": True}))
    for pile in piles:
        for pointed in _pointed(pile):
            yield from ({"type": "tap", **pointed}, {"type": "pick", **pointed})
            if "card" in pointed or not pile["cards"]:
                yield {"type": "drop", **pointed, "to": ""}  # a drag, even of what can't be lifted
            if not held or held["pile"] == pile["id"]:
                yield from ({"type": "tap", **pointed, pace: True} for pace in ("again", "soon"))
            if not held and "card" in pointed:
                yield from ({"type": "up", **pointed}, {"type": "key", "key": "u", **pointed})
        for index in range(len(pile["cards"]) - pile["movable"], len(pile["cards"])):
            anywhere = ["", *(other["id"] for other in piles)]
            for to in pile["to"].get(str(index), ()) if held else anywhere:
                yield {"type": "drop", **_card(pile, index), "to": to}


def _pointed(pile: Pile) -> Iterator[Json]:
    """The place itself, and each card on show. One face-down card stands for all."""
    cards = pile["cards"]
    yield {"pile": pile["id"]}
    if "?" in cards:
        yield _card(pile, 0)
    shown = range(len(cards) - len(pile["names"]), len(cards))
    yield from (_card(pile, index) for index in shown if cards[index] != "?")


def _card(pile: Pile, index: int) -> Json:
    return {"pile": pile["id"], "index": index, "card": pile["cards"][index]}
