"""Prove a game lost from what the player can see."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.core.cards import ACE, Card
from diavolo.core.endgame import too_many_runs
from diavolo.core.position import Pile, Position
from diavolo.solver.families import load
from diavolo.solver.verdicts import advance


def dead_end(position: Position, stock_known: bool) -> Generator[None, None, bool]:
    """Whether it is proven, reading no hidden card, that no line wins or so much as turns one."""
    if too_many_runs(position):
        return True
    if position.won or (position.stock and not stock_known):
        return False
    # It stands in for every face-down card; the search ends as soon as one is turned.
    blank = Card.of(ACE, position.rules.suits[0])
    piles = tuple(Pile((blank,) * len(down), up) for down, up in position.tableau)
    hidden, family = sum(len(pile.down) for pile in piles), load(position, "dead_ends")
    searching = family.way_forward(position._replace(tableau=piles), hidden)
    steps = yield from advance(searching, family.SLICES)
    return steps is not None and steps.verdict == "lost"
