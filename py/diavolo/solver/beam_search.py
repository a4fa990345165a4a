"""A beam search for a win in a game that deals rows.

Between two deals it runs a `TableSearch` from each table that it has kept. It deals a row onto the
best tables that those find, keeps the best few results, and repeats. How many it keeps is the
beam's *width*. If the stock runs out without a win, it starts again with twice the width.

For example, at width 4 it expands about 800 tables between two deals, deals onto the best 12, and
keeps 4. The evaluator that ranks them knows nothing about hidden cards, but the search plays with
the real ones.
"""

from __future__ import annotations

from collections.abc import Generator
from heapq import nlargest

from diavolo.core.endgame import finish_is_certain, next_finishing_move
from diavolo.core.position import Position
from diavolo.row_dealing.compact_tables import (
    HEADER_INDEX,
    UNFINISHED_COUNT_MASK,
    CompactTable,
    TableEngine,
    to_core_move,
)
from diavolo.row_dealing.encoding import STOCK_SIZE_FIELD, card_code
from diavolo.row_dealing.evaluator import POINTS_PER_LOG_ODDS
from diavolo.row_dealing.table_search import (
    REPEAT_PENALTY,
    DisorderCosts,
    ExpandedTable,
    MovePath,
    TableSearch,
)
from diavolo.search_tools.linked_lists import to_list, with_items_appended
from diavolo.solver.results import UNKNOWN, Search, Solution

BEAM_WIDTHS = (1, 2, 4, 8, 16, 32, 64, 128)
EXPANSIONS_PER_KEPT_TABLE = 200  # between two deals
EXPANSIONS_WITHOUT_STOCK = 600  # for each kept table, after the last deal
# The evaluator learnt from searches that stop at the first turned card. These go on past it, and
# would wander without a reward for each card that they turn.
COSTS_WITH_STOCK = DisorderCosts(per_face_down_card=200, per_break=0)
COSTS_WITHOUT_STOCK = DisorderCosts(per_face_down_card=1500, per_break=200)
CANDIDATES_PER_KEPT_TABLE = 3  # a candidate is a table onto which a row is dealt
# The tables of one search are much alike, so each loses this for every better one from that search.
SIBLING_PENALTY = POINTS_PER_LOG_ODDS // 32
_EXPANSIONS_PER_SLICE = 10

_TableAndPath = tuple[CompactTable, MovePath]


class _SearchWithResults:
    """A `TableSearch`, with the tables that it has expanded and their best value."""

    def __init__(self, engine: TableEngine, start: _TableAndPath) -> None:
        has_stock = start[0][HEADER_INDEX].cards[STOCK_SIZE_FIELD]
        costs = COSTS_WITH_STOCK if has_stock else COSTS_WITHOUT_STOCK
        self.table_search = TableSearch(engine, *start, REPEAT_PENALTY, costs)
        self.expanded: list[ExpandedTable] = []
        self.best_value = 0

    def run(self, count: int) -> Generator[None, None, None]:
        table_search, expanded = self.table_search, self.expanded
        for _ in range(count):
            if table_search.winning_path or not table_search.queue:
                return
            expanded.append(found := table_search.expand_next())
            self.best_value = max(self.best_value, found.value)
            if len(expanded) % _EXPANSIONS_PER_SLICE == 0:
                yield


def beam_search(position: Position) -> Search:
    """The verdict is winnable or unknown. This search leaves moves out, so it proves no loss."""
    engine = TableEngine(position.rules)
    start = engine.table_with_all_cards(position)
    stock = bytes(card_code(position.rules, card) for card in position.stock)
    path: MovePath = None
    if engine.hash_key_and_hidden_layer(start)[0] & UNFINISHED_COUNT_MASK:
        for width in BEAM_WIDTHS:
            if path := (yield from _search_with_width(engine, start, stock, width)):
                break
        else:
            return UNKNOWN
    moves, steps = [], to_list(path)[::-1]
    while steps or finish_is_certain(position):
        moves.append(
            to_core_move(position, steps.pop()) if steps else next_finishing_move(position)
        )
        position = position.play(moves[-1])
        yield
    return Solution("winnable", tuple(moves))


def _search_with_width(
    engine: TableEngine, start: CompactTable, stock: bytes, width: int
) -> Generator[None, None, MovePath]:
    starts: list[_TableAndPath] = [(start, None)]
    while True:
        searches = [_SearchWithResults(engine, each) for each in starts]
        has_stock = starts[0][0][HEADER_INDEX].cards[STOCK_SIZE_FIELD]
        expansions = EXPANSIONS_PER_KEPT_TABLE if has_stock else EXPANSIONS_WITHOUT_STOCK
        if win := (yield from _run_searches_in_halving_rounds(searches, width, expansions)):
            return win
        if not has_stock:
            return None
        dealt: dict[int, tuple[int, _TableAndPath]] = {}
        for found in (
            yield from _most_promising_tables(searches, CANDIDATES_PER_KEPT_TABLE * width)
        ):
            steps, table = engine.fill_spaces(found.table)
            table, path = (
                engine.after_deal(table, stock),
                (None, with_items_appended(found.path, steps)),
            )
            key, layer = engine.hash_key_and_hidden_layer(table)
            if not key & UNFINISHED_COUNT_MASK:
                return path
            dealt.setdefault(key, (engine.evaluator.score_of_hidden_layer(layer), (table, path)))
            yield
        starts = [each for _, each in nlargest(width, dealt.values(), key=lambda each: each[0])]
        while searches:  # free them one at a time, so that no slice is long
            searches.pop()
            yield


def _run_searches_in_halving_rounds(
    searches: list[_SearchWithResults], width: int, expansions: int
) -> Generator[None, None, MovePath]:
    """Share the expansions out in rounds. After each round, only the better half continue."""
    rounds = width.bit_length()
    for _ in range(rounds):
        for search in searches:
            yield from search.run(expansions * width // (rounds * len(searches)))
            if search.table_search.winning_path:
                return search.table_search.winning_path
        unfinished = [search for search in searches if search.table_search.queue]
        searches = nlargest(
            (len(searches) + 1) // 2, unfinished, key=lambda search: search.best_value
        )
        yield
    return None


def _most_promising_tables(
    searches: list[_SearchWithResults], count: int
) -> Generator[None, None, list[ExpandedTable]]:
    ranked = []
    for search in searches:
        best = nlargest(count, search.expanded, key=lambda found: found.value)
        ranked += [(found.value - SIBLING_PENALTY * nth, found) for nth, found in enumerate(best)]
        yield
    return [found for _, found in nlargest(count, ranked, key=lambda each: each[0])]
