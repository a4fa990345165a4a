"""What a review can say. words/en/review.ftl has the words for each."""

from __future__ import annotations

from diavolo.core.cards import Kind
from diavolo.core.moves import Place
from diavolo.words import Fact

_HABIT_ENTRIES = (
    "review.habit_missed_move",
    "review.habit_take_back",
    "review.habit_make_way",
    "review.habit_keep_down",
    "review.habit_keep_place",
    "review.habit_dig_deep",
    "review.habit_third_run",
)
HABITS = {entry.partition("_")[2]: entry for entry in _HABIT_ENTRIES}  # each id's catalogue entry
MISSED_MOVE, TAKE_BACK, MAKE_WAY, KEEP_DOWN, KEEP_PLACE, DIG_DEEP, THIRD_RUN = HABITS


class Deed(Fact):
    """A move that was made, or was tempting."""


class Drew(Deed, key="review.drew"): ...


class DrewPast(Deed, key="review.drew_past"):
    card: Kind


class Redealt(Deed, key="review.redealt"): ...


class SentUp(Deed, key="review.sent_up"):
    card: Kind
    source: Place


class Moved(Deed, key="review.moved"):
    card: Kind
    source: Place


class TookBack(Deed, key="review.took_back"):
    card: Kind
    target: Place


class SentRun(Deed, key="review.sent_run"):
    source: Place
    losing: bool


class Way(Fact):
    """A better move or two, and what they are for."""


class WayForCard(Way):
    card: Kind
    source: Place
    target: Place
    up: bool  # the target is a foundation
    same: bool  # the move that was made names this very card


class Turn(WayForCard, key="review.turn"):
    count: int  # face down in the source


class Empty(WayForCard, key="review.empty"): ...


class PlayWaste(WayForCard, key="review.play_waste"): ...


class Uncover(WayForCard, key="review.uncover"):
    other: Kind


class MakePlace(WayForCard, key="review.make_place"):
    other: Kind


class UsePlace(WayForCard, key="review.use_place"):
    """The move that was made took away the place that this card had."""


class BuildUp(WayForCard, key="review.build_up"):
    other: Kind


class UpToKeepPlace(WayForCard, key="review.up_to_keep_place"):
    place: Place
    other: Kind
    twin: bool  # the other is of this card's rank and colour


class UpFor(WayForCard, key="review.up_for"):
    other: Kind
    other_source: Place
    follows: bool  # the other goes up too


class Unbury(WayForCard, key="review.unbury"):
    """The pile's base can then go up."""

    other: Kind


class TakeBackFor(Way, key="review.take_back_for"):
    card: Kind
    target: Place
    other: Kind
    other_source: Place


class FinishRun(WayForCard, key="review.finish_run"):
    back: bool  # the card comes from a foundation


class SendRun(Way, key="review.send_run"):
    source: Place
    turns: bool


class Wait(Way):
    """Draw, or turn the waste over."""

    redeal: bool


class WaitToKeepPlace(Wait, key="review.wait_to_keep_place"):
    place: Place
    other: Kind
    twin: bool  # the other is of the rank and colour of the card that was moved


class WaitToKeepCard(Wait, key="review.wait_to_keep_card"):
    card: Kind
    other: Kind


class WaitToKeepTop(Wait, key="review.wait_to_keep_top"):
    """The foundation's top card can be taken back as long as nothing covers it."""

    card: Kind
    other: Kind


class WaitToKeepRun(Wait, key="review.wait_to_keep_run"): ...


class Mistake(Fact, key="review.mistake"):
    played: Deed
    better: Way


class Praise(Fact, key="review.praise"):
    found: Way
    tempting: Deed


class BadLuck(Fact, key="review.bad_luck"):
    card: Kind
    place: Place
    drawn: bool
    wanted: Kind  # the unseen card that would have helped most
