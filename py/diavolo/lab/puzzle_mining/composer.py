"""Turn an ending into a puzzle, if it holds a trap.

A *trap* is a tempting first move that loses. The *key card* is the card of the talon that the trap
leaves without a place. The *crux* is the few moves that avoid the trap and play the key card.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, islice

from diavolo.core import Game, Move, Position
from diavolo.core.endgame import too_many_runs
from diavolo.core.moves import DRAW, WASTE
from diavolo.core.talon import talon_of
from diavolo.generators import run_to_end
from diavolo.lab.puzzle_mining.endings import after_sending_runs, arrange_position
from diavolo.puzzles.collection import PuzzleEntry
from diavolo.puzzles.failures import MAX_SHOWN_MOVES, explain_failure, find_stuck_card
from diavolo.puzzles.judging import is_solved
from diavolo.puzzles.tempting import tempting_moves
from diavolo.search_tools.card_numbers import FIRST_KING_KIND
from diavolo.solver.diavolo.lines import play_steps
from diavolo.solver.diavolo.states import (
    MOVE_BASE_FIRST_CODE,
    RUNS_PER_COLOUR,
    SPACES_INDEX_IN_SPARE_PARENTS,
    State,
    legal_steps,
    most_on_foundations,
    state_after,
    state_of,
)
from diavolo.solver.shortening import shortened_line

MAX_MOVES_TO_FIND = 6
_MAX_CRUX_STEPS, _MAX_LINES_TRIED = 4, 12  # limits on the search for a crux
_MAX_RANK_FOR_THIRD_RUN = 5
_TRAP_SCORES: dict[str | None, int] = {"draw": 2, "place": 2, "order": 3}


class PuzzleComposer:
    """Works on the endings of one deal, and caches results because those endings overlap."""

    def __init__(self, deal: int) -> None:
        self._deal = deal
        self._is_winnable_cache: dict[object, bool] = {}
        self._trap_cache: dict[object, str | None] = {}

    def is_winnable(self, state: State) -> bool:
        if max(state.runs_sent) > RUNS_PER_COLOUR or not state.talon:
            return max(state.runs_sent) <= RUNS_PER_COLOUR
        if (known := self._is_winnable_cache.get(key := state[:4])) is None:
            children = (state_after(state, step) for step in legal_steps(state))
            known = self._is_winnable_cache[key] = any(map(self.is_winnable, children))
        return known

    def trap_score(self, state: State) -> int:
        """0 for a winnable ending with no trap, 1 for a lost one, and more for one with a trap."""
        return _TRAP_SCORES.get(self.trap_type(state), 0) if self.is_winnable(state) else 1

    def trap_type(self, state: State) -> str | None:
        """A quick guess at the trap in a winnable state, or None if there seems to be none.

        It is "draw" if drawing loses, "place" if playing a card loses, and "order" if playing it
        loses only because of the order of the stock.
        """
        if (key := state[:4]) not in self._trap_cache:
            self._trap_cache[key] = self._find_trap_type(state)
        return self._trap_cache[key]

    def _find_trap_type(self, state: State) -> str | None:
        up, room = most_on_foundations(state.loose_counts, state.spare_parents), state.spare_parents
        has_place = [up[kind] + room[kind] > up[kind + 2] for kind in range(FIRST_KING_KIND)]
        has_place += [
            up[FIRST_KING_KIND] + up[FIRST_KING_KIND + 1] + room[SPACES_INDEX_IN_SPARE_PARENTS] > 0
        ] * 2
        cards = [(state.cursor, state.talon[state.cursor])]
        cards += [
            (MOVE_BASE_FIRST_CODE + slot, pile[0]) for slot, pile in enumerate(state.piles) if pile
        ]
        going_up = [
            step
            for step, kind in cards
            if up[kind] < (up[(kind ^ 1) - 2] if kind >= 2 else RUNS_PER_COLOUR)
            and (step < MOVE_BASE_FIRST_CODE or kind < 2 or has_place[kind - 2])
        ]
        going_down = [step for step, kind in cards if has_place[kind]]
        if tempting := going_up or (going_down[:1] if has_place[cards[0][1]] else going_down):
            for step in tempting:
                if not self.is_winnable(state_after(state, step)):
                    return "order" if self._stock_order_matters(state, step) else "place"
            return None
        later = state._replace(cursor=state.cursor + 1)
        return "draw" if later.cursor < len(state.talon) and not self.is_winnable(later) else None

    def _stock_order_matters(self, state: State, step: int) -> bool:
        for first, second in combinations(range(state.cursor + 1, len(state.talon)), 2):
            talon = bytearray(state.talon)
            talon[first], talon[second] = talon[second], talon[first]
            if self.is_winnable(state_after(state._replace(talon=bytes(talon)), step)):
                return True
        return False

    def kings_of_losing_runs(self, state: State) -> list[int]:
        """The kings under which sending a run would lose the game."""
        sent = (
            (king, after_sending_runs(state, [king]))
            for king in (FIRST_KING_KIND, FIRST_KING_KIND + 1)
        )
        return [king for king, rest in sent if rest and not self.is_winnable(rest)]

    def make_puzzle(self, state: State, finished: list[int], max_cards: int) -> PuzzleEntry | None:
        """The puzzle in a winnable state, if any, shown with finished runs under those kings."""
        table = arrange_position(state, finished, self._deal)
        if table is None:
            return None
        position = table.position()
        if sum(len(pile.up) for pile in position.tableau) > max_cards:
            return None
        tempting = [move for move in tempting_moves(position) if self._move_loses(position, move)]
        if not tempting:
            return None
        key_indexes = self._key_card_indexes(position, tempting[0])
        tries = ((at, got) for at in key_indexes if (got := self._shortest_solutions(position, at)))
        key_index, cruxes = next(tries, (0, []))
        if not cruxes:
            return None
        others = [move for move in position.legal_moves() if self._move_loses(position, move)]
        traps = tuple(dict.fromkeys(tempting + others))
        rescuer = self._rescuing_card_index(position, traps[0], key_index)
        entries = (
            PuzzleEntry(self._deal, table, key_index, rescuer, traps, crux) for crux in cruxes
        )
        return next((entry for entry in entries if entry.lesson(position)), None)

    def _key_card_indexes(self, position: Position, trap: Move) -> list[int]:
        """The indexes in the talon of the cards that could be the key card.

        A third run loses without leaving any card stuck. Then any low card will do, since the cards
        of the run can make a place for it.
        """
        lost = position.play(trap)
        if too_many_runs(lost):
            talon = talon_of(position)
            return [at for at, card in enumerate(talon) if 1 < card.rank <= _MAX_RANK_FOR_THIRD_RUN]
        key_index = run_to_end(find_stuck_card(lost))
        if key_index is None or len(run_to_end(explain_failure(lost)).line) > MAX_SHOWN_MOVES:
            return []
        return [key_index + (trap.source == WASTE)]

    def _move_loses(self, position: Position, move: Move) -> bool:
        then = position.play(move)
        return too_many_runs(then) or not self.is_winnable(state_of(then))

    def _rescuing_card_index(self, position: Position, trap: Move, key_index: int) -> int:
        """The index of a later stock card whose swap with the key card undoes the trap, or 0."""
        size, drawn = len(position.waste + position.stock), len(position.waste)
        for later in range(key_index + 1, size) if key_index >= drawn and trap != DRAW else ():
            stock = list(position.stock)
            first, second = size - 1 - key_index, size - 1 - later
            stock[first], stock[second] = stock[second], stock[first]
            if not self._move_loses(position._replace(stock=tuple(stock)), trap):
                return later
        return 0

    def _shortest_solutions(self, position: Position, key_index: int) -> list[tuple[Move, ...]]:
        """Of the cruxes with the fewest steps, those with the fewest moves."""
        found, start = set(), Game(position)
        for length in range(1, _MAX_CRUX_STEPS + 1):
            lines = self._winning_steps_to_card(state_of(position), key_index, length)
            for line in islice(lines, _MAX_LINES_TRIED):
                moves = run_to_end(play_steps(position, line)).moves
                if len(moves) <= MAX_MOVES_TO_FIND + 1:
                    moves = run_to_end(shortened_line(position, moves)).moves
                    if len(moves) <= MAX_MOVES_TO_FIND and is_solved(
                        start.replay(moves), key_index
                    ):
                        found.add(tuple(moves))
            if found:
                break
        fewest = min(map(len, found), default=0)
        return sorted(crux for crux in found if len(crux) == fewest)

    def _winning_steps_to_card(
        self, state: State, key_index: int, length: int
    ) -> Iterator[list[int]]:
        """Each list of `length` steps that keeps the win and ends by playing the key card."""
        for step in legal_steps(state):
            fits_length = (step == key_index) == (length == 1)
            if fits_length and self.is_winnable(child := state_after(state, step)):
                if length == 1:
                    yield [step]
                else:
                    new_index = key_index - (step < key_index)
                    for rest in self._winning_steps_to_card(child, new_index, length - 1):
                        yield [step, *rest]
