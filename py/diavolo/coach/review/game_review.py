"""Review a game: its chances and accuracy, its costliest and best moves, and its worst luck."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.avoiding_moves import has_equivalent_move_in
from diavolo.coach.model.decision import decide
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.coach.review.accuracy import measure_accuracy
from diavolo.coach.review.compact_table import (
    DRAW_OR_REDEAL,
    CompactLine,
    CompactTable,
    compact_move,
    kind_from_code,
    place_from_index,
    real_move,
)
from diavolo.coach.review.decisions import EvaluatedMove, credit_moves_with_best_reachable_chance
from diavolo.coach.review.explaining import describe_move, explain_better_line
from diavolo.coach.review.options import available_lines
from diavolo.coach.review.reasons import BadLuck, BetterPlay, Mistake, Praise
from diavolo.coach.review.win_chance import WinChanceEstimator, has_win_estimate
from diavolo.core import Game, Move
from diavolo.generators import run_to_end
from diavolo.words import Fact

_MAX_MISTAKES_SHOWN = 3
_ESTIMATE_ERROR = 0.03  # a smaller loss may be only an error of the estimate
_SMALLEST_LOSS_SHOWN = 0.05
_SMALLEST_LOSS_COUNTED = 0.01  # such a loss means something only among others of its kind
_MIN_REPEATS, _SMALLEST_REPEATED_LOSS_SHOWN = 3, 0.1
_MAX_REPEATED_MISTAKES_SHOWN = 2
_MAX_EXAMPLES_CHECKED = 2
_MAX_MISTAKES_CHECKED = 5  # how many possible mistakes are checked by playouts
_PLAYOUT_TURNS_PER_MISTAKE = (
    9000  # playouts are limited by turns, not time, so that a review is repeatable
)
_SAME_MISTAKE_WITHIN_MOVES = 12  # the same oversight within this many moves counts as one mistake


class NotableMove(NamedTuple):
    """A move that the review comments on."""

    number: int  # how many moves were made before this one
    played: Move
    better: tuple[Move, ...]
    cost: float  # the chance lost or, for a good move, the chance gained over a beginner's move
    reason: Fact
    habit: str = ""  # the bad habit behind a mistake


class RepeatedMistake(NamedTuple):
    """Small losses from one bad habit that together cost much."""

    habit: str
    times: int
    cost: float  # of them all
    example: NotableMove  # the costliest


class Review(NamedTuple):
    chances: list[float]
    mistakes: list[NotableMove]
    best: NotableMove | None
    bad_luck: NotableMove | None
    habits: dict[str, float]  # the total chance lost to each bad habit
    repeated: Sequence[RepeatedMistake] = ()
    accuracy: int | None = None
    was_played_out: bool = False  # if not, the accuracy is lower

    @property
    def clear_mistakes(self) -> list[NotableMove]:
        """The large mistakes, and an example of each repeated one."""
        return [*self.mistakes, *(each.example for each in self.repeated)]

    @property
    def costliest_habit(self) -> str | None:
        """Only a habit of which the review can show an example."""
        shown = (each.habit for each in self.clear_mistakes)
        return max(shown, key=self.habits.__getitem__, default=None)


class _PossibleMistake(NamedTuple):
    decision: EvaluatedMove
    better: CompactLine
    cost: float
    habit: str
    better_play: BetterPlay
    is_checked: bool = False  # playouts have corrected its cost


def win_chances(game: Game) -> list[float]:
    """The ordinary player's chance at the start and after each move, if there is an estimate."""
    if not has_win_estimate(game.rules):
        return []
    estimator = WinChanceEstimator(game.rules)
    tables = [CompactTable.of(Knowledge.of(each)) for each in game.backwards()]
    return [estimator.win_chance(table) for table in reversed(tables)]


