"""The highlights on the table: the selected cards and their targets, and a hint's moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from diavolo.app.modes.scene import Scene
from diavolo.app.session.session import Session
from diavolo.core import Move, Position
from diavolo.core.moves import DRAW, REDEAL, STOCK, WASTE, Place
from diavolo.words import Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Arrow, Highlight, Highlights

_MAX_ARROWS = 3  # a plan that needs more shows only its next move, and its sentence gives the goal


def describe(session: Session, scene: Scene, voice: Voice) -> Highlights:
    highlights: Highlights = {}
    position = scene.shown.position
    if selected := session.selection.cards:
        to = [str(move.target) for move in selected.moves]
        effects = {str(place): voice.say(effect) for place, effect in selected.effects}
        highlights["selected"] = {
            "pile": str(selected.source),
            "size": selected.size,
            "to": to,
            "effects": effects,
        }
    if scene.notice and scene.notice.places_at_fault:
        highlights["blocking"] = [str(place) for place in scene.notice.places_at_fault]
    if scene.hint:
        highlights["hint"] = _highlight(position, scene.hint[0])
    if len(scene.hint) > 1:
        arrows = list(_arrows(position, scene.hint))
        highlights["plan"] = arrows if len(arrows) <= _MAX_ARROWS else arrows[:1]
    if scene.alternative:
        highlights["alternative"] = _highlight(position, scene.alternative)
    return highlights


def _highlight(position: Position, move: Move) -> Highlight:
    if move in (DRAW, REDEAL):
        return {"pile": str(STOCK), "size": 1, "to": []}
    return {
        "pile": str(move.source),
        "size": len(position.moved_cards(move)),
        "to": [str(move.target)],
    }


def _arrows(position: Position, moves: Sequence[Move]) -> Iterator[Arrow]:
    """An arrow for each move of a plan, drawn on the table as it is before the first move.

    If an earlier move of the plan has moved the card, its arrow starts from the top of the place
    where it landed. If the card has yet to be drawn, its arrow starts from the stock, and is
    labelled with the number of draws.
    """
    now, number = position, 0
    turns: list[Move] = []
    for move in moves:
        if move in (DRAW, REDEAL):
            turns.append(move)
        else:
            number, source = number + 1, move.source
            if turns and source != WASTE:
                yield _arrow(now, _draws_label(turns))
            if source == WASTE and (turns or position.stock != now.stock):
                yield _arrow(now, _draws_label(turns) or str(number), to=move.target)
            else:
                index = _size(position, source) - len(position.moved_cards(move))
                yield _arrow(now, str(number), source, index, move.target)
            turns = []
        position = position.play(move)
    if turns:
        yield _arrow(now, _draws_label(turns))


def _draws_label(turns: list[Move]) -> str:
    return "↻" * (REDEAL in turns) + f"×{turns.count(DRAW)}" * (DRAW in turns)


def _arrow(
    now: Position, label: str, pile: Place = STOCK, index: int | None = None, to: Place | str = ""
) -> Arrow:
    top = _size(now, pile) - 1
    index = top if index is None else min(index, top)
    return {"label": label, "pile": str(pile), "index": index, "to": str(to)}


def _size(position: Position, place: Place) -> int:
    return position.face_down_count(place) + len(position.face_up(place))
