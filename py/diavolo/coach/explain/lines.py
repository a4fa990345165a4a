"""The purpose of a plan, read from the moves that it really makes."""

from __future__ import annotations

from diavolo.coach import purposes
from diavolo.coach.explain.moves import grounds_for
from diavolo.coach.model.ahead import Hinted, Line, following, one_purpose, playing_waste
from diavolo.coach.purposes import Gain, Means, Purpose
from diavolo.core import Card
from diavolo.core.cards import KING
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE
from diavolo.core.placing import piles_for


def purpose_of(line: Line) -> Purpose:
    """For known draws, or several moves. One move is told as a single hint is."""
    *before, last = line
    if last.draws:
        return _of_draws(line)
    if line[0].draws:
        draws = [hint for hint in line if hint.draws]
        return _of_draws_and_play(_drawing(draws), line[len(draws) :])
    means, gain = _means(before, last), _gain(last)
    if last.move.target.kind == SEQUENCE:
        return purposes.ToSendRun(means, gain)
    if len(before) > 1 and isinstance(means, (purposes.Moving, purposes.MovingThen)):
        return purposes.ToFree(means, last.card, gain)
    if last.move.target.kind == FOUNDATION:
        return purposes.ToSendUp(means, last.card, gain)
    if (
        isinstance(means, purposes.Moving)
        and last.turns
        and line[0].move.target == last.move.target
    ):
        putting = purposes.Putting(means.card, last.move.target)
        return purposes.BuildAndTurn(putting, last.card, False, last.move.source)
    has_place = piles_for(line[0].layout.position, last.card)
    return (purposes.ToFree if has_place else purposes.ToPlace)(means, last.card, gain)


def _of_draws_and_play(drawing: Means, line: Line) -> Purpose:
    *before, last = line
    up = last.move.target.kind == FOUNDATION
    if not before and up:
        return purposes.DrawAndSendUp(drawing, grounds_for(*last).reason)
    if not before:
        return purposes.DrawAndPlace(drawing, last.move.target, grounds_for(*last).reason)
    if last.move.source == WASTE:
        return purposes.DrawToMakeWay(drawing, _means(before, last))
    if last.move.target == before[0].move.target:
        return purposes.BuildAndTurn(drawing, last.card, up, last.move.source)
    return purposes.DrawToTurn(drawing, len(line), last.move.source)


def _of_draws(line: Line) -> Purpose:
    playing = playing_waste(following(line[-1]))
    if not playing:
        moves = [hint.move for hint in line]
        return purposes.DrawPast(moves.count(DRAW), moves.count(REDEAL))
    if len(playing) > 1 and playing[0].layout.position.moves_from(WASTE):
        return purposes.DrawToPlay(_drawing(line))
    if len(playing) > 1:
        return purposes.DrawToMakeWay(_drawing(line), _means(playing[:-1], playing[-1]))
    # Played with no more to it, the card would have been part of this plan.
    then = one_purpose(playing[0])
    return purposes.DrawToTurn(_drawing(line), len(then), then[-1].move.source)


def _drawing(line: Line) -> Means:
    position, moves = line[-1].layout.position, [hint.move for hint in line]
    card = position.rules.told_apart(position.play(moves[-1]).waste[-1])
    redeals = moves.count(REDEAL)
    return purposes.Redealing(card, redeals) if redeals else purposes.Drawing(card, len(moves))


def _means(moves: Line, last: Hinted) -> Means:
    if trips := _trips(moves):
        return trips
    if last.card.rank == KING and moves[-1].move.source == last.move.target:
        return purposes.Emptying(last.move.target)
    if trips := _trips(moves[1:]):
        return purposes.MovingThen(moves[0].card, trips)
    return purposes.Moving(moves[0].card, len(moves) - 1)


def _trips(moves: Line) -> purposes.TakingBack | purposes.SendingUp | None:
    """Part of a run that crosses on the way is too small a thing to mention."""
    told = [hint for hint in moves if hint.arrives or not _splits(hint)]
    if told and all(hint.move.source.kind == FOUNDATION for hint in told):
        return purposes.TakingBack(len(told), told[0].card)
    if told and all(hint.move.target.kind == FOUNDATION for hint in told):
        return purposes.SendingUp(len(told), told[0].card)
    return None


def _splits(hint: Hinted) -> bool:
    return hint.move.source.kind == hint.move.target.kind == TABLEAU


def _gain(last: Hinted) -> Gain:
    source, knowledge = last.move.source, last.layout.knowledge
    if source == WASTE:
        return purposes.OffTheWaste(knowledge.redeals_left == 0 and bool(knowledge.stock))
    if last.turns:
        return purposes.TurningIn(source)
    left = _left_on_top(last)
    return purposes.Uncovering(left, source) if left else purposes.EmptyingOf(source)


def _left_on_top(hint: Hinted) -> Card | None:
    cards = hint.layout.position.play(hint.move).face_up(hint.move.source)
    return cards[-1] if cards else None