def study(game: Game) -> Generator[None, None, Review]:
    """Review a game, yielding every few milliseconds so that the player's input isn't held up."""
    if not has_win_estimate(game.rules):
        return Review([], [], None, None, {})
    estimator = WinChanceEstimator(game.rules)
    decisions, chances = list[EvaluatedMove](), list[float]()
    for each in game.backwards():
        chances.append(estimator.win_chance(CompactTable.of(Knowledge.of(each))))
        if each.previous and each.last_move:
            seen = Knowledge.of(each.previous), Knowledge.of(each)
            decisions.append(EvaluatedMove(each.move_count - 1, each.last_move, *seen, estimator))
        yield
    chances.reverse()
    decisions.reverse()
    end = CompactTable.of(Knowledge.of(game))
    still_open = [estimator.win_chance(end, line) for line in available_lines(end)]
    credit_moves_with_best_reachable_chance(decisions, max([chances[-1], *still_open]))

    suspects = yield from _possible_mistakes(decisions)
    mistakes = yield from _costliest_mistakes(suspects)
    best = yield from _players_best_move(decisions)
    by_habit: dict[str, list[_PossibleMistake]] = {}
    for suspect in sorted(suspects, key=lambda suspect: -suspect.cost):
        if suspect.cost >= _SMALLEST_LOSS_COUNTED:
            by_habit.setdefault(suspect.habit, []).append(suspect)
    habits = {habit: _total_cost(losses) for habit, losses in by_habit.items()}
    repeated = yield from _repeated(by_habit, mistakes)
    luck = _worst_luck(decisions, chances, estimator)
    accuracy = yield from measure_accuracy(game)
    return Review(chances, mistakes, best, luck, habits, repeated, *accuracy)


def studied(game: Game) -> Review:
    """Review a game without yielding."""
    return run_to_end(study(game))


def is_as_good_as(game: Game, tried: Sequence[Move], better: Sequence[Move]) -> bool:
    """Whether one way on from a game keeps about as much of the chance as another does.

    Only the last move of each may show an unseen card.
    """
    estimator, table = WinChanceEstimator(game.rules), CompactTable.of(Knowledge.of(game))
    chance, wanted = (
        estimator.win_chance(table, tuple(map(compact_move, line))) for line in (tried, better)
    )
    return chance > wanted - _SMALLEST_LOSS_COUNTED


def _possible_mistakes(
    decisions: list[EvaluatedMove],
) -> Generator[None, None, list[_PossibleMistake]]:
    """The moves that lost some chance for a visible reason, costliest first.

    An oversight that lasts for several moves is listed once, at the move where it cost most.
    """
    suspects = []
    for decision in decisions:
        for line in decision.better_lines(_SMALLEST_LOSS_COUNTED):
            if explained := explain_better_line(decision.table, decision.played, line, True):
                cost = decision.chance_by_line[line] - decision.best_chance_after
                suspects.append(_PossibleMistake(decision, line, cost, *explained))
                break
    distinct: list[_PossibleMistake] = []
    for suspect in sorted(suspects, key=lambda suspect: -suspect.cost):
        is_new = not any(_is_same_mistake(suspect, other) for other in distinct)
        if is_new and not _is_coachs_move(suspect.decision):
            distinct.append(suspect)
        yield
    return distinct


def _is_coachs_move(decision: EvaluatedMove) -> bool:
    """The coach sees further than the ordinary player, so its own move is never a mistake."""
    visible = VisibleTable(decision.knowledge)
    finish = visible.finishing_moves()
    hinted = finish[0] if finish else decide(visible).move
    return hinted is not None and has_equivalent_move_in(visible.position, decision.move, [hinted])


def _costliest_mistakes(
    suspects: list[_PossibleMistake],
) -> Generator[None, None, list[NotableMove]]:
    """Check the largest losses by playouts, and correct their costs in `suspects` too."""
    checked: list[_PossibleMistake] = []
    for at, suspect in enumerate(suspects[:_MAX_MISTAKES_CHECKED]):
        if suspect.cost >= _ESTIMATE_ERROR:
            suspects[at] = yield from _checked_by_playouts(suspect)
            checked.append(suspects[at])
    checked.sort(key=lambda suspect: -suspect.cost)
    shown = checked[:_MAX_MISTAKES_SHOWN]
    return [_describe_mistake(each) for each in shown if each.cost >= _SMALLEST_LOSS_SHOWN]


def _checked_by_playouts(suspect: _PossibleMistake) -> Generator[None, None, _PossibleMistake]:
    if suspect.is_checked:
        return suspect
    decision = suspect.decision
    lines = suspect.better, (decision.played,)
    advantage = yield from decision.measure_advantage(*lines, _PLAYOUT_TURNS_PER_MISTAKE)
    recoverable = decision.best_chance_after - decision.chance
    return suspect._replace(cost=advantage - recoverable, is_checked=True)


