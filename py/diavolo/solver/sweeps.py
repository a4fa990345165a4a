"""Look for a win in a game that deals in rows, keeping a few tables from each deal to the next.

The coach's judge ranks them. It knows nothing of the hidden cards, but the search meets the real
ones. Each sweep is wider than the last, and holds only one deal's tables at a time.
"""

from __future__ import annotations

from collections.abc import Generator
from heapq import nlargest

from diavolo.core.endgame import finish_is_certain, next_to_finish
from diavolo.core.position import Position
from diavolo.rows.features import STOCK
from diavolo.rows.judge import POINTS
from diavolo.rows.tables import HEAD, UNFINISHED, Table, Tables, move_for
from diavolo.rows.walk import Stop, Trail, Walk, extended, unwound
from diavolo.solver.verdicts import UNKNOWN, Search, Solution

WIDTHS = (1, 2, 4, 8, 16, 32, 64, 128)
EFFORT = 200  # tables opened between two deals, for each that is kept
CHOICE = 3  # tables dealt to, for each that is kept
SIBLING_COST = POINTS // 32  # for each better table of the same walk, as they are much alike
_A_SLICE = 10  # tables opened

_Start = tuple[Table, Trail]


class _Runner:
    """A walk, and the tables that it has opened."""

    def __init__(self, tables: Tables, start: _Start) -> None:
        self.walk = Walk(tables, *start)
        self.stops: list[Stop] = []
        self.best = 0

    def run(self, count: int) -> Generator[None, None, None]:
        walk, stops = self.walk, self.stops
        for _ in range(count):
            if walk.win or not walk.waiting:
                return
            stops.append(stop := walk.open())
            self.best = max(self.best, stop.value)
            if len(stops) % _A_SLICE == 0:
                yield


def sweeps(position: Position) -> Search:
    """Winnable or unknown: this search leaves moves out, so it proves no loss."""
    tables = Tables(position.rules)
    start, stock = tables.seeing_all(position), bytes(map(tables.code, position.stock))
    trail: Trail = None
    if tables.sums(start)[0] & UNFINISHED:
        for width in WIDTHS:
            if trail := (yield from _sweep(tables, start, stock, width)):
                break
        else:
            return UNKNOWN
    moves, steps = [], unwound(trail)[::-1]
    while steps or finish_is_certain(position):
        moves.append(move_for(position, steps.pop()) if steps else next_to_finish(position))
        position = position.play(moves[-1])
        yield
    return Solution("winnable", tuple(moves))


def _sweep(tables: Tables, start: Table, stock: bytes, width: int) -> Generator[None, None, Trail]:
    starts: list[_Start] = [(start, None)]
    while True:
        runners = [_Runner(tables, each) for each in starts]
        if win := (yield from _race(runners, width)):
            return win
        if not starts[0][0][HEAD].cards[STOCK]:
            return None
        dealt: dict[int, tuple[int, _Start]] = {}
        for stop in (yield from _most_promising(runners, CHOICE * width)):
            steps, table = tables.filled(stop.table)
            table, trail = tables.dealt(table, stock), (None, extended(stop.trail, steps))
            key, layer = tables.sums(table)
            if not key & UNFINISHED:
                return trail
            dealt.setdefault(key, (tables.judge.value(layer), (table, trail)))
            yield
        starts = [each for _, each in nlargest(width, dealt.values(), key=lambda each: each[0])]
        while runners:  # freed one at a time, so that no slice is long
            runners.pop()
            yield


def _race(runners: list[_Runner], width: int) -> Generator[None, None, Trail]:
    """Share the effort out in rounds, each among the better half of the last."""
    rounds = width.bit_length()
    for _ in range(rounds):
        for runner in runners:
            yield from runner.run(EFFORT * width // (rounds * len(runners)))
            if runner.walk.win:
                return runner.walk.win
        going = [runner for runner in runners if runner.walk.waiting]
        runners = nlargest((len(runners) + 1) // 2, going, key=lambda runner: runner.best)
        yield
    return None


def _most_promising(runners: list[_Runner], count: int) -> Generator[None, None, list[Stop]]:
    ranked = []
    for runner in runners:
        best = nlargest(count, runner.stops, key=lambda stop: stop.value)
        ranked += [(stop.value - SIBLING_COST * nth, stop) for nth, stop in enumerate(best)]
        yield
    return [stop for _, stop in nlargest(count, ranked, key=lambda each: each[0])]
