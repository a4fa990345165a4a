"""The features by which the coach scores a table.

A feature is a combination of a few small facts about one card, one pile or the whole table, and its
number is an index into the list of weights. Each family of features has a block of that list, laid
out like a flattened array with one dimension for each fact. A table's score is the sum of the
weights of its features, and estimates the log odds of winning. Each game has weights of its own.
Drawing three shares only the stages and the scaled features, and adds `draw_three_features`.

The *phase* is the pass through the stock or, with unlimited redeals, whether the stock has been
seen. For example, the block at `_DEPTH_AND_BASE_RANK_OFFSET` has 3 phases, 12 depths and 14
ranks. In phase 0, a pile with an 8 on two face-down cards has the feature
`_DEPTH_AND_BASE_RANK_OFFSET + (0 * 12 + 2) * 14 + 8`.

The facts about a card are:

- its *whereabouts* (35 values): how many copies are in the talon, are bases, and are unseen;
- its *gap* (7 values): how far it is above the nearest foundation that still needs it;
- its *room* (4 values): it has no place, a parent could come back, or it has one place, or more;
- its *outlook* (28 values): its room and its gap together;
- its *tableau state* (42 values): its gap, its copies on a parent, and whether one is exposed.
"""

from __future__ import annotations

from diavolo.coach.model.card_numbers import (
    EMPTY_PILE,
    FIRST_KING,
    KIND_OF,
    NUMBERS_PER_RANK,
    PARENT_OF,
    RUN_CARDS_BY_KING_COLOUR,
    SUIT_BIT,
)
from diavolo.coach.model.counts import BASE_COPY, UNSEEN_BASE, TableCounts

MAX_PILES = 11
_PHASE_COUNT = 3
_STOCK_SIZE_BUCKETS = 12
SCALED_FEATURE_COUNT = _PHASE_COUNT * _STOCK_SIZE_BUCKETS * 4

