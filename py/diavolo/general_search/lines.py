"""Turn a path of states into real moves."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise

from diavolo.core.move_lookup import draw_or_redeal, move_to_sequence
from diavolo.core.moves import CELL, FOUNDATION, TABLEAU, Move, Place
from diavolo.core.moves import WASTE as WASTE_PLACE
from diavolo.core.position import Position
from diavolo.general_search.foundations import remembered_cards
from diavolo.general_search.states import (
    CARDS,
    CELLS,
    DRAW_OR_REDEAL,
    FINISHED_RUNS,
    FIRST_PILE,
    FOUNDATIONS,
    WASTE,
    Step,
)
from diavolo.general_search.steps import StepFinder

_STEPS_PER_SLICE = 5


def moves_along(
    finder: StepFinder, position: Position, path: Sequence[bytes]
) -> Generator[None, None, list[Move]]:
    """The moves that take the position, whose state is `path[0]`, through the other states."""
    moves = []
    for count, (state, following) in enumerate(pairwise(path), 1):
        step = min((step for child, step in finder.children(state) if child == following), key=len)
        for move, after in moves_of_step(finder, position, step):
            moves.append(move)
            position = after
        if count % _STEPS_PER_SLICE == 0:
            yield
    return moves


def moves_of_step(
    finder: StepFinder, position: Position, step: Step
) -> Iterator[tuple[Move, Position]]:
    """Each real move of the step, with the position after it."""
    slots = list(range(len(position.tableau)))
    if not (position.rules.deals_rows and position.stock):
        slots.sort(key=[*map(finder.numbers.of_pile, position.tableau)].__getitem__)
    for move in _with_draws_for_real_waste(finder, position, step):
        source_field, source_part, target_field, target_part, count = move
        if move == DRAW_OR_REDEAL:
            real = draw_or_redeal(position)
        else:
            source = _place(finder, position, slots, source_field, source_part)
            if target_field == FINISHED_RUNS:
                real = move_to_sequence(position, source)
            else:
                card = finder.numbers.of_cards(position.face_up(source)[-1:])
                target = _place(finder, position, slots, target_field, target_part, card)
                real = Move.between(source, target)
                if len(position.moved_cards(real)) != count:
                    real = Move.between(source, target, count)
        position = position.play(real)
        yield real, position


def _with_draws_for_real_waste(finder: StepFinder, position: Position, step: Step) -> Step:
    """The state of an unordered talon has no waste, so its steps count draws from a redeal."""
    draws = step.count(DRAW_OR_REDEAL)
    if not (finder.short_cuts.talon_is_unordered and draws):
        return step
    ahead = draws - len(position.waste)
    needed = ahead if ahead >= 0 else len(position.stock) + 1 + draws
    return (DRAW_OR_REDEAL,) * needed + step[draws:]


def _place(
    finder: StepFinder,
    position: Position,
    slots: list[int],
    field: int,
    part: bytes,
    arriving: bytes = b"",
) -> Place:
    of_cards = finder.numbers.of_cards
    if field == WASTE:
        return WASTE_PLACE
    if field == CELLS:
        return Place(CELL, [*map(of_cards, position.cells)].index(part))
    if field != FOUNDATIONS:
        return Place(TABLEAU, slots[field - FIRST_PILE])
    return next(
        Place(FOUNDATION, slot)
        for slot, cards in enumerate(position.foundations)
        if (not arriving or position.foundation_takes(slot, CARDS[arriving[0]]))
        and remembered_cards(position.rules, of_cards(cards)) == part
    )
