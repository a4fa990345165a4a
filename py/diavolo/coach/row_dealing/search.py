"""Find the best line of moves that ends by turning a card, dealing a row or winning.

The search expands the tables that can be reached without dealing, the most promising first, and
treats every unseen card as a blank that fits nowhere. Each place where a line could end gets a
score: the evaluator's value of the table there, less two points for each move, plus a bonus of 102
if the line turns a card. For example, suppose that dealing now gives a table worth 500 points, and
three moves that turn a card give one worth 480. They score 480 + 102 - 6 = 576, so they win.

The *main line* is the best line from the table where the last card was turned or dealt. It comes
from the strongest search, with `lookahead` choosing among its best endings. Hints follow it for as
long as the player does.

A player who has left it gets the *fallback line*. That comes from a search without the penalty for
repeats, which always finds the same ending again after the line's first move. In the example, it
then scores 578. The best score thus rises with every hint, so hints never go round in a circle.
"""

from __future__ import annotations

from collections.abc import Collection, Generator
from functools import cache
from itertools import accumulate

from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.coach.row_dealing.lookahead import (
    ENDINGS_COMPARED,
    TABLES_PER_SLICE,
    BestEndings,
    Ending,
    best_ending_by_lookahead,
    coach_search,
    unseen_card_codes,
)
from diavolo.core import Card, Move, Pile, Position, Rules
from diavolo.core.endgame import finish_is_certain, next_finishing_move, too_many_runs
from diavolo.core.moves import DRAW
from diavolo.row_dealing.compact_tables import (
    HEADER_INDEX,
    REVEALED_COUNT_MASK,
    CompactTable,
    TableEngine,
    TableMove,
    table_after,
    to_core_move,
)
from diavolo.row_dealing.encoding import STOCK_SIZE_FIELD
from diavolo.row_dealing.evaluator import EVEN_CHANCE_VALUE, POINTS_PER_LOG_ODDS
from diavolo.row_dealing.table_search import REPEAT_PENALTY
from diavolo.search_tools.linked_lists import to_list, with_items_appended

MAIN_LINE_TABLES = 3000  # how many tables each of the two searches expands
FALLBACK_TABLES = 1500
EMPTY_STOCK_BUDGET_MULTIPLIER = 2  # they expand this many times as many once the stock is empty
LOOKAHEAD_TABLES = 3000  # how many more the main line's lookahead expands
MOVE_COST = 2
# Turning a card beats dealing, unless it is clearly worse.
TURNED_CARD_BONUS = POINTS_PER_LOG_ODDS // 5
# A table's value before a deal already allows for filling its spaces. Really filling them is slow,
# so it is tried only where gaining this much would give the best score so far.
MAX_GAIN_FROM_FILLING = POINTS_PER_LOG_ODDS // 10
_DEAD_END_PENALTY = 4 * EVEN_CHANCE_VALUE  # for a line that doesn't turn a card, deal or win
_CACHE_SIZE = 32

# This stands in for each unseen card. It has no rank, so it takes no card and can't move.
UNSEEN_CARD = Card(-2, "?", False, "??")

MoveLine = tuple[Move, ...]
_line_cache: dict[tuple[Position, bool], MoveLine] = {}


def position_as_seen(knowledge: Knowledge) -> Position:
    """The position with each unseen card replaced, so that the real rules can still play it."""
    sizes = zip(knowledge.face_down, knowledge.face_up, strict=True)
    return face_up_position(knowledge)._replace(
        tableau=tuple(Pile((UNSEEN_CARD,) * down, up) for down, up in sizes),
        stock=(UNSEEN_CARD,) * (knowledge.stock_unseen + len(knowledge.stock)),
    )


def best_line(knowledge: Knowledge) -> Generator[None, None, MoveLine]:
    """The rest of the main line, or the fallback line, or no moves if nothing useful is left."""
    position, earlier = position_as_seen(knowledge), knowledge.at_last_new_card or knowledge
    # A program that gives each position without its moves would get a new main line every time.
    if not earlier.history_unknown:
        start = position_as_seen(earlier)
        line = yield from _cached_line(start, is_main=True)
        on_line = list(accumulate(line[:-1], Position.play, initial=start))
        if line and position in on_line:
            return line[on_line.index(position) :]
    return (yield from _cached_line(position, is_main=False))


