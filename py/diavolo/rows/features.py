"""What the judge is told about a table. Each feature is a row of its weights, and a strand.

A card is a byte: its rank from 0, plus 16 for each *strand*, plus `DOWN` while it is face down. A
strand is the cards that can share a run: a suit, or where colours alternate one of the two ways to
weave them. So a run always counts down by one. A pile is bytes, from the bottom.
"""

from __future__ import annotations

from itertools import accumulate

RANK, KING = 15, 12  # a mask for the rank, and the highest
UNSEEN = 15  # in place of a card that the player has not seen; it stays put once it is turned
DOWN = 64
EVERY_STRAND = 4

# The head holds all but the piles: the cards in the stock, the runs sent of each strand, and the
# heights of each colour's two foundations, lower first.
STOCK, SENT, HEIGHTS = 0, 1, 5

# What a run lies on. `NEAR` is a card that takes it; where none can, a higher one over a lower.
FLOOR, FACE_DOWN, NEAR, LOWER, HIGHER = range(5)

_SIZES = (13 * 5 * 4, 13 * 4, 13 * 2, 8 * 6, 3 * 2 * 8, 8, 1, 8, 9, 14 * 4)
_HEAD, _TAIL, _LENGTH, _SHAPE, _WORK, _TURNED, _SPACE, _DEALS, _RUNS, _NEXT, FEATURES = accumulate(
    _SIZES, initial=0
)

Feature = tuple[int, int]


def of_pile(cards: bytes, weaves: bool) -> list[Feature]:
    """Each run by its ends, its length and its depth; then the pile's shape.

    A *block* is runs that lie on one another in order of rank, which spaces can move as one.
    """
    if not cards:
        return [(_SPACE, EVERY_STRAND)]
    down = 0
    while cards[down] >= DOWN:
        down += 1
    if cards[-1] == UNSEEN:
        return [(_TURNED + min(down, 7), EVERY_STRAND)]
    features: list[Feature] = []
    runs, blocks, king, end = 0, 0, False, len(cards)
    while end > down:
        start = end - 1
        while start > down and cards[start - 1] == cards[start] + 1:
            start -= 1
        strand, head = divmod(cards[start], 16)
        depth = runs and min(runs if weaves else blocks + 1, 3)
        if start == down:
            lies = FACE_DOWN if down else FLOOR
        elif cards[start - 1] & RANK <= head:
            lies = LOWER
        elif weaves:
            lies = NEAR if min([card & RANK for card in cards[down:start]]) < head else HIGHER
        else:
            lies = NEAR if cards[start - 1] & RANK == head + 1 else HIGHER
        features += (
            (_HEAD + (head * 5 + lies) * 4 + depth, strand),
            (_TAIL + (cards[end - 1] & RANK) * 4 + depth, strand),
            (_LENGTH + (end - start - 1) * 2 + (depth > 1), strand),
        )
        runs, blocks, end = runs + 1, blocks + (weaves or lies != NEAR), start
        king |= head == KING
    features += (
        (_SHAPE + min(down, 7) * 6 + min(blocks, 6) - 1, EVERY_STRAND),
        (_WORK + (min(down, 2) * 2 + king) * 8 + min(runs, 8) - 1, EVERY_STRAND),
    )
    return features


def of_head(head: bytes, strands: int, weaves: bool) -> list[Feature]:
    features = [(_DEALS + min(-(-head[STOCK] // 10), 7), EVERY_STRAND)]
    features += [(_RUNS + head[SENT + strand], strand) for strand in range(strands)]
    if weaves:
        # A foundation speaks to the strand of the card that it needs next, and to the other.
        features += [
            (_NEXT + height * 4 + slot % 2 * 2 + other, (height + slot // 2 + other) % 2)
            for slot, height in enumerate(head[HEIGHTS:])
            for other in (0, 1)
        ]
    return features
