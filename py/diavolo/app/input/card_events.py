"""Turns any event on the cards into the move that the player means by it."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeGuard

from diavolo.app.input import keys
from diavolo.app.input.gestures import Gestures
from diavolo.app.session.session import Session
from diavolo.core import Game, Move

if TYPE_CHECKING:
    from diavolo.app.protocol.events import AppEvent, CardEvent


def is_card_event(event: AppEvent) -> TypeGuard[CardEvent]:
    return event["type"] in ("tap", "up", "drop", "pick", "key")


def chosen_move(event: CardEvent, session: Session, game: Game) -> Move | None:
    if game.won:
        return None  # a stray tap must not bring a card back down
    gestures = Gestures(session, game)
    match event["type"]:
        case "tap":
            return gestures.tap(event)
        case "up":
            return gestures.up(event)
        case "drop":
            return gestures.drop(event)
        case "pick":
            return gestures.pick_or_put(event)
        case "key":
            return keys.press(gestures, event)
