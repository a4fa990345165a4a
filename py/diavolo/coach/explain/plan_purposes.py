"""Say what a plan of several moves is for, by looking at the moves that it really makes."""

from __future__ import annotations

from diavolo.coach import purposes
from diavolo.coach.explain.move_reasons import explain_last_move
from diavolo.coach.model.lookahead import HintedMove
from diavolo.coach.purposes import LastMoveGain, PreparingMoves, Purpose
from diavolo.core.cards import KING
from diavolo.core.move_lookup import piles_accepting
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE


def purpose_of(hints: list[HintedMove]) -> Purpose:
    """The purpose of several moves, or of draws through known cards."""
    *before, last = hints
    if last.is_draw_or_redeal:
        moves = [hint.move for hint in hints]
        return purposes.DrawPastUselessCards(moves.count(DRAW), moves.count(REDEAL))
    if hints[0].is_draw_or_redeal:
        draws = [hint for hint in hints if hint.is_draw_or_redeal]
        return _purpose_of_draws_and_play(_describe_draws(draws), hints[len(draws) :])
    leading_moves, gain, target = (
        _describe_leading_moves(before, last),
        _gain_of(last),
        last.move.target,
    )
    if target.kind == SEQUENCE:
        return purposes.ToSendRun(leading_moves, gain)
    moves_cards = isinstance(
        leading_moves, (purposes.MovingCards, purposes.MovingCardThenFoundationMoves)
    )
    if len(before) > 1 and moves_cards:
        return purposes.ToFreeCard(leading_moves, last.card, gain)
    if target.kind == FOUNDATION:
        return purposes.ToSendCardUp(leading_moves, last.card, gain)
    if moves_cards and last.turns_card and hints[0].move.target == target:
        putting = purposes.PuttingCardOnPile(hints[0].card, target)
        return purposes.PlayTwoCardsToTurnCard(putting, last.card, False, last.move.source)
    has_place = piles_accepting(hints[0].visible.position, last.card)
    purpose = purposes.ToFreeCard if has_place else purposes.ToMakePlaceForCard
    return purpose(leading_moves, last.card, gain)


def _purpose_of_draws_and_play(drawing: PreparingMoves, playing: list[HintedMove]) -> Purpose:
    *before, last = playing
    up = last.move.target.kind == FOUNDATION
    if not before and up:
        return purposes.DrawAndSendUp(drawing, explain_last_move(last).reason)
    if not before:
        return purposes.DrawAndPlace(drawing, last.move.target, explain_last_move(last).reason)
    if last.move.source == WASTE:
        return purposes.DrawThenMakeRoomForDrawnCard(drawing, _describe_leading_moves(before, last))
    if len(before) == 1 and last.move.target == before[0].move.target:
        return purposes.PlayTwoCardsToTurnCard(drawing, last.card, up, last.move.source)
    return purposes.DrawToTurnCard(drawing, len(playing), last.move.source)


def _describe_draws(draws: list[HintedMove]) -> PreparingMoves:
    position, moves = draws[-1].visible.position, [hint.move for hint in draws]
    card = position.rules.card_or_kind(position.play(moves[-1]).waste[-1])
    if redeals := moves.count(REDEAL):
        return purposes.RedealingToCard(card, redeals)
    return purposes.DrawingToCard(card, len(moves))


def _describe_leading_moves(before: list[HintedMove], last: HintedMove) -> PreparingMoves:
    if described := _describe_foundation_moves(before):
        return described
    if last.card.rank == KING and before[-1].move.source == last.move.target:
        return purposes.EmptyingPile(last.move.target)
    if described := _describe_foundation_moves(before[1:]):
        return purposes.MovingCardThenFoundationMoves(before[0].card, described)
    return purposes.MovingCards(before[0].card, len(before) - 1)


def _describe_foundation_moves(
    hints: list[HintedMove],
) -> purposes.TakingCardsBack | purposes.SendingCardsUp | None:
    """None unless the moves all take cards back or all send cards up, apart from splitting runs."""
    counted = [hint for hint in hints if hint.completes_step or not _stays_on_tableau(hint)]
    if counted and all(hint.move.source.kind == FOUNDATION for hint in counted):
        return purposes.TakingCardsBack(len(counted), counted[0].card)
    if counted and all(hint.move.target.kind == FOUNDATION for hint in counted):
        return purposes.SendingCardsUp(len(counted), counted[0].card)
    return None


def _stays_on_tableau(hint: HintedMove) -> bool:
    return hint.move.source.kind == hint.move.target.kind == TABLEAU


def _gain_of(last: HintedMove) -> LastMoveGain:
    source, knowledge = last.move.source, last.visible.knowledge
    if source == WASTE:
        return purposes.PlayingWasteCard(knowledge.redeals_left == 0 and bool(knowledge.stock))
    if last.turns_card:
        return purposes.TurningCardInPile(source)
    card = last.uncovered_card
    return purposes.UncoveringCard(card, source) if card else purposes.LeavingPileEmpty(source)
