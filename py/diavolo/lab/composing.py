"""Make a puzzle of an ending, where it holds one."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import combinations, islice
from typing import TypeVar

from diavolo.core import Game, Move, Position
from diavolo.core.endgame import too_many_runs
from diavolo.core.moves import DRAW, WASTE
from diavolo.core.numbering import KINGS
from diavolo.core.talon import talon_of
from diavolo.lab.endings import lay_out, without_runs
from diavolo.puzzles.collection import Entry
from diavolo.puzzles.judging import settled
from diavolo.puzzles.stuck import SHOWN, failure, stuck_spot
from diavolo.puzzles.tempting import tempting_moves
from diavolo.solver.diavolo.lines import take_steps
from diavolo.solver.diavolo.states import BASE, RUNS, SPACES, State, after, most_up, state_of, steps
from diavolo.solver.tidy import tidied

LONGEST_CRUX = 6
_MOST_STEPS, _MOST_LINES = 4, 12  # of the ways to a crux that are tried
_LOW = 5
_TIGHTNESS: dict[str | None, int] = {"draw": 2, "place": 2, "order": 3}
_End = TypeVar("_End")


def ended(slices: Generator[None, None, _End]) -> _End:
    try:
        while True:
            next(slices)
    except StopIteration as end:
        answer: _End = end.value
        return answer


class Composer:
    """Works on the endings of one deal, which share most of their verdicts."""

    def __init__(self, deal: int) -> None:
        self._deal = deal
        self._won: dict[object, bool] = {}
        self._lures: dict[object, str | None] = {}

    def wins(self, state: State) -> bool:
        if max(state.runs) > RUNS or not state.talon:
            return max(state.runs) <= RUNS
        if (known := self._won.get(key := state[:4])) is None:
            known = self._won[key] = any(self.wins(after(state, step)) for step in steps(state))
        return known

    def tightness(self, state: State) -> int:
        """0 for an ending with no trap, 1 for a lost one, and more for traps."""
        return _TIGHTNESS.get(self.lure(state), 0) if self.wins(state) else 1

    def lure(self, state: State) -> str | None:
        """A quick guess at the trap in a winnable state: to `draw`, or to take a `place`, which may
        be a trap only for the `order` of the stock."""
        if (key := state[:4]) not in self._lures:
            self._lures[key] = self._lure(state)
        return self._lures[key]

    def _lure(self, state: State) -> str | None:
        up, room = most_up(state.loose, state.room), state.room
        bare = [up[kind] + room[kind] > up[kind + 2] for kind in range(KINGS)]
        bare += [up[KINGS] + up[KINGS + 1] + room[SPACES] > 0] * 2
        cards = [(state.clock, state.talon[state.clock])]
        cards += [(BASE + slot, pile[0]) for slot, pile in enumerate(state.piles) if pile]
        rising = [
            step
            for step, kind in cards
            if up[kind] < (up[(kind ^ 1) - 2] if kind >= 2 else RUNS)
            and (step < BASE or kind < 2 or bare[kind - 2])
        ]
        landing = [step for step, kind in cards if bare[kind]]
        if tempting := rising or (landing[:1] if bare[cards[0][1]] else landing):
            for step in tempting:
                if not self.wins(after(state, step)):
                    return "order" if self._order_matters(state, step) else "place"
            return None
        later = state._replace(clock=state.clock + 1)
        return "draw" if later.clock < len(state.talon) and not self.wins(later) else None

    def _order_matters(self, state: State, step: int) -> bool:
        for first, second in combinations(range(state.clock + 1, len(state.talon)), 2):
            talon = bytearray(state.talon)
            talon[first], talon[second] = talon[second], talon[first]
            if self.wins(after(state._replace(talon=bytes(talon)), step)):
                return True
        return False

    def losing_runs(self, state: State) -> list[int]:
        """The kings under which it loses to send a run."""
        sent = ((king, without_runs(state, [king])) for king in (KINGS, KINGS + 1))
        return [king for king, rest in sent if rest and not self.wins(rest)]

    def entry(self, state: State, finished: list[int], most_cards: int) -> Entry | None:
        """The puzzle in a winnable state, laid out with finished runs under those kings."""
        table = lay_out(state, finished, self._deal)
        if table is None:
            return None
        position = table.position()
        if sum(len(pile.up) for pile in position.tableau) > most_cards:
            return None
        tempting = [move for move in tempting_moves(position) if self._loses(position, move)]
        if not tempting:
            return None
        stakes = self._stakes(position, tempting[0])
        stake, cruxes = next(
            ((at, got) for at in stakes if (got := self._cruxes(position, at))), (0, [])
        )
        if not cruxes:
            return None
        others = [move for move in position.legal_moves() if self._loses(position, move)]
        traps = tuple(dict.fromkeys(tempting + others))
        helper = self._helper(position, traps[0], stake)
        entries = (Entry(self._deal, table, stake, helper, traps, crux) for crux in cruxes)
        return next((entry for entry in entries if entry.lesson(position)), None)

    def _stakes(self, position: Position, trap: Move) -> list[int]:
        """The spot of the card that the trap leaves stuck. A third run loses without one, and then
        a low card will do, as the run's own can make way for it."""
        lost = position.play(trap)
        if too_many_runs(lost):
            return [at for at, card in enumerate(talon_of(position)) if 1 < card.rank <= _LOW]
        stake = ended(stuck_spot(lost))
        if stake is None or len(ended(failure(lost)).line) > SHOWN:
            return []
        return [stake + (trap.source == WASTE)]

    def _loses(self, position: Position, move: Move) -> bool:
        then = position.play(move)
        return too_many_runs(then) or not self.wins(state_of(then))

    def _helper(self, position: Position, trap: Move, stake: int) -> int:
        """The spot of a later card of the stock that would undo the trap by changing places."""
        size, drawn = len(position.waste + position.stock), len(position.waste)
        for later in range(stake + 1, size) if stake >= drawn and trap != DRAW else ():
            stock = list(position.stock)
            first, second = size - 1 - stake, size - 1 - later
            stock[first], stock[second] = stock[second], stock[first]
            if not self._loses(position._replace(stock=tuple(stock)), trap):
                return later
        return 0

    def _cruxes(self, position: Position, stake: int) -> list[tuple[Move, ...]]:
        """The shortest ways to settle the puzzle, of those with the fewest steps."""
        found, start = set(), Game(position)
        for length in range(1, _MOST_STEPS + 1):
            for line in islice(self._lines(state_of(position), stake, length), _MOST_LINES):
                moves = ended(take_steps(position, line)).moves
                if len(moves) <= LONGEST_CRUX + 1:
                    moves = ended(tidied(position, moves)).moves
                    if len(moves) <= LONGEST_CRUX and settled(start.replay(moves), stake):
                        found.add(tuple(moves))
            if found:
                break
        fewest = min(map(len, found), default=0)
        return sorted(crux for crux in found if len(crux) == fewest)

    def _lines(self, state: State, stake: int, length: int) -> Iterator[list[int]]:
        """So many steps that keep the win, and end by playing the talon's card at that spot."""
        for step in steps(state):
            if (step == stake) == (length == 1) and self.wins(child := after(state, step)):
                if length == 1:
                    yield [step]
                else:
                    for rest in self._lines(child, stake - (step < stake), length - 1):
                        yield [step, *rest]
