"""Find the best line of moves that wins, shows an unseen card, or at least improves the table.

The search expands the states that can be reached without drawing an unseen card, the cheapest
first. It goes on past a turned card, which it treats as a blank, so it prefers a line that can turn
several. A line costs what the evaluator says of its end, plus a little for each step that it takes
before a card turns.

The order of the search depends only on the states, and not on the way to them. So a search that
starts one step along the line finds the rest of that line again, and no later than before. The
rest is cheaper by a step, which is why hints never go round in a circle.
"""

from __future__ import annotations

from collections.abc import Collection, Generator, Iterator
from functools import partial
from heapq import heappop, heappush
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.row_dealing.search import MoveLine, has_equivalent_move_in, position_as_seen
from diavolo.core import Move, Position
from diavolo.core.endgame import certain_finish, too_many_runs
from diavolo.core.moves import TABLEAU
from diavolo.general_search.evaluator import Evaluator, Weights
from diavolo.general_search.lines import moves_along, moves_of_step
from diavolo.general_search.short_cuts import ShortCuts, sound_short_cuts
from diavolo.general_search.states import DIVIDER, DRAW_OR_REDEAL, FACE_DOWN, STOCK, UNSEEN
from diavolo.general_search.steps import Child, StepFinder
from diavolo.general_search.weights import other_weights, weights_for_hints

STATES_PER_HINT = 300  # how many states a search expands while some card is unseen
STATES_TO_FIND_WIN = 3000  # and how many once every card has been seen
STEP_COST = 10
_STUCK_COST = 10**9  # for a line that neither wins nor shows a card
_FORCING_COST = 10**6
_CHILDREN_PER_SLICE = 80
_FACE_DOWN_UNSEEN = FACE_DOWN + UNSEEN
# Where each card up is worth money, a game that can't go on is played for that alone.
_CARDS_UP_WEIGHTS = Weights(pile_card=1000, cell_card=1000, stock_card=1000, waste_card=1000)

Path = list[bytes]
# The last path that won. A search from any of its states would only find the rest of it again.
_winning_path: dict[tuple[object, ...], Path] = {}


class Settings(NamedTuple):
    weights: Weights
    states: int  # how many states the search expands


def seen_position(knowledge: Knowledge) -> Position:
    """The position with a blank in the place of each unseen card."""
    position = position_as_seen(knowledge)
    return position._replace(stock=knowledge.stock) if knowledge.stock else position


def best_line(
    knowledge: Knowledge, avoid: Collection[Move] = ()
) -> Generator[None, None, MoveLine]:
    """The best line that doesn't start with a move in `avoid`; no moves if none is useful."""
    position, rules = seen_position(knowledge), knowledge.rules
    if position.won or too_many_runs(position) or (rules.by_colour and rules.foundations % 2):
        return ()
    if rules.sequences and not avoid and (finish := certain_finish(position)):
        return tuple(finish)
    has_unseen = knowledge.stock_unseen or any(knowledge.face_down)
    states = STATES_PER_HINT if has_unseen else STATES_TO_FIND_WIN
    settings = Settings(weights_for_hints(rules), states)
    if knowledge.history_unknown and knowledge.redeals_left is None:
        settings = settings._replace(weights=_weights_for_endless_passes(settings.weights))
    finder = StepFinder(position, _short_cuts_for_hints(position))
    first_steps = finder.children(finder.start)
    if avoid:
        first_steps = [
            (child, step)
            for child, step in first_steps
            if not has_equivalent_move_in(
                position, next(moves_of_step(finder, position, step))[0], avoid
            )
        ]
    key = rules, finder.short_cuts, settings
    path = None if avoid else _rest_of_path(_winning_path.get(key, []), finder.start, first_steps)
    if not path:
        search = partial(_best_path, finder, knowledge, first_steps)
        path, saw_every_state = yield from search(settings)
        if finder.is_won(path[-1]) and not avoid:
            forget_winning_path()
            _winning_path[key] = path
        elif not _wins_or_shows_card(finder, path):
            for other in _settings_when_stuck(knowledge, settings, saw_every_state):
                found, _ = yield from search(other)
                if finder.is_won(found[-1]) or other.weights == _CARDS_UP_WEIGHTS:
                    path = found
                    break
    line = tuple((yield from moves_along(finder, position, path)))
    return line or _move_that_fills_space(position, avoid)


def forget_winning_path() -> None:
    _winning_path.clear()


