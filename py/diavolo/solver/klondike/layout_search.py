"""Visit every layout that can follow from a start, the promising ones first."""

from __future__ import annotations

from collections.abc import Generator
from functools import lru_cache
from heapq import heappop, heappush, heapreplace
from math import log

from diavolo.search_tools.linked_lists import LinkedList, to_list
from diavolo.solver.klondike.card_masks import ALL_CARDS
from diavolo.solver.klondike.deadlocks import is_deadlocked
from diavolo.solver.klondike.layout import Layout, LayoutGraph
from diavolo.solver.results import Verdict

_WORK_PER_SLICE = 50  # counted in successors; about half a millisecond
_WORK_PER_DEADLOCK_TEST = 4
_VISITS_BEFORE_DEADLOCK_TEST = 3  # a stage that is soon left behind isn't worth the test
_PRIORITY_PENALTY_FOR_VISITS = (
    6.0  # how soon a stage that gets nowhere yields to those with more buried cards
)

# The answer is the verdict and, for a win, the start and each successor on the way, as they were
# before their harmless cards went up.
LayoutSearch = Generator[None, None, tuple[Verdict, list[Layout]]]
# Minus the number of cards sent up, minus a serial number, the layout, the talon cards to try,
# whether the layout is new, and the path to it.
_QueueEntry = tuple[int, int, Layout, int, bool, LinkedList[Layout]]


class _LayoutsWithSameFaceDown:
    """The layouts that have the same cards face down.

    Stages take turns, or the search would try every way to spend the talon in one that is stuck.
    """

    __slots__ = ("buried_count", "queue", "tried_talon_cards", "visits")

    def __init__(self, layout: Layout) -> None:
        face_up, bases, talon, sent_up = layout
        self.buried_count = (ALL_CARDS ^ face_up ^ talon ^ sent_up | bases).bit_count()
        self.visits = 0
        self.queue: list[_QueueEntry] = []
        # For each layout seen: the talon cards that have been tried as the next one played.
        self.tried_talon_cards: dict[int, int] = {}

    def priority(self) -> float:
        """The stage with the lowest number goes next."""
        return self.buried_count + _PRIORITY_PENALTY_FOR_VISITS * log(1 + self.visits)


class _Frontier:
    """The layouts seen so far, and the order in which to expand them."""

    def __init__(self) -> None:
        self.layout_count = 0
        self.stage_queue: list[tuple[float, int, _LayoutsWithSameFaceDown]] = []
        self._stages: dict[int, _LayoutsWithSameFaceDown] = {}

    def add(self, layout: Layout, reachable: int, path: LinkedList[Layout]) -> None:
        """Queue a layout. One seen before is queued only for talon cards newly in reach."""
        _, bases, talon, sent_up = layout
        stage = self._stages.get(bases) or self._stages.setdefault(
            bases, _LayoutsWithSameFaceDown(layout)
        )
        key = talon << 52 | sent_up
        tried = stage.tried_talon_cards.get(key)
        if tried is None:
            stage.tried_talon_cards[key] = reachable
        elif reachable := reachable & ~tried:
            stage.tried_talon_cards[key] = reachable | tried
        else:
            return
        self.layout_count += 1
        if not stage.queue:
            heappush(self.stage_queue, (stage.priority(), -self.layout_count, stage))
        heappush(
            stage.queue,
            (-sent_up.bit_count(), -self.layout_count, layout, reachable, tried is None, path),
        )

    def pop(self) -> tuple[Layout, int, bool, LinkedList[Layout]]:
        """The next layout, its talon cards to try, whether to test for deadlock, and its path."""
        _, age, stage = self.stage_queue[0]
        _, _, layout, reachable, new, path = heappop(stage.queue)
        stage.visits += 1
        if stage.queue:
            heapreplace(self.stage_queue, (stage.priority(), age, stage))
        else:
            heappop(self.stage_queue)
        return layout, reachable, new and stage.visits > _VISITS_BEFORE_DEADLOCK_TEST, path

    def mark_deadlocked(self, layout: Layout) -> None:
        """Count every talon card as tried, so that the layout is never queued again."""
        _, bases, talon, sent_up = layout
        self._stages[bases].tried_talon_cards[talon << 52 | sent_up] = ALL_CARDS


def search_layouts(graph: LayoutGraph, max_layouts: int) -> LayoutSearch:
    """Search until the game is decided, or until more than `max_layouts` layouts are stored."""
    frontier, work = _Frontier(), 0
    reachable_after = lru_cache(maxsize=2**13)(graph.reachable_after_taking)
    successors, reachable, talon_before = [graph.start], graph.start_reachable, graph.start[2]
    path: LinkedList[Layout] = None
    if is_deadlocked(graph, graph.start):
        return "lost", []
    while True:
        for successor in successors:
            _, _, talon, sent_up = layout = graph.send_up_harmless_cards(successor)
            if sent_up == ALL_CARDS:
                return "winnable", to_list((successor, path))
            taken = (talon_before ^ talon) & graph.drawn_cards
            new_reachable = (
                reachable_after(talon & graph.drawn_cards, taken) if taken else reachable
            )
            frontier.add(layout, new_reachable, (successor, path))
        if not frontier.stage_queue:
            return "lost", []
        if frontier.layout_count > max_layouts:
            return "unknown", []

        layout, reachable, test_deadlock, path = frontier.pop()
        if test_deadlock and is_deadlocked(graph, layout):
            frontier.mark_deadlocked(layout)
            successors = []
        else:
            successors, talon_before = graph.successors(layout, reachable), layout[2]
        work += 1 + len(successors) + test_deadlock * _WORK_PER_DEADLOCK_TEST
        if work >= _WORK_PER_SLICE:
            work = 0
            yield
