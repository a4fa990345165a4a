"""Find the steps that are possible on a table, and the foundation moves that each one needs.

A step often needs some reversible moves first. A *foundation move* is written as the number of a
card to send up, or as its negative to take the card back. `make_foundation_moves_for_step` finds
them recursively: to take a card back, it first takes back whatever lies on that card and whatever
the card must go on.

For example, in Klondike the 4♥ is the base of a pile, the 7♠ is exposed, and the 5♠ and 6♦ are on
top of two foundations. The step that moves the 4♥ needs the moves `[-24, -23]`: the 6♦ comes back
onto the 7♠, and then the 5♠ onto the 6♦.
"""

from __future__ import annotations

from collections.abc import Sequence

from diavolo.coach.model.card_numbers import (
    CARD_NUMBERS,
    CHILD_OF,
    EMPTY_PILE,
    FIRST_KING,
    KIND_OF,
    NUMBERS_PER_RANK,
    PARENT_OF,
    RUN_CARDS_BY_KING_COLOUR,
    SUIT_BIT,
)
from diavolo.coach.model.counts import (
    FROM_RUN,
    FROM_TALON,
    UNSEEN_BASE,
    IrreversibleStep,
    TableCounts,
)
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU
from diavolo.core.talon import reachable_indexes

StepAndNextTable = tuple[IrreversibleStep, TableCounts]  # a step, and the normalised table after it


def available_options(table: TableCounts) -> list[StepAndNextTable]:
    """The steps on a normalised table that need no draw, or only draws that cost nothing."""
    options: list[StepAndNextTable] = []
    for slot, base in enumerate(table.bases):
        if base > UNSEEN_BASE:
            options += options_for_card(table, slot, base, 0)
    if table.suit_group_count > 2 or not table.rules.take_back:
        for card in CARD_NUMBERS:
            if table.copies_on_parent[card] and table.can_go_up(card):
                options += _option_if_possible(table, IrreversibleStep(FROM_RUN, card, FOUNDATION))
    if table.rules.sequences:
        options += _options_for_sending_run(table, FIRST_KING) + _options_for_sending_run(
            table, FIRST_KING + 1
        )
    waste_top = [table.waste_size - 1] if table.waste_size else []
    for index in reachable_talon_indexes(table) if table.talon_cycles_freely else waste_top:
        options += options_for_card(table, FROM_TALON, table.talon[index], index)
    return options


def options_for_card(
    table: TableCounts, source: int, card: int, index: int
) -> list[StepAndNextTable]:
    """The steps that play a base, or the card at that index of the talon.

    If cards can be taken back, both destinations give the same normalised table, so one is enough.
    """
    options: list[StepAndNextTable] = []
    if table.foundation_takes(card) and (
        source == FROM_TALON or table.exposed_by_kind[KIND_OF[card]]
    ):
        options = _option_if_possible(table, IrreversibleStep(source, card, FOUNDATION, index))
        if table.rules.take_back:
            return options
    parent = PARENT_OF[card]
    if (
        table.exposed_by_kind[parent]
        or _can_take_back(table, parent)
        or _can_take_back(table, parent + SUIT_BIT)
    ):
        options += _option_if_possible(table, IrreversibleStep(source, card, TABLEAU, index))
    return options


def reachable_talon_indexes(table: TableCounts) -> Sequence[int]:
    """The indexes in a known talon that draws and free redeals can bring to the top."""
    talon, draw = table.talon, table.rules.draw
    if draw == 1:  # every card can be reached, and one copy is as good as another
        return [index for index, card in enumerate(talon) if talon.index(card) == index]
    return reachable_indexes(len(talon), table.waste_size, draw)


def equivalent_steps(table: TableCounts, step: IrreversibleStep) -> list[IrreversibleStep]:
    """The step with each destination that leads to the same normalised table, foundation first."""
    if table.rules.take_back and step.destination != SEQUENCE and step.source != FROM_RUN:
        return [step._replace(destination=each) for each in (FOUNDATION, TABLEAU)]
    return [step]


def table_after(table: TableCounts, step: IrreversibleStep) -> TableCounts | None:
    """The normalised table after a step on a normalised one, or None if the step is impossible."""
    result = table.copy()
    if not make_foundation_moves_for_step(result, step, []):
        return None
    result.play(step)
    result.normalise(NUMBERS_PER_RANK if step.destination == SEQUENCE else step.card)
    return result


def table_after_equivalent_step(table: TableCounts, step: IrreversibleStep) -> TableCounts | None:
    """Like `table_after`, but the card may go to either of its equivalent destinations."""
    results = (table_after(table, each) for each in equivalent_steps(table, step))
    return next(filter(None, results), None)


