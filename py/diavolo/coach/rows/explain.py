"""Find the first thing that a line gains, by playing it on the table that the player sees."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise

from diavolo.coach import advice
from diavolo.coach.advice import Action, Advice
from diavolo.coach.reasons import LineReason
from diavolo.coach.rows import reasons
from diavolo.coach.rows.lines import BLANK
from diavolo.coach.rows.reasons import Gain
from diavolo.core import Move, Position
from diavolo.core.cards import KING
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW, FOUNDATION, SEQUENCE, TABLEAU

_VAGUE = (reasons.ReadyToDeal, reasons.Wins, reasons.Loosens)


def advice_for(start: Position, line: Sequence[Move]) -> Advice:
    move, reason = line[0], _reason(start, line)
    if other := _other_way(start, move):
        action, passed_over = _action(start, move, True), _action(start, other, True)
        return Advice(reason, move, action, other, passed_over)
    return Advice(reason, move, _action(start, move, False))


def first_gain(start: Position, line: Sequence[Move]) -> tuple[int, Gain]:
    """How many moves it takes, and what it is."""
    positions = list(accumulate(line, Position.play, initial=start))
    for count, move in enumerate(line, 1):
        if move == DRAW:
            return count - 1, reasons.ReadyToDeal(start.space_to_fill() is not None)
        if gain := _gain(start, positions[count - 1], move, positions[count]):
            return count, gain
    return len(line), _end(start, line)


def _reason(start: Position, line: Sequence[Move]) -> LineReason:
    if line[0] == DRAW:
        return reasons.BestToDeal(start.deals_left)
    count, gain = first_gain(start, line)
    spaces = [_spaces(each) for each in accumulate(line[:count], Position.play, initial=start)]
    if spaces[1] < spaces[0] == spaces[-1] and not isinstance(gain, _VAGUE):
        return reasons.Borrows(count, gain)
    end = _end(start, line)
    if count == 1 < len(line) and isinstance(end, (reasons.TurnsCard, reasons.Wins)):
        return reasons.GainsOnTheWay(gain, end)
    return reasons.Gains(count, gain)


def _gain(start: Position, before: Position, move: Move, after: Position) -> Gain | None:
    card, left = before.moving(move)[0], after.face_up(move.source)
    if move.target.kind == SEQUENCE:
        return reasons.SendsRun()
    if left == (BLANK,):
        return reasons.TurnsCard(move.source)
    if len(after.movable(move.target)) == KING > len(before.moving(move)):
        return reasons.FinishesRun(move.target)
    if not left and _spaces(after) > _spaces(start):
        return reasons.GainsSpace(move.source)
    if move.target.kind == FOUNDATION:
        return reasons.SendsCard(card)
    rules, onto = start.rules, before.face_up(move.target)
    if _spaces(after) >= _spaces(start) or rules.kings_only:
        if rules.joins(onto, card) and _runs(after) < _runs(start):
            return reasons.Joins(card, onto[-1])
        if left and not rules.takes(left, card):
            return reasons.Uncovers(left[-1])
    return None


def _end(start: Position, line: Sequence[Move]) -> Gain:
    *_, last = accumulate(line, Position.play, initial=start)
    if line[-1] == DRAW:
        return reasons.ReadyToDeal(False)
    if last.face_up(line[-1].source) == (BLANK,):
        return reasons.TurnsCard(line[-1].source)
    return reasons.Wins() if last.won or finish_is_certain(last) else reasons.Loosens()


def _spaces(position: Position) -> int:
    return sum(not pile.up for pile in position.tableau)


def _runs(position: Position) -> int:
    joins = position.rules.joins
    return sum(
        1 + sum(not joins((below,), card) for below, card in pairwise(pile.up))
        for pile in position.tableau
        if pile.up
    )


def _other_way(position: Position, move: Move) -> Move | None:
    """Where one card could go either up or down, the way that it doesn't."""
    ways = {TABLEAU, FOUNDATION} - {move.target.kind}
    if move == DRAW or len(ways) > 1 or len(position.moving(move)) > 1:
        return None
    others = (other for other in position.moves_from(move.source) if other.target.kind in ways)
    return next((other for other in others if len(position.moving(other)) == 1), None)


def _action(position: Position, move: Move, either_or: bool) -> Action:
    if move == DRAW:
        return advice.DealRow()
    if move.target.kind == SEQUENCE:
        return advice.SendRun(move.source)
    card = position.moving(move)[0]
    twin = sum(pile.up.count(card) for pile in position.tableau) > 1
    if move.target.kind == FOUNDATION:
        return advice.SendUp(card, move.source, twin)
    if either_or:
        return advice.PutDown(card, move.target)
    return advice.MoveCard(card, move.source, twin, move.target)
