"""The best line in sight: to a card turned, a deal, or a win."""

from __future__ import annotations

from collections.abc import Collection, Generator
from functools import cache

from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.core import Card, Move, Pile, Position, Rules
from diavolo.core.endgame import finish_is_certain, next_to_finish, too_many_runs
from diavolo.core.moves import DRAW
from diavolo.rows.features import STOCK
from diavolo.rows.judge import EVEN, POINTS
from diavolo.rows.tables import HEAD, TURNED, Step, Table, Tables, move_for
from diavolo.rows.walk import Trail, Walk, extended, unwound

EFFORT = 1500  # tables opened for a hint
ENDING = 2  # times as many, once the stock is empty
TURN_BONUS = POINTS // 5  # a card is turned ahead of a deal, unless that is plainly worse
_NO_END = 4 * EVEN  # the cost of a line that ends in none of the three
_A_SLICE = 20  # tables opened
_REMEMBERED = 32

# Stands in for each unseen card. It has no rank, so it takes nothing and goes nowhere.
BLANK = Card(-2, "?", False, "??")

Line = tuple[Move, ...]
_lines: dict[Position, Line] = {}


def blanked(knowledge: Knowledge) -> Position:
    """The position as the player sees it, on which a line can be played under the real rules."""
    sizes = zip(knowledge.face_down, knowledge.face_up, strict=True)
    return face_up_position(knowledge)._replace(
        tableau=tuple(Pile((BLANK,) * down, up) for down, up in sizes),
        stock=(BLANK,) * (knowledge.stock_unseen + len(knowledge.stock)),
    )


def best_line(position: Position, avoid: Collection[Move] = ()) -> Generator[None, None, Line]:
    """The same for the same blanked position, and empty where nothing useful is left."""
    if avoid:
        return (yield from _search(position, avoid))
    if (line := _lines.get(position)) is None:
        line = _lines[position] = yield from _search(position, ())
        if len(_lines) > _REMEMBERED:
            del _lines[next(iter(_lines))]
    return line


def is_among(position: Position, move: Move, moves: Collection[Move]) -> bool:
    """Whether it is one of them, or the same cards' move to a like place."""
    legal = (other for other in moves if not position.refusal(other))
    return any(_effect(position, move) == _effect(position, other) for other in legal)


def _search(position: Position, avoid: Collection[Move]) -> Generator[None, None, Line]:
    if position.won or too_many_runs(position):
        return ()
    if finish_is_certain(position):
        return () if avoid else (next_to_finish(position),)
    tables = _tables(position.rules)
    downs = [len(pile.down) for pile in position.tableau]
    start = tables.seeing(position, downs, len(position.stock))

    def is_barred(step: Step | None) -> bool:
        return is_among(position, move_for(position, step), avoid)

    barred = [step for step in tables.steps(start) if is_barred(step)] if avoid else []
    # A line that only fills the spaces and deals takes no step of the walk.
    must_move = False
    if avoid and position.stock:
        must_move = is_barred(next(iter(tables.filled(start)[0]), None))
    trail = yield from _best_trail(tables, start, barred, must_move)
    moves = []
    for step in unwound(trail):
        moves.append(move_for(position, step))
        position = position.play(moves[-1])
        yield
    return tuple(moves)


def _best_trail(
    tables: Tables, start: Table, barred: list[Step], must_move: bool
) -> Generator[None, None, Trail]:
    """Each step costs a point, so the best score rises with every hint that is taken."""
    walk, stock = Walk(tables, start), start[HEAD].cards[STOCK]
    best: Trail = None
    top = -2 * _NO_END
    for opened in range(EFFORT if stock else ENDING * EFFORT):
        if not walk.waiting:
            break
        value, _, table, length, trail, peak, turns = stop = walk.open(None if opened else barred)
        if walk.win:
            return walk.win
        for worth, step in turns:
            if (score := worth + TURN_BONUS - length - 1) > top:
                top, best = score, (step, trail)
        if not stock:
            if (score := value - length - _NO_END) > top:
                top, best = score, trail
        elif (peak or tables.can_deal(table, stop.key)) if opened else not must_move:
            steps, table = tables.filled(table)
            key, layer = tables.sums(table)
            if (score := tables.judge.value(layer) - length - len(steps)) > top:
                trail = extended(trail, steps)
                top, best = score, trail if key & TURNED else (None, trail)
        if opened % _A_SLICE == 0:
            yield
    # With every table opened and no end found, tidying would be for nothing.
    return best if stock or walk.waiting or top > -EVEN else None


def _effect(position: Position, move: Move) -> object:
    if move == DRAW:
        return move
    onto = tuple(map(position.rules.told_apart, position.face_up(move.target)[-1:]))
    return move.source, len(position.moving(move)), move.target.kind, onto


@cache
def _tables(rules: Rules) -> Tables:
    return Tables(rules)
