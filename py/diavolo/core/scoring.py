"""A game's score. It depends only on the moves in the record, so undo gains nothing."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core.cards import DECK
from diavolo.core.game import Game
from diavolo.core.moves import FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE, Move
from diavolo.core.position import Position

_MAX_CACHED_SCORES = 64
_SPIDER_STARTING_POINTS = 500
_VEGAS_DOLLARS_PER_CARD = 5


class _RunningScore(NamedTuple):
    points: int = 0
    redeals: int = 0


# The games scored most recently, so that a move or an undo doesn't rescore the whole record.
_cached_scores: dict[Game, _RunningScore] = {}


def score(game: Game) -> int:
    """The score by the game's `Rules.score`. Only a Vegas score, in dollars, can be negative."""
    rules, position = game.rules, game.position
    if rules.score == "vegas":
        sent = sum(map(len, position.foundations + position.sequences))
        return _VEGAS_DOLLARS_PER_CARD * sent - len(DECK) * rules.decks  # each card costs a dollar
    running, unscored = _RunningScore(_SPIDER_STARTING_POINTS * (rules.score == "spider")), []
    for earlier in game.backwards():
        if earlier in _cached_scores:
            running = _cached_scores[earlier]
            break
        unscored.append(earlier)
    for later in reversed(unscored):
        if later.previous and later.last_move:
            redeals = running.redeals + (later.last_move == REDEAL)
            gain = _points_for_move(
                later.previous.position, later.last_move, later.position, redeals
            )
            running = _RunningScore(max(0, running.points + gain), redeals)
        _cached_scores[later] = running
        if len(_cached_scores) > _MAX_CACHED_SCORES:
            del _cached_scores[next(iter(_cached_scores))]
    return running.points


def _points_for_move(before: Position, move: Move, after: Position, redeals: int) -> int:
    rules, source, target = before.rules, move.source, move.target
    if rules.score == "spider":
        return 100 * (target.kind == SEQUENCE) - 1
    if move == REDEAL:
        if rules.score == "diavolo":
            return -50
        return -100 if rules.draw == 1 else -20 * (redeals >= 3)
    if source.kind == FOUNDATION:
        # In Diavolo, taking a card back is often right, so it costs only the
        # points that the card gained.
        return -10 if rules.score == "diavolo" else -15
    turned = source.kind == TABLEAU and after.face_down_count(source) < before.face_down_count(
        source
    )
    if target.kind in (FOUNDATION, SEQUENCE):
        return 10 * len(before.moved_cards(move)) + 5 * turned
    if turned or source == WASTE:
        return 5
    return -1 if rules.score == "diavolo" and source.kind == TABLEAU else 0
