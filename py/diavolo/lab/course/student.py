"""A scripted student, who follows the rules of the course's stages as they are worded.

With no habits it plays as the lesson leaves a newcomer: it sends up whatever can go up, sends every
finished run, and makes any move that plays or turns a card. It plays on a table that holds the
real cards, but never looks at one that it has not seen. Where `lab.habit_player` has the same
habits, a test checks that the two make the same moves.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review.compact_table import (
    BLACK_KING,
    BLACK_TWO,
    CHILD_CODE,
    DRAW_OR_REDEAL,
    FIRST_FOUNDATION,
    PARENT_CODE,
    PILE_INDEXES,
    SEQUENCE_PLACE,
    TALON_PLACE,
    UNSEEN_CODE,
    CompactLine,
    CompactMove,
    CompactTable,
    card_code,
)
from diavolo.coach.review.options import available_lines, is_irreversible
from diavolo.coach.review.reasons import (
    DIG_DEEP_HABIT,
    KEEP_DOWN_HABIT,
    TAKE_BACK_HABIT,
    THIRD_RUN_HABIT,
)
from diavolo.core import Game
from diavolo.core.rules import DIAVOLO
from diavolo.course.reasons import takes_other_colours_space
from diavolo.course.themes import CARDS_PLANNED, PLAN_PASS_HABIT

# A bad habit: the student forgets the second pair of foundations, and so builds too many runs.
ONE_PAIR_HABIT = "one_pair"
_SECOND_PAIR = FIRST_FOUNDATION + 2, FIRST_FOUNDATION + 3


def dealt_table(deal: int) -> CompactTable:
    """The start of a deal, with every card in its real place."""
    game = Game.deal(DIAVOLO.id, deal)
    table = CompactTable.of(Knowledge.of(game))
    table.face_down = [tuple(map(card_code, pile.down)) for pile in game.position.tableau]
    table.stock = [*map(card_code, game.position.stock)]
    return table


def as_seen(table: CompactTable) -> CompactTable:
    """A copy with only the cards that the player has seen."""
    seen = table.copy()
    seen.face_down = [(UNSEEN_CODE,) * len(cards) for cards in table.face_down]
    if table.redeals == DIAVOLO.redeals:
        seen.stock = [UNSEEN_CODE] * len(table.stock)
    return seen


def wins(start: CompactTable, habits: Collection[str]) -> bool:
    table = start.copy()
    for _ in play(table, habits):
        pass
    return table.finish_is_certain


def play(table: CompactTable, habits: Collection[str]) -> Iterator[CompactLine]:
    """Play on the table until the game ends. Each turn is yielded just before it is made."""
    while not (table.finish_is_certain or table.has_sent_three_runs_of_one_colour):
        line = _usual_line(table, habits)
        if PLAN_PASS_HABIT in habits and not table.redeals and line:
            line = _planned_line(table, habits, line)
        if not line:
            return
        yield line
        for move in line:
            table.play(*move)


def _usual_line(table: CompactTable, habits: Collection[str]) -> CompactLine:
    """The next one or two moves, or none at a dead end."""
    going_up, irreversible = _moves_up(table), _irreversible_moves(table, habits)
    if ONE_PAIR_HABIT in habits:
        going_up = [move for move in going_up if move[1] not in _SECOND_PAIR]
    for move in going_up:
        if not (KEEP_DOWN_HABIT in habits and _should_keep_down(table, move, irreversible)):
            return (move,)
    if irreversible:
        return (irreversible[0],)
    for first in (_moves_back(table) if TAKE_BACK_HABIT in habits else []) + going_up:
        then = table.after((first,))
        for second in _irreversible_moves(then, habits):
            if first in going_up or not _sends_king_from_space(then, second):
                return first, second
    if table.stock or (table.waste and table.redeals):
        return (DRAW_OR_REDEAL,)
    return tuple(going_up[:1])


def _sends_king_from_space(table: CompactTable, move: CompactMove) -> bool:
    """A king could do this for ever, if each time a king were taken back first."""
    source, target = move
    if source == TALON_PLACE or not FIRST_FOUNDATION <= target < TALON_PLACE:
        return False
    return table.bases[source] >= BLACK_KING and not table.face_down[source]


def _moves_up(table: CompactTable) -> list[CompactMove]:
    cards = [(TALON_PLACE, card) for card in table.waste[-1:]] + [*enumerate(table.pile_top_cards)]
    return [(source, target) for source, card in cards if (target := table.foundation_for(card))]


def _moves_back(table: CompactTable) -> list[CompactMove]:
    return [
        (FIRST_FOUNDATION + slot, pile)
        for slot, card in enumerate(table.foundation_tops)
        for pile in PILE_INDEXES
        if card and table.pile_top_cards[pile] == PARENT_CODE[card]
    ]


def _irreversible_moves(table: CompactTable, habits: Collection[str]) -> list[CompactMove]:
    """The moves that send a run, play the waste's card or move a pile's base, best first."""
    tops, runs, found = table.pile_top_cards, [], []
    for source, card in [(TALON_PLACE, top) for top in table.waste[-1:]] + [
        *enumerate(table.bases)
    ]:
        from_waste = source == TALON_PLACE
        if (from_waste or card == tops[source]) and (target := table.foundation_for(card)):
            found.append((source, target))
        if PARENT_CODE[card] in tops and (
            from_waste or card < BLACK_KING or table.face_down[source]
        ):
            found.append((source, tops.index(PARENT_CODE[card])))
        is_finished_run = not from_waste and card >= BLACK_KING and tops[source] < BLACK_TWO
        is_finished_run &= sum(table.runs_sent) < DIAVOLO.sequences
        if is_finished_run and not (THIRD_RUN_HABIT in habits and table.runs_sent[card & 1] == 2):
            runs.append((source, SEQUENCE_PLACE))
    if THIRD_RUN_HABIT in habits:
        found = [move for move in found if not takes_other_colours_space(table, move)]
    if ONE_PAIR_HABIT in habits:
        found = [move for move in found if move[1] not in _SECOND_PAIR]
    if DIG_DEEP_HABIT in habits:
        for moves in runs, found:
            moves.sort(key=lambda it: 1 if it[0] == TALON_PLACE else -len(table.face_down[it[0]]))
    return runs + found


def _should_keep_down(
    table: CompactTable, move: CompactMove, irreversible: list[CompactMove]
) -> bool:
    """Whether a card that can go up is the only place for a card still to come."""
    source, card = move[0], table.moved_card(*move)
    fits_a_pile = any(each == source and to < FIRST_FOUNDATION for each, to in irreversible)
    if move in irreversible and not fits_a_pile:
        return False  # the card can only be played by going up
    other_copies = table.pile_top_cards.count(card) - (source != TALON_PLACE)
    return not other_copies and table.copies_to_come[CHILD_CODE[card]] > 0


def _planned_line(table: CompactTable, habits: Collection[str], usual: CompactLine) -> CompactLine:
    """The line that lets the most cards be played, up to the stock's next few."""
    ahead = as_seen(table)
    ahead.stock = ahead.stock[-CARDS_PLANNED:]

    def cards_left(line: CompactLine) -> int:
        end = ahead.after(line)
        while following := _usual_line(end, habits):
            for move in following:
                end.play(*move)
        return len(end.waste) + sum(map(len, end.face_down))

    lines = available_lines(ahead)
    others = [it for it in lines if it != usual and (len(it) > 1 or is_irreversible(ahead, it[0]))]
    return min([usual, *others], key=cards_left) if others else usual
