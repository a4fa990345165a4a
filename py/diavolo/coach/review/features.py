"""The inputs of the network that estimates the chance of winning.

A feature is a combination of a few small facts, and its number selects a row of the network's
weights. Each family of features has a block of numbers, laid out like a flattened array. Some
features come from a playout in which no unseen card is of any use: a card that this leaves in the
stock or waste is *stuck*.

For example, `_COPIES_TO_COME_OFFSET` has 13 ranks, 5 counts of copies in the talon and 5 counts of
unseen copies. If one red 3 is in the waste and two are unseen, the table has the feature
`_COPIES_TO_COME_OFFSET + 2 * 25 + 1 * 5 + 2`, which is 57.
"""

from __future__ import annotations

from diavolo.coach.review.compact_table import (
    BLACK_KING,
    CARD_CODES,
    CHILD_CODE,
    EMPTY_PILE_CODE,
    PARENT_CODE,
    PILE_INDEXES,
    UNSEEN_CODE,
    CompactTable,
)
from diavolo.coach.review.ordinary_player import play_out

# The first number of each family of features.
_COPIES_TO_COME_OFFSET = 0
_COPIES_ON_TABLEAU_OFFSET = _COPIES_TO_COME_OFFSET + 13 * 25
_CARD_PROSPECT_OFFSET = _COPIES_ON_TABLEAU_OFFSET + 13 * 15
_DEPTH_AND_BASE_RANK_OFFSET = _CARD_PROSPECT_OFFSET + 3 * 90
_BASE_PROSPECT_OFFSET = _DEPTH_AND_BASE_RANK_OFFSET + 9 * 15
_STUCK_CARD_RANK_OFFSET = _BASE_PROSPECT_OFFSET + 3 * 90
_STUCK_CARD_PROSPECT_OFFSET = _STUCK_CARD_RANK_OFFSET + 3 * 13
_STUCK_CARD_COUNT_OFFSET = _STUCK_CARD_PROSPECT_OFFSET + 3 * 4 * 20
_TURNABLE_PILE_COUNT_OFFSET = _STUCK_CARD_COUNT_OFFSET + 3 * 20
_STOCK_SIZE_OFFSET = _TURNABLE_PILE_COUNT_OFFSET + 3 * 10
_WASTE_SIZE_OFFSET = _STOCK_SIZE_OFFSET + 3 * 20
_FACE_DOWN_COUNT_OFFSET = _WASTE_SIZE_OFFSET + 3 * 20
_FOUNDATION_HEIGHT_OFFSET = _FACE_DOWN_COUNT_OFFSET + 37
_RUNS_SENT_OFFSET = _FOUNDATION_HEIGHT_OFFSET + 14
_SPACES_AND_KINGS_OFFSET = _RUNS_SENT_OFFSET + 3
FEATURE_COUNT = _SPACES_AND_KINGS_OFFSET + 3 * 5
# This is indexed by how many cards must go up first. The last entry is for a card that no
# foundation needs.
_FOUNDATION_GAP_BUCKET = [0, 1, 2, 2] + [3] * 9 + [4]


