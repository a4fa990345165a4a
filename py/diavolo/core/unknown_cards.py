"""Positions in which some face-down cards are not known, as with real cards on a table."""

from __future__ import annotations

from collections import Counter
from itertools import chain

from diavolo.core.cards import UNKNOWN, Card
from diavolo.core.errors import UnknownCard
from diavolo.core.moves import Place
from diavolo.core.position import Position
from diavolo.words import Message


def card_counts(position: Position) -> Counter[Card]:
    """How often each card is on the table. The unknown cards are counted under `UNKNOWN`."""
    piles = (*chain(*position.tableau), *position.foundations, *position.sequences)
    return Counter(chain(*piles, *position.cells, position.stock, position.waste))


def require_every_card(position: Position) -> None:
    """Call this before anything that looks at the face-down cards."""
    if count := card_counts(position)[UNKNOWN]:
        raise UnknownCard(Message("reading.needs_every_card", count=count))


def place_of_unknown_face_up_card(position: Position) -> Place | None:
    """Where a move has turned up a card that is not known, if it has."""
    return next((place for place in position.places() if UNKNOWN in position.face_up(place)), None)