# These three lists decode the entries of `TableCounts.unplayed_copies`.
_COPY_COUNT_BY_CODE = [code % 5 + code // 5 % 5 + code // 25 for code in range(125)]
_POSSIBLE_UNPLAYED_CODES = [code for code in range(125) if _COPY_COUNT_BY_CODE[code] <= 4]
_WHEREABOUTS_BY_CODE = [
    _POSSIBLE_UNPLAYED_CODES.index(code) if code in _POSSIBLE_UNPLAYED_CODES else 0
    for code in range(125)
]

_FOUNDATION_GAP_BUCKET = [
    0,
    1,
    2,
    3,
    4,
    4,
    5,
    5,
    5,
    5,
    5,
    5,
    5,
]  # by how many cards must go up first
_GAP_BUCKET_WHEN_ALL_COPIES_UP = 6  # no foundation still needs the card
_COUNT_CAPPED_AT_2 = [0, 1] + [2] * (MAX_PILES - 1)
_DEPTH_BUCKET = [*range(9), 9, 9, 10, 10, 10] + [11] * 100  # by the number of face-down cards

_feature_block_sizes: list[int] = []


def _reserve_features(count: int) -> int:
    """Reserve the next block of feature numbers, and return its first."""
    _feature_block_sizes.append(count)
    return sum(_feature_block_sizes) - count


_WHEREABOUTS_AND_OUTLOOK_OFFSET = _reserve_features(_PHASE_COUNT * 35 * 28)
_RANK_COPIES_AND_ROOM_OFFSET = _reserve_features(_PHASE_COUNT * 14 * 5 * 4)
_CARD_AND_PARENT_WHEREABOUTS_OFFSET = _reserve_features(35 * 35 * 3)
_RANK_AND_TABLEAU_STATE_OFFSET = _reserve_features(14 * 42)
_TABLEAU_STATE_AND_WHEREABOUTS_OFFSET = _reserve_features(42 * 35)
_DEPTH_AND_BASE_RANK_OFFSET = _reserve_features(_PHASE_COUNT * 12 * 14)
_DEPTH_AND_BASE_OUTLOOK_OFFSET = _reserve_features(12 * 28)
_DEPTH_AND_PARENT_WHEREABOUTS_OFFSET = _reserve_features(12 * 35)
_SPACES_AND_KINGS_OFFSET = _reserve_features(_PHASE_COUNT * 4 * 5 * 5)
_CARDS_MISSING_FROM_RUN_OFFSET = _reserve_features(3 * 13)
FEATURE_COUNT = sum(_feature_block_sizes)


def stage_of(table: TableCounts) -> int:
    """How far the game has come, as one number made from the phase and the size of the stock.

    The phase is the pass through the stock or, with free redeals, whether the stock has been seen.
    A search scores every table at the stage that it started from, so that the scores compare.
    """
    rules, stock = table.rules, table.unseen_stock_size + table.known_stock_size
    if rules.redeals is None:
        phase, stock = int(not table.unseen_stock_size), table.unseen_stock_size
    else:
        phase = max(_PHASE_COUNT - 1 - (table.redeals or 0), 0)
    return phase * _STOCK_SIZE_BUCKETS + min((stock + 5) // 6, _STOCK_SIZE_BUCKETS - 1)


def scaled_features(table: TableCounts, stage: int) -> list[tuple[int, int]]:
    """The features whose weights are multiplied by an amount, each with that amount.

    The amounts are 1, then the cards in the stock and waste, face down, and newly turned. These
    weights come last in every game's list, so the features are negative indexes.
    """
    first, turned = 4 * stage - SCALED_FEATURE_COUNT, table.bases.count(UNSEEN_BASE)
    talon = len(table.talon) + table.unseen_stock_size
    return [(first, 1), (first + 1, talon), (first + 2, sum(table.face_down)), (first + 3, turned)]


def active_features(table: TableCounts, stage: int) -> list[int]:
    """The unscaled features that the table has. One may be listed more than once."""
    phase = stage // _STOCK_SIZE_BUCKETS
    found: list[int] = []
    outlooks = [0] * EMPTY_PILE
    for group in range(table.suit_group_count):
        _add_card_features(table, phase, group, outlooks, found)
    _add_pile_features(table, phase, outlooks, found)
    if table.rules.sequences:
        for colour in (0, 1):
            missing = [
                table.copies_on_parent[card] for card in RUN_CARDS_BY_KING_COLOUR[colour]
            ].count(0)
            found.append(
                _CARDS_MISSING_FROM_RUN_OFFSET + min(table.runs_sent[colour], 2) * 13 + missing
            )
    return found


def features_by_card(table: TableCounts, stage: int) -> dict[int, list[int]]:
    """The features that are about a single card, by card, so that a score can be explained."""
    by_card: dict[int, list[int]] = {}
    for group in range(table.suit_group_count):
        found: list[int] = []
        _add_card_features(table, stage // _STOCK_SIZE_BUCKETS, group, [0] * EMPTY_PILE, found)
        for feature in found:
            # Each card's first feature is of this family, and tells us the card's rank.
            if _RANK_AND_TABLEAU_STATE_OFFSET <= feature < _TABLEAU_STATE_AND_WHEREABOUTS_OFFSET:
                own = by_card[
                    (feature - _RANK_AND_TABLEAU_STATE_OFFSET) // 42 * NUMBERS_PER_RANK + group
                ] = []
            own.append(feature)
    return by_card


def _add_card_features(
    table: TableCounts, phase: int, group: int, outlooks: list[int], found: list[int]
) -> None:
    """Append the features of each card of one suit group to `found`, and fill in `outlooks`."""
    up, on_parent, exposed = table.on_foundations, table.copies_on_parent, table.exposed_by_kind
    unplayed, can_take_back = table.unplayed_copies, table.rules.take_back
    foundations, distance = up[group], 0
    for rank in range(1, 14):
        card = NUMBERS_PER_RANK * rank + group
        code = unplayed[card]
        if up[card] == foundations:
            if not code and not on_parent[card]:
                continue
            gap = _GAP_BUCKET_WHEN_ALL_COPIES_UP
        else:
            distance = 0 if up[card] < up[card - NUMBERS_PER_RANK] else distance + 1
            gap = _FOUNDATION_GAP_BUCKET[distance]
        tableau_state = (gap * 3 + _COUNT_CAPPED_AT_2[on_parent[card]]) * 2 + (
            exposed[KIND_OF[card]] > 0
        )
        where = _WHEREABOUTS_BY_CODE[code]
        found.append(_RANK_AND_TABLEAU_STATE_OFFSET + rank * 42 + tableau_state)
        found.append(_TABLEAU_STATE_AND_WHEREABOUTS_OFFSET + tableau_state * 35 + where)
        if code:
            parent = PARENT_OF[card]
            places = _COUNT_CAPPED_AT_2[exposed[parent]]
            if places:
                room = places + 1
            else:  # the room is 1 if a parent can come straight back from a foundation
                room = int(
                    can_take_back
                    and parent < EMPTY_PILE
                    and exposed[PARENT_OF[parent]] > 0
                    and up[parent] + up[parent + SUIT_BIT]
                    > up[parent + NUMBERS_PER_RANK] + up[parent + NUMBERS_PER_RANK + SUIT_BIT]
                )
            outlooks[card] = outlook = room * 7 + gap
            parents = _WHEREABOUTS_BY_CODE[unplayed[parent] + unplayed[parent + SUIT_BIT]]
            copies = _COPY_COUNT_BY_CODE[code]
            found.append(_WHEREABOUTS_AND_OUTLOOK_OFFSET + (phase * 35 + where) * 28 + outlook)
            found.append(
                _RANK_COPIES_AND_ROOM_OFFSET + ((phase * 14 + rank) * 5 + copies) * 4 + room
            )
            found.append(_CARD_AND_PARENT_WHEREABOUTS_OFFSET + (where * 35 + parents) * 3 + places)


def _add_pile_features(
    table: TableCounts, phase: int, outlooks: list[int], found: list[int]
) -> None:
    """Append the features of each pile that has a base, then one for the spaces and kings."""
    unplayed = table.unplayed_copies
    for slot, base in enumerate(table.bases):
        if base < UNSEEN_BASE:
            continue
        depth = _DEPTH_BUCKET[table.face_down[slot]]
        found.append(
            _DEPTH_AND_BASE_RANK_OFFSET + (phase * 12 + depth) * 14 + base // NUMBERS_PER_RANK
        )
        if base != UNSEEN_BASE:
            parents = _WHEREABOUTS_BY_CODE[
                unplayed[PARENT_OF[base]] + unplayed[PARENT_OF[base] + SUIT_BIT]
            ]
            found.append(_DEPTH_AND_BASE_OUTLOOK_OFFSET + depth * 28 + outlooks[base])
            found.append(_DEPTH_AND_PARENT_WHEREABOUTS_OFFSET + depth * 35 + parents)
    in_talon = elsewhere = 0
    for king in range(FIRST_KING, EMPTY_PILE):
        in_talon += unplayed[king] % BASE_COPY
        elsewhere += _COPY_COUNT_BY_CODE[unplayed[king]] - unplayed[king] % BASE_COPY
    spaces, kings = (
        min(table.exposed_by_kind[EMPTY_PILE], 3),
        min(in_talon, 4) * 5 + min(elsewhere, 4),
    )
    found.append(_SPACES_AND_KINGS_OFFSET + (phase * 4 + spaces) * 25 + kings)
