"""Explain why one choice beats another, in terms that the player can check on the table."""

from __future__ import annotations

from diavolo.coach.review import reasons
from diavolo.coach.review.compact_table import (
    BLACK_KING,
    CHILD_CODE,
    DRAW_OR_REDEAL,
    FIRST_FOUNDATION,
    PARENT_CODE,
    PILE_INDEXES,
    SEQUENCE_PLACE,
    TALON_PLACE,
    CompactLine,
    CompactMove,
    CompactTable,
    kind_from_code,
    place_from_index,
)
from diavolo.coach.review.options import is_irreversible
from diavolo.coach.review.reasons import BetterPlay, MoveMade
from diavolo.core.cards import RankAndColour
from diavolo.core.moves import Place


def describe_move(table: CompactTable, move: CompactMove, better: CompactLine = ()) -> MoveMade:
    """Describe a move. A draw names the card that it skips, if the better line plays that card."""
    source, target = move
    if move == DRAW_OR_REDEAL:
        if not table.stock:
            return reasons.Redealt()
        passed = any(source == TALON_PLACE for source, _ in better)
        return reasons.DrewPastCard(kind_from_code(table.waste[-1])) if passed else reasons.Drew()
    if target == SEQUENCE_PLACE:
        return reasons.SentRun(
            place_from_index(source), table.after((move,)).has_sent_three_runs_of_one_colour
        )
    card = kind_from_code(table.moved_card(source, target))
    if FIRST_FOUNDATION <= source < TALON_PLACE:
        return reasons.TookCardBack(card, place_from_index(target))
    fact = reasons.SentCardUp if target >= FIRST_FOUNDATION else reasons.MovedCard
    return fact(card, place_from_index(source))


def explain_better_line(
    table: CompactTable, worse: CompactMove, better: CompactLine, worse_is_named: bool
) -> tuple[str, BetterPlay] | None:
    """The bad habit behind the worse move, and the better play. None if the table shows no reason.

    If `worse_is_named`, the sentence describes the worse move first, so it can call that card "it".
    """
    if better == (DRAW_OR_REDEAL,):
        found = _why_draw_instead(table, worse)
    elif len(better) > 1:
        found = _reason_for_better_pair_of_moves(table, *better)
    else:
        [move] = better
        same = worse_is_named and _is_same_card(table, worse, move)
        found = _why_other_destination(table, worse, move, same)
        found = found or _why_other_move(table, worse, move, same)
    if (
        found
        and worse[1] == SEQUENCE_PLACE
        and table.after((worse,)).has_sent_three_runs_of_one_colour
    ):
        return reasons.THIRD_RUN_HABIT, found[1]
    return found


def _is_same_card(table: CompactTable, move: CompactMove, other: CompactMove) -> bool:
    """Whether two moves are of the same card. A draw counts as a move of the card that it skips."""
    if move[0] != other[0] or SEQUENCE_PLACE in (move[1], other[1]):
        return False
    if move == DRAW_OR_REDEAL:
        return bool(table.stock)
    return table.moved_card(*move) == table.moved_card(*other)


def _card_move_fields(
    table: CompactTable, move: CompactMove, same: bool = False
) -> tuple[RankAndColour, Place, Place, bool, bool]:
    """The fields that every `BetterCardMove` starts with."""
    source, target = map(place_from_index, move)
    return (
        kind_from_code(table.moved_card(*move)),
        source,
        target,
        move[1] >= FIRST_FOUNDATION,
        same,
    )


def _why_draw_instead(table: CompactTable, worse: CompactMove) -> tuple[str, BetterPlay] | None:
    (source, target), redeal = worse, not table.stock
    if target == SEQUENCE_PLACE:
        loses = table.after((worse,)).has_sent_three_runs_of_one_colour
        return (
            (reasons.THIRD_RUN_HABIT, reasons.DrawInsteadOfSendingLosingRun(redeal))
            if loses
            else None
        )
    card = table.moved_card(source, target)
    if target >= FIRST_FOUNDATION:
        covered = table.foundation_tops[target - FIRST_FOUNDATION]
        could_come_back = source == TALON_PLACE and PARENT_CODE[covered] in table.pile_top_cards
        if could_come_back and _needs_place(table, CHILD_CODE[covered]):
            kinds = kind_from_code(covered), kind_from_code(CHILD_CODE[covered])
            return reasons.KEEP_DOWN_HABIT, reasons.DrawSoCardCanStillBeTakenBack(redeal, *kinds)
        if not _needs_place(table, CHILD_CODE[card]):
            return None
        kinds = kind_from_code(card), kind_from_code(CHILD_CODE[card])
        return reasons.KEEP_DOWN_HABIT, reasons.DrawToKeepCardOnTableau(redeal, *kinds)
    rival = _card_deprived_of_place(table, worse)
    if not rival:
        return None
    kept = place_from_index(target), kind_from_code(rival), rival == card
    play = reasons.DrawToKeepPlaceFree(redeal, *kept)
    return reasons.KEEP_PLACE_HABIT, play


