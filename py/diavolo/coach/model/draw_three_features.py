"""The features by which the coach scores a table of Klondike when drawing three.

They work like those in `features`, but their facts are different. With one deck each card is in
just one place, so a feature can combine the places of several cards. And the order of the talon
decides which cards can be played at all, so each card in it has features of its own.

The facts about a card are:

- its *location* (8 values, of which the last 6 are for a card that still needs a step);
- its *parents* or *children* (37 values): the locations of those two cards, or that it has none;
- its *gap* (6 values, or 4 if coarse): how many cards must go up before it;
- its *room* (4 values): it has no place, a parent could come back, or it has one place, or two;
- its *readiness* (4 values): it is stuck, is one card from going up, has room, or can go up.

For example, the talon is 9♣ 4♥ 5♠ 2♦ K♥ after a redeal. Drawing shows the 5♠ and the K♥, so they
are `_IN_REACH`. The 4♥ and the 2♦ are `_UNDER_ONE`, and the 9♣ is `_UNDER_TWO`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice
from math import prod
from typing import Any

from diavolo.coach.model.card_numbers import (
    CARD_NUMBER_LIMIT,
    CARD_NUMBERS,
    CHILD_OF,
    EMPTY_PILE,
    FIRST_KING,
    KIND_OF,
    NUMBERS_PER_RANK,
    PARENT_OF,
    SUIT_BIT,
)
from diavolo.coach.model.counts import BASE_COPY, UNSEEN_BASE, TableCounts
from diavolo.core.talon import reachable_indexes

_UP, _ON_PARENT, _BASE, _UNSEEN, _IN_REACH, _UNDER_ONE, _UNDER_TWO, _IN_REACH_THIS_PASS = range(8)
_STUCK, _NEARLY_UP, _HAS_ROOM, _CAN_GO_UP, _NO_CARD = range(5)

# This numbers the pairs of locations, whichever of the two comes first.
_PAIR = [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for b in range(8)] for a in range(8)]
_NO_PAIR = 36
# From the ace up: each card with its rank, its kind, its twin, its parent and its child.
_CARDS_BY_SUIT = [
    [
        (card, rank, KIND_OF[card], card ^ SUIT_BIT, PARENT_OF[card], CHILD_OF[card])
        for rank, card in enumerate(CARD_NUMBERS[suit::NUMBERS_PER_RANK], 1)
    ]
    for suit in range(NUMBERS_PER_RANK)
]
_KINDS = [card for card in CARD_NUMBERS if KIND_OF[card] == card]
_GAP = [0, 1, 2, 3, 4, 4] + [5] * 7
_COARSE_GAP = [0, 1, 2, 2, 3, 3]
_READINESS = [  # by the gap and the room
    [_CAN_GO_UP] * 4,
    [_NEARLY_UP] + [_HAS_ROOM] * 3,
    *[[_STUCK] + [_HAS_ROOM] * 3] * 4,
]
_FACE_DOWN_BUCKET = [0] * 4 + [1] * 5 + [2] * 6 + [3] * 37
_MAX_DEPTH, _MAX_FACE_DOWN, _MAX_TALON = 6, 21, 24  # an owner's other piles count as no more
_DEPTH = [min(depth, _MAX_DEPTH) for depth in range(52)]
_THREES_BEFORE = [min(index // 3, 4) for index in range(_MAX_TALON)]
_THREES_AFTER = [min(cards // 3, 3) for cards in range(_MAX_TALON)]


def _order(index: int, other: int) -> int:
    """Where another card of the talon is: later (2 to 4), in the same three (5), or earlier (6)."""
    if other > index:
        return 2 + (other - index) % 3
    return 5 if other // 3 == index // 3 else 6


# A card outside the talon has one of two more indexes: it has been played (order 0) or not (1).
_INDEX_OUTSIDE_TALON = [_MAX_TALON] * 2 + [_MAX_TALON + 1] * 6  # by location
_ORDER_FROM = [
    [*(_order(index, other) for other in range(_MAX_TALON)), 0, 1] for index in range(_MAX_TALON)
]


class _Blocks:
    """Each family of features as nested lists, with one level for each of its facts.

    The entries are the features' numbers for training, and their weights for scoring.
    """

    def __init__(self, entries: Iterator[int]) -> None:
        def block(*sizes: int) -> list[Any]:
            rows: list[Any] = [*islice(entries, prod(sizes))]
            for size in reversed(sizes[1:]):
                rows = [rows[start : start + size] for start in range(0, len(rows), size)]
            return rows

        depths, talon_sizes = _MAX_DEPTH + 1, _MAX_TALON + 1
        self.card_on_parent = block(14, 6, 2)
        self.twin_and_parents = block(6, 8, 37, 4)
        self.two_lower_cards = block(6, 8, 8, 14)
        self.rank_and_face_down = block(4, 6, 14, 4, 4)
        self.children_and_twin = block(6, 37, 8, 4)
        self.parents_and_gap = block(6, 37, 6, 2)
        self.distances_from_talon_ends = block(5, 4, 4, 4, 3)
        self.next_two_in_talon = block(4, 4, 5, 5, 3)
        self.talon_index_and_rank = block(_MAX_TALON, 14, 4)
        self.order_of_needed_cards = block(4, 4, 37, 7)
        self.unseen_base = block(depths)
        self.base_parents_and_twin = block(depths, 37, 8, 2)
        self.base_rank_and_lower_card = block(depths, 14, 4, 8)
        self.playable_counts = block(5, 3, 4, 4, 4)
        self.chance_of_playable_turn = block(8, 4, 4, 3)
        self.face_down_and_talon_size = block(_MAX_FACE_DOWN + 1, talon_sizes)
        self.first_playable_and_talon_size = block(9, talon_sizes)
        self.spaces_and_kings = block(4, 5, 5)


@cache
def _numbered_blocks() -> tuple[_Blocks, int]:
    numbers = count()
    return _Blocks(numbers), next(numbers)


def feature_count() -> int:
    return _numbered_blocks()[1]


def active_features(table: TableCounts) -> list[int]:
    """The unscaled features that the table has. One may be listed more than once."""
    return _FeatureFinder(table, _numbered_blocks()[0]).find_all()


_last_weights: tuple[Sequence[int], _Blocks] | None = None  # a list is too long to be a cache's key


def sum_of_weights(table: TableCounts, weights: Sequence[int]) -> int:
    """The sum of the weights of `active_features`, found without working out their numbers."""
    global _last_weights
    if _last_weights is None or _last_weights[0] is not weights:
        _last_weights = weights, _Blocks(iter(weights))
    return sum(_FeatureFinder(table, _last_weights[1]).find_all())


class _FeatureFinder:
    """Lists the entries of the blocks for the features of one table."""

    def __init__(self, table: TableCounts, blocks: _Blocks) -> None:
        self.table, self.blocks, self.face_down = table, blocks, sum(table.face_down)
        self.locations = locations = _locations(table)
        self.pairs = pairs = [_NO_PAIR] * CARD_NUMBER_LIMIT  # by kind
        for kind in _KINDS:
            pairs[kind] = _PAIR[locations[kind]][locations[kind + SUIT_BIT]]
        self.readiness = [_STUCK] * CARD_NUMBER_LIMIT
        self.unseen_cards = self.playable_unseen_cards = 0
        self.found: list[int] = []

    def find_all(self) -> list[int]:
        self._add_card_features()
        playable_in_talon = self._add_talon_features()
        playable_bases = self._add_pile_features()
        self._add_table_features(playable_in_talon, playable_bases)
        return self.found

    def _add_card_features(self) -> None:
        """Add the features of each card that is not up, and note which cards are ready to play."""
        blocks, found, locations, pairs = self.blocks, self.found, self.locations, self.pairs
        up, exposed = self.table.on_foundations, self.table.exposed_by_kind
        by_rank = blocks.rank_and_face_down[_FACE_DOWN_BUCKET[self.face_down]]
        for suit in _CARDS_BY_SUIT:
            location = lower = _UP
            distance = -1
            for card, rank, kind, twin_card, parent, child in suit:
                second_lower, lower, location = lower, location, locations[card]
                if not location:
                    continue
                distance += 1
                gap = _GAP[distance]
                if location == _ON_PARENT:
                    found.append(blocks.card_on_parent[rank][gap][1 if exposed[kind] else 0])
                    continue
                if places := exposed[parent]:
                    room = 2 if places == 1 else 3
                elif (up[parent] or up[parent + SUIT_BIT]) and exposed[PARENT_OF[parent]]:
                    above = parent + NUMBERS_PER_RANK
                    on_top = up[parent] + up[parent + SUIT_BIT] - up[above] - up[above + SUIT_BIT]
                    room = 1 if on_top else 0
                else:
                    room = 0
                ready = self.readiness[card] = _READINESS[gap][room]
                if location == _UNSEEN:
                    self.unseen_cards += 1
                    if ready >= _HAS_ROOM:
                        self.playable_unseen_cards += 1
                own, twin, parents = location - _BASE, locations[twin_card], pairs[parent]
                found.append(blocks.twin_and_parents[own][twin][parents][room])
                found.append(blocks.two_lower_cards[own][lower][second_lower][rank])
                found.append(by_rank[own][rank][room][_COARSE_GAP[gap]])
                found.append(blocks.children_and_twin[own][pairs[child]][twin][ready])
                found.append(blocks.parents_and_gap[own][parents][gap][1 if room else 0])

    def _add_talon_features(self) -> list[int]:
        """Add the features of each card in the talon, and return the indexes of the playable ones.

        Playing a card regroups all the later ones, so it matters how many before it are playable.
        """
        blocks, found, locations = self.blocks, self.found, self.locations
        talon = self.table.talon[:_MAX_TALON]
        readiness = [self.readiness[card] for card in talon] + [_NO_CARD, _NO_CARD]
        indexes = [_INDEX_OUTSIDE_TALON[location] for location in locations]
        for index, card in enumerate(talon):
            indexes[card] = index
        playable: list[int] = []
        earlier, last = 0, len(talon) - 1
        for index, card in enumerate(talon):
            location, ready, parent = locations[card], readiness[index], PARENT_OF[card]
            reach, order = location - _IN_REACH, _ORDER_FROM[index]
            before, after = _THREES_BEFORE[index], _THREES_AFTER[last - index]
            second, third = readiness[index + 1], readiness[index + 2]
            lower = order[indexes[card - NUMBERS_PER_RANK]]
            parents = (
                _NO_PAIR
                if parent == EMPTY_PILE
                else _PAIR[order[indexes[parent]]][order[indexes[parent + SUIT_BIT]]]
            )
            found.append(blocks.distances_from_talon_ends[before][after][reach][ready][earlier])
            found.append(blocks.next_two_in_talon[reach][ready][second][third][earlier])
            found.append(blocks.talon_index_and_rank[index][card // NUMBERS_PER_RANK][reach])
            found.append(blocks.order_of_needed_cards[reach][ready][parents][lower])
            if ready >= _HAS_ROOM and location in (_IN_REACH, _IN_REACH_THIS_PASS):
                playable.append(index)
                earlier = 2 if earlier else 1
        return playable

    def _add_pile_features(self) -> int:
        """Add the features of each pile that has a base, and return how many bases are playable."""
        blocks, found, locations, playable = self.blocks, self.found, self.locations, 0
        for slot, base in enumerate(self.table.bases):
            depth = _DEPTH[self.table.face_down[slot]]
            if base == UNSEEN_BASE:
                found.append(blocks.unseen_base[depth])
            elif base > UNSEEN_BASE:
                ready, parents = self.readiness[base], self.pairs[PARENT_OF[base]]
                twin, lower = locations[base ^ SUIT_BIT], locations[base - NUMBERS_PER_RANK]
                can_move, rank = 1 if ready >= _HAS_ROOM else 0, base // NUMBERS_PER_RANK
                found.append(blocks.base_parents_and_twin[depth][parents][twin][can_move])
                found.append(blocks.base_rank_and_lower_card[depth][rank][ready][lower])
                playable += can_move
        return playable

    def _add_table_features(self, playable_indexes: list[int], playable_bases: int) -> None:
        table, blocks, unseen = self.table, self.blocks, self.unseen_cards
        size, face_down = min(len(table.talon), _MAX_TALON), _FACE_DOWN_BUCKET[self.face_down]
        playable, bases = min(len(playable_indexes), 4), min(playable_bases, 2)
        turned = min(table.bases.count(UNSEEN_BASE), 3)
        chance = self.playable_unseen_cards * 6 // unseen if unseen else 7
        first = playable_indexes[0] // 3 + 1 if playable else 0
        kings = self.locations[FIRST_KING:EMPTY_PILE]
        buried = kings.count(_BASE) + kings.count(_UNSEEN)
        in_talon = len(kings) - buried - kings.count(_UP) - kings.count(_ON_PARENT)
        self.found += [
            blocks.playable_counts[playable][bases][turned][face_down][min(size // 5, 3)],
            blocks.chance_of_playable_turn[chance][turned][face_down][min(playable, 2)],
            blocks.face_down_and_talon_size[min(self.face_down, _MAX_FACE_DOWN)][size],
            blocks.first_playable_and_talon_size[first][size],
            blocks.spaces_and_kings[min(table.exposed_by_kind[EMPTY_PILE], 3)][in_talon][buried],
        ]


def _locations(table: TableCounts) -> list[int]:
    """The location of each card. A number that is no card's has `_UP`."""
    locations = table.copies_on_parent[:]  # with one deck, 1 is `_ON_PARENT`
    for card, code in enumerate(table.unplayed_copies):
        if code:
            locations[card] = _BASE if code == BASE_COPY else _UNSEEN
    talon = table.talon
    for card, location in zip(talon, _talon_locations(len(talon), table.waste_size), strict=True):
        locations[card] = location
    return locations


@cache
def _talon_locations(size: int, waste_size: int) -> list[int]:
    every_pass, now = reachable_indexes(size, 0, 3), reachable_indexes(size, waste_size, 3)

    def location(index: int) -> int:
        if index in every_pass:
            return _IN_REACH
        if index in now:
            return _IN_REACH_THIS_PASS
        return _UNDER_ONE if index + 1 in every_pass else _UNDER_TWO

    return [*map(location, range(size))]
