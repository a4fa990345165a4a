"""What a plan of several moves is for, and what has changed since the hint before."""

from __future__ import annotations

from diavolo.coach.reasons import Reason
from diavolo.core.cards import Card, Kind
from diavolo.core.moves import Place
from diavolo.words import Fact


class Means(Fact):
    """The moves that make way for a plan's last."""


class TakingBack(Means, key="coach.taking_back"):
    count: int
    card: Card  # the first


class SendingUp(Means, key="coach.sending_up"):
    count: int
    card: Card


class Emptying(Means, key="coach.emptying"):
    place: Place


class Putting(Means, key="coach.putting"):
    card: Card
    target: Place


class Moving(Means, key="coach.moving"):
    card: Card
    more: int  # moves after that card's


class MovingThen(Means, key="coach.moving_then"):
    card: Card
    then: TakingBack | SendingUp


class Drawing(Means, key="coach.drawing"):
    card: Card | Kind  # as much of it as the game tells apart
    draws: int


class Redealing(Means, key="coach.redealing"):
    """Draws to a card that are not all in this pass."""

    card: Card | Kind
    redeals: int


class Gain(Fact):
    """What a plan's last move wins."""


class TurningIn(Gain, key="coach.turning_in"):
    place: Place


class EmptyingOf(Gain, key="coach.emptying_of"):
    place: Place


class Uncovering(Gain, key="coach.uncovering"):
    card: Card
    place: Place


class OffTheWaste(Gain, key="coach.off_the_waste"):
    last_pass: bool


class Purpose(Fact):
    """A plan's whole sentence."""


class ToPlace(Purpose, key="coach.to_place"):
    means: Means
    card: Card
    gain: Gain


class ToSendUp(Purpose, key="coach.to_send_up"):
    means: Means
    card: Card
    gain: Gain


class ToFree(Purpose, key="coach.to_free"):
    """Where the card is only uncovered, or the means leaves no room for more words."""

    means: Means
    card: Card
    gain: Gain


class ToSendRun(Purpose, key="coach.to_send_run"):
    means: Means
    gain: Gain


class DrawAndSendUp(Purpose, key="coach.draw_and_send_up"):
    means: Means
    reason: Reason


class DrawAndPlace(Purpose, key="coach.draw_and_place"):
    means: Means
    target: Place
    reason: Reason


class BuildAndTurn(Purpose, key="coach.build_and_turn"):
    """The card that the means names is played, and `card` goes on it."""

    means: Means
    card: Card
    up: bool  # both go to a foundation
    place: Place


class DrawToTurn(Purpose, key="coach.draw_to_turn"):
    """Some moves start with the card drawn to, and end by turning one."""

    means: Means
    count: int
    place: Place


class DrawToMakeWay(Purpose, key="coach.draw_to_make_way"):
    means: Means
    then: Means


class DrawToPlay(Purpose, key="coach.draw_to_play"):
    """The card drawn to needs no help, though other moves come before it."""

    means: Means


class DrawPast(Purpose, key="coach.draw_past"):
    draws: int
    redeals: int


class Finish(Purpose, key="coach.finish"):
    count: int


class Change(Fact):
    """Why a move that the hint before passed over is now the one to make."""


class NewCard(Change, key="coach.new_card"):
    card: Card  # just drawn or turned


class SecondCopy(Change, key="coach.second_copy"):
    card: Card


class NoHelp(Change, key="coach.no_help"):
    card: Card
