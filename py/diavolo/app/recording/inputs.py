"""Lists the events that the page can send when a player touches the cards or presses a key."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING

from diavolo.app.input.keys import KEY_BY_PLACE
from diavolo.app.protocol.json_text import Json

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Highlight, Pile, View

# An event, with a cache key if the view shows that it can't lead to a move. The key holds all that
# the reply depends on. Such stray inputs recur in many positions, and the app is asked only once.
Input = tuple[Json, Hashable]

_KEY_BY_PILE = {str(place): key for place, key in KEY_BY_PLACE.items()}


def possible_inputs(view: View) -> Iterator[Input]:
    """While cards are selected, input on a pile that doesn't take them waits for Python."""
    piles, selected = view["board"]["piles"], view["highlights"].get("selected")
    keys = ["d", "u", "t", "escape"] if selected else ["d", "u", "t"]
    yield from (({"type": "key", "key": key}, None) for key in keys)
    yield from (({"type": "tap", **pace}, None) for pace in ({}, {"again": True}, {"soon": True}))
    contents = {pile["id"]: (pile["name"], *pile["cards"]) for pile in piles}
    targets = selected["to"] if selected else [*contents]
    for pile in piles:
        if selected and pile["id"] not in (selected["pile"], *targets, "stock"):
            continue
        for event in _events(pile, targets, selected):
            key = *event.items(), contents[pile["id"]], contents.get(event.get("to", ""))
            yield event, None if selected or _may_move(event, pile) else key


def _may_move(event: Json, pile: Pile) -> bool:
    if pile.get("limited") or pile["area"] == "stock":
        return True  # the reply depends on the other piles too
    # The reply to a drop outside any pile names a pile that accepts the card, if any.
    targets = pile["to"].get(str(event["index"]), ()) if "index" in event else pile["to"]
    return event["to"] in targets if event.get("to") else bool(targets)


def _events(pile: Pile, drop_targets: list[str], selected: Highlight | None) -> Iterator[Json]:
    if key := _KEY_BY_PILE.get(pile["id"]):
        yield {"type": "key", "key": key}
    # A player can point at the pile, at each visible card, and at one of the face-down cards.
    cards = pile["cards"]
    visible = range(max(len(cards) - len(pile["names"]), cards.count("?")), len(cards))
    for index in (None, *([0] if "?" in cards else []), *visible):
        target: Json = {"pile": pile["id"]}
        target |= {} if index is None else {"index": index, "card": cards[index]}
        yield from ({"type": "tap", **target}, {"type": "pick", **target})
        if selected and (pile["id"], index) != (selected["pile"], len(cards) - selected["size"]):
            continue  # the other gestures are likely only on the selected card
        yield from ({"type": "tap", **target, pace: True} for pace in ("again", "soon"))
        yield from ({"type": "up", **target}, {"type": "key", "key": "u", **target})
        # A card that can't be lifted is reported as dropped outside any pile.
        can_lift = index is not None and index >= len(cards) - pile["movable"]
        for to in ("", *(drop_targets if can_lift else ())):
            yield {"type": "drop", **target, "to": to}
