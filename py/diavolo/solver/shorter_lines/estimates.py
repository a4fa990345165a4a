"""How many moves a state seems to be from a target state.

A move changes what one card lies on. So each card that doesn't lie on what it lies on in the target
needs a move, which gives a lower bound. The estimate adds to that for what may get in the way.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from diavolo.general_search.states import Memo
from diavolo.solver.shorter_lines.states import FACE_UP, State, StateGraph, is_empty

_MOVE = 100


class Weights(NamedTuple):
    """These are in hundredths of a move. They were chosen in trials on deals from 500,001 on."""

    talon_card: int = 200  # a card that has still to be played from the talon
    draw_left: int = 30  # a draw that is left in this pass
    covering: int = 20  # a run that has to move, for each run under it that has to move too
    covers_own_place: int = 80  # a run that lies on a card that it has to wait for
    space: int = -60


class Target:
    """A state to aim for, and what each card lies on there."""

    def __init__(self, graph: StateGraph, state: State, weights: Weights) -> None:
        self.graph, self.state, self.weights = graph, state, weights
        # For each card, the cards or slots that it may lie on without needing a move.
        self.supports: dict[int, set[int]] = {card: set() for card in graph.cards}
        # For each card, the cards that must be uncovered before it can reach its place.
        self.waits_for = dict.fromkeys(graph.cards, frozenset[int]())
        self._estimators: dict[bytes, Estimator] = {}

        piles = [pile.replace(FACE_UP, b"") for pile in state.piles]
        spaces = set() if graph.has_rows_left(state) else set(range(graph.pile_count))
        cells = set(range(graph.pile_count, graph.first_foundation))
        for pile in piles[: graph.first_foundation]:
            for below, card in pairwise(pile):
                equal_slots = spaces if below in spaces else cells if below in cells else None
                self.supports[card] = equal_slots or {below}
                self.waits_for[card] = frozenset([below])
        for pile in piles[graph.first_foundation :]:
            for index, card in enumerate(pile[1:], 1):
                self.waits_for[card] = frozenset(pile[1:index])
        self.cards_down = set(b"".join(piles[: graph.first_foundation]))
        in_finished_runs = graph.cards.keys() - set(b"".join(piles) + state.talon)
        for card in in_finished_runs:
            self.supports[card] = graph.run_parents[card] & in_finished_runs

    def estimator_for(self, state: State) -> Estimator:
        """It depends on the rows that are dealt between that state and the target."""
        count = len(state.talon) - len(self.state.talon) if self.graph.rules.deals_rows else 0
        rows = state.talon[:count]
        if rows not in self._estimators:
            self._estimators[rows] = Estimator(self, rows)
        return self._estimators[rows]

    def talon_estimate(self, talon_size: int, waste_size: int) -> int:
        """This is 0 where rows are dealt, so that dealing too soon doesn't look like a gain."""
        rules, weights = self.graph.rules, self.weights
        draws_left = weights.draw_left * (talon_size - waste_size) // rules.draw
        return 0 if rules.deals_rows else weights.talon_card * talon_size + draws_left


class Estimator:
    """Judges each pile as it would be if some rows were dealt onto it now."""

    def __init__(self, target: Target, rows: bytes) -> None:
        self._graph, self._weights, self._rows = target.graph, target.weights, rows
        self._supports, self._waits_for = target.supports, target.waits_for
        self._cards_down = target.cards_down
        self.estimates = Memo(self._work_out_estimate)
        self._lower_bounds: dict[bytes, int] = {}  # for each pile that has an estimate

    def lower_bound(self, state: State) -> int:
        """The fewest moves that could put the cards of the piles in their places."""
        try:
            return sum(map(self._lower_bounds.__getitem__, state.piles))
        except KeyError:
            self.estimates.update({pile: self._work_out_estimate(pile) for pile in state.piles})
            return self.lower_bound(state)

    def _work_out_estimate(self, pile: bytes) -> int:
        graph, weights, slot = self._graph, self._weights, pile[0]
        if slot >= graph.first_foundation:
            self._lower_bounds[pile] = take_backs = len(self._cards_down.intersection(pile[1:]))
            return _MOVE * take_backs
        cards, extra = pile[1:].replace(FACE_UP, b""), 0
        if slot < graph.pile_count:
            cards += self._rows[slot :: graph.pile_count]
            extra = weights.space * is_empty(pile)
        supports, run_parents, waits_for = self._supports, graph.run_parents, self._waits_for
        below, moves, runs_to_move, run_is_waiting = slot, 0, 0, False
        for card in cards:
            if below not in supports[card]:
                moves += 1
                if below not in run_parents[card]:
                    extra += weights.covering * runs_to_move
                    runs_to_move, run_is_waiting = runs_to_move + 1, False
                awaited = waits_for[card]
                if awaited and not run_is_waiting:
                    run_is_waiting = not awaited.isdisjoint(cards[: cards.index(card)])
                    extra += weights.covers_own_place * run_is_waiting
            elif runs_to_move and below not in run_parents[card] and graph.rules.carries != "any":
                moves += 2  # it has to leave and come back
                extra += weights.covering * runs_to_move
            below = card
        self._lower_bounds[pile] = moves
        return _MOVE * moves + extra
