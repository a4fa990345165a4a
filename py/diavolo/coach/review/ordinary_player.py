"""The "ordinary player" whose chance of winning the review shows.

It makes exactly the moves of `lab.players.regular`, which a test checks, but many times faster. It
follows a few habits and never searches. In order of preference, it sends a card up unless the card
is the only place for one still to come; makes an irreversible move; makes such a move possible by
taking a card back or sending a kept card up; or draws.
"""

from __future__ import annotations

from diavolo.coach.review.compact_table import (
    BLACK_KING,
    BLACK_TWO,
    CHILD_CODE,
    DRAW_OR_REDEAL,
    EMPTY_PILE_CODE,
    FIRST_FOUNDATION,
    PARENT_CODE,
    PILE_INDEXES,
    SEQUENCE_PLACE,
    TALON_PLACE,
    UNSEEN_CODE,
    CompactLine,
    CompactMove,
    CompactTable,
)


def play_out(table: CompactTable, ignore_unseen: bool = False) -> int:
    """Play on the table until the game ends or an unseen card shows, and return the turns taken.

    With `ignore_unseen`, play goes on as if every unseen card fitted nowhere.
    """
    turns = 0
    while ignore_unseen or not table.reveals_unseen_card:
        if table.finish_is_certain:
            break
        line = choose_line(table)
        if not line:
            break
        turns += 1
        for source, target in line:
            table.play(source, target)
        if line[0][1] == TALON_PLACE and (ignore_unseen or not table.reveals_unseen_card):
            _draw_past_useless_cards(table, ignore_unseen)
    return turns


def choose_line(table: CompactTable) -> CompactLine:
    """The one or two moves that the player makes next, or none at a dead end."""
    tops, waste = table.pile_top_cards, table.waste
    if waste:
        card = waste[-1]
        target = table.foundation_for(card)
        if target and not (PARENT_CODE[card] in tops and _is_only_place_for_child(table, card, 0)):
            return ((TALON_PLACE, target),)
    kept = []
    for pile in PILE_INDEXES:
        card = tops[pile]
        target = table.foundation_for(card)
        if target:
            only_way = card == table.bases[pile] and not _base_can_move(table, pile)
            if only_way or not _is_only_place_for_child(table, card, 1):
                return ((pile, target),)
            kept.append((pile, target))
    step = _best_irreversible_move(table)
    if step:
        return (step,)
    line = _line_taking_back(table) or _line_sending_kept_card_up(table, kept)
    if line:
        return line
    if table.stock or (waste and table.redeals):
        return (DRAW_OR_REDEAL,)
    return (kept[0],) if kept else ()


def _is_only_place_for_child(table: CompactTable, card: int, own_copies: int) -> bool:
    """Whether a card still to come needs this one. `own_copies` is 1 if it is on a pile, or 0."""
    return (
        table.copies_to_come[CHILD_CODE[card]] > 0
        and table.pile_top_cards.count(card) == own_copies
    )


def _base_can_move(table: CompactTable, pile: int) -> bool:
    base = table.bases[pile]
    return PARENT_CODE[base] in table.pile_top_cards and (
        base < BLACK_KING or len(table.face_down[pile]) > 0
    )


def _best_irreversible_move(table: CompactTable) -> CompactMove | None:
    """Send a finished run, or else move the deepest pile's base, or else play the waste's card."""
    tops, bases = table.pile_top_cards, table.bases
    best, deepest = None, -1
    for pile in PILE_INDEXES:
        base, depth = bases[pile], len(table.face_down[pile])
        if tops[pile] < BLACK_TWO and base >= BLACK_KING and table.runs_sent[base & 1] < 2:
            # So that a run beats the deepest pile.
            target, depth = SEQUENCE_PLACE, depth + UNSEEN_CODE
        elif depth <= deepest:
            continue
        else:
            target = table.foundation_for(base) if base == tops[pile] else 0
            if not target:
                if not _base_can_move(table, pile):
                    continue
                target = tops.index(PARENT_CODE[base])
        if depth > deepest:
            best, deepest = (pile, target), depth
    if best or not table.waste:
        return best
    card = table.waste[-1]
    target = table.foundation_for(card)
    if target:
        return TALON_PLACE, target
    return (TALON_PLACE, tops.index(PARENT_CODE[card])) if PARENT_CODE[card] in tops else None


def _line_taking_back(table: CompactTable) -> CompactLine:
    """Take a card back, if that finishes a run or makes a place for a base or the waste's card."""
    tops, bases = table.pile_top_cards, table.bases
    for slot in range(4):
        card = table.foundation_tops[slot]
        if not card or PARENT_CODE[card] not in tops:
            continue
        if card < BLACK_TWO:
            for pile in PILE_INDEXES:
                base = bases[pile]
                fits = tops[pile] == PARENT_CODE[card]
                if fits and base >= BLACK_KING and table.runs_sent[base & 1] < 2:
                    return (FIRST_FOUNDATION + slot, pile), (pile, SEQUENCE_PLACE)
        elif CHILD_CODE[card] in bases or (table.waste and table.waste[-1] == CHILD_CODE[card]):
            target, source, deepest = tops.index(PARENT_CODE[card]), TALON_PLACE, -1
            for pile in PILE_INDEXES:
                if bases[pile] == CHILD_CODE[card] and len(table.face_down[pile]) > deepest:
                    source, deepest = pile, len(table.face_down[pile])
            return (FIRST_FOUNDATION + slot, target), (source, target)
    return ()


def _line_sending_kept_card_up(table: CompactTable, kept: list[CompactMove]) -> CompactLine:
    """Send up a kept card if that allows an irreversible move, or else a covered copy of it."""
    if not kept:
        return ()
    for pile, target in kept:
        card = table.pile_top_cards[pile]
        table.play(pile, target)
        step = _best_irreversible_move(table)
        table.pile_top_cards[pile], table.foundation_tops[target - FIRST_FOUNDATION] = (
            card,
            card - 2,
        )
        if step:
            return (pile, target), step
    for source in PILE_INDEXES:
        for pile, target in kept:
            if table.has_covered_card(source, table.pile_top_cards[pile]):
                return (source, pile), (source, target)
    return ()


def _draw_past_useless_cards(table: CompactTable, ignore_unseen: bool) -> None:
    """Keep drawing while the waste's card could be of no use. This only saves time."""
    tops, stock, waste = table.pile_top_cards, table.stock, table.waste
    places = tops + [card for card in table.foundation_tops if card and PARENT_CODE[card] in tops]
    while stock:
        card = waste[-1] if waste else EMPTY_PILE_CODE
        if card == UNSEEN_CODE:
            if not ignore_unseen:
                return
        elif card < BLACK_TWO or PARENT_CODE[card] in places or _could_go_up_soon(table, card):
            return
        waste.append(stock.pop())


def _could_go_up_soon(table: CompactTable, card: int) -> bool:
    up = table.foundation_tops
    return card - 2 in up or (card - 4 in up and card - 2 in table.pile_top_cards)
