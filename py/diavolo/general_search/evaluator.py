"""How bad a state is. Its *cost* is a sum of features, each multiplied by a weight.

The cost only orders a search, so no verdict depends on it. A *group* is a run, or a card that is
in no run. Its *head* is its lowest card.
"""

from __future__ import annotations

from functools import partial
from operator import mul
from typing import NamedTuple

from diavolo.core.cards import KING, SUITS
from diavolo.core.rules import Rules
from diavolo.general_search.foundations import Foundations
from diavolo.general_search.piles import followers
from diavolo.general_search.states import (
    CARDS,
    CELLS,
    DIVIDER,
    FACE_DOWN,
    FIRST_PILE,
    FOUNDATIONS,
    STOCK,
    UNSEEN,
    WASTE,
    Memo,
)

_PER_RANK = len(SUITS)
_MAX_WASTE_DEPTH = 8


class Weights(NamedTuple):
    """The cost of each feature. They are whole numbers, so every Python gets the same answer."""

    pile_card: int = 0
    face_down_card: int = 0
    face_down_pair: int = 0  # for every two face-down cards in one pile
    group_over_face_down: int = 0
    head: int = 0  # for each head that lies on a card
    head_on_parent: int = 0  # it is built on a card that it won't move with
    head_over_parent: int = 0  # one of its parents is further down the pile
    head_over_lower: int = 0
    head_over_lower_gap: int = 0  # for each rank between it and the lowest card under it
    head_over_own_suit: int = 0  # a lower card of its suit is under it
    follower_over_lower: int = 0
    follower_over_own_suit: int = 0
    bottom_below_king: int = 0  # for each rank by which a pile's bottom card is below a king
    # For each group on a card that a foundation needs next, second or third.
    covers_next: int = 0
    covers_second: int = 0
    covers_third: int = 0
    space: int = 0
    no_space: int = 0
    cell_card: int = 0
    no_free_cell: int = 0
    no_cell_or_space: int = 0
    stock_card: int = 0
    waste_card: int = 0
    waste_below_king: int = 0
    waste_over_own_suit: int = 0
    # For a card in the waste that a foundation needs next or second, by its depth.
    waste_covers_next: int = 0
    waste_covers_second: int = 0
    foundation_spread: int = 0  # for each rank between the highest foundation and the lowest
    parent_is_up: int = 0  # for each card that is up before one that could be built on it


class _Shape(NamedTuple):
    cost: int  # the part that doesn't depend on the foundations
    covers: list[int]  # for each card, how much lies on it


