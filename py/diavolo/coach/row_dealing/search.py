"""Find the best line of moves that ends by turning a card, dealing a row or winning.

The search expands the tables that can be reached without dealing, the most promising first, and
treats every unseen card as a blank that fits nowhere. Each place where a line could end gets a
score: the evaluator's value of the table there, less one point for each move, plus a bonus of 51
if the line turns a card. The hint is the first move of the best line.

For example, suppose that dealing now gives a table worth 500 points, and three moves that turn a
card give one worth 480. Dealing scores 500, and the three moves score 480 + 51 - 3 = 528, so they
win. After the first of them the same ending scores 529. The best score thus rises with every hint
taken, which is why hints never go round in a circle.
"""

from __future__ import annotations

from collections.abc import Collection, Generator
from functools import cache

from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.core import Card, Move, Pile, Position, Rules
from diavolo.core.endgame import finish_is_certain, next_finishing_move, too_many_runs
from diavolo.core.moves import DRAW
from diavolo.row_dealing.compact_tables import (
    HEADER_INDEX,
    REVEALED_COUNT_MASK,
    CompactTable,
    TableEngine,
    TableMove,
    to_core_move,
)
from diavolo.row_dealing.encoding import STOCK_SIZE_FIELD
from diavolo.row_dealing.evaluator import EVEN_CHANCE_VALUE, POINTS_PER_LOG_ODDS
from diavolo.row_dealing.table_search import MovePath, TableSearch
from diavolo.search_tools.linked_lists import to_list, with_items_appended

TABLES_PER_HINT = 1500  # how many tables the search expands for one hint
EMPTY_STOCK_BUDGET_MULTIPLIER = 2  # it expands this many times as many once the stock is empty
TURNED_CARD_BONUS = (
    POINTS_PER_LOG_ODDS // 5
)  # so that turning a card beats dealing, unless it is clearly worse
_DEAD_END_PENALTY = 4 * EVEN_CHANCE_VALUE  # for a line that doesn't turn a card, deal or win
_TABLES_PER_SLICE = 20  # how many tables are expanded between two yields
_CACHE_SIZE = 32

# This stands in for each unseen card. It has no rank, so it takes no card and can't move.
UNSEEN_CARD = Card(-2, "?", False, "??")

MoveLine = tuple[Move, ...]
_line_cache: dict[Position, MoveLine] = {}


def position_as_seen(knowledge: Knowledge) -> Position:
    """The position with each unseen card replaced, so that the real rules can still play it."""
    sizes = zip(knowledge.face_down, knowledge.face_up, strict=True)
    return face_up_position(knowledge)._replace(
        tableau=tuple(Pile((UNSEEN_CARD,) * down, up) for down, up in sizes),
        stock=(UNSEEN_CARD,) * (knowledge.stock_unseen + len(knowledge.stock)),
    )


def best_line(position: Position, avoid: Collection[Move] = ()) -> Generator[None, None, MoveLine]:
    """The best line from a `position_as_seen`, or no moves if nothing useful is left."""
    if avoid:
        return (yield from _search_for_line(position, avoid))
    if (line := _line_cache.get(position)) is None:
        line = _line_cache[position] = yield from _search_for_line(position, ())
        if len(_line_cache) > _CACHE_SIZE:
            del _line_cache[next(iter(_line_cache))]
    return line


def has_equivalent_move_in(position: Position, move: Move, moves: Collection[Move]) -> bool:
    """Whether one of the moves takes the same cards to an equivalent place."""
    legal = (other for other in moves if not position.refusal(other))
    return _effect_of_move(position, move) in (_effect_of_move(position, other) for other in legal)


def _search_for_line(
    position: Position, avoid: Collection[Move]
) -> Generator[None, None, MoveLine]:
    if position.won or too_many_runs(position):
        return ()
    if finish_is_certain(position):
        return () if avoid else (next_finishing_move(position),)
    engine = _engine_for(position.rules)
    face_down = [len(pile.down) for pile in position.tableau]
    start = engine.table_as_seen(position, face_down, len(position.stock))

    def is_avoided(step: TableMove | None) -> bool:
        return has_equivalent_move_in(position, to_core_move(position, step), avoid)

    avoided_steps = (
        [step for step in engine.promising_moves(start) if is_avoided(step)] if avoid else []
    )
    # A line that only fills the spaces and deals has no step from the search to rule out, so it is
    # checked separately.
    must_move = False
    if avoid and position.stock:
        must_move = is_avoided(next(iter(engine.fill_spaces(start)[0]), None))
    path = yield from _best_path(engine, start, avoided_steps, must_move)
    moves = []
    for step in to_list(path):
        moves.append(to_core_move(position, step))
        position = position.play(moves[-1])
        yield
    return tuple(moves)


def _best_path(
    engine: TableEngine, start: CompactTable, avoided_steps: list[TableMove], must_move: bool
) -> Generator[None, None, MovePath]:
    """The path with the best score. With `must_move`, it can't just fill spaces and deal."""
    search, stock = TableSearch(engine, start), start[HEADER_INDEX].cards[STOCK_SIZE_FIELD]
    best: MovePath = None
    best_score = -2 * _DEAD_END_PENALTY
    limit = TABLES_PER_HINT if stock else EMPTY_STOCK_BUDGET_MULTIPLIER * TABLES_PER_HINT
    for expanded_count in range(limit):
        if not search.queue:
            break
        is_start = expanded_count == 0
        expanded = search.expand_next(avoided_steps if is_start else None)
        value, key, table, length, path, is_local_best, revealing_moves = expanded
        if search.winning_path:
            return search.winning_path
        for turn_value, step in revealing_moves:
            if (score := turn_value + TURNED_CARD_BONUS - length - 1) > best_score:
                best_score, best = score, (step, path)
        if not stock:
            if (score := value - length - _DEAD_END_PENALTY) > best_score:
                best_score, best = score, path
        elif not must_move if is_start else (is_local_best or engine.can_deal(table, key)):
            steps, table = engine.fill_spaces(table)
            key, layer = engine.hash_key_and_hidden_layer(table)
            if (
                score := engine.evaluator.score_of_hidden_layer(layer) - length - len(steps)
            ) > best_score:
                path = with_items_appended(path, steps)
                best_score, best = score, path if key & REVEALED_COUNT_MASK else (None, path)
        if expanded_count % _TABLES_PER_SLICE == 0:
            yield
    # If the search expanded every table and none leads on, moving cards around would be pointless.
    return best if stock or search.queue or best_score > -EVEN_CHANCE_VALUE else None


def _effect_of_move(position: Position, move: Move) -> object:
    if move == DRAW:
        return move
    onto = tuple(map(position.rules.card_or_kind, position.face_up(move.target)[-1:]))
    return move.source, len(position.moved_cards(move)), move.target.kind, onto


@cache
def _engine_for(rules: Rules) -> TableEngine:
    return TableEngine(rules)
