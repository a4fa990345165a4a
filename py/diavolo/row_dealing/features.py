"""The features of a table that the evaluator sees.

A feature is a pair: a row of the evaluator's weights, and the run group that it concerns. Each kind
of feature has a range of rows, with one row for each combination of its values.

For example, a Spider pile with a face-down 2C under 9H 8H has seven features. Three describe its
run of hearts: it starts with a 9 that lies on a face-down card, it ends with an 8, and it is two
cards long. The other four describe the pile by its face-down cards, its runs and its *blocks*,
which are stretches of cards in falling order whatever their suits.
"""

from __future__ import annotations

from itertools import accumulate
from math import prod

from diavolo.row_dealing.encoding import (
    FACE_DOWN_BIT,
    FOUNDATIONS_FIELD,
    KING_RANK_CODE,
    RANK_MASK,
    RUNS_SENT_FIELD,
    STOCK_SIZE_FIELD,
    UNSEEN_CARD,
)

EVERY_RUN_GROUP = 4  # in place of a run group, for a feature that concerns them all

# What a run lies on. In Spider, a *near* card is one rank higher but of another suit. Where colours
# alternate, it is any higher card that has a face-up card lower than the run's first beneath it.
ON_NOTHING, ON_FACE_DOWN_CARD, ON_LOWER_CARD, ON_HIGHER_CARD, ON_NEAR_CARD = range(5)

# For each kind of feature, how many values each of its facts can have. The kinds from
# `RUN_HIGH_CARD` on concern one run group.
FEATURE_SHAPES = {
    "DEALS_LEFT": (8,),
    "ABOUT_TO_DEAL": (8,),  # the deals left
    "SPACE": (1,),
    "REVEALED_CARD": (8,),  # the face-down cards under a card that was just turned
    "BLOCK_COUNT": (8, 6),  # a pile's face-down cards and its blocks
    "RUN_COUNT": (3, 2, 8),  # its face-down cards, whether it has a king, and its runs
    "TOP_BLOCK": (13, 3, 3),  # the block's highest rank, what it lies on, and its runs
    "RUN_HIGH_CARD": (13, 5, 5),  # the rank, what the run lies on, and its depth
    "RUN_LOW_CARD": (13, 5),  # the rank and the run's depth
    "RUN_LENGTH": (13, 2),  # the length, and whether the run is deep
    "BASE": (13, 4, 3),  # the lowest face-up card's rank, the cards under it, and the blocks
    "RUNS_SENT": (9,),
    "FOUNDATION": (14, 2, 2),  # the height, which of its pair it is, and which run group
}
*_FIRST_ROWS, FEATURE_COUNT = accumulate(map(prod, FEATURE_SHAPES.values()), initial=0)
FIRST_ROW = dict(zip(FEATURE_SHAPES, _FIRST_ROWS, strict=True))
(
    _DEALS_LEFT,
    _ABOUT_TO_DEAL,
    _SPACE,
    _REVEALED_CARD,
    _BLOCK_COUNT,
    _RUN_COUNT,
    _TOP_BLOCK,
    _RUN_HIGH_CARD,
    _RUN_LOW_CARD,
    _RUN_LENGTH,
    _BASE,
    _RUNS_SENT,
    _FOUNDATION,
) = _FIRST_ROWS

Feature = tuple[int, int]


def pile_features(cards: bytes, alternates: bool) -> list[Feature]:
    """Three features for each run, from the top run down, and four for the pile as a whole.

    A *block* is a series of runs that descend in rank without a gap, so that spaces let the player
    move it as one. A run's *depth* says how much lies on it, from 0 for the top run to at most 4.
    `alternates` is whether the game builds in alternating colours.
    """
    if not cards:
        return [(_SPACE, EVERY_RUN_GROUP)]
    down = 0
    while cards[down] >= FACE_DOWN_BIT:
        down += 1
    if cards[-1] == UNSEEN_CARD:
        return [(_REVEALED_CARD + min(down, 7), EVERY_RUN_GROUP)]
    features: list[Feature] = []
    runs, blocks, has_king, end = 0, 0, False, len(cards)
    while end > down:
        start = end - 1
        while start > down and cards[start - 1] == cards[start] + 1:
            start -= 1
        group, high_rank = divmod(cards[start], 16)
        depth = runs and min(runs if alternates else blocks + 1, 4)
        if start == down:
            lies_on = ON_FACE_DOWN_CARD if down else ON_NOTHING
        elif cards[start - 1] & RANK_MASK <= high_rank:
            lies_on = ON_LOWER_CARD
        elif alternates:
            lies_on = (
                ON_NEAR_CARD
                if min([card & RANK_MASK for card in cards[down:start]]) < high_rank
                else ON_HIGHER_CARD
            )
        else:
            lies_on = (
                ON_NEAR_CARD if cards[start - 1] & RANK_MASK == high_rank + 1 else ON_HIGHER_CARD
            )
        features += (
            (_RUN_HIGH_CARD + (high_rank * 5 + lies_on) * 5 + depth, group),
            (_RUN_LOW_CARD + (cards[end - 1] & RANK_MASK) * 5 + depth, group),
            (_RUN_LENGTH + (end - start - 1) * 2 + (depth > 1), group),
        )
        if alternates or lies_on != ON_NEAR_CARD:
            if not blocks:
                row = _TOP_BLOCK + (high_rank * 3 + min(lies_on, 2)) * 3 + min(runs, 2)
                features.append((row, EVERY_RUN_GROUP))
            blocks += 1
        runs, end = runs + 1, start
        has_king |= high_rank == KING_RANK_CODE
    features += (
        (_BASE + (high_rank * 4 + min(down, 3)) * 3 + min(blocks, 3) - 1, group),
        (_BLOCK_COUNT + min(down, 7) * 6 + min(blocks, 6) - 1, EVERY_RUN_GROUP),
        (_RUN_COUNT + (min(down, 2) * 2 + has_king) * 8 + min(runs, 8) - 1, EVERY_RUN_GROUP),
    )
    return features


def stock_and_foundation_features(
    header: bytes, group_count: int, alternates: bool
) -> list[Feature]:
    features = [(_DEALS_LEFT + _deals_left(header), EVERY_RUN_GROUP)]
    features += [
        (_RUNS_SENT + header[RUNS_SENT_FIELD + group], group) for group in range(group_count)
    ]
    if alternates:
        # Each foundation has one feature for the run group of the card that it needs next, and one
        # for the other group.
        features += [
            (_FOUNDATION + height * 4 + slot % 2 * 2 + other, (height + slot // 2 + other) % 2)
            for slot, height in enumerate(header[FOUNDATIONS_FIELD:])
            for other in (0, 1)
        ]
    return features


def about_to_deal_feature(header: bytes) -> Feature:
    """With this feature, a table is valued as if the player only fills its spaces and deals."""
    return _ABOUT_TO_DEAL + _deals_left(header), EVERY_RUN_GROUP


def _deals_left(header: bytes) -> int:
    return min(-(-header[STOCK_SIZE_FIELD] // 10), 7)
