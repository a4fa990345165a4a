"""A winning line as steps and states, and its translation from and to real moves."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence

from diavolo.core.move_lookup import move_to_sequence
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, WASTE, Move
from diavolo.core.position import Position
from diavolo.solver.line_builder import LineBuilder
from diavolo.solver.shorter_lines.states import (
    DEAL,
    FINISHED_RUNS,
    TALON,
    State,
    StateGraph,
    Step,
    is_empty,
)

_STEPS_PER_SLICE = 80
_MOVES_PER_SLICE = 20


class Line:
    """Step `n` leads from `states[n]`, which is `move_counts[n]` moves from the start."""

    def __init__(self, graph: StateGraph) -> None:
        self.graph = graph
        self.steps: list[Step] = []
        self.states, self.move_counts = [graph.start], [0]
        self.keys = [graph.key(graph.start)]

    def append(self, step: Step) -> None:
        state, moves = self.graph.after(self.states[-1], step)
        self.steps.append(step)
        self.states.append(state)
        self.move_counts.append(self.move_counts[-1] + moves)
        self.keys.append(self.graph.key(state))

    def replace(
        self, start: int, end: int, steps: Iterable[tuple[State, Step]]
    ) -> Generator[None, None, None]:
        """Go another way from one state to a later one, or to one with the same key.

        Each step comes with the state that it was made in, whose piles may be in another order.
        """
        old_steps, old_states = self.steps[end:], self.states[end:]
        old_counts, old_keys = self.move_counts[end:], self.keys[end:]
        del self.steps[start:], self.states[start + 1 :]
        del self.move_counts[start + 1 :], self.keys[start + 1 :]
        yield from self._extend(steps)
        if self.states[-1] != old_states[0]:
            yield from self._extend(zip(old_states, old_steps, strict=False))
            return
        saving = old_counts[0] - self.move_counts[-1]
        self.steps += old_steps
        self.states += old_states[1:]
        self.move_counts += [count - saving for count in old_counts[1:]]
        self.keys += old_keys[1:]

    def _extend(self, steps: Iterable[tuple[State, Step]]) -> Generator[None, None, None]:
        for number, (state, step) in enumerate(steps, 1):
            self.append(self._same_step_at_end(state, step))
            if number % _STEPS_PER_SLICE == 0:
                yield

    def _same_step_at_end(self, state: State, step: Step) -> Step:
        if state.piles == self.states[-1].piles:
            return step
        theirs, ours = map(self.graph.comparable_piles, (state, self.states[-1]))
        source, count, target = step
        if source >= 0:
            source = ours.index(theirs[source])
            ours[source] = b""  # the target may be an equal pile, but is not the same one
        return source, count, ours.index(theirs[target]) if target >= 0 else target


def line_of_moves(start: Position, moves: Sequence[Move]) -> Generator[None, None, Line]:
    """The moves must be legal. Each draw is put off until the next play from the waste."""
    position, line = start, Line(StateGraph(start))
    for number, move in enumerate(moves):
        if step := step_of_move(line.graph, position, move):
            line.append(step)
        position = position.play(move)
        if number % _MOVES_PER_SLICE == 0:
            yield
    return line


def step_of_move(graph: StateGraph, position: Position, move: Move) -> Step | None:
    """A draw to the waste or a redeal is no step of its own."""
    if move in (DRAW, REDEAL):
        return DEAL if graph.rules.deals_rows else None
    target = FINISHED_RUNS if move.target.kind == SEQUENCE else graph.places.index(move.target)
    if move.source == WASTE:
        return TALON, len(position.waste) - 1, target
    return graph.places.index(move.source), len(position.moved_cards(move)), target


def moves_of_line(start: Position, line: Line) -> Generator[None, None, LineBuilder]:
    """Play the steps under the real rules."""
    builder, places = LineBuilder(start), list(line.graph.places)
    for number, (state, step) in enumerate(zip(line.states, line.steps, strict=False)):
        source, count, target = step
        if step == DEAL:
            builder.play(DRAW)
            continue
        if source == TALON:
            yield from builder.draw_until(count)
        place = WASTE if source == TALON else places[source]
        if target == FINISHED_RUNS:
            builder.play(move_to_sequence(builder.position, place))
        elif places[target].kind == FOUNDATION and is_empty(state.piles[target]):
            # All empty foundations are alike to the search, but a colour can't go to just any.
            builder.send_up(place)
            places[target] = builder.moves[-1].target
        else:
            move = Move.between(place, places[target])
            if source != TALON and len(builder.position.moved_cards(move)) != count:
                move = Move.between(place, places[target], count)
            builder.play(move)
        if number % _MOVES_PER_SLICE == 0:
            yield
    return builder