def make_foundation_moves_for_step(
    table: TableCounts, step: IrreversibleStep, moves: list[int]
) -> bool:
    """Make the foundation moves that a step needs, and append them to `moves`.

    If the step is impossible this returns False, and may leave some moves made on the table.
    """
    source, card, destination, _ = step
    if destination == SEQUENCE:
        under_king = RUN_CARDS_BY_KING_COLOUR[card & 1]
        cards = [card, *under_king] if source == FROM_RUN else under_king
        return all(table.copies_on_parent[each] or _take_back(table, each, moves) for each in cards)
    if destination == FOUNDATION:
        if source == FROM_RUN and not table.copies_on_parent[card]:
            return False
        return _make_way_to_foundation(table, card, source != FROM_TALON, moves)
    parent = PARENT_OF[card]
    if table.exposed_by_kind[parent]:
        return True
    if not table.rules.take_back:
        return False
    # To make a place, either a card that occupies one goes up, or a parent comes back.
    occupiers = (FIRST_KING, FIRST_KING + 1) if parent == EMPTY_PILE else (KIND_OF[card],)
    shortest: list[int] | None = None
    for kind, attempt in [(each, _send_up) for each in occupiers] + [(parent, _take_back)]:
        for each in range(kind, kind + table.suit_group_count - 1, SUIT_BIT):
            trial: list[int] = []
            if attempt(table, each, trial) and (shortest is None or len(trial) < len(shortest)):
                shortest = trial
            _undo_moves(table, trial)
    if shortest is None:
        return False
    for move in shortest:
        table.make_foundation_move(move)
    moves += shortest
    return True


def _undo_moves(table: TableCounts, moves: list[int]) -> None:
    for move in moves:
        table.make_foundation_move(-move)


def _can_take_back(table: TableCounts, card: int) -> bool:
    if not table.on_foundations[card]:
        return False
    trial: list[int] = []
    possible = _take_back(table, card, trial)
    _undo_moves(table, trial)
    return possible


def _option_if_possible(table: TableCounts, step: IrreversibleStep) -> list[StepAndNextTable]:
    result = table_after(table, step)
    return [] if result is None else [(step, result)]


def _options_for_sending_run(table: TableCounts, king: int) -> list[StepAndNextTable]:
    """The steps that send a finished run under a king of that colour."""
    # A third run under one colour of king would take cards that the foundations need.
    if table.runs_sent[king & 1] >= table.rules.sequences // 2:
        return []
    for card in RUN_CARDS_BY_KING_COLOUR[king & 1]:
        if not table.copies_on_parent[card] and not (
            table.on_foundations[card] and table.rules.take_back
        ):
            return []
    sources = [slot for slot, base in enumerate(table.bases) if base == king]
    if table.copies_on_parent[king]:
        sources.append(FROM_RUN)
    steps = (IrreversibleStep(source, king, SEQUENCE) for source in sources)
    return [option for step in steps for option in _option_if_possible(table, step)]


def _make_way_to_foundation(
    table: TableCounts, card: int, on_tableau: bool, moves: list[int]
) -> bool:
    """Send up the card's predecessor on the foundation, and any card that covers it."""
    if not table.foundation_takes(card) and not _send_up(table, card - NUMBERS_PER_RANK, moves):
        return False
    if not on_tableau or table.exposed_by_kind[KIND_OF[card]]:
        return True
    for child in range(CHILD_OF[card], CHILD_OF[card] + table.suit_group_count - 1, SUIT_BIT):
        trial: list[int] = []
        if _send_up(table, child, trial):
            moves += trial
            return True
        _undo_moves(table, trial)
    return False


def _send_up(table: TableCounts, card: int, moves: list[int]) -> bool:
    """Send up a copy that lies on its parent, after whatever must go up before it."""
    if not (table.rules.take_back and table.copies_on_parent[card]):
        return False
    if not _make_way_to_foundation(
        table, card, True, moves
    ) or table.competes_with_other_suit_to_go_up(card):
        return False
    table.make_foundation_move(card)
    moves.append(card)
    return True


def _take_back(table: TableCounts, card: int, moves: list[int]) -> bool:
    """Take a copy back from a foundation, after whatever lies on it and whatever it must go on."""
    on_foundations, parent, above = table.on_foundations, PARENT_OF[card], card + NUMBERS_PER_RANK
    if not (table.rules.take_back and on_foundations[card]):
        return False
    if on_foundations[card] == on_foundations[above] and not _take_back(table, above, moves):
        return False
    if not table.exposed_by_kind[parent]:
        for each in (parent, parent + SUIT_BIT):
            if not on_foundations[each]:
                continue
            trial: list[int] = []
            if _take_back(table, each, trial):
                moves += trial
                break
            _undo_moves(table, trial)
        else:
            return False
    table.make_foundation_move(-card)
    moves.append(-card)
    return True
