"""The lights on the table: what is held, and what a hint would move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Scene
from diavolo.app.session.session import Session
from diavolo.core import Move, Position
from diavolo.core.moves import DRAW, REDEAL, STOCK, WASTE, Place
from diavolo.words import Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Arrow, Mark, Marks

_MOST_ARROWS = 12


def describe(session: Session, scene: Scene, voice: Voice) -> Marks:
    marks: Marks = {}
    position = scene.shown.position
    if held := session.grip.held:
        to = [str(move.target) for move in held.moves]
        says = {str(place): voice.say(effect) for place, effect in held.effects}
        marks["held"] = {"pile": str(held.source), "size": held.size, "to": to, "says": says}
    if scene.notice and scene.notice.points_at:
        marks["faults"] = [str(place) for place in scene.notice.points_at]
    if scene.hint:
        marks["hint"] = _mark(position, scene.hint[0])
    if len(scene.hint) > 1:
        *arrows, last = _arrows(position, scene.hint)  # the last is what the plan is for
        marks["plan"] = [*arrows[: _MOST_ARROWS - 1], last]
    if scene.alternative:
        marks["alternative"] = _mark(position, scene.alternative)
    return marks


def _mark(position: Position, move: Move) -> Mark:
    if move in (DRAW, REDEAL):
        return {"pile": str(STOCK), "size": 1, "to": []}
    return {"pile": str(move.source), "size": len(position.moving(move)), "to": [str(move.target)]}


def _arrows(position: Position, moves: Sequence[Move]) -> Iterator[Arrow]:
    """A card that an earlier move has put somewhere starts from the top of that place."""
    now, draws, number = position, 0, 0
    for nth, move in enumerate(moves):
        if move in (DRAW, REDEAL):
            draws += move == DRAW
            if moves[nth + 1 : nth + 2] and moves[nth + 1] in (DRAW, REDEAL):
                position = position.play(move)
                continue
            label = f"×{draws}" if draws else "↻"
            yield {"label": label, "pile": str(STOCK), "index": _size(now, STOCK) - 1, "to": ""}
            draws = 0
        else:
            number += 1
            source = move.source
            index = _size(position, source) - len(position.moving(move))
            if source == WASTE and position.stock != now.stock:
                index = _size(now, source)
            index = min(index, _size(now, source) - 1)
            yield {
                "label": str(number),
                "pile": str(source),
                "index": index,
                "to": str(move.target),
            }
        position = position.play(move)


def _size(position: Position, place: Place) -> int:
    return position.face_down(place) + len(position.face_up(place))
