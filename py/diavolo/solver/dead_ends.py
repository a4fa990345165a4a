"""Prove a game lost from what the player can see."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.core.cards import ACE, Card
from diavolo.core.endgame import too_many_runs
from diavolo.core.position import Pile, Position
from diavolo.generators import advance
from diavolo.solver.families import family_for


def dead_end(position: Position, stock_known: bool) -> Generator[None, None, bool]:
    """Whether it is proven, without reading a hidden card, that no line wins or turns a card."""
    if too_many_runs(position):
        return True
    if position.won or (position.stock and not stock_known):
        return False
    # Any card can stand in for the face-down ones, since the search ends when one is turned.
    blank = Card.of(ACE, position.rules.suits[0])
    piles = tuple(Pile((blank,) * len(down), up) for down, up in position.tableau)
    family = family_for(position)
    searching = family.find_progress(position._replace(tableau=piles))
    result = yield from advance(searching, family.find_progress_slice_limit)
    return result is not None and result.verdict == "lost"
