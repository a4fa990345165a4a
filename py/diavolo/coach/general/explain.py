"""Explain a line by what it gains, as the player would see it on the table."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from diavolo.coach import advice, reasons
from diavolo.coach.advice import Action, Advice
from diavolo.coach.general.reasons import FreesCell, PlaysFromWaste, ReadyToDraw
from diavolo.coach.row_dealing import reasons as gains
from diavolo.coach.row_dealing.explain import count_runs, count_spaces
from diavolo.coach.row_dealing.reasons import VisibleGain
from diavolo.coach.row_dealing.search import UNSEEN_CARD
from diavolo.core import Move, Position
from diavolo.core.cards import ACE
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE
from diavolo.core.safe_cards import has_safe_cards, is_safe, lowest_foundation_heights

_MAX_MOVES_TO_LARGE_GAIN = 6  # a plan passes over small gains if a large one is this near


def plan_length_and_advice(start: Position, line: Sequence[Move]) -> tuple[int, Advice]:
    """How many moves lead to the gain that the advice names, and the advice for the first."""
    move = line[0]
    if _draws_unseen_card(start, move):
        return 1, Advice(_reason_to_draw(start), move, _described(start, move))
    count, gain = first_gain(start, line)
    reason: reasons.Reason | reasons.RowDealingReason = gains.GainsAfterMoves(count, gain)
    if count == 1 and isinstance(gain, gains.SendsCard):
        if gain.card.rank == ACE:
            reason = reasons.AceStartsFoundation()
        elif has_safe_cards(start.rules) and is_safe(
            gain.card, lowest_foundation_heights(start), start.rules
        ):
            reason = reasons.AllLowerCardsCanGoUp()
    return count, Advice(reason, move, _described(start, move))


def first_gain(start: Position, line: Sequence[Move]) -> tuple[int, VisibleGain]:
    small: tuple[int, VisibleGain] | None = None
    before = start
    for count, move in enumerate(line, 1):
        if small and count > _MAX_MOVES_TO_LARGE_GAIN:
            break
        if _draws_unseen_card(before, move):
            ready = gains.ReadyToDeal(start.space_to_fill() is not None)
            return small or (count - 1, ready if start.rules.deals_rows else ReadyToDraw())
        after = before.play(move)
        if move not in (DRAW, REDEAL):
            if large := _large_gain(start, before, move, after):
                return count, large
            if not small and (gain := _small_gain(start, before, move, after)):
                small = count, gain
        before = after
    fills_space = (
        start.stock and start.space_to_fill() and count_spaces(before) < count_spaces(start)
    )
    if fills_space:
        return len(line), gains.ReadyToDeal(fills=True)
    return small or (len(line), gains.OnlyImprovesTable())


def only_sends_up(start: Position, line: Sequence[Move]) -> bool:
    """Whether the line wins with nothing but moves to the foundations."""
    if any(move.target.kind not in (FOUNDATION, SEQUENCE) for move in line):
        return False
    positions = [*accumulate(line, Position.play, initial=start)]
    return positions[-1].won and not any(pile.down for pile in start.tableau)


def _draws_unseen_card(position: Position, move: Move) -> bool:
    return move == DRAW and position.stock[-1] == UNSEEN_CARD


def _large_gain(
    start: Position, before: Position, move: Move, after: Position
) -> VisibleGain | None:
    card = before.moved_cards(move)[0]
    if move.target.kind == SEQUENCE:
        return gains.SendsRun()
    if after.face_up(move.source) == (UNSEEN_CARD,):
        return gains.TurnsCard(move.source)
    if move.target.kind == FOUNDATION and _cards_up(after) > _cards_up(start):
        return gains.SendsCard(card)
    if move.source == WASTE:
        return PlaysFromWaste(card)
    if count_spaces(after) > count_spaces(start):
        return gains.GainsSpace(move.source)
    return None


def _small_gain(
    start: Position, before: Position, move: Move, after: Position
) -> VisibleGain | None:
    """A small gain counts only if it has cost no space and no free cell."""
    cells_gained = after.cells.count(()) - start.cells.count(())
    if cells_gained < 0 or count_spaces(after) < count_spaces(start):
        return None
    if cells_gained:
        return FreesCell()
    card, onto = before.moved_cards(move)[0], before.face_up(move.target)
    if not move.source.kind == move.target.kind == TABLEAU:
        return None
    if start.rules.extends_run(onto, card) and count_runs(after) < count_runs(start):
        return gains.JoinsRuns(card, onto[-1])
    left = after.face_up(move.source)
    return gains.UncoversCard(left[-1]) if left and not start.rules.takes(left, card) else None


def _cards_up(position: Position) -> int:
    return sum(map(len, position.foundations))


def _reason_to_draw(position: Position) -> reasons.Reason | reasons.RowDealingReason:
    if position.rules.deals_rows:
        return gains.BestToDeal(position.deals_left)
    if not position.waste:
        return reasons.StockHasUnseenCards(len(position.stock))
    if position.moves_from(WASTE):
        return reasons.NothingWorthPlaying()
    return reasons.WasteCardHasNoMove(position.waste[-1])


def _described(position: Position, move: Move) -> Action:
    if move == REDEAL:
        return advice.Redeal()
    if move == DRAW:
        return advice.DealRow() if position.rules.deals_rows else advice.Draw()
    if move.target.kind == SEQUENCE:
        return advice.SendRun(move.source)
    card = position.moved_cards(move)[0]
    if move.source.kind == FOUNDATION:
        return advice.TakeFromFoundation(card, move.target)
    showing = (*(up for _, up in position.tableau), *position.cells, position.waste[-1:])
    shows_twice = sum(cards.count(card) for cards in showing) > 1
    if move.target.kind == FOUNDATION:
        return advice.SendUp(card, move.source, shows_twice)
    return advice.MoveCard(card, move.source, shows_twice, move.target)