def _repeated(
    by_habit: dict[str, list[_PossibleMistake]], named: list[NotableMove]
) -> Generator[None, None, list[RepeatedMistake]]:
    """The habits whose other losses, besides the mistakes that are named, add up to much.

    A habit is named only if playouts confirm one of its costliest examples.
    """
    found, numbers = [], {each.number for each in named}
    for habit, losses in by_habit.items():
        others = [each for each in losses if each.decision.number not in numbers]
        cost = _total_cost(others)
        if len(others) < _MIN_REPEATS or cost < _SMALLEST_REPEATED_LOSS_SHOWN:
            continue
        for suspect in others[:_MAX_EXAMPLES_CHECKED]:
            example = yield from _checked_by_playouts(suspect)
            if example.cost >= _ESTIMATE_ERROR:
                found.append(RepeatedMistake(habit, len(others), cost, _describe_mistake(example)))
                break
    return sorted(found, key=lambda each: -each.cost)[:_MAX_REPEATED_MISTAKES_SHOWN]


def _total_cost(losses: list[_PossibleMistake]) -> float:
    return round(sum(each.cost for each in losses), 4)


def _is_same_mistake(suspect: _PossibleMistake, other: _PossibleMistake) -> bool:
    near = abs(suspect.decision.number - other.decision.number) <= _SAME_MISTAKE_WITHIN_MOVES
    return near and suspect.better_play == other.better_play


def _describe_mistake(suspect: _PossibleMistake) -> NotableMove:
    decision = suspect.decision
    better = tuple(real_move(move, decision.knowledge) for move in suspect.better)
    played = describe_move(decision.table, decision.played, suspect.better)
    reason = Mistake(played, suspect.better_play)
    cost = round(suspect.cost, 4)
    return NotableMove(decision.number, decision.move, better, cost, reason, suspect.habit)


def _players_best_move(decisions: list[EvaluatedMove]) -> Generator[None, None, NotableMove | None]:
    """The move that gained most over a beginner's, of those that Hint would have given too.

    A draw of a known card is left out, because it is only on the way to the move that matters.
    """
    found = []
    for decision, following in zip(decisions, [*decisions[1:], None], strict=False):
        line: CompactLine = (decision.played,)
        if following and (*line, following.played) in decision.chance_by_line:
            line = *line, following.played
        if decision.played == DRAW_OR_REDEAL and not decision.revealed_card:
            continue
        tempting = decision.beginners_line()
        if not tempting or line not in decision.chance_by_line or tempting[0] == line[0]:
            continue
        chance = decision.chance_by_line[line]
        gain = chance - decision.chance_by_line[tempting]
        sound = gain >= _ESTIMATE_ERROR and chance > decision.best_chance - _ESTIMATE_ERROR
        if sound and (explained := explain_better_line(decision.table, tempting[0], line, False)):
            if _is_coachs_move(decision):
                found.append((gain, decision, line, tempting, explained[1]))
            yield
    found.sort(key=lambda each: -each[0])
    for _, decision, line, tempting, play in found[:2]:
        gain = yield from decision.measure_advantage(
            line, tempting, _PLAYOUT_TURNS_PER_MISTAKE // 2
        )
        if gain >= _ESTIMATE_ERROR:
            reason = Praise(play, describe_move(decision.table, tempting[0]))
            return NotableMove(decision.number, decision.move, (), round(gain, 4), reason)
    return None


def _worst_luck(
    decisions: list[EvaluatedMove], chances: list[float], estimator: WinChanceEstimator
) -> NotableMove | None:
    """The largest fall in the chance between making a move and seeing the card that it showed."""
    revealing = (each for each in decisions if each.revealed_card)
    falls = {each: each.chance - chances[each.number + 1] for each in revealing}
    for worst in sorted(falls, key=falls.__getitem__, reverse=True)[:_MAX_MISTAKES_SHOWN]:
        table = worst.table.after((worst.played,))
        unseen = table.unseen_cards()
        others = {card: estimator.win_chance(table.with_card_revealed(card)) for card in unseen}
        wanted = max(others, key=others.__getitem__)
        # If no other card would have been better, the fall was only an error of the estimate.
        if min(falls[worst], others[wanted] - others[worst.revealed_card]) >= _SMALLEST_LOSS_SHOWN:
            drawn = worst.played == DRAW_OR_REDEAL
            card, place = kind_from_code(worst.revealed_card), place_from_index(worst.played[0])
            reason = BadLuck(card, place, drawn, kind_from_code(wanted))
            return NotableMove(worst.number, worst.move, (), round(falls[worst], 4), reason)
    return None
