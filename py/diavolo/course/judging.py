"""Judges the player's moves in a drill."""

from __future__ import annotations

from typing import Literal

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review.compact_table import CompactTable, compact_move
from diavolo.coach.review.options import is_irreversible
from diavolo.core import Game, Move, Position
from diavolo.core.moves import FOUNDATION
from diavolo.course.drills import Drill, Way

# `begun`: the move starts a right way. `idle`: it is no right way, but it decides nothing yet.
Verdict = Literal["right", "begun", "tempting", "wrong", "idle"]


def judge(drill: Drill, game: Game, move: Move) -> Verdict:
    """`game` is the drill's game, after any moves that have been judged `begun`."""
    after = game.play(move)
    rests = [rest for way in drill.right_ways if (rest := _rest_of(way, drill, after)) is not None]
    if rests:
        return "right" if () in rests else "begun"
    if _rest_of(drill.tempting, drill, after) is not None:
        return "tempting"
    if any(_rest_of((harmless,), drill, after) is not None for harmless in drill.harmless):
        return "idle"
    table = CompactTable.of(Knowledge.of(game))
    return "wrong" if is_irreversible(table, compact_move(move)) else "idle"


def rest_of_best_way(drill: Drill, game: Game) -> Way:
    """The moves that finish the best of the right ways that the player has kept to."""
    return next(filter(None, (_rest_of(way, drill, game) for way in drill.right_ways)), ())


def _rest_of(way: Way, drill: Drill, game: Game) -> Way | None:
    """The moves that would finish a way, or None if the player has left it.

    The player may use another place that holds an equal card, so the later moves may differ too.
    """
    played = game.moves[drill.game.move_count :]
    if len(played) > len(way):
        return None
    model = position = drill.game.position
    moves = []
    for number, move in enumerate(way):
        choices = played[number : number + 1] or sorted(position.legal_moves(), key=move.__ne__)
        same = [each for each in choices if _essence(position, each) == _essence(model, move)]
        if not same:
            return None
        moves.append(same[0])
        model, position = model.play(move), position.play(same[0])
    return tuple(moves[len(played) :])


def _essence(position: Position, move: Move) -> object:
    """What equal moves share: the card, where it comes from, and the kind of place it goes to."""
    source = FOUNDATION if move.source.kind == FOUNDATION else move.source
    return source, [card.kind for card in position.moved_cards(move)[:1]], move.target.kind
