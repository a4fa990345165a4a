"""Why a drill's best way beats the tempting one, in terms that can be checked on the table.

The review explains most choices. This adds the two ideas that only the course teaches: counting the
kings, and reading the stock in the last pass.
"""

from __future__ import annotations

from diavolo.coach.review.compact_table import (
    BLACK_KING,
    EMPTY_PILE_CODE,
    FIRST_FOUNDATION,
    PARENT_CODE,
    SEQUENCE_PLACE,
    TALON_PLACE,
    CompactLine,
    CompactMove,
    CompactTable,
    kind_from_code,
    place_from_index,
)
from diavolo.coach.review.explaining import explain_better_line
from diavolo.coach.review.reasons import THIRD_RUN_HABIT
from diavolo.core.cards import RankAndColour
from diavolo.core.moves import Place
from diavolo.course.themes import CARDS_PLANNED, PLAN_PASS_HABIT
from diavolo.words import Fact


class ThirdRunMustStay(Fact, key="course.third_run_stays"):
    king: RankAndColour
    source: Place


class RunMayGo(Fact, key="course.run_may_go"):
    king: RankAndColour
    source: Place
    count: int  # how many runs have gone under kings of this colour


class SpaceIsForOtherKing(Fact, key="course.space_for_other_king"):
    king: RankAndColour
    other: RankAndColour


class PlaceForComingCard(Fact, key="course.place_for_coming_card"):
    card: RankAndColour
    count: int  # in how many draws it comes
    has_place: bool  # true if it has a place already, which the tempting way would take


class BetterPlayAsSentence(Fact, key="course.better_play"):
    better: Fact


def explain(
    table: CompactTable, best: CompactLine, tempting: CompactLine
) -> tuple[str, Fact] | None:
    """The habit that finds the best way, and the reason. None if the table shows no reason."""
    if about_kings := _reason_about_kings(table, best, tempting):
        return THIRD_RUN_HABIT, about_kings
    if about_stock := _reason_about_stock(table, best, tempting):
        return PLAN_PASS_HABIT, about_stock
    found = explain_better_line(table, tempting[0], best, False)
    return found and (found[0], BetterPlayAsSentence(found[1]))


def _reason_about_kings(
    table: CompactTable, best: CompactLine, tempting: CompactLine
) -> Fact | None:
    source, target = tempting[0]
    if target == SEQUENCE_PLACE and table.after(tempting[:1]).has_sent_three_runs_of_one_colour:
        return ThirdRunMustStay(kind_from_code(table.bases[source]), place_from_index(source))
    if best[-1][1] == SEQUENCE_PLACE and sum(table.runs_sent) >= 2:
        king = table.bases[best[-1][0]]
        return RunMayGo(
            kind_from_code(king), place_from_index(best[-1][0]), table.runs_sent[king & 1]
        )
    if takes_other_colours_space(table, tempting[0]):
        king = table.waste[-1]
        piles = zip(table.bases, table.face_down, strict=True)
        if table.copies_to_come[king ^ 1] or any(it == king ^ 1 and down for it, down in piles):
            return SpaceIsForOtherKing(kind_from_code(king), kind_from_code(king ^ 1))
    return None


def takes_other_colours_space(table: CompactTable, move: CompactMove) -> bool:
    """Whether a drawn king that will come again takes the last space, though its colour leads."""
    source, target = move
    if source != TALON_PLACE or target >= FIRST_FOUNDATION or table.waste[-1] < BLACK_KING:
        return False
    king, is_last_space = table.waste[-1], table.pile_top_cards.count(EMPTY_PILE_CODE) == 1
    leads = _runs_begun(table, king) > _runs_begun(table, king ^ 1)
    return table.redeals > 0 and is_last_space and leads


def _runs_begun(table: CompactTable, king: int) -> int:
    """How many such kings have gone up in a run, or lie at the very bottom of a pile."""
    piles = zip(table.bases, table.face_down, strict=True)
    return table.runs_sent[king & 1] + sum(base == king and not down for base, down in piles)


def _reason_about_stock(
    table: CompactTable, best: CompactLine, tempting: CompactLine
) -> Fact | None:
    """One of the last pass's next cards has a place after the best way, and none otherwise."""
    if table.redeals:
        return None
    after_best, after_tempting = table.after(best), table.after(tempting)
    for draws, card in enumerate(table.stock[::-1][:CARDS_PLANNED], 1):
        if _has_place(after_best, card) and not _can_get_place(after_tempting, card):
            return PlaceForComingCard(kind_from_code(card), draws, _has_place(table, card))
    return None


def _has_place(table: CompactTable, card: int) -> bool:
    return PARENT_CODE[card] in table.pile_top_cards or table.foundation_for(card) > 0


def _can_get_place(table: CompactTable, card: int) -> bool:
    """Whether the card has a place, or gets one if one card is taken back or sent up."""
    tops, parent = table.pile_top_cards, PARENT_CODE[card]
    if _has_place(table, card) or (parent in table.foundation_tops and PARENT_CODE[parent] in tops):
        return True
    return any(
        _has_place(table.after(((pile, target),)), card)
        for pile, top in enumerate(tops)
        if (target := table.foundation_for(top))
    )
