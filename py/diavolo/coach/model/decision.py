"""Choose the next move, and keep enough of the plan behind it to explain the move."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.card_numbers import (
    CARD_NUMBERS,
    CHILD_OF,
    NUMBERS_PER_RANK,
    PARENT_OF,
    SUIT_BIT,
)
from diavolo.coach.model.counts import (
    FROM_TALON,
    UNSEEN_BASE,
    IrreversibleStep,
    StepSequence,
    TableCounts,
)
from diavolo.coach.model.preparation import PreparedStep, after_foundation_move, safe_preparations
from diavolo.coach.model.search import WIN_SCORE, BeamSearch, can_play_in_order, shared_scores
from diavolo.coach.model.steps import (
    available_options,
    make_foundation_moves_for_step,
    options_for_card,
    table_after,
)
from diavolo.coach.model.table_key import TableKey
from diavolo.coach.model.tuning import tuning_for
from diavolo.coach.model.turned_cards import best_plan_over_turned_cards
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.core import Move
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU

_IMPOSSIBLE_MOVE_COUNT = 56  # the large count that is used for a step that can't be made


class Decision(NamedTuple):
    move: Move | None
    plan: StepSequence = ()  # the move makes this plan's first step, or works towards it
    foundation_move: int = 0  # the foundation move that the move makes or prepares, or 0
    foundation_move_is_outside_plan: bool = (
        False  # true if the plan doesn't need that foundation move
    )
    preparation: tuple[int, ...] = ()  # the foundation moves that the first step still needs


def decide(visible: VisibleTable) -> Decision:
    normalised = visible.counts.normalised_copy().without_useless_redeals()
    if harmless := _step_sending_up_unneeded_card(normalised):
        plan: StepSequence = (harmless,)
    elif available_options(normalised):
        plan = _cached_plan(
            TableKey(normalised), impatient=_must_play_before_stock_is_seen(visible.knowledge)
        )
        if not plan and not (normalised.unseen_stock_size or normalised.redeals):
            return Decision(None)
        if normalised.talon_cycles_freely and normalised.rules.draw == 1:
            plan = _fewest_draws_first(normalised, plan)
        elif normalised.talon_cycles_freely:
            plan = _without_needless_draws(normalised, plan)
    elif drawing_may_help(normalised):
        plan = ()  # there is nothing to choose until the next card shows
    else:
        return Decision(None)
    return next_move_towards(visible, normalised, plan)


def next_move_towards(
    visible: VisibleTable, normalised: TableCounts, plan: StepSequence
) -> Decision:
    """The next move on the way to the plan's first step. With no plan, that is usually a draw."""
    table = visible.counts
    if not plan or (plan[0].source == FROM_TALON and plan[0].talon_index != table.waste_size - 1):
        if card := _unneeded_card_to_send_up(table, normalised):
            return Decision(
                visible.move_to_or_from_foundation(card),
                plan,
                card,
                foundation_move_is_outside_plan=True,
            )
        return Decision(visible.draw_or_redeal(), plan)
    choices = safe_preparations(table, plan[0])
    if not choices:
        # The step can always be prepared from the normalised table, so move towards that.
        card = table.copy().normalise()[0]
        return Decision(
            visible.move_to_or_from_foundation(card),
            plan,
            card,
            foundation_move_is_outside_plan=True,
        )
    no_choice = len(choices) == 1 or choices[0].foundation_moves
    moves, step = choices[0] if no_choice else _choose_up_or_down(table, choices, plan)
    plan = (step, *plan[1:])
    if moves:
        move = visible.move_to_or_from_foundation(moves[0])
        return Decision(move, plan, moves[0], preparation=tuple(moves))
    return Decision(visible.move_for_step(step), plan)


def drawing_may_help(normalised: TableCounts) -> bool:
    """Whether the stock has unseen cards, or this pass or the next has a playable one."""
    if normalised.unseen_stock_size or normalised.redeals is None:
        return normalised.unseen_stock_size > 0
    talon, first = normalised.talon, 0 if normalised.redeals else normalised.waste_size
    indexes = range(first, len(talon))
    return any(options_for_card(normalised, FROM_TALON, talon[at], at) for at in indexes)


def no_card_needs_it_as_place(table: TableCounts, card: int) -> bool:
    """Whether every lower card still in play can go straight up, so none needs this as a place.

    That is never so in a game that is won with finished runs, since a run needs every rank.

    This is not `core.safety`, which proves that a move keeps a win. With one deck this is stricter.
    With two it can be less strict, because it only saves the search and the player some time.
    """
    lower = range(NUMBERS_PER_RANK, card - card % NUMBERS_PER_RANK)
    in_play = (
        each for each in lower if table.unplayed_copies[each] or table.copies_on_parent[each]
    )
    return not table.rules.sequences and all(map(table.foundation_takes, in_play))


def _must_play_before_stock_is_seen(knowledge: Knowledge) -> bool:
    """Whether to make a step now that would otherwise wait until the whole stock has been seen.

    With free redeals, a position given without its moves always looks like the first pass, so the
    wait would never end. Before the first draw there is no hurry: the draw spoils no step.
    """
    in_mid_pass = bool(knowledge.waste and knowledge.stock_unseen)
    return knowledge.history_unknown and knowledge.redeals_left is None and in_mid_pass