class Evaluator:
    def __init__(self, rules: Rules, weights: Weights, foundations: Memo[Foundations]) -> None:
        self._rules, self._weights, self._foundations = rules, weights, foundations
        self._in_run, self._builds = followers(rules.runs), followers(rules.builds)
        self._pile_shapes, self._waste_shapes = Memo(self._pile_shape), Memo(self._waste_shape)
        self._by_foundations = Memo(self._costs_beside_foundations)
        self._cell_costs = [
            weights.cell_card * count + weights.no_free_cell * (count == rules.cells)
            for count in range(rules.cells + 1)
        ]
        self._space_costs = [
            weights.space * count + weights.no_space * (count < 1)
            for count in range(len(rules.piles) + 1)
        ]

    def cost(self, state: bytes) -> int:
        fields = state.split(DIVIDER)
        cost, pile_costs, waste_costs = self._by_foundations[fields[FOUNDATIONS]]
        piles = fields[FIRST_PILE:]
        spaces = piles.count(b"")
        cost += sum(map(pile_costs.__getitem__, piles)) + self._space_costs[spaces]
        if cells := fields[CELLS]:
            cost += self._cell_costs[len(cells)]
            if not spaces and len(cells) == self._rules.cells:
                cost += self._weights.no_cell_or_space
        return cost + waste_costs[fields[WASTE]] + self._weights.stock_card * len(fields[STOCK])

    def _costs_beside_foundations(self, field: bytes) -> tuple[int, Memo[int], Memo[int]]:
        """The cost of the foundations themselves, and the costs of piles and wastes beside them."""
        weights, foundations = self._weights, self._foundations[field]
        heights = foundations.heights
        lowest = min(heights, default=0) * (len(heights) == self._rules.foundations)
        in_piles = weights.covers_next, weights.covers_second, weights.covers_third
        in_waste = weights.waste_covers_next, weights.waste_covers_second
        return (
            weights.foundation_spread * (max(heights, default=0) - lowest)
            + (weights.parent_is_up and weights.parent_is_up * self._parents_up(foundations)),
            Memo(partial(_cost_of_cards, self._pile_shapes, _cover_costs(foundations, in_piles))),
            Memo(partial(_cost_of_cards, self._waste_shapes, _cover_costs(foundations, in_waste))),
        )

    def _parents_up(self, foundations: Foundations) -> int:
        reached = [0] * _PER_RANK
        for pile, height in zip(foundations.started, foundations.heights, strict=True):
            reached[pile[-1] % _PER_RANK] = max(reached[pile[-1] % _PER_RANK], height)
        return sum(
            max(height - 1 - reached[follower], 0)
            for suit, height in enumerate(reached)
            for follower in self._builds[suit + _PER_RANK]
        )

    def _pile_shape(self, pile: bytes) -> _Shape:
        if not pile:
            return _Shape(0, [])
        weights, cost = self._weights, self._weights.pile_card * len(pile)
        lowest, lowest_of_suit, has_parent_under = KING, [KING] * _PER_RANK, b""
        groups, down, below, group_numbers = 0, 0, UNSEEN, []
        for number in pile:
            card, follows = number % FACE_DOWN, number in self._in_run[below]
            down += number >= FACE_DOWN
            groups += not follows
            group_numbers.append(groups)
            if card != UNSEEN:
                rank, suit = divmod(card, _PER_RANK)
                if follows:
                    if rank > lowest:
                        cost += weights.follower_over_lower
                    if rank > lowest_of_suit[suit]:
                        cost += weights.follower_over_own_suit
                elif groups > 1:
                    cost += weights.head
                    if card in self._builds[below]:
                        cost += weights.head_on_parent
                    elif card in has_parent_under:
                        cost += weights.head_over_parent
                    if rank > lowest:
                        cost += weights.head_over_lower
                        cost += weights.head_over_lower_gap * (rank - lowest)
                    if rank > lowest_of_suit[suit]:
                        cost += weights.head_over_own_suit
                if rank < lowest_of_suit[suit]:
                    lowest_of_suit[suit], lowest = rank, min(rank, lowest)
                has_parent_under += self._builds[card]
            below = number
        if down:
            cost += weights.face_down_card * down + weights.group_over_face_down * (groups - down)
            cost += weights.face_down_pair * (down * (down - 1) // 2)
        elif pile[0] != UNSEEN:
            cost += weights.bottom_below_king * (KING - 1 - pile[0] // _PER_RANK)
        # The rest of a card's own run counts as one more group on top of it.
        ends = zip(group_numbers, [*group_numbers[1:], 0], strict=True)
        return _Shape(cost, [groups - group + (group == above) for group, above in ends])

    def _waste_shape(self, waste: bytes) -> _Shape:
        weights, cost = self._weights, self._weights.waste_card * len(waste)
        lowest_of_suit = [KING] * _PER_RANK
        for card in waste:
            rank, suit = divmod(card, _PER_RANK)
            cost += weights.waste_below_king * (KING - 1 - rank)
            if rank > lowest_of_suit[suit]:
                cost += weights.waste_over_own_suit
            else:
                lowest_of_suit[suit] = rank
        return _Shape(cost, [min(depth, _MAX_WASTE_DEPTH) for depth in range(len(waste), 0, -1)])


def _cover_costs(foundations: Foundations, weights: tuple[int, ...]) -> list[int]:
    """For each card number, the cost of covering it, by how soon a foundation needs it."""
    costs = [0] * (FACE_DOWN + _PER_RANK * len(weights))
    for turn in reversed(range(len(weights))):
        for card in foundations.wanted:
            costs[card + _PER_RANK * turn] = weights[turn]
    return (costs[: len(CARDS)] + [0] * (FACE_DOWN - len(CARDS))) * 2


def _cost_of_cards(shapes: Memo[_Shape], cover_costs: list[int], cards: bytes) -> int:
    cost, covers = shapes[cards]
    return cost + sum(map(mul, map(cover_costs.__getitem__, cards), covers))
