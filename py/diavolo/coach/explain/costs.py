"""What a move would cost: the cards whose score it lowers most, and what it does to them.

The score is of the settled table, but a sentence must hold of the one the player sees. So the score
only picks the card, and the fact is read from the table as it lies.
"""

from __future__ import annotations

from diavolo.coach import reasons
from diavolo.coach.explain import naming
from diavolo.coach.explain.naming import needs_place, pile
from diavolo.coach.model.counts import (
    CHILD,
    DOWN,
    KIND,
    KINGS,
    PARENT,
    RANK,
    RUN,
    SPACE,
    SUIT,
    TALON,
    UNSEEN,
    Step,
)
from diavolo.coach.model.decision import to_come
from diavolo.coach.model.layout import Layout
from diavolo.coach.reasons import Reason
from diavolo.core import Move
from diavolo.core.cards import KING

_WORST = 3  # a card further down the list had too little say in the choice to be its reason


def cost_of(layout: Layout, move: Move, step: Step, gains: dict[int, int]) -> Reason | None:
    """None if none of the cards that lose most does so in a way that can be pointed at."""
    for hurt in sorted(gains, key=gains.__getitem__)[:_WORST]:
        if gains[hurt] < 0 and (cost := _harm(layout, move, step, hurt)):
            return cost
    return None


def empties(layout: Layout, step: Step) -> bool:
    slot, table = step.source, layout.table
    return slot >= 0 and not (table.face_down[slot] or table.covered[slot])


def idle_space(layout: Layout, step: Step) -> Reason | None:
    """None unless the step would empty a pile that no king needs yet."""
    if not empties(layout, step):
        return None
    if layout.table.free[SPACE]:
        return reasons.SpaceAlready(pile(step.source), layout.place_for(KINGS))
    if any(card >= KINGS for card in _waiting(layout, step)):
        return None
    return reasons.NoKingReady(pile(step.source))


def _harm(layout: Layout, move: Move, step: Step, hurt: int) -> Reason | None:
    if step.way == RUN:
        return _of_a_run(layout, move, hurt)
    if hurt >= KINGS and (cost := idle_space(layout, step)):
        return cost
    if step.way == DOWN and (cost := _of_taking_a_place(layout, move, step, KIND[hurt])):
        return cost
    # Without runs to build, the rest are too slight to outweigh a first look at the stock.
    if not layout.table.rules.sequences:
        return None
    if step.way == DOWN:
        return _of_going_down(layout, move, step, KIND[hurt])
    return _of_going_up(layout, step, hurt)


def _of_a_run(layout: Layout, move: Move, hurt: int) -> Reason | None:
    in_run = hurt in map(layout.number, layout.position.moving(move))
    return reasons.RunTakes(naming.kind(hurt)) if in_run and _room_up(layout, hurt) else None


def _of_taking_a_place(layout: Layout, move: Move, step: Step, hurt: int) -> Reason | None:
    table, parent = layout.table, PARENT[step.card]
    rival = KIND[step.card] if hurt == parent else hurt
    if PARENT[rival] != parent or table.free[parent] != 1:
        return None
    if not _hidden(layout, rival):
        return None
    if parent == SPACE:
        return reasons.TakesOnlySpace()
    return reasons.TakesOnlyPlace(naming.kind(rival), move.target)


def _of_going_down(layout: Layout, move: Move, step: Step, hurt: int) -> Reason | None:
    table, kind, parent = layout.table, KIND[step.card], PARENT[step.card]
    if hurt == kind and step.source == TALON:
        supplied = 0 < _runs_needing(layout, kind) <= _lying(layout, kind)
        if supplied and _room_up(layout, kind):
            return reasons.RunsSupplied(naming.kind(kind))
    if hurt == parent:
        under = layout.position.face_up(move.target)[-1]
        if table.takes(layout.number(under)):
            return reasons.CoversCardGoingUp(under)
        if table.free[parent] == 1 and _room_up(layout, parent):
            return reasons.CoversOnlyFree(naming.kind(parent))
    if hurt == CHILD[kind] and hurt not in (KIND[card] for card in _waiting(layout, step)):
        return reasons.NoneWaiting(naming.kind(hurt))
    return None


def _of_going_up(layout: Layout, step: Step, hurt: int) -> Reason | None:
    table, card = layout.table, step.card
    if KIND[hurt] == CHILD[card]:
        # A draw buries the waste's card, so it would be no place for anything either way.
        return None if step.source == TALON else needs_place(table, KIND[hurt])
    if hurt == card:
        return _against_its_copies(layout, step)
    if hurt > card and (hurt - card) % RANK == 0:
        following = card + RANK
        in_view = _lying(layout, KIND[following]) or following in _waiting(layout, step)
        return None if in_view else reasons.NoneFollows(naming.kind(following))
    return None


def _against_its_copies(layout: Layout, step: Step) -> Reason | None:
    """Half the copies of a card go up and half into runs, so each one sent narrows the choice."""
    table, card = layout.table, step.card
    others = to_come(table, card) - _from_talon(step, card)
    if _hidden(layout, card) and table.up[card - RANK] - table.up[card] == 1:
        return reasons.TakesOnlyFoundation(naming.kind(card))
    if _runs_needing(layout, card) and _lying(layout, card) == (step.source != TALON):
        return reasons.RunNeeds(naming.kind(card))
    crowded = others >= _room_up(layout, card) == 2
    return reasons.FewGoUp(naming.kind(card), others) if crowded else None


def _hidden(layout: Layout, kind: int) -> bool:
    """Whether a card of that rank and colour has yet to be seen."""
    return any(layout.table.waiting[card] >= UNSEEN for card in (kind, kind + SUIT))


def _from_talon(step: Step, kind: int) -> bool:
    return step.source == TALON and KIND[step.card] == kind


def _waiting(layout: Layout, step: Step) -> list[int]:
    """The cards that could move next: the piles' heads, and the waste's top after the step."""
    table = layout.table
    waste = table.talon[: len(layout.knowledge.waste) - (step.source == TALON)]
    return [*table.heads, *waste[-1:]]


def _lying(layout: Layout, kind: int) -> int:
    """How many are face up on the tableau."""
    piles = layout.knowledge.face_up
    return sum(KIND[layout.number(card)] == kind for cards in piles for card in cards)


def _room_up(layout: Layout, card: int) -> int:
    """How many foundations still lack the card."""
    return layout.table.up[card % RANK] - layout.table.up[card]


def _runs_needing(layout: Layout, kind: int) -> int:
    """How many of the runs still to be sent hold a card of that rank and colour."""
    table = layout.table
    return table.rules.sequences // 2 - table.runs[(kind + KING - kind // RANK) % 2]
