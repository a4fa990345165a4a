"""The ordinary player, whose chance the review shows.

It makes the very moves of the lab's `regular`, as a test holds, but many times as fast.
"""

from __future__ import annotations

from diavolo.coach.review.table import (
    BLANK,
    CHILD,
    KINGS,
    PARENT,
    PILES,
    RUNS,
    SPACE,
    TALON,
    TURN_STOCK,
    TWOS,
    UP,
    Line,
    Shift,
    Table,
)


def play_on(table: Table, past_blanks: bool = False) -> int:
    """Play until the game ends or a blank shows, and count the turns taken, as a measure of work.

    `past_blanks` treats a blank as a card that fits nowhere.
    """
    turns = 0
    while past_blanks or not table.showing_blank:
        if table.cleared:
            break
        line = next_line(table)
        if not line:
            break
        turns += 1
        for source, target in line:
            table.play(source, target)
        if line[0][1] == TALON and (past_blanks or not table.showing_blank):
            _draw_on(table, past_blanks)
    return turns


def next_line(table: Table) -> Line:
    """The move or two that the player makes next; none at a dead end."""
    tops, waste = table.tops, table.waste
    if waste:
        card = waste[-1]
        target = table.foundation_for(card)
        if target and not (PARENT[card] in tops and _worth_keeping(table, card, 0)):
            return ((TALON, target),)
    kept = []
    for pile in PILES:
        card = tops[pile]
        target = table.foundation_for(card)
        if target:
            only_way = card == table.bases[pile] and not _can_move(table, pile)
            if only_way or not _worth_keeping(table, card, 1):
                return ((pile, target),)
            kept.append((pile, target))
    step = _progress(table)
    if step:
        return (step,)
    line = _take_back(table) or _clear_way(table, kept)
    if line:
        return line
    if table.stock or (waste and table.redeals):
        return (TURN_STOCK,)
    return (kept[0],) if kept else ()


def _worth_keeping(table: Table, card: int, in_view: int) -> bool:
    """Whether it is the only place for a card to come. `in_view`: 1 if it is on the tableau."""
    return table.coming[CHILD[card]] > 0 and table.tops.count(card) == in_view


def _can_move(table: Table, pile: int) -> bool:
    base = table.bases[pile]
    return PARENT[base] in table.tops and (base < KINGS or len(table.down[pile]) > 0)


def _progress(table: Table) -> Shift | None:
    """A finished run sent, else the deepest pile lifted, else the waste's card played."""
    tops, bases = table.tops, table.bases
    best, deepest = None, -1
    for pile in PILES:
        base, depth = bases[pile], len(table.down[pile])
        if tops[pile] < TWOS and base >= KINGS and table.runs[base & 1] < 2:
            target, depth = RUNS, depth + BLANK
        elif depth <= deepest:
            continue
        else:
            target = table.foundation_for(base) if base == tops[pile] else 0
            if not target:
                if not _can_move(table, pile):
                    continue
                target = tops.index(PARENT[base])
        if depth > deepest:
            best, deepest = (pile, target), depth
    if best or not table.waste:
        return best
    card = table.waste[-1]
    target = table.foundation_for(card)
    if target:
        return TALON, target
    return (TALON, tops.index(PARENT[card])) if PARENT[card] in tops else None


def _take_back(table: Table) -> Line:
    tops, bases = table.tops, table.bases
    for slot in range(4):
        card = table.ups[slot]
        if not card or PARENT[card] not in tops:
            continue
        if card < TWOS:
            for pile in PILES:
                base = bases[pile]
                if tops[pile] == PARENT[card] and base >= KINGS and table.runs[base & 1] < 2:
                    return (UP + slot, pile), (pile, RUNS)
        elif CHILD[card] in bases or (table.waste and table.waste[-1] == CHILD[card]):
            target, source, deepest = tops.index(PARENT[card]), TALON, -1
            for pile in PILES:
                if bases[pile] == CHILD[card] and len(table.down[pile]) > deepest:
                    source, deepest = pile, len(table.down[pile])
            return (UP + slot, target), (source, target)
    return ()


def _clear_way(table: Table, kept: list[Shift]) -> Line:
    """Send up a kept card after all, if that lets a card be played; or send up its buried twin."""
    if not kept:
        return ()
    for pile, target in kept:
        card = table.tops[pile]
        table.play(pile, target)
        step = _progress(table)
        table.tops[pile], table.ups[target - UP] = card, card - 2
        if step:
            return (pile, target), step
    for source in PILES:
        for pile, target in kept:
            if table.holds(source, table.tops[pile]):
                return (source, pile), (source, target)
    return ()


def _draw_on(table: Table, past_blanks: bool) -> None:
    """With the tableau at rest, pass over the cards that nothing there could have a use for."""
    tops, stock, waste = table.tops, table.stock, table.waste
    places = tops + [card for card in table.ups if card and PARENT[card] in tops]
    while stock:
        card = waste[-1] if waste else SPACE
        if card == BLANK:
            if not past_blanks:
                return
        elif card < TWOS or PARENT[card] in places or _near_foundation(table, card):
            return
        waste.append(stock.pop())


def _near_foundation(table: Table, card: int) -> bool:
    return card - 2 in table.ups or (card - 4 in table.ups and card - 2 in table.tops)
