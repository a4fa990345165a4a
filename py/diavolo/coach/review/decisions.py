"""Compare each move of a game with the other choices, without knowing any card that they show."""

from __future__ import annotations

from collections.abc import Generator

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review.compact_table import (
    DRAW_OR_REDEAL,
    FIRST_FOUNDATION,
    SEQUENCE_PLACE,
    TALON_PLACE,
    CompactLine,
    CompactTable,
    card_code,
    compact_move,
)
from diavolo.coach.review.options import available_lines, is_irreversible
from diavolo.coach.review.ordinary_player import play_out
from diavolo.coach.review.win_chance import WinChanceEstimator
from diavolo.core import Move
from diavolo.core.deals import shuffled
from diavolo.core.moves import DRAW

_NEGLIGIBLE_DIFFERENCE = 0.003  # between chances this close, the simpler line is preferred
_ESTIMATE_WEIGHT_IN_PLAYOUT_PAIRS = (
    24  # the network's estimate counts as this many pairs of playouts
)
_MAX_PLAYOUT_PAIRS = 96


class EvaluatedMove:
    """One move of a game, with the chance of winning after it and after each other choice."""

    def __init__(
        self,
        number: int,
        move: Move,
        knowledge: Knowledge,
        then: Knowledge,
        estimator: WinChanceEstimator,
    ) -> None:
        self.number, self.knowledge, self.move = number, knowledge, move
        self.table = table = CompactTable.of(knowledge)
        self.played = compact_move(move)
        # The card that the move showed for the first time, or 0. It never affects the verdict on
        # the move.
        self.revealed_card = 0
        if table.after((self.played,)).reveals_unseen_card:
            cards = then.waste if move == DRAW else then.face_up[move.source.slot]
            self.revealed_card = card_code(cards[-1])
        self.chance = estimator.win_chance(table, (self.played,))
        lines = available_lines(table)
        self.chance_by_line = {line: estimator.win_chance(table, line) for line in lines}
        # `credit_moves_with_best_reachable_chance` raises this if the player could do better from
        # here than the ordinary player does.
        self.best_chance_after = self.chance

    @property
    def best_chance(self) -> float:
        return max([self.best_chance_after, *self.chance_by_line.values()])

    def better_lines(self, margin: float) -> list[CompactLine]:
        """The other lines that beat the move by at least the margin, best first."""
        lines = [
            line
            for line, chance in self.chance_by_line.items()
            if chance >= self.best_chance_after + margin and line[0] != self.played
        ]
        return sorted(lines, key=self._sort_key, reverse=True)

    def _sort_key(self, line: CompactLine) -> float:
        plays_card = line[0] != DRAW_OR_REDEAL and is_irreversible(self.table, line[0])
        does_something = len(line) > 1 or plays_card
        return self.chance_by_line[line] + _NEGLIGIBLE_DIFFERENCE * (2 * does_something - len(line))

    def beginners_line(self) -> CompactLine:
        """What `lab.players.beginner` does: send a card up, or else play a card, or else draw."""

        def order(line: CompactLine) -> tuple[bool, ...]:
            source, target = line[0]
            goes_up = FIRST_FOUNDATION <= target < TALON_PLACE
            return (
                target == TALON_PLACE,
                not goes_up,
                target != SEQUENCE_PLACE,
                source != TALON_PLACE,
            )

        single = (line for line in self.chance_by_line if len(line) == 1)
        return min(sorted(single), key=order, default=())

    def measure_advantage(
        self, good: CompactLine, bad: CompactLine, turn_budget: int
    ) -> Generator[None, None, float]:
        """How much more often one line wins than another, from the estimate and from playouts.

        Both playouts of a pair use the same shuffle of the unseen cards. The playouts stop when
        they have taken `turn_budget` turns in all.
        """
        chances = {(self.played,): self.chance, **self.chance_by_line}
        unseen, pairs, lead = self.table.unseen_cards(), 0, 0
        while turn_budget > 0 and pairs < _MAX_PLAYOUT_PAIRS:
            pairs += 1
            dealt = self.table.with_unseen_dealt(shuffled(unseen, pairs))
            for line, sign in (good, 1), (bad, -1):
                end = dealt.after(line)
                turn_budget -= play_out(end, ignore_unseen=True) + len(unseen) // 8
                lead += sign * end.finish_is_certain
                yield
        estimated_lead = (chances[good] - chances[bad]) * _ESTIMATE_WEIGHT_IN_PLAYOUT_PAIRS
        return (estimated_lead + lead) / (_ESTIMATE_WEIGHT_IN_PLAYOUT_PAIRS + pairs)


def credit_moves_with_best_reachable_chance(
    decisions: list[EvaluatedMove], final_best_chance: float
) -> None:
    """Value each move at the best chance that the player could still reach before a card shows.

    This way the first move of a good plan is no mistake, and an opportunity that stays open for
    several moves is counted as missed only once.
    """
    best = final_best_chance
    for decision in reversed(decisions):
        if not decision.revealed_card:
            decision.best_chance_after = max(decision.chance, best)
        best = decision.best_chance