def _weights_for_endless_passes(weights: Weights) -> Weights:
    """Without the moves, the stock seems unseen in every pass, so a card that is passed over is
    never played. A card costs the same in the waste as in the stock, so a redeal alone is no gain.
    """
    return weights._replace(
        stock_card=_FORCING_COST,
        waste_card=_FORCING_COST,
        waste_below_king=0,
        waste_over_own_suit=0,
        waste_covers_next=0,
        waste_covers_second=0,
    )


def _short_cuts_for_hints(position: Position) -> ShortCuts:
    """A hint is one move, so no step may begin with a move that the next hint could reverse."""
    sound = sound_short_cuts(position)
    draws_run_out = position.redeals_left is not None
    return sound._replace(
        draws_lead_to_play=sound.talon_is_unordered or (sound.draws_lead_to_play and draws_run_out),
        twins_are_alike=False,
        drops_deadlocks=False,
        sends_runs_at_once=position.rules.runs_leave,
    )


def _settings_when_stuck(
    knowledge: Knowledge, settings: Settings, saw_every_state: bool
) -> Iterator[Settings]:
    """Further searches, in a fixed order. Once one wins, only an earlier one can take its place."""
    if not (saw_every_state or knowledge.stock_unseen or any(knowledge.face_down)):
        for doublings, weights in enumerate(other_weights(settings.weights)):
            yield Settings(weights, settings.states << doublings)
    if knowledge.rules.score == "vegas":
        yield Settings(_CARDS_UP_WEIGHTS, STATES_PER_HINT)


def _wins_or_shows_card(finder: StepFinder, path: Path) -> bool:
    fields = path[-1].split(DIVIDER)
    del fields[STOCK]
    return finder.is_won(path[-1]) or any(UNSEEN in field for field in fields)


def _rest_of_path(path: Path, start: bytes, first_steps: list[Child]) -> Path | None:
    if start in path:
        return path[path.index(start) :]
    if len(first_steps) == 1 and first_steps[0][0] in path[1:]:  # safe cards are going up
        return [start, *path[path.index(first_steps[0][0]) :]]
    return None


def _best_path(
    finder: StepFinder, knowledge: Knowledge, first_steps: list[Child], settings: Settings
) -> Generator[None, None, tuple[Path, bool]]:
    """The best path, as far as the first card that it turns, and whether no state was left."""
    cost_of, start = (
        Evaluator(finder.rules, settings.weights, finder.foundations).cost,
        finder.start,
    )
    face_down, stock_unseen = sum(knowledge.face_down), knowledge.stock_unseen
    parents, queue, work = {start: b""}, [(cost_of(start), start, 0)], 0
    best_cost, best_end = queue[0][0] + _STUCK_COST, [start]
    for _ in range(settings.states):
        if not queue:
            break
        cost, state, effort = heappop(queue)
        children = first_steps if state is start else finder.children(state)
        has_turned = state.count(_FACE_DOWN_UNSEEN) < face_down
        effort += 0 if has_turned else STEP_COST
        for child, step in children:
            if child in parents:
                continue
            if finder.is_won(child):
                best_end, queue = [state, child], []
                break
            if stock_unseen and step[0] == DRAW_OR_REDEAL:
                ending_cost = cost + effort
            else:
                parents[child] = state
                heappush(queue, (child_cost := cost_of(child), child, effort))
                ending_cost = child_cost + effort
                if child.count(_FACE_DOWN_UNSEEN) == face_down:
                    ending_cost += _STUCK_COST
            if ending_cost < best_cost:
                best_cost, best_end = ending_cost, [state, child]
        if (work := work + len(children) + 2) >= _CHILDREN_PER_SLICE:
            work = 0
            yield
    path = _path_through(best_end, parents)
    before_turning = sum(state.count(_FACE_DOWN_UNSEEN) == face_down for state in path)
    return path[: before_turning + 1], not queue


def _path_through(end: Path, parents: dict[bytes, bytes]) -> Path:
    path = end[::-1]
    while parent := parents[path[-1]]:
        path.append(parent)
    return path[::-1]


def _move_that_fills_space(position: Position, avoid: Collection[Move]) -> MoveLine:
    """The search prizes spaces, so it may not get as far as filling them all before a deal."""
    if position.stock and (space := position.space_to_fill()):
        for move in position.legal_moves():
            if move.target == space and move.source.kind == TABLEAU:
                leaves_a_card = position.play(move).face_up(move.source)
                if leaves_a_card and not has_equivalent_move_in(position, move, avoid):
                    return (move,)
    return ()
