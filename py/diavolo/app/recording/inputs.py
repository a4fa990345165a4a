"""Lists the events that the page can send when a player touches the cards or presses a key."""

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
    # If the view shows that the event can't make a move, this holds all that the reply depends on.
    # Otherwise it is None. Most inputs make no move and recur in many positions, so the recorder
    # asks the app only once for each key.
    reply_cache_key: Hashable


def possible_inputs(view: View) -> Iterator[Input]:
    piles = {pile["id"]: pile for pile in view["board"]["piles"]}
    contents = {name: (pile["name"], *pile["cards"]) for name, pile in piles.items()}
    active = {name for name, pile in piles.items() if pile["to"] or pile["area"] == "stock"}
    selected = view["highlights"].get("selected")
    selection = selected and (contents[selected["pile"]], selected["size"], _notice_tone(view))
    active |= {selected["pile"], *selected["to"]} if selected else set()
    # Why the cards of these piles can't move depends on the free cells and on all the other piles.
    limited = {name for name, pile in piles.items() if pile.get("limited")}
    for event in _events(view):
        pile = _pile_of(event)
        if "to" in event:
            # The reply to a drop outside any pile names a pile that accepts the card, if any.
            targets = piles[event["pile"]]["to"].get(str(event.get("index")), ())
            makes_no_move = event["to"] not in targets if event["to"] else not targets
        else:
            makes_no_move = pile is not None and pile not in active
        makes_no_move &= limited.isdisjoint((pile, selected and selected["pile"]))
        key = *event.items(), contents.get(pile or ""), contents.get(event.get("to", "")), selection
        yield Input(event, key if makes_no_move else None)


def likely_inputs(view: View) -> Iterator[Input]:
    """The inputs that can lead to a move, and plain taps. The rest wait for Python."""
    selected = view["highlights"].get("selected")
    places = selected and (None, selected["pile"], *selected["to"])
    for each in possible_inputs(view):
        event = each.event
        if places:
            is_likely = _pile_of(event) in places and not each.reply_cache_key
        else:
            is_likely = not each.reply_cache_key or event["type"] == "tap"
            is_likely &= not (event.get("again") or event.get("soon"))
        if is_likely:
            yield each


def _pile_of(event: Json) -> str | None:
    return event.get("pile") or _PILE_OF_KEY.get(event.get("key", ""))


def _notice_tone(view: View) -> str | None:
    """The notice's tone tells apart a selection by key, an offered choice and a missed choice."""
    tone = view["notice"]["tone"] if view["notice"] else None
    return None if tone == "tip" else tone


def _events(view: View) -> Iterator[Json]:
    """While cards are selected, the least likely events are left out. They wait for Python."""
    piles, selected = view["board"]["piles"], view["highlights"].get("selected")
    yield from ({"type": "key", "key": key} for key in _CARD_KEYS)
    yield {"type": "key", "key": "escape", "afterRefusal": True}
    yield from ({"type": "tap", **pace} for pace in ({}, {"again": True}, {"soon": True}))
    for pile in piles:
        for target in _pointer_targets(pile):
            yield from ({"type": "tap", **target}, {"type": "pick", **target})
            if "card" in target or not pile["cards"]:
                yield {"type": "drop", **target, "to": ""}  # even a card that can't move
            if not selected or selected["pile"] == pile["id"]:
                yield from ({"type": "tap", **target, pace: True} for pace in ("again", "soon"))
            if not selected and "card" in target:
                yield from ({"type": "up", **target}, {"type": "key", "key": "u", **target})
        for index in range(len(pile["cards"]) - pile["movable"], len(pile["cards"])):
            anywhere = ["", *(other["id"] for other in piles)]
            for to in pile["to"].get(str(index), ()) if selected else anywhere:
                yield {"type": "drop", **_card_target(pile, index), "to": to}


def _pointer_targets(pile: Pile) -> Iterator[Json]:
    """What a player can point at: the pile, each visible card, and one of the face-down cards."""
    cards = pile["cards"]
    yield {"pile": pile["id"]}
    if "?" in cards:
        yield _card_target(pile, 0)
    shown = range(len(cards) - len(pile["names"]), len(cards))
    yield from (_card_target(pile, index) for index in shown if cards[index] != "?")


def _card_target(pile: Pile, index: int) -> Json:
    return {"pile": pile["id"], "index": index, "card": pile["cards"][index]}
