"""What can decide a hint. words/en/coach.ftl has the sentence for each, under the same name."""

from __future__ import annotations

from diavolo.coach.plans import Aim, PlanStep
from diavolo.core.cards import Card, Kind
from diavolo.core.games import Rules
from diavolo.core.moves import Place
from diavolo.words import Fact


class Reason(Fact): ...


class LineReason(Fact):
    """In a game that deals in rows: `rows/reasons.py` has the kinds."""


# Why there is no hint.
class Won(Reason, key="coach.won"): ...


class NothingUseful(Reason, key="coach.nothing_useful"): ...


class OtherRules(Reason, key="coach.other_rules"):
    game: Rules  # the nearest that the coach is sound for
    fields: list[str]  # of `Rules`, in which the two differ


# What a move does at once.
class CertainFinish(Reason, key="coach.certain_finish"): ...


class Turns(Reason, key="coach.turns"):
    count: int  # face down, before the move
    place: Place


class TurnsDeeper(Reason, key="coach.turns_deeper"):
    place: Place
    count: int
    other: Place
    fewer: int


class Empties(Reason, key="coach.empties"):
    place: Place


class EmptiesForKing(Reason, key="coach.empties_for_king"):
    place: Place


class JoinsPiles(Reason, key="coach.joins_piles"):
    runs: bool  # the game is won with finished runs


class RunCounts(Reason, key="coach.run_counts"):
    count: int  # that a win needs


class Uncovers(Reason, key="coach.uncovers"):
    card: Card


class ClearsWayUp(Reason, key="coach.clears_way_up"):
    card: Card


class BuildsRun(Reason, key="coach.builds_run"): ...


class ClearsWaste(Reason, key="coach.clears_waste"): ...


class LastCard(Reason, key="coach.last_card"): ...


class LastPass(Reason, key="coach.last_pass"): ...


# What it does for the plan.
class MakesWay(Reason, key="coach.makes_way"):
    aim: Aim | PlanStep


class TakingBackMakesWay(Reason, key="coach.taking_back_makes_way"):
    count: int  # with this move
    aim: Aim | PlanStep


class SendingUpMakesWay(Reason, key="coach.sending_up_makes_way"):
    count: int
    aim: Aim | PlanStep


class MakesPlace(Reason, key="coach.makes_place"):
    step: PlanStep


class FollowsUp(Reason, key="coach.follows_up"):
    step: PlanStep


class UncoversNext(Reason, key="coach.uncovers_next"):
    card: Card


class ShiftsDraws(Reason, key="coach.shifts_draws"):
    card: Card  # out of reach of draws of three, until a card before it has gone


class NextCanFollow(Reason, key="coach.next_can_follow"):
    card: Card | Kind
    unique: bool


# Up or down.
class NeedsPlace(Reason, key="coach.needs_place"):
    count: int
    kind: Kind


class KeptForRun(Reason, key="coach.kept_for_run"): ...


class NotNeededUp(Reason, key="coach.not_needed_up"): ...


class Ace(Reason, key="coach.ace"): ...


class NoneToCome(Reason, key="coach.none_to_come"):
    kind: Kind


class HasPlace(Reason, key="coach.has_place"):
    kind: Kind
    place: Place


class GoesUpToo(Reason, key="coach.goes_up_too"):
    kind: Kind


class LeavesFree(Reason, key="coach.leaves_free"):
    place: Place


class LowerCardsGoUp(Reason, key="coach.lower_cards_go_up"): ...


class CanComeBack(Reason, key="coach.can_come_back"): ...


# What is wrong with the move that a draw passes over.
class TakesOnlyPlace(Reason, key="coach.takes_only_place"):
    kind: Kind
    place: Place


class TakesOnlySpace(Reason, key="coach.takes_only_space"): ...


class NoKingReady(Reason, key="coach.no_king_ready"):
    place: Place


class SpaceAlready(Reason, key="coach.space_already"):
    place: Place
    space: Place


class CoversCardGoingUp(Reason, key="coach.covers_card_going_up"):
    card: Card


class CoversOnlyFree(Reason, key="coach.covers_only_free"):
    kind: Kind


class NoneWaiting(Reason, key="coach.none_waiting"):
    kind: Kind


class NoneFollows(Reason, key="coach.none_follows"):
    kind: Kind


class TakesOnlyFoundation(Reason, key="coach.takes_only_foundation"):
    kind: Kind


class FewGoUp(Reason, key="coach.few_go_up"):
    kind: Kind
    count: int  # other copies still to come


class RunNeeds(Reason, key="coach.run_needs"):
    kind: Kind


class RunsSupplied(Reason, key="coach.runs_supplied"):
    kind: Kind


class RunTakes(Reason, key="coach.run_takes"):
    kind: Kind


# Why that move can wait.
class ComesRound(Reason, key="coach.comes_round"): ...


class CanWait(Reason, key="coach.can_wait"): ...


class TurnsNothing(Reason, key="coach.turns_nothing"): ...


class ShownToLose(Reason, key="coach.shown_to_lose"): ...


class SeeStockFirst(Reason, key="coach.see_stock_first"): ...


# Why to draw, with no move to pass over.
class NowhereToGo(Reason, key="coach.nowhere_to_go"):
    card: Card


class NoMoveTurns(Reason, key="coach.no_move_turns"): ...


class NothingWorthPlaying(Reason, key="coach.nothing_worth_playing"): ...


class Unseen(Reason, key="coach.unseen"):
    count: int


class Coming(Reason, key="coach.coming"):
    card: Card
    draws: int


class ComingWithRoom(Reason, key="coach.coming_with_room"):
    card: Card
    draws: int


class ComingToTurn(Reason, key="coach.coming_to_turn"):
    card: Card
    draws: int
    place: Place


class NextPass(Reason, key="coach.next_pass"):
    card: Card


class NextPassWithRoom(Reason, key="coach.next_pass_with_room"):
    card: Card


class NextPassToTurn(Reason, key="coach.next_pass_to_turn"):
    card: Card
    place: Place
