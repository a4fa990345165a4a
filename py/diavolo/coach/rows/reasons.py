"""Why a move is made in a game that deals in rows: the nearest gain, and where the line ends."""

from __future__ import annotations

from diavolo.coach.reasons import LineReason
from diavolo.core.cards import Card
from diavolo.core.moves import Place
from diavolo.words import Fact


class Gain(Fact):
    """What a player can see has got better, after some moves."""


class TurnsCard(Gain, key="rows.turns_card"):
    place: Place


class FinishesRun(Gain, key="rows.finishes_run"):
    place: Place


class SendsRun(Gain, key="rows.sends_run"): ...


class SendsCard(Gain, key="rows.sends_card"):
    card: Card


class GainsSpace(Gain, key="rows.gains_space"):
    place: Place


class Joins(Gain, key="rows.joins"):
    """There are fewer runs, and no fewer spaces."""

    card: Card
    onto: Card


class Uncovers(Gain, key="rows.uncovers"):
    """A run has left a card that it did not fit on."""

    card: Card


class ReadyToDeal(Gain, key="rows.ready_to_deal"):
    fills: bool  # the rules would refuse the deal before these moves


class Wins(Gain, key="rows.wins"):
    """Only ever where a line ends: the finish is then certain."""


class Loosens(Gain, key="rows.loosens"):
    """The stock is empty, no card can be seen to turn, and the table only looks better."""


class Gains(LineReason, key="rows.gains"):
    count: int  # moves, this one among them
    gain: Gain


class GainsOnTheWay(LineReason, key="rows.gains_on_the_way"):
    """This one move gains something, and the line goes on."""

    gain: Gain
    end: Gain  # of the whole line


class Borrows(LineReason, key="rows.borrows"):
    """The move fills a space, and by the time of the gain there are as many as before."""

    count: int
    gain: Gain


class BestToDeal(LineReason, key="rows.best_to_deal"):
    deals: int  # left, this one among them
