"""Work out the coming hints until one shows an unseen card, and group them by purpose.

Where a group ends depends only on the moves still to come. So a player who makes the first move of
a plan and asks again gets the rest of the same plan.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.counts import FROM_TALON
from diavolo.coach.model.decision import Decision, decide, no_card_needs_it
from diavolo.coach.model.steps import table_after_equivalent
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.core import Card, Move
from diavolo.core.endgame import certain_finish, too_many_runs
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE

_MAX_STEPS_IN_PLAN = 3  # a player can't take in more at once, and each step costs a search
_LARGEST_TALON_TO_FINISH = 16  # with more cards, looking all the way to the win takes too long


class HintedMove(NamedTuple):
    visible: VisibleTable  # before the move
    move: Move
    decision: Decision

    @property
    def card(self) -> Card:
        """The card that moves or, if a run moves, its highest card."""
        return self.visible.position.moved_cards(self.move)[0]

    @property
    def uncovered_card(self) -> Card | None:
        """The face-up card that the move leaves on top of its source, if there is one."""
        cards = self.visible.position.play(self.move).face_up(self.move.source)
        return cards[-1] if cards else None

    @property
    def is_draw_or_redeal(self) -> bool:
        return self.move in (DRAW, REDEAL)

    @property
    def completes_step(self) -> bool:
        """Whether the move is made for its own sake, and not to prepare another."""
        card, table = self.decision.foundation_move, self.visible.counts
        for_itself = not card or (self.decision.outside_plan and no_card_needs_it(table, card))
        goes_up = self.move.target.kind == FOUNDATION and for_itself
        return goes_up or self.visible.step_of(self.move) is not None

    @property
    def turns_card(self) -> bool:
        source, position = self.move.source, self.visible.position
        whole = source.kind == TABLEAU and position.moved_cards(self.move) == position.face_up(
            source
        )
        return whole and self.visible.knowledge.face_down[source.slot] > 0

    def is_contradicted_by(self, later: HintedMove, rejected: Move) -> bool:
        """Whether a later hint would sound like the move that this hint advises against."""
        if later.is_draw_or_redeal or later.move.target.kind != rejected.target.kind:
            return False
        rules, (card, *_) = (
            self.visible.knowledge.rules,
            self.visible.position.moved_cards(rejected),
        )
        if rejected.source == self.move.source:  # the same card, going to the other destination
            return (later.card, later.move.source) == (card, self.move.target)
        return self.is_draw_or_redeal and rules.card_or_kind(later.card) == rules.card_or_kind(card)


@lru_cache(maxsize=256)
def hinted_move(knowledge: Knowledge) -> HintedMove | None:
    """The coach's move, or None if no move is useful or the finish is certain.

    It is cached because the player's next request looks ahead through the same positions.
    """
    visible = VisibleTable(knowledge)
    if visible.counts.finish_is_certain or too_many_runs(visible.position):
        return None
    decision = decide(visible)
    return HintedMove(visible, decision.move, decision) if decision.move else None


def knowledge_after(hint: HintedMove) -> Knowledge | None:
    """What the player knows after the move, or None if the move shows an unseen card."""
    knowledge = hint.visible.knowledge
    if hint.turns_card or (hint.move == DRAW and knowledge.stock_unseen):
        return None
    then = hint.visible.position.play(hint.move)
    return knowledge._replace(
        face_up=tuple(pile.up for pile in then.tableau),
        foundations=then.foundations,
        sequences=then.sequences,
        stock=then.stock,
        waste=then.waste,
        redeals_left=then.redeals_left,
        history_unknown=False,
    )


def hint_after(hint: HintedMove) -> HintedMove | None:
    knowledge = knowledge_after(hint)
    return hinted_move(knowledge) if knowledge else None


def _hints_from(hint: HintedMove | None) -> Iterator[HintedMove]:
    while hint:
        yield hint
        hint = hint_after(hint)


def consecutive_draws(first: HintedMove) -> list[HintedMove]:
    return list(takewhile(lambda hint: hint.is_draw_or_redeal, _hints_from(first)))


def hints_by_step(first: HintedMove | None) -> Iterator[list[HintedMove]]:
    """The hints for the next few steps before any draw. Each list ends with its step."""
    group: list[HintedMove] = []
    steps = 0
    for hint in takewhile(lambda each: not each.is_draw_or_redeal, _hints_from(first)):
        group.append(hint)
        if hint.completes_step:
            yield group
            group, steps = [], steps + 1
            if steps == _MAX_STEPS_IN_PLAN:
                return


def hints_until_waste_is_played(first: HintedMove | None) -> list[HintedMove]:
    """The hints up to the one that plays the waste's card, or none if that isn't soon."""
    hints: list[HintedMove] = []
    for group in hints_by_step(first):
        hints += group
        if hints[-1].move.source == WASTE:
            return hints
    return []


def _hurried_hints(first: HintedMove) -> list[HintedMove]:
    """The hints up to the next step, as they would be if no position on the way had a history.

    Such a position is in a hurry to make a step, which the hints that follow it would abandon.
    """
    hints = [first]
    while not hints[-1].completes_step and (knowledge := knowledge_after(hints[-1])):
        hint = hinted_move(knowledge._replace(history_unknown=True))
        if hint is None or hint.is_draw_or_redeal:
            return [first]
        hints.append(hint)
    return hints


def winning_moves(first: HintedMove) -> list[Move]:
    """All the moves to the end, if every card has been seen and the hints win. Otherwise none."""
    table = first.visible.counts
    if table.unseen_stock or any(table.face_down):
        return []
    # With free redeals, there are too many moves left to search for one request.
    if table.redeals is None or len(table.talon) > _LARGEST_TALON_TO_FINISH:
        return []
    *_, last = hints = list(_hints_from(first))
    finish = certain_finish(last.visible.position.play(last.move))
    return [*(hint.move for hint in hints), *finish] if finish else []


def hints_with_one_purpose(first: HintedMove) -> list[HintedMove]:
    """The hints of one plan: one step, or steps that are all needed to turn a card.

    Draws come before them if they play the drawn card. Otherwise the draws are a plan of their own.
    """
    if first.is_draw_or_redeal:
        draws = consecutive_draws(first)
        then = hint_after(draws[-1])
        rest = hints_with_one_purpose(then) if then and not then.is_draw_or_redeal else []
        # The plan goes on to play the drawn card, unless other moves come first for their own sake.
        return draws + rest if any(hint.move.source == WASTE for hint in rest) else draws
    groups = list(hints_by_step(first))
    if not groups:
        return _hurried_hints(first)
    ends = [group[-1] for group in groups]
    if ends[-1].turns_card and all(_last_needs_first(ends[at:]) for at in range(len(ends) - 1)):
        return [hint for group in groups for hint in group]
    return groups[0]


def _last_needs_first(hints: list[HintedMove]) -> bool:
    """Whether the last of these steps would be impossible without the first."""
    if any(each.decision.outside_plan for each in hints):
        return False
    first, *rest = (each.decision.plan[0] for each in hints)
    if first.source == FROM_TALON and any(step.source == FROM_TALON for step in rest):
        return True  # the first card covers the other in the waste
    table = hints[0].visible.counts.normalised_copy()
    for step in rest:
        card_is_there = step.source < 0 or table.bases[step.source] == step.card
        result = table_after_equivalent(table, step) if card_is_there else None
        table = result or table
    return result is None
