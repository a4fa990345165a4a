"""Choose among a search's best few endings by trying the cards that could come next.

The evaluator judges an ending at a glance, so its first choice is not always the best. For an
ending that turns a card, this tries every card that has not been seen. For one that deals, it tries
some rows of those cards. After each it makes a short search, and it averages the chances that those
find. It uses only which cards are unseen, and never where they lie, so it doesn't peek.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from math import exp
from typing import NamedTuple

from diavolo.core import Position
from diavolo.core.deals import shuffled
from diavolo.core.unknown_cards import card_counts
from diavolo.row_dealing.compact_tables import (
    HEADER_INDEX,
    REVEALED_COUNT_MASK,
    UNFINISHED_COUNT_MASK,
    CompactTable,
    TableEngine,
)
from diavolo.row_dealing.encoding import STOCK_SIZE_FIELD, card_code
from diavolo.row_dealing.evaluator import EVEN_CHANCE_VALUE, POINTS_PER_LOG_ODDS
from diavolo.row_dealing.table_search import REPEAT_PENALTY, DisorderCosts, MovePath, TableSearch

ENDINGS_COMPARED = 3
MAX_SCORE_GAP = POINTS_PER_LOG_ODDS // 3  # an ending that is this far behind the best is dropped
SAMPLED_ROWS = 16
FIRST_IMPRESSION_PERCENT = 30  # how much an ending's own score counts beside the average
CERTAIN = 10_000  # chances are whole numbers up to this, so that every Python adds them alike
# After the last deal the evaluator says too little about how near the win is. So the coach's
# searches then also prefer tables with fewer breaks between their runs.
ENDGAME_BREAK_COST = 150
TABLES_PER_SLICE = 20  # how many tables are expanded between two yields


class Ending(NamedTuple):
    score: int
    key: int
    table: CompactTable  # before the unseen card or the row shows
    path: MovePath


class BestEndings:
    """The few endings with the best scores, best first. No two have the same table."""

    def __init__(self, count: int, score_to_beat: int) -> None:
        self._count, self.score_to_beat = count, score_to_beat
        self.endings: list[Ending] = []

    def add(self, ending: Ending) -> None:
        if ending.score <= self.score_to_beat:
            return
        if any(each.key == ending.key and each.score >= ending.score for each in self.endings):
            return
        others = [each for each in self.endings if each.key != ending.key]
        best = sorted([*others, ending], key=lambda each: -each.score)[: self._count]
        self.score_to_beat = best[0].score - MAX_SCORE_GAP
        self.endings = [each for each in best if each.score > self.score_to_beat]
        if len(self.endings) == self._count:
            self.score_to_beat = best[-1].score


def coach_search(engine: TableEngine, start: CompactTable, repeat_penalty: int) -> TableSearch:
    has_stock = start[HEADER_INDEX].cards[STOCK_SIZE_FIELD]
    costs = None if has_stock else DisorderCosts(0, ENDGAME_BREAK_COST)
    return TableSearch(engine, start, None, repeat_penalty, costs)


def unseen_card_codes(position: Position) -> bytes:
    """The codes of the cards that a `position_as_seen` doesn't show, in order."""
    unseen = Counter(position.rules.pack) - card_counts(position)
    return bytes(sorted(card_code(position.rules, card) for card in unseen.elements()))


def best_ending_by_lookahead(
    engine: TableEngine, endings: list[Ending], unseen: bytes, tables: int
) -> Generator[None, None, Ending]:
    """The searches expand about `tables` tables in all."""
    if len(endings) == 1:
        return endings[0]
    copies = Counter(unseen)
    has_stock = endings[0].table[HEADER_INDEX].cards[STOCK_SIZE_FIELD]
    stocks = [bytes(shuffled(unseen, seed)) for seed in range(SAMPLED_ROWS if has_stock else 0)]
    tables_each = max(1, tables // (len(endings) * max(len(copies), len(stocks))))
    chances = []
    for score, key, table, _ in endings:
        if key & REVEALED_COUNT_MASK:
            outcomes = [(engine.after_turning(table, card), copies[card]) for card in copies]
        else:
            outcomes = [(engine.after_deal(table, stock), 1) for stock in stocks]
        total = 0
        for outcome, weight in outcomes:
            total += weight * (yield from _chance_by_search(engine, outcome, tables_each))
        average = total // sum(weight for _, weight in outcomes)
        share = FIRST_IMPRESSION_PERCENT
        chances.append(share * _chance_of(score) + (100 - share) * average)
    return endings[chances.index(max(chances))]


def _chance_by_search(
    engine: TableEngine, start: CompactTable, tables: int
) -> Generator[None, None, int]:
    """The chance at the best ending that a short search finds."""
    if not engine.hash_key_and_hidden_layer(start)[0] & UNFINISHED_COUNT_MASK:
        return CERTAIN
    search = coach_search(engine, start, REPEAT_PENALTY)
    best_standing = best_turning = 0
    for count in range(tables):
        if count % TABLES_PER_SLICE == 0:
            yield
        expanded = search.expand_next()
        if search.winning_path:
            return CERTAIN
        best_standing = max(best_standing, expanded.value)
        for value, _ in expanded.revealing_moves:
            best_turning = max(best_turning, value)
        if not search.queue:
            break
    if start[HEADER_INDEX].cards[STOCK_SIZE_FIELD]:
        return _chance_of(max(best_standing, best_turning))
    # With no row left and no card to turn, there is hope only while some tables are unexplored.
    return _chance_of(best_turning or (best_standing if search.queue else 0))


def _chance_of(value: int) -> int:
    return int(CERTAIN / (1 + exp((EVEN_CHANCE_VALUE - value) / POINTS_PER_LOG_ODDS)))
