"""The hints to come, for as long as they show no unseen card, and where one purpose ends.

Each cut depends only on what follows it. So a player who makes a plan's first move and asks again
gets the rest of the same plan.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.counts import TALON, Step
from diavolo.coach.model.decision import Decision, decide, outlived
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.routes import settled
from diavolo.coach.model.steps import after, ways
from diavolo.core import Card, Move
from diavolo.core.endgame import certain_finish, too_many_runs
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE

MOST_LEGS = 3  # more than this can't be taken in as one purpose, and each costs a search
LAST_CARDS = 16  # in the talon: with more, looking all the way to the win takes too long


class Hinted(NamedTuple):
    layout: Layout
    move: Move
    decision: Decision

    @property
    def card(self) -> Card:
        """The first of those that the move carries."""
        return self.layout.position.moving(self.move)[0]

    @property
    def draws(self) -> bool:
        return self.move in (DRAW, REDEAL)

    @property
    def arrives(self) -> bool:
        """Whether this is the move that the ones before it made way for."""
        shift = self.decision.shift
        for_itself = not shift or (self.decision.spare and outlived(self.layout.table, shift))
        goes_up = self.move.target.kind == FOUNDATION and for_itself
        return goes_up or self.layout.step_of(self.move) is not None

    @property
    def turns(self) -> bool:
        source, position = self.move.source, self.layout.position
        whole = source.kind == TABLEAU and position.moving(self.move) == position.face_up(source)
        return whole and self.layout.knowledge.face_down[source.slot] > 0

    def passes_over(self, other: Move, later: Hinted) -> bool:
        """Whether a later hint reads as the move `other`, which this one advises against."""
        if later.draws or later.move.target.kind != other.target.kind:
            return False
        told, (card, *_) = self.layout.table.rules.told_apart, self.layout.position.moving(other)
        if other.source == self.move.source:  # the same card, going the other way
            return (later.card, later.move.source) == (card, self.move.target)
        return self.draws and told(later.card) == told(card)


Line = list[Hinted]


@lru_cache(maxsize=256)
def hinted(knowledge: Knowledge) -> Hinted | None:
    """None with no useful move, or a certain finish. Kept, as the next press asks again."""
    layout = Layout(knowledge)
    if layout.table.solved or too_many_runs(layout.position):
        return None
    decision = decide(layout)
    return Hinted(layout, decision.move, decision) if decision.move else None


def known_after(hint: Hinted) -> Knowledge | None:
    """None if the move shows an unseen card."""
    knowledge = hint.layout.knowledge
    if hint.turns or (hint.move == DRAW and knowledge.stock_unseen):
        return None
    then = hint.layout.position.play(hint.move)
    return knowledge._replace(
        face_up=tuple(pile.up for pile in then.tableau),
        foundations=then.foundations,
        sequences=then.sequences,
        stock=then.stock,
        waste=then.waste,
        redeals_left=then.redeals_left,
        bare=False,
    )


def following(hint: Hinted) -> Hinted | None:
    knowledge = known_after(hint)
    return hinted(knowledge) if knowledge else None


def onwards(hint: Hinted | None) -> Iterator[Hinted]:
    while hint:
        yield hint
        hint = following(hint)


def draws_from(hint: Hinted) -> Line:
    return list(takewhile(lambda each: each.draws, onwards(hint)))


def legs_from(hint: Hinted | None) -> list[Line]:
    """The next few steps before any draw, each with the moves that make way for it."""
    return list(islice(_legs(hint), MOST_LEGS))


def _legs(first: Hinted | None) -> Iterator[Line]:
    leg: Line = []
    for hint in takewhile(lambda each: not each.draws, onwards(first)):
        leg.append(hint)
        if hint.arrives:
            yield leg
            leg = []


def playing_waste(hint: Hinted | None) -> Line:
    """The hints up to the one that plays the waste's card; none if that isn't soon."""
    line: Line = []
    for leg in islice(_legs(hint), MOST_LEGS):
        line += leg
        if line[-1].move.source == WASTE:
            return line
    return []


def winning_moves(first: Hinted) -> list[Move]:
    """All the hints to come, if every card has been seen and they win; otherwise none."""
    table = first.layout.table
    if table.unseen_stock or any(table.face_down) or any(table.covered):
        return []
    # With free redeals the way there is too long to search at one press.
    if table.redeals is None or len(table.talon) > LAST_CARDS:
        return []
    *_, last = line = list(onwards(first))
    finish = certain_finish(last.layout.position.play(last.move))
    return [*(hint.move for hint in line), *finish] if finish else []


def one_purpose(first: Hinted) -> Line:
    """Draws, a step with its route, or steps that are all needed to turn a card."""
    if first.draws:
        line = draws_from(first)
        then = following(line[-1])
        plays = then and not then.draws and then.move.source == WASTE
        # The card drawn to is played too, unless that begins more than one sentence can tell.
        rest = one_purpose(then) if then and plays else []
        return line + rest if len(rest) <= 2 else line
    legs = legs_from(first)
    if not legs:  # a bare position's hurry ends with its first move
        return [first]
    ends = [leg[-1] for leg in legs]
    if ends[-1].turns and all(_needed(ends[at:]) for at in range(len(ends) - 1)):
        return [hint for leg in legs for hint in leg]
    return legs[0]


def _needed(ends: Line) -> bool:
    """Whether the last of these steps would fail without the first."""
    if any(each.decision.spare for each in ends):
        return False
    first, *rest = (each.decision.plan[0] for each in ends)
    if first.source == TALON and any(step.source == TALON for step in rest):
        return True  # it lies on top of that card
    table = settled(ends[0].layout.table)
    for step in rest:
        there = step.source < 0 or table.heads[step.source] == step.card
        tries = (Step(step.source, step.card, way, step.spot) for way in ways(table, step))
        result = next(filter(None, (after(table, each) for each in tries if there)), None)
        table = result or table
    return result is None
