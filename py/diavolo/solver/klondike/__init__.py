"""The search for one-deck Klondike. `layout` explains how it sees a position.

When cards are drawn in threes, it also searches an easier game, in which the second half of the
talon can be played in any order. If even that game is lost then so is the real one, and the proof
often comes sooner.
"""

from __future__ import annotations

from diavolo.core.position import Position
from diavolo.generators import run_until
from diavolo.solver.klondike.layout import LayoutGraph
from diavolo.solver.klondike.layout_search import LayoutSearch, search_layouts
from diavolo.solver.klondike.lines import winning_moves
from diavolo.solver.results import Search, Solution

MAX_LAYOUTS = 300_000  # for the real game; the easier game may store a third as many
_SLICES_BEFORE_EASIER_SEARCH = (
    64  # the real game runs alone this long, which is enough for most positions
)


def find_win(position: Position, max_layouts: int = MAX_LAYOUTS) -> Search:
    """The verdict is unknown only if the search has to store more than `max_layouts` layouts."""
    drawn_count = 0 if position.rules.draw == 1 else len(position.stock + position.waste)
    graph = LayoutGraph(position, drawn_count)
    search = search_layouts(graph, max_layouts)
    if drawn_count:
        search = _alternate_real_and_easier_searches(
            search, search_layouts(LayoutGraph(position, drawn_count // 2), max_layouts // 3)
        )
    verdict, successors = yield from search
    if verdict != "winnable":
        return Solution(verdict)
    return Solution(verdict, (yield from winning_moves(position, graph, successors)))


def _alternate_real_and_easier_searches(real: LayoutSearch, easier: LayoutSearch) -> LayoutSearch:
    """Alternate between the searches until the real game is decided or the easier one is lost."""
    running, slices = [real, easier], 0
    while True:
        slices += 1
        turn = running[slices % len(running)] if slices > _SLICES_BEFORE_EASIER_SEARCH else real
        if result := run_until(turn, lambda: True, None):  # runs one slice
            if turn is real or result[0] == "lost":
                return result
            running.remove(easier)
        yield
