"""The facts that a review can state. Each `key` names its text in words/en/review.ftl."""

from __future__ import annotations

from diavolo.core.cards import RankAndColour
from diavolo.core.moves import Place
from diavolo.words import Fact

_HABIT_CATALOGUE_KEYS = (
    "review.habit_missed_move",
    "review.habit_take_back",
    "review.habit_make_way",
    "review.habit_keep_down",
    "review.habit_keep_place",
    "review.habit_dig_deep",
    "review.habit_third_run",
)
# This maps the stored name of each bad habit to the catalogue key of its advice.
HABITS = {entry.partition("_")[2]: entry for entry in _HABIT_CATALOGUE_KEYS}
(
    MISSED_MOVE_HABIT,
    TAKE_BACK_HABIT,
    MAKE_WAY_HABIT,
    KEEP_DOWN_HABIT,
    KEEP_PLACE_HABIT,
    DIG_DEEP_HABIT,
    THIRD_RUN_HABIT,
) = HABITS


class MoveMade(Fact):
    """A move that the player made, or that a beginner would have made."""


class Drew(MoveMade, key="review.drew"): ...


class DrewPastCard(MoveMade, key="review.drew_past"):
    card: RankAndColour


class Redealt(MoveMade, key="review.redealt"): ...


class SentCardUp(MoveMade, key="review.sent_up"):
    card: RankAndColour
    source: Place


class MovedCard(MoveMade, key="review.moved"):
    card: RankAndColour
    source: Place


class TookCardBack(MoveMade, key="review.took_back"):
    card: RankAndColour
    target: Place


class SentRun(MoveMade, key="review.sent_run"):
    source: Place
    losing: bool


class BetterPlay(Fact):
    """One or two better moves, and what they are for."""


class BetterCardMove(BetterPlay):
    card: RankAndColour
    source: Place
    target: Place
    up: bool  # true if the target is a foundation
    same: bool  # true if the move that was made is of this same card


class MoveToTurnCard(BetterCardMove, key="review.turn"):
    count: int  # how many cards are face down in the source pile


class MoveToEmptyPile(BetterCardMove, key="review.empty"): ...


class PlayWasteCard(BetterCardMove, key="review.play_waste"): ...


class MoveToUncoverCard(BetterCardMove, key="review.uncover"):
    other: RankAndColour


class MoveToMakePlace(BetterCardMove, key="review.make_place"):
    other: RankAndColour


class UsePlaceBeforeItGoes(BetterCardMove, key="review.use_place"):
    """The move that was made took away the place that this card could have used."""


class SendUpSoNextCanFollow(BetterCardMove, key="review.build_up"):
    other: RankAndColour


class SendUpToKeepPlaceFree(BetterCardMove, key="review.up_to_keep_place"):
    place: Place
    other: RankAndColour
    is_same_kind: bool  # true if `other` has this card's rank and colour


class SendUpToHelpOtherCard(BetterCardMove, key="review.up_for"):
    other: RankAndColour
    other_source: Place
    follows: bool  # true if `other` then goes up too


class UncoverBaseAndSendItUp(BetterCardMove, key="review.unbury"):
    """Move part of a run, so that the base of its pile can go up."""

    other: RankAndColour


class TakeBackForOtherCard(BetterPlay, key="review.take_back_for"):
    card: RankAndColour
    target: Place
    other: RankAndColour
    other_source: Place


class MoveToFinishRun(BetterCardMove, key="review.finish_run"):
    back: bool  # true if the card comes from a foundation


class SendFinishedRun(BetterPlay, key="review.send_run"):
    source: Place
    turns: bool


class DrawInstead(BetterPlay):
    """It was better to draw, or to redeal."""

    redeal: bool


class DrawToKeepPlaceFree(DrawInstead, key="review.wait_to_keep_place"):
    place: Place
    other: RankAndColour
    is_same_kind: bool  # true if `other` has the rank and colour of the card that was moved


class DrawToKeepCardOnTableau(DrawInstead, key="review.wait_to_keep_card"):
    card: RankAndColour
    other: RankAndColour


class DrawSoCardCanStillBeTakenBack(DrawInstead, key="review.wait_to_keep_top"):
    """The foundation's top card can be taken back only while no card covers it."""

    card: RankAndColour
    other: RankAndColour


class DrawInsteadOfSendingLosingRun(DrawInstead, key="review.wait_to_keep_run"): ...


class Mistake(Fact, key="review.mistake"):
    played: MoveMade
    better: BetterPlay


class Praise(Fact, key="review.praise"):
    found: BetterPlay
    tempting: MoveMade


class BadLuck(Fact, key="review.bad_luck"):
    card: RankAndColour
    place: Place
    drawn: bool
    wanted: RankAndColour  # the unseen card that would have helped most