def _reason_for_better_pair_of_moves(
    table: CompactTable, first: CompactMove, second: CompactMove
) -> tuple[str, BetterPlay] | None:
    card, _, target, *_ = moved = _card_move_fields(table, first)
    habit = reasons.TAKE_BACK_HABIT if first[0] >= FIRST_FOUNDATION else reasons.MAKE_WAY_HABIT
    if second[1] == SEQUENCE_PLACE:
        finishes = second[0] == first[1]
        taken_back = first[0] >= FIRST_FOUNDATION
        return (habit, reasons.MoveToFinishRun(*moved, taken_back)) if finishes else None
    other = kind_from_code(table.after((first,)).moved_card(*second)), place_from_index(second[0])
    if first[0] >= FIRST_FOUNDATION:
        fits = second[1] == first[1]
        return (habit, reasons.TakeBackForOtherCard(card, target, *other)) if fits else None
    if second[0] == first[0]:
        return habit, reasons.UncoverBaseAndSendItUp(*moved, other[0])
    if first[1] < FIRST_FOUNDATION:
        return None
    return habit, reasons.SendUpToHelpOtherCard(*moved, *other, second[1] >= FIRST_FOUNDATION)


def _why_other_destination(
    table: CompactTable, worse: CompactMove, better: CompactMove, same: bool
) -> tuple[str, BetterPlay] | None:
    """The reason if a card went to a foundation but belonged on the tableau, or the reverse."""
    target, went = better[1], worse[1]
    same_destination = (target < FIRST_FOUNDATION) == (went < FIRST_FOUNDATION)
    if worse == DRAW_OR_REDEAL or not _is_same_card(table, worse, better) or same_destination:
        return None
    card, moved = table.moved_card(*better), _card_move_fields(table, better, same)
    if target >= FIRST_FOUNDATION:
        if rival := _card_deprived_of_place(table, worse):
            kept = place_from_index(went), kind_from_code(rival), rival == card
            play = reasons.SendUpToKeepPlaceFree(*moved, *kept)
            return reasons.KEEP_PLACE_HABIT, play
    elif _needs_place(table, CHILD_CODE[card]):
        child = kind_from_code(CHILD_CODE[card])
        return reasons.KEEP_DOWN_HABIT, reasons.MoveToMakePlace(*moved, child)
    return None


def _why_other_move(
    table: CompactTable, worse: CompactMove, better: CompactMove, same: bool
) -> tuple[str, BetterPlay] | None:
    source, target = better
    hidden = len(table.face_down[source]) if source < FIRST_FOUNDATION else 0
    if target == SEQUENCE_PLACE:
        pile = place_from_index(source)
        return reasons.MISSED_MOVE_HABIT, reasons.SendFinishedRun(pile, hidden > 0)
    card, moved = table.moved_card(*better), _card_move_fields(table, better, same)
    if not is_irreversible(table, better):
        uncovers = source < FIRST_FOUNDATION <= target
        play = reasons.MoveToUncoverCard(*moved, kind_from_code(PARENT_CODE[card]))
        return (reasons.MAKE_WAY_HABIT, play) if uncovers else None
    if worse[0] == target < FIRST_FOUNDATION <= worse[1] < TALON_PLACE:
        return reasons.KEEP_DOWN_HABIT, reasons.UsePlaceBeforeItGoes(*moved)
    same_card = worse[0] == source and worse != DRAW_OR_REDEAL
    if source < FIRST_FOUNDATION and not same_card:
        if not hidden:
            return reasons.MISSED_MOVE_HABIT, reasons.MoveToEmptyPile(*moved)
        moved_base = worse[0] < FIRST_FOUNDATION and is_irreversible(table, worse)
        shallower = moved_base and len(table.face_down[worse[0]]) < hidden
        habit = reasons.DIG_DEEP_HABIT if shallower else reasons.MISSED_MOVE_HABIT
        return habit, reasons.MoveToTurnCard(*moved, hidden)
    if target < FIRST_FOUNDATION and not same_card and _needs_place(table, CHILD_CODE[card]):
        child = kind_from_code(CHILD_CODE[card])
        return reasons.MISSED_MOVE_HABIT, reasons.MoveToMakePlace(*moved, child)
    next_can_follow = card < BLACK_KING and (
        table.copies_to_come[card + 2] or card + 2 in table.pile_top_cards
    )
    if target >= FIRST_FOUNDATION and next_can_follow:
        successor = kind_from_code(card + 2)
        return reasons.MISSED_MOVE_HABIT, reasons.SendUpSoNextCanFollow(*moved, successor)
    return None if same_card else (reasons.MISSED_MOVE_HABIT, reasons.PlayWasteCard(*moved))


def _needs_place(table: CompactTable, card: int) -> bool:
    return table.copies_to_come[card] > 0 or card in table.bases


def _card_deprived_of_place(table: CompactTable, move: CompactMove) -> int:
    """Another card that could have used the place that a move fills, or 0 if there is none."""
    source, card = move[0], table.moved_card(*move)
    for rival in (card ^ 1, card) if card >= BLACK_KING else (card,):
        to_come = table.copies_to_come[rival] - (source == TALON_PLACE and rival == card)
        piles = (pile for pile in PILE_INDEXES if pile != source and table.bases[pile] == rival)
        if to_come or any(rival < BLACK_KING or table.face_down[pile] for pile in piles):
            return rival
    return 0
