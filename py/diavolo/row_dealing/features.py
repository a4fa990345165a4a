"""The features of a table that the evaluator sees.

A feature is a pair: a row of the evaluator's weights, and the run group that it concerns. Each type
of feature has a range of rows, with one row for each combination of its values.

For example, a Spider pile with a face-down 2C under 9H 8H has five features. Three describe its run
of hearts: it starts with a 9 that lies on a face-down card, it ends with an 8, and it is two cards
long. The other two say that one face-down card lies under one run, and under one *block*, which is
a stretch of cards in falling order whatever their suits.
"""

from __future__ import annotations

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
ON_NOTHING, ON_FACE_DOWN_CARD, ON_NEAR_CARD, ON_LOWER_CARD, ON_HIGHER_CARD = range(5)

# The first row of each type of feature. The comments list what each row stands for.
_RUN_HIGH_CARD_OFFSET = 0  # the rank, what the run lies on, and its depth
_RUN_LOW_CARD_OFFSET = _RUN_HIGH_CARD_OFFSET + 13 * 5 * 4  # the rank and the run's depth
_RUN_LENGTH_OFFSET = _RUN_LOW_CARD_OFFSET + 13 * 4  # the length, and whether the run is deep
_BLOCK_COUNT_OFFSET = _RUN_LENGTH_OFFSET + 13 * 2  # a pile's face-down cards and blocks
_RUN_COUNT_OFFSET = _BLOCK_COUNT_OFFSET + 8 * 6  # its face-down cards, any king, and its runs
_REVEALED_CARD_OFFSET = (
    _RUN_COUNT_OFFSET + 3 * 2 * 8
)  # the face-down cards under a card just turned
_EMPTY_PILE_OFFSET = _REVEALED_CARD_OFFSET + 8
_DEALS_LEFT_OFFSET = _EMPTY_PILE_OFFSET + 1
_RUNS_SENT_OFFSET = _DEALS_LEFT_OFFSET + 8
_FOUNDATION_OFFSET = (
    _RUNS_SENT_OFFSET + 9
)  # the height, which of its pair it is, and which run group
FEATURE_COUNT = _FOUNDATION_OFFSET + 14 * 4

Feature = tuple[int, int]


def pile_features(cards: bytes, alternates: bool) -> list[Feature]:
    """Three features for each run, from the top run down, and two for the pile as a whole.

    A *block* is a series of runs that descend in rank without a gap, so that spaces let the player
    move it as one. A run's *depth* says how much lies on it, from 0 for the top run to at most 3.
    `alternates` is whether the game builds in alternating colours.
    """
    if not cards:
        return [(_EMPTY_PILE_OFFSET, EVERY_RUN_GROUP)]
    down = 0
    while cards[down] >= FACE_DOWN_BIT:
        down += 1
    if cards[-1] == UNSEEN_CARD:
        return [(_REVEALED_CARD_OFFSET + min(down, 7), EVERY_RUN_GROUP)]
    features: list[Feature] = []
    runs, blocks, has_king, end = 0, 0, False, len(cards)
    while end > down:
        start = end - 1
        while start > down and cards[start - 1] == cards[start] + 1:
            start -= 1
        group, high_rank = divmod(cards[start], 16)
        depth = runs and min(runs if alternates else blocks + 1, 3)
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
            (_RUN_HIGH_CARD_OFFSET + (high_rank * 5 + lies_on) * 4 + depth, group),
            (_RUN_LOW_CARD_OFFSET + (cards[end - 1] & RANK_MASK) * 4 + depth, group),
            (_RUN_LENGTH_OFFSET + (end - start - 1) * 2 + (depth > 1), group),
        )
        runs, blocks, end = runs + 1, blocks + (alternates or lies_on != ON_NEAR_CARD), start
        has_king |= high_rank == KING_RANK_CODE
    features += (
        (_BLOCK_COUNT_OFFSET + min(down, 7) * 6 + min(blocks, 6) - 1, EVERY_RUN_GROUP),
        (_RUN_COUNT_OFFSET + (min(down, 2) * 2 + has_king) * 8 + min(runs, 8) - 1, EVERY_RUN_GROUP),
    )
    return features


def stock_and_foundation_features(
    header: bytes, group_count: int, alternates: bool
) -> list[Feature]:
    features = [(_DEALS_LEFT_OFFSET + min(-(-header[STOCK_SIZE_FIELD] // 10), 7), EVERY_RUN_GROUP)]
    features += [
        (_RUNS_SENT_OFFSET + header[RUNS_SENT_FIELD + group], group) for group in range(group_count)
    ]
    if alternates:
        # Each foundation has one feature for the run group of the card that it needs next, and one
        # for the other group.
        features += [
            (
                _FOUNDATION_OFFSET + height * 4 + slot % 2 * 2 + other,
                (height + slot // 2 + other) % 2,
            )
            for slot, height in enumerate(header[FOUNDATIONS_FIELD:])
            for other in (0, 1)
        ]
    return features
