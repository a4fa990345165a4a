"""What the estimate looks at, on a table that is about to show a new card."""

from __future__ import annotations

from diavolo.coach.review.ordinary import play_on
from diavolo.coach.review.table import BLANK, CARDS, CHILD, KINGS, PARENT, PILES, SPACE, Table

# Where each family of features starts.
_COPIES = 0
_LAID = _COPIES + 13 * 25
_PROSPECT = _LAID + 13 * 15
_PILE = _PROSPECT + 3 * 90
_BASE = _PILE + 9 * 15
_STUCK = _BASE + 3 * 90
_STUCK_WHERE = _STUCK + 3 * 13
_STUCK_COUNT = _STUCK_WHERE + 3 * 4 * 20
_TURNED = _STUCK_COUNT + 3 * 20
_STOCK = _TURNED + 3 * 10
_WASTE = _STOCK + 3 * 20
_DOWN = _WASTE + 3 * 20
_HEIGHT = _DOWN + 37
_RUNS = _HEIGHT + 14
_SPACES = _RUNS + 3
FEATURES = _SPACES + 3 * 5
_GAPS = [0, 1, 2, 2] + [3] * 9 + [4]  # by how many cards must go up first; the last: both are up


def features(table: Table) -> list[int]:
    """The features that hold, some more than once. None names a colour: the two are alike."""
    tops, coming, stage = table.tops, table.coming, table.redeals
    seen, buried, laid, free = [0] * 32, [0] * 32, [0] * 32, [0] * 32
    for card in table.stock + table.waste:
        seen[card] += 1
    for pile in PILES:
        card = table.bases[pile]
        free[tops[pile]] += 1
        if card < KINGS or table.down[pile]:
            buried[card] += 1
        while tops[pile] <= card < SPACE:
            laid[card] += 1
            card = CHILD[card]

    found, gaps = [], _gaps(table)
    for card in CARDS:
        rank, parent = (card >> 1) - 1, PARENT[card]
        found.append(_COPIES + rank * 25 + seen[card] * 5 + coming[card] - seen[card])
        found.append(_LAID + rank * 15 + laid[card] * 3 + min(free[card], 2))
        need = coming[card] + buried[card]
        if need:
            places = min(free[parent], 2) * 2 + (parent in table.ups)
            prospect = (places * 3 + min(coming[parent], 2)) * 5 + gaps[card]
            found.append(_PROSPECT + (min(need, 3) - 1) * 90 + prospect)

    # How far the player would get if no unseen card were of any use.
    end = table.copy()
    play_on(end, past_blanks=True)
    stuck = [card for card in end.stock + end.waste if card != BLANK]
    found += _stuck_cards(table, stuck, _gaps(end), seen)
    for pile in PILES:
        base, depth = table.bases[pile], min(len(table.down[pile]), 8)
        found.append(_PILE + depth * 15 + (base >> 1) - 1)
        if base < SPACE and (depth or base < KINGS):
            parent, lifted = PARENT[base], end.bases[pile] != base
            hope = min(coming[parent] - seen[parent], 2) * 3 + min(seen[parent], 2)
            found.append(_BASE + (depth + 3) // 4 * 90 + (hope * 2 + lifted) * 5 + gaps[base])

    kings = buried[KINGS] + buried[KINGS + 1] + seen[KINGS] + seen[KINGS + 1]
    found += [_HEIGHT + (card >> 1) for card in table.ups]
    found += [_RUNS + min(count, 2) for count in table.runs]
    found += [
        _STUCK_COUNT + stage * 20 + min((len(stuck) + 1) // 2, 19),
        _TURNED + stage * 10 + end.tops.count(BLANK),
        _STOCK + stage * 20 + min((len(table.stock) + 2) // 3, 19),
        _WASTE + stage * 20 + min((len(table.waste) + 2) // 3, 19),
        _DOWN + min(sum([len(cards) for cards in table.down]), 36),
        _SPACES + min(free[SPACE], 2) * 5 + min(kings, 4),
    ]
    return found


def _stuck_cards(table: Table, stuck: list[int], gaps: list[int], seen: list[int]) -> list[int]:
    """Where each lies in the stock or waste, and what could still take it."""
    found, stage, left = [], table.redeals, stuck[:]
    for at, card in enumerate(table.waste + table.stock):
        if card in left:
            left.remove(card)
            under, parent = len(table.waste) - 1 - at, PARENT[card]
            where = (under >= 0) + (under >= 2) + (under >= 6)
            unseen = table.coming[parent] - seen[parent]
            hope = min(unseen, 2) + 1 if unseen else min(seen[parent], 1)
            found.append(_STUCK + stage * 13 + (card >> 1) - 1)
            found.append(_STUCK_WHERE + (stage * 4 + where) * 20 + hope * 5 + gaps[card])
    return found


def _gaps(table: Table) -> list[int]:
    """For each card, how far it is from the nearest foundation that still needs it."""
    gaps = [0] * 32
    for red in (0, 1):
        heights = [card >> 1 for card in table.ups if card and card & 1 == red] + [0, 0]
        low, high = min(heights[0], heights[1]), max(heights[0], heights[1])
        for rank in range(1, 14):
            gaps[2 * rank + red] = _GAPS[max(rank - 1 - (high if rank > high else low), -1)]
    return gaps