def best_line_avoiding(
    position: Position, avoid: Collection[Move]
) -> Generator[None, None, MoveLine]:
    """The best line from a `position_as_seen` that starts with none of these moves."""
    return _search_for_line(position, avoid, is_main=False)


def _cached_line(position: Position, *, is_main: bool) -> Generator[None, None, MoveLine]:
    if (line := _line_cache.pop((position, is_main), None)) is None:
        line = yield from _search_for_line(position, (), is_main=is_main)
    _line_cache[position, is_main] = line
    if len(_line_cache) > _CACHE_SIZE:
        del _line_cache[next(iter(_line_cache))]
    return line


def has_equivalent_move_in(position: Position, move: Move, moves: Collection[Move]) -> bool:
    """Whether one of the moves takes the same cards to an equivalent place."""
    legal = (other for other in moves if not position.refusal(other))
    return _effect_of_move(position, move) in (_effect_of_move(position, other) for other in legal)


def _search_for_line(
    position: Position, avoid: Collection[Move], *, is_main: bool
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
    endings = yield from _best_endings(engine, start, avoided_steps, must_move, is_main)
    if not endings:
        return ()
    unseen = unseen_card_codes(position)
    ending = yield from best_ending_by_lookahead(engine, endings, unseen, LOOKAHEAD_TABLES)
    moves = []
    for step in to_list(ending.path):
        moves.append(to_core_move(position, step))
        position = position.play(moves[-1])
        yield
    return tuple(moves)


def _best_endings(
    engine: TableEngine,
    start: CompactTable,
    avoided_steps: list[TableMove],
    must_move: bool,
    is_main: bool,
) -> Generator[None, None, list[Ending]]:
    """The best few endings. With `must_move`, a line can't just fill spaces and deal."""
    search = coach_search(engine, start, REPEAT_PENALTY if is_main else 0)
    stock = start[HEADER_INDEX].cards[STOCK_SIZE_FIELD]
    best = BestEndings(ENDINGS_COMPARED if is_main else 1, -2 * _DEAD_END_PENALTY)
    limit = MAIN_LINE_TABLES if is_main else FALLBACK_TABLES
    for expanded_count in range(limit if stock else EMPTY_STOCK_BUDGET_MULTIPLIER * limit):
        if not search.queue:
            break
        is_start = expanded_count == 0
        expanded = search.expand_next(avoided_steps if is_start else None)
        value, key, table, depth, path, revealing_moves = expanded
        if search.winning_path:
            return [Ending(value, key, table, search.winning_path)]
        cost, most_from_dealing = MOVE_COST * depth, value + MAX_GAIN_FROM_FILLING
        for turn_value, step in revealing_moves:
            if (score := turn_value + TURNED_CARD_BONUS - cost - MOVE_COST) > best.score_to_beat:
                best.add(Ending(score, key + step[2][3], table_after(table, step), (step, path)))
        if not stock:
            if not is_main:
                best.add(Ending(value - cost - _DEAD_END_PENALTY, key, table, path))
        elif not must_move if is_start else most_from_dealing - cost > best.score_to_beat:
            steps, table = engine.fill_spaces(table)
            key, layer = engine.hash_key_and_hidden_layer(table)
            filled = engine.ending_value(table, key, layer)
            if not is_start:
                filled = min(filled, most_from_dealing)
            path = with_items_appended(path, steps if key & REVEALED_COUNT_MASK else [*steps, None])
            best.add(Ending(filled - cost - MOVE_COST * len(steps), key, table, path))
        if expanded_count % TABLES_PER_SLICE == 0:
            yield
    # If the search expanded every table and none leads on, moving cards around would be pointless.
    return [each for each in best.endings if search.queue or each.score > -EVEN_CHANCE_VALUE]


def _effect_of_move(position: Position, move: Move) -> object:
    if move == DRAW:
        return move
    onto = tuple(map(position.rules.card_or_kind, position.face_up(move.target)[-1:]))
    return move.source, len(position.moved_cards(move)), move.target.kind, onto


@cache
def _engine_for(rules: Rules) -> TableEngine:
    return TableEngine(rules)
