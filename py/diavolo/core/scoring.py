"""A game's score. It follows from the record alone, so undo gains nothing."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core.game import Game
from diavolo.core.moves import FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE, Move
from diavolo.core.position import Position

_REMEMBERED = 64
_STAKE = 500  # to start with, where runs are all there is to score


class _Tally(NamedTuple):
    points: int = 0
    redeals: int = 0


# The latest games scored, so that a move or an undo costs one step and not the whole record.
_tallies: dict[Game, _Tally] = {}


def score(game: Game) -> int:
    tally, unscored = _Tally(_STAKE * game.rules.runs_only), []
    for earlier in game.backwards():
        if earlier in _tallies:
            tally = _tallies[earlier]
            break
        unscored.append(earlier)
    for later in reversed(unscored):
        if later.previous and later.last_move:
            redeals = tally.redeals + (later.last_move == REDEAL)
            gain = _gain(later.previous.position, later.last_move, later.position, redeals)
            tally = _Tally(max(0, tally.points + gain), redeals)
        _tallies[later] = tally
        if len(_tallies) > _REMEMBERED:
            del _tallies[next(iter(_tallies))]
    return tally.points


def _gain(before: Position, move: Move, after: Position, redeals: int) -> int:
    rules, source, target = before.rules, move.source, move.target
    if rules.runs_only:
        return 100 * (target.kind == SEQUENCE) - 1
    if move == REDEAL:
        if rules.sequences:
            return -50
        return -100 if rules.draw == 1 else -20 * (redeals >= 3)
    if source.kind == FOUNDATION:
        # Where half the cards must stay down, taking one back is good play, and costs no extra.
        return -10 if rules.sequences else -15
    turned = source.kind == TABLEAU and after.face_down(source) < before.face_down(source)
    if target.kind in (FOUNDATION, SEQUENCE):
        return 10 * len(before.moving(move)) + 5 * turned
    if turned or source == WASTE:
        return 5
    return -1 if rules.sequences and source.kind == TABLEAU else 0
