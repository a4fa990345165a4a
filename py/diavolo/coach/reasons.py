"""The reasons that a hint can give. Each `key` names its sentence in words/en/coach.ftl."""

from __future__ import annotations

from diavolo.coach.plans import PlanStep, StepGoal
from diavolo.core.cards import Card, RankAndColour
from diavolo.core.moves import Place
from diavolo.words import Fact


class Reason(Fact):
    """A reason for a hint in a game with a waste, or for giving no hint."""


class RowDealingReason(Fact):
    """A reason for a hint that names what a line gains. See `row_dealing/reasons.py`."""


# Why there is no hint.
class GameWon(Reason, key="coach.won"): ...


class NoUsefulMove(Reason, key="coach.nothing_useful"): ...


# What a move does at once.
class CertainFinish(Reason, key="coach.certain_finish"): ...


class TurnsCard(Reason, key="coach.turns"):
    count: int  # face-down cards in the pile before the move
    place: Place


class TurnsCardInDeeperPile(Reason, key="coach.turns_deeper"):
    place: Place
    count: int
    other: Place
    fewer: int


class EmptiesPile(Reason, key="coach.empties"):
    place: Place


class EmptiesPileForKing(Reason, key="coach.empties_for_king"):
    place: Place


class JoinsPiles(Reason, key="coach.joins_piles"):
    runs: bool  # the game is won with finished runs


class RunCountsTowardsWin(Reason, key="coach.run_counts"):
    count: int  # how many finished runs a win needs


class UncoversCard(Reason, key="coach.uncovers"):
    card: Card


class UncoversCardToSendUp(Reason, key="coach.clears_way_up"):
    card: Card


class BuildsRun(Reason, key="coach.builds_run"): ...


class ClearsWaste(Reason, key="coach.clears_waste"): ...


class LastCardInTalon(Reason, key="coach.last_card"): ...


class LastChanceToPlay(Reason, key="coach.last_pass"): ...


# What a move does for a later step of the plan.
class MakesWayForStep(Reason, key="coach.makes_way"):
    aim: StepGoal | PlanStep


class TakingBackMakesWay(Reason, key="coach.taking_back_makes_way"):
    count: int  # cards to move, including this one
    aim: StepGoal | PlanStep


class SendingUpMakesWay(Reason, key="coach.sending_up_makes_way"):
    count: int
    aim: StepGoal | PlanStep


class MakesPlaceForPlannedCard(Reason, key="coach.makes_place"):
    step: PlanStep


class PlannedCardCanGoUpNext(Reason, key="coach.follows_up"):
    step: PlanStep


class UncoversNextPlannedCard(Reason, key="coach.uncovers_next"):
    card: Card


class ChangesWhichCardsDrawsShow(Reason, key="coach.shifts_draws"):
    card: Card  # draws of three skip this card until one before it has been played


class NextRankCanGoUpNext(Reason, key="coach.next_can_follow"):
    card: Card | RankAndColour
    unique: bool


# Why a card goes to a foundation ("up") rather than the tableau ("down"), or the reverse.
class LowerCardMayNeedPlace(Reason, key="coach.needs_place"):
    count: int
    card_kind: RankAndColour


class KeptDownForRun(Reason, key="coach.kept_for_run"): ...


class NotNeededOnFoundation(Reason, key="coach.not_needed_up"): ...


class AceStartsFoundation(Reason, key="coach.ace"): ...


class NoLowerCardToCome(Reason, key="coach.none_to_come"):
    card_kind: RankAndColour


class LowerCardHasOtherPlace(Reason, key="coach.has_place"):
    card_kind: RankAndColour
    place: Place


class LowerCardGoesUpToo(Reason, key="coach.goes_up_too"):
    card_kind: RankAndColour


class LeavesPileFree(Reason, key="coach.leaves_free"):
    place: Place


class AllLowerCardsCanGoUp(Reason, key="coach.lower_cards_go_up"): ...


class CanBeTakenBack(Reason, key="coach.can_come_back"): ...


# Why to draw: what is wrong with the move that could be made instead.
class TakesAnotherCardsOnlyPlace(Reason, key="coach.takes_only_place"):
    card_kind: RankAndColour
    place: Place


class FillsOnlyEmptyPile(Reason, key="coach.takes_only_space"): ...


class NoKingReadyForSpace(Reason, key="coach.no_king_ready"):
    place: Place


class AnotherPileAlreadyEmpty(Reason, key="coach.space_already"):
    place: Place
    space: Place


class CoversCardGoingUp(Reason, key="coach.covers_card_going_up"):
    card: Card


class CoversOnlyExposedCopy(Reason, key="coach.covers_only_free"):
    card_kind: RankAndColour


class NoCardNeedsItAsPlace(Reason, key="coach.none_waiting"):
    card_kind: RankAndColour


class NoCardReadyToGoUpNext(Reason, key="coach.none_follows"):
    card_kind: RankAndColour


class TakesAnotherCopysOnlyFoundation(Reason, key="coach.takes_only_foundation"):
    card_kind: RankAndColour


class OnlyTwoCopiesCanGoUp(Reason, key="coach.few_go_up"):
    card_kind: RankAndColour
    count: int  # other copies still to come


class RunNeedsThisCard(Reason, key="coach.run_needs"):
    card_kind: RankAndColour


class RunsHaveEnoughCopies(Reason, key="coach.runs_supplied"):
    card_kind: RankAndColour


class RunTakesCardFoundationNeeds(Reason, key="coach.run_takes"):
    card_kind: RankAndColour


# Why to draw: the move that could be made instead can wait.
class CardReturnsAfterRedeal(Reason, key="coach.comes_round"): ...


class MoveCanWait(Reason, key="coach.can_wait"): ...


class MoveTurnsNoCard(Reason, key="coach.turns_nothing"): ...


class OtherMoveLoses(Reason, key="coach.shown_to_lose"): ...


class SeeStockFirst(Reason, key="coach.see_stock_first"): ...


# Why to draw when there is no other move to mention.
class WasteCardHasNoMove(Reason, key="coach.nowhere_to_go"):
    card: Card


class NoMoveTurnsCard(Reason, key="coach.no_move_turns"): ...


class NothingWorthPlaying(Reason, key="coach.nothing_worth_playing"): ...


class StockHasUnseenCards(Reason, key="coach.unseen"):
    count: int


class PlayableCardComing(Reason, key="coach.coming"):
    card: Card
    draws: int


class CardComingNeedsRoom(Reason, key="coach.coming_with_room"):
    card: Card
    draws: int


class ComingCardHelpsTurnCard(Reason, key="coach.coming_to_turn"):
    card: Card
    draws: int
    place: Place


class PlayableCardInNextPass(Reason, key="coach.next_pass"):
    card: Card


class NextPassCardNeedsRoom(Reason, key="coach.next_pass_with_room"):
    card: Card


class NextPassCardHelpsTurnCard(Reason, key="coach.next_pass_to_turn"):
    card: Card
    place: Place