def _choose_up_or_down(
    table: TableCounts, choices: list[PreparedStep], plan: StepSequence
) -> PreparedStep:
    """Either choice can be reversed, so take the one that suits the next step or the next card."""
    up, down = choices
    if len(plan) > 1:
        after_up, after_down = (
            _count_foundation_moves_between(table, each.step, plan[1]) for each in choices
        )
        if after_up != after_down:
            return down if after_down < after_up else up
    return down if _is_only_place_for_child(table, up.step) else up


def _count_foundation_moves_between(
    table: TableCounts, first: IrreversibleStep, second: IrreversibleStep
) -> int:
    """How many foundation moves the second step needs straight after the first."""
    counts = []
    for destination in (SEQUENCE,) if second.destination == SEQUENCE else (FOUNDATION, TABLEAU):
        result, moves = table.copy(), list[int]()
        result.play(first)
        if make_foundation_moves_for_step(result, second._replace(destination=destination), moves):
            counts.append(len(moves))
    return min(counts, default=_IMPOSSIBLE_MOVE_COUNT)


def _is_only_place_for_child(table: TableCounts, step: IrreversibleStep) -> bool:
    """Whether the step's card would be the only place for a card to come that can't go up."""
    child = CHILD_OF[step.card]
    if child < NUMBERS_PER_RANK or table.exposed_by_kind[PARENT_OF[child]] > (
        step.source != FROM_TALON
    ):
        return False
    children = child, child + SUIT_BIT
    return any(table.copies_to_come(each) and not table.foundation_takes(each) for each in children)


def _fewest_draws_first(normalised: TableCounts, plan: StepSequence) -> StepSequence:
    """Cut the plan after it first turns a card, and start with the step that needs fewest draws.

    This is for games in which any card can be drawn to, where it saves passes through the stock.
    """
    top = max(normalised.waste_size - 1, 0)
    coming = normalised.talon[top:] + normalised.talon[:top]
    length = next((n for n, step in enumerate(plan, 1) if normalised.turns_card(step)), len(plan))
    draws = [coming.index(step.card) if step.source == FROM_TALON else -1 for step in plan[:length]]
    for first in sorted(range(length), key=draws.__getitem__):
        steps, talon = [plan[first], *plan[:first], *plan[first + 1 : length]], [*normalised.talon]
        for at, step in enumerate(steps):
            if step.source == FROM_TALON:
                index = talon.index(step.card) if at else (top + draws[first]) % len(talon)
                steps[at] = step._replace(talon_index=index)
                del talon[index]
        if can_play_in_order(normalised, tuple(steps)) and safe_preparations(normalised, steps[0]):
            return tuple(steps)
    return plan


def _without_needless_draws(table: TableCounts, plan: StepSequence) -> StepSequence:
    """If the plan would be dropped after some draws for a step on the tableau, make that step now.

    That can happen when drawing three, because each draw can take a card out of reach.
    """
    later = plan
    while later and later[0].source == FROM_TALON and later[0].talon_index != table.waste_size - 1:
        table, left = table.copy(), table.known_stock_size
        table.known_stock_size = max(0, left - table.rules.draw) if left else len(table.talon)
        later = _cached_plan(TableKey(table), impatient=False)
    return later if later and later[0].source != FROM_TALON else plan


def _step_sending_up_unneeded_card(table: TableCounts) -> IrreversibleStep | None:
    """A step that sends up a card that nothing needs, such as an ace, in a game with free redeals.

    In those games the search prefers to see the stock first, but such a step need not wait. When
    drawing several at a time, the waste is left alone: any card taken changes the next pass.
    """
    if table.redeals is not None:
        return None
    bases = ((slot, base) for slot, base in enumerate(table.bases) if base > UNSEEN_BASE)
    steps = [IrreversibleStep(slot, base, FOUNDATION) for slot, base in bases]
    if table.rules.draw == 1 and table.unseen_stock_size and table.talon:
        top = len(table.talon) - 1
        steps.append(IrreversibleStep(FROM_TALON, table.talon[top], FOUNDATION, top))
    playable = (step for step in steps if table.foundation_takes(step.card))
    safe = (step for step in playable if no_card_needs_it_as_place(table, step.card))
    return next((step for step in safe if table_after(table, step)), None)


def _unneeded_card_to_send_up(table: TableCounts, normalised: TableCounts) -> int:
    """A card that can go up and that nothing will be built on, or 0 if there is none."""
    for card in CARD_NUMBERS:
        if table.can_go_up(card) and no_card_needs_it_as_place(table, card):
            result = after_foundation_move(table, card).normalised_copy()
            return card if result.on_foundations == normalised.on_foundations else 0
    return 0


@lru_cache(maxsize=16)  # enough for every draw of one pass
def _cached_plan(key: TableKey, *, impatient: bool) -> StepSequence:
    """Search for a plan. Each move that prepares a step, and each free draw, reuses the result."""
    table, tuning = key.table, tuning_for(key.table.rules)
    if impatient:
        tuning = tuning._replace(settings=tuning.settings._replace(patience=-WIN_SCORE))
    search = BeamSearch(
        table, tuning, lambda step: bool(safe_preparations(table, step)), shared_scores(table)
    )
    return best_plan_over_turned_cards(search)
