"""The parts of the sentence that says what a plan of several moves is for.

A `Purpose` is the whole sentence, and most are made from `PreparingMoves` and a `LastMoveGain`.
Each `key` names its text in words/en/coach.ftl.
"""

from __future__ import annotations

from diavolo.coach.reasons import Reason
from diavolo.core.cards import Card, RankAndColour
from diavolo.core.moves import Place
from diavolo.words import Fact


class PreparingMoves(Fact):
    """The moves of a plan that come before its last one."""


class TakingCardsBack(PreparingMoves, key="coach.taking_back"):
    count: int
    card: Card  # the first card that moves


class SendingCardsUp(PreparingMoves, key="coach.sending_up"):
    count: int
    card: Card


class EmptyingPile(PreparingMoves, key="coach.emptying"):
    place: Place


class PuttingCardOnPile(PreparingMoves, key="coach.putting"):
    card: Card
    target: Place


class MovingCards(PreparingMoves, key="coach.moving"):
    card: Card
    more: int  # how many more moves follow that card's


class MovingCardThenFoundationMoves(PreparingMoves, key="coach.moving_then"):
    card: Card
    then: TakingCardsBack | SendingCardsUp


class DrawingToCard(PreparingMoves, key="coach.drawing"):
    card: Card | RankAndColour  # only the rank and colour where suits don't matter
    draws: int


class RedealingToCard(PreparingMoves, key="coach.redealing"):
    """The player must redeal to reach the card."""

    card: Card | RankAndColour
    redeals: int


class LastMoveGain(Fact):
    """What the last move of a plan gains."""


class TurningCardInPile(LastMoveGain, key="coach.turning_in"):
    place: Place


class LeavingPileEmpty(LastMoveGain, key="coach.emptying_of"):
    place: Place


class UncoveringCard(LastMoveGain, key="coach.uncovering"):
    card: Card
    place: Place


class PlayingWasteCard(LastMoveGain, key="coach.off_the_waste"):
    last_pass: bool


class Purpose(Fact):
    """The whole sentence for a plan."""


class ToMakePlaceForCard(Purpose, key="coach.to_place"):
    leading_moves: PreparingMoves
    card: Card
    gain: LastMoveGain


class ToSendCardUp(Purpose, key="coach.to_send_up"):
    leading_moves: PreparingMoves
    card: Card
    gain: LastMoveGain


class ToFreeCard(Purpose, key="coach.to_free"):
    """Used if the card already had a place, or if a more exact sentence would be too long."""

    leading_moves: PreparingMoves
    card: Card
    gain: LastMoveGain


class ToSendRun(Purpose, key="coach.to_send_run"):
    leading_moves: PreparingMoves
    gain: LastMoveGain


class DrawAndSendUp(Purpose, key="coach.draw_and_send_up"):
    leading_moves: PreparingMoves
    reason: Reason


class DrawAndPlace(Purpose, key="coach.draw_and_place"):
    leading_moves: PreparingMoves
    target: Place
    reason: Reason


class PlayTwoCardsToTurnCard(Purpose, key="coach.build_and_turn"):
    """The card that `leading_moves` names is played, then `card` goes on it and a card turns."""

    leading_moves: PreparingMoves
    card: Card
    up: bool  # both go to a foundation
    place: Place


class DrawToTurnCard(Purpose, key="coach.draw_to_turn"):
    """After the draws come `count` moves, which play the drawn card and then turn a card."""

    leading_moves: PreparingMoves
    count: int
    place: Place


class DrawThenMakeRoomForDrawnCard(Purpose, key="coach.draw_to_make_way"):
    """After the draws come the moves in `then`, and last the drawn card is played."""

    leading_moves: PreparingMoves
    then: PreparingMoves


class DrawPastUselessCards(Purpose, key="coach.draw_past"):
    draws: int
    redeals: int


class FinishGame(Purpose, key="coach.finish"):
    count: int


class ReasonAdviceChanged(Fact):
    """Why the coach now advises the move that its previous hint advised against."""


class NewCardShown(ReasonAdviceChanged, key="coach.new_card"):
    card: Card  # the card that was just drawn or turned


class SecondCopyDrawn(ReasonAdviceChanged, key="coach.second_copy"):
    card: Card


class DrawDidNotHelp(ReasonAdviceChanged, key="coach.no_help"):
    card: Card
