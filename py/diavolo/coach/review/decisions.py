"""Each move of a game beside the others that were open, before any card that it shows is known."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review.estimate import Estimator
from diavolo.coach.review.options import is_step, options
from diavolo.coach.review.ordinary import play_on
from diavolo.coach.review.table import RUNS, TALON, TURN_STOCK, UP, Line, Table, number_of, shift_of
from diavolo.core import Move
from diavolo.core.deals import shuffled
from diavolo.core.moves import DRAW

TIE = 0.003  # chances this close are alike, and the plainer line is preferred
TRUST = 24  # the estimate of a difference is worth as much as this many pairs of playouts
MOST_PAIRS = 96


class Decision:
    def __init__(
        self, number: int, move: Move, knowledge: Knowledge, then: Knowledge, estimator: Estimator
    ) -> None:
        self.number, self.knowledge, self.move = number, knowledge, move
        self.table = table = Table.of(knowledge)
        self.played = shift_of(move)
        self.shown = 0  # the card that the move showed for the first time; it judges nothing
        if table.after((self.played,)).showing_blank:
            cards = then.waste if move == DRAW else then.face_up[move.source.slot]
            self.shown = number_of(cards[-1])
        self.chance = estimator.chance(table, (self.played,))
        self.options = {line: estimator.chance(table, line) for line in options(table)}
        # What the move is worth to this player, who may have seen further than the ordinary one.
        self.worth = self.chance

    @property
    def top(self) -> float:
        return max([self.worth, *self.options.values()])

    def better(self, margin: float) -> list[Line]:
        """The other lines that beat the move by that much, best first."""
        lines = [
            line
            for line, chance in self.options.items()
            if chance >= self.worth + margin and line[0] != self.played
        ]
        return sorted(lines, key=self._merit, reverse=True)

    def _merit(self, line: Line) -> float:
        does_something = len(line) > 1 or (line[0] != TURN_STOCK and is_step(self.table, line[0]))
        return self.options[line] + TIE * (2 * does_something - len(line))

    def tempting(self) -> Line:
        """What the lab's beginner does: send a card up, or else make any step, or else draw."""

        def order(line: Line) -> tuple[bool, ...]:
            source, target = line[0]
            return target == TALON, not UP <= target < TALON, target != RUNS, source != TALON

        single = (line for line in self.options if len(line) == 1)
        return min(sorted(single), key=order, default=())

    def gap(self, good: Line, bad: Line, work: int) -> Generator[None, None, float]:
        """How much more one line wins than another, checked by playing both out.

        Each pair of playouts has the unseen cards in one order. `work` bounds their turns.
        """
        chances = {(self.played,): self.chance, **self.options}
        unseen, pairs, lead = self.table.unseen(), 0, 0
        while work > 0 and pairs < MOST_PAIRS:
            pairs += 1
            dealt = self.table.dealt(shuffled(unseen, pairs))
            for line, sign in (good, 1), (bad, -1):
                end = dealt.after(line)
                work -= play_on(end, past_blanks=True) + len(unseen) // 8
                lead += sign * end.cleared
                yield
        return ((chances[good] - chances[bad]) * TRUST + lead) / (TRUST + pairs)


def credit_plans(decisions: list[Decision], last_top: float) -> None:
    """Until a new card shows, a move is worth the best that the player could still make of it.

    So the first move of a good plan is no mistake, and a chance that stays open is lost only once.
    """
    top = last_top
    for decision in reversed(decisions):
        if not decision.shown:
            decision.worth = max(decision.chance, top)
        top = decision.top
