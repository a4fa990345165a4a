"""Explain a line by the first thing that it gains, as the player would see it on the table."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise

from diavolo.coach import advice
from diavolo.coach.advice import Action, Advice
from diavolo.coach.reasons import RowDealingReason
from diavolo.coach.row_dealing import reasons
from diavolo.coach.row_dealing.reasons import VisibleGain
from diavolo.coach.row_dealing.search import UNSEEN_CARD
from diavolo.core import Move, Position
from diavolo.core.cards import KING
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW, FOUNDATION, SEQUENCE, TABLEAU

_VAGUE_GAIN_TYPES = (reasons.ReadyToDeal, reasons.WinsGame, reasons.OnlyImprovesTable)


def advice_for(start: Position, line: Sequence[Move]) -> Advice:
    move, reason = line[0], _reason_for_line(start, line)
    if other := _move_to_other_destination(start, move):
        action, other_action = _describe_move(start, move, True), _describe_move(start, other, True)
        return Advice(reason, move, action, other, other_action)
    return Advice(reason, move, _describe_move(start, move, False))


def first_gain(start: Position, line: Sequence[Move]) -> tuple[int, VisibleGain]:
    """How many moves the line takes to make its first gain, and what that gain is."""
    positions = list(accumulate(line, Position.play, initial=start))
    for count, move in enumerate(line, 1):
        if move == DRAW:
            return count - 1, reasons.ReadyToDeal(start.space_to_fill() is not None)
        if gain := _gain_of_move(start, positions[count - 1], move, positions[count]):
            return count, gain
    return len(line), _final_gain(positions[-1])


def _reason_for_line(start: Position, line: Sequence[Move]) -> RowDealingReason:
    if line[0] == DRAW:
        return reasons.BestToDeal(start.deals_left)
    count, gain = first_gain(start, line)
    spaces = [*map(count_spaces, accumulate(line[:count], Position.play, initial=start))]
    if spaces[1] < spaces[0] == spaces[-1] and not isinstance(gain, _VAGUE_GAIN_TYPES):
        return reasons.FillsSpaceTemporarily(count, gain)
    return reasons.GainsAfterMoves(count, gain)


def _gain_of_move(
    start: Position, before: Position, move: Move, after: Position
) -> VisibleGain | None:
    card, left = before.moved_cards(move)[0], after.face_up(move.source)
    if move.target.kind == SEQUENCE:
        return reasons.SendsRun()
    if left == (UNSEEN_CARD,):
        return reasons.TurnsCard(move.source)
    if len(after.movable(move.target)) == KING > len(before.moved_cards(move)):
        return reasons.FinishesRun(move.target)
    if not left and count_spaces(after) > count_spaces(start):
        return reasons.GainsSpace(move.source)
    if move.target.kind == FOUNDATION:
        return reasons.SendsCard(card)
    rules, onto = start.rules, before.face_up(move.target)
    if count_spaces(after) >= count_spaces(start) or rules.kings_only:
        if rules.extends_run(onto, card) and count_runs(after) < count_runs(start):
            return reasons.JoinsRuns(card, onto[-1])
        if left and not rules.takes(left, card):
            return reasons.UncoversCard(left[-1])
    return None


def _final_gain(last: Position) -> VisibleGain:
    """What a line gains if none of its moves gains anything by itself."""
    wins = last.won or finish_is_certain(last)
    return reasons.WinsGame() if wins else reasons.OnlyImprovesTable()


def count_spaces(position: Position) -> int:
    return sum(not pile.up for pile in position.tableau)


def count_runs(position: Position) -> int:
    joins = position.rules.extends_run
    return sum(
        1 + sum(not joins((below,), card) for below, card in pairwise(pile.up))
        for pile in position.tableau
        if pile.up
    )


def _move_to_other_destination(position: Position, move: Move) -> Move | None:
    """The move of the same card to the tableau instead of a foundation, or the reverse."""
    destinations = {TABLEAU, FOUNDATION} - {move.target.kind}
    if move == DRAW or len(destinations) > 1 or len(position.moved_cards(move)) > 1:
        return None
    others = (each for each in position.moves_from(move.source) if each.target.kind in destinations)
    return next((other for other in others if len(position.moved_cards(other)) == 1), None)


def _describe_move(position: Position, move: Move, has_alternative: bool) -> Action:
    if move == DRAW:
        return advice.DealRow()
    if move.target.kind == SEQUENCE:
        return advice.SendRun(move.source)
    card = position.moved_cards(move)[0]
    shows_twice = sum(pile.up.count(card) for pile in position.tableau) > 1
    if move.target.kind == FOUNDATION:
        return advice.SendUp(card, move.source, shows_twice)
    if has_alternative:
        return advice.PutDown(card, move.target)
    return advice.MoveCard(card, move.source, shows_twice, move.target)