def active_features(table: CompactTable) -> list[int]:
    """The features of a table that is about to show an unseen card.

    One may be listed more than once. None depends on colour, since the rules treat both alike.
    """
    tops, coming, redeals = table.pile_top_cards, table.copies_to_come, table.redeals
    in_talon, as_base, on_tableau, exposed = [0] * 32, [0] * 32, [0] * 32, [0] * 32
    for card in table.stock + table.waste:
        in_talon[card] += 1
    for pile in PILE_INDEXES:
        card = table.bases[pile]
        exposed[tops[pile]] += 1
        if card < BLACK_KING or table.face_down[pile]:
            as_base[card] += 1
        while tops[pile] <= card < EMPTY_PILE_CODE:
            on_tableau[card] += 1
            card = CHILD_CODE[card]

    found, gaps = [], _foundation_gaps(table)
    for card in CARD_CODES:
        rank, parent = (card >> 1) - 1, PARENT_CODE[card]
        unseen = coming[card] - in_talon[card]
        found.append(_COPIES_TO_COME_OFFSET + rank * 25 + in_talon[card] * 5 + unseen)
        found.append(
            _COPIES_ON_TABLEAU_OFFSET + rank * 15 + on_tableau[card] * 3 + min(exposed[card], 2)
        )
        need = coming[card] + as_base[card]
        if need:
            places = min(exposed[parent], 2) * 2 + (parent in table.foundation_tops)
            prospect = (places * 3 + min(coming[parent], 2)) * 5 + gaps[card]
            found.append(_CARD_PROSPECT_OFFSET + (min(need, 3) - 1) * 90 + prospect)

    # Find how far the player would get if no unseen card were of any use.
    end = table.copy()
    play_out(end, ignore_unseen=True)
    stuck = [card for card in end.stock + end.waste if card != UNSEEN_CODE]
    found += _stuck_card_features(table, stuck, _foundation_gaps(end), in_talon)
    for pile in PILE_INDEXES:
        base, depth = table.bases[pile], min(len(table.face_down[pile]), 8)
        found.append(_DEPTH_AND_BASE_RANK_OFFSET + depth * 15 + (base >> 1) - 1)
        if base < EMPTY_PILE_CODE and (depth or base < BLACK_KING):
            parent, can_move = PARENT_CODE[base], end.bases[pile] != base
            parents = min(coming[parent] - in_talon[parent], 2) * 3 + min(in_talon[parent], 2)
            prospect = (parents * 2 + can_move) * 5 + gaps[base]
            found.append(_BASE_PROSPECT_OFFSET + (depth + 3) // 4 * 90 + prospect)

    kings = sum([as_base[king] + in_talon[king] for king in (BLACK_KING, BLACK_KING + 1)])
    found += [_FOUNDATION_HEIGHT_OFFSET + (card >> 1) for card in table.foundation_tops]
    found += [_RUNS_SENT_OFFSET + min(count, 2) for count in table.runs_sent]
    found += [
        _STUCK_CARD_COUNT_OFFSET + redeals * 20 + min((len(stuck) + 1) // 2, 19),
        _TURNABLE_PILE_COUNT_OFFSET + redeals * 10 + end.pile_top_cards.count(UNSEEN_CODE),
        _STOCK_SIZE_OFFSET + redeals * 20 + min((len(table.stock) + 2) // 3, 19),
        _WASTE_SIZE_OFFSET + redeals * 20 + min((len(table.waste) + 2) // 3, 19),
        _FACE_DOWN_COUNT_OFFSET + min(sum([len(cards) for cards in table.face_down]), 36),
        _SPACES_AND_KINGS_OFFSET + min(exposed[EMPTY_PILE_CODE], 2) * 5 + min(kings, 4),
    ]
    return found


def _stuck_card_features(
    table: CompactTable, stuck: list[int], gaps: list[int], in_talon: list[int]
) -> list[int]:
    """Features for where each stuck card lies in the talon, and what could still take it."""
    found, redeals, left = [], table.redeals, stuck[:]
    for at, card in enumerate(table.waste + table.stock):
        if card in left:
            left.remove(card)
            under, parent = len(table.waste) - 1 - at, PARENT_CODE[card]
            where = (under >= 0) + (under >= 2) + (under >= 6)
            unseen = table.copies_to_come[parent] - in_talon[parent]
            parents = min(unseen, 2) + 1 if unseen else min(in_talon[parent], 1)
            found.append(_STUCK_CARD_RANK_OFFSET + redeals * 13 + (card >> 1) - 1)
            prospect = parents * 5 + gaps[card]
            found.append(_STUCK_CARD_PROSPECT_OFFSET + (redeals * 4 + where) * 20 + prospect)
    return found


def _foundation_gaps(table: CompactTable) -> list[int]:
    """For each card, how far it is from the nearest foundation that still needs it."""
    gaps = [0] * 32
    for red in (0, 1):
        heights = [card >> 1 for card in table.foundation_tops if card and card & 1 == red] + [0, 0]
        low, high = min(heights[0], heights[1]), max(heights[0], heights[1])
        for rank in range(1, 14):
            gaps[2 * rank + red] = _FOUNDATION_GAP_BUCKET[
                max(rank - 1 - (high if rank > high else low), -1)
            ]
    return gaps
