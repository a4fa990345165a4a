"""The reasons for a hint in a game that deals in rows. Their words are in words/en/rows.ftl."""

from __future__ import annotations

from diavolo.coach.reasons import RowDealingReason
from diavolo.core.cards import Card
from diavolo.core.moves import Place
from diavolo.words import Fact


class VisibleGain(Fact):
    """An improvement that the player can see on the table after some moves."""


class TurnsCard(VisibleGain, key="rows.turns_card"):
    place: Place


class FinishesRun(VisibleGain, key="rows.finishes_run"):
    place: Place


class SendsRun(VisibleGain, key="rows.sends_run"): ...


class SendsCard(VisibleGain, key="rows.sends_card"):
    card: Card


class GainsSpace(VisibleGain, key="rows.gains_space"):
    place: Place


class JoinsRuns(VisibleGain, key="rows.joins"):
    """The table has fewer separate runs than before, and no fewer spaces."""

    card: Card
    onto: Card


class UncoversCard(VisibleGain, key="rows.uncovers"):
    """A run has moved off a card that it was not in order with."""

    card: Card


class ReadyToDeal(VisibleGain, key="rows.ready_to_deal"):
    fills: bool  # true if these moves fill spaces, without which the rules refuse a deal


class WinsGame(VisibleGain, key="rows.wins"):
    """The line ends in a position whose finish is certain."""


class OnlyImprovesTable(VisibleGain, key="rows.loosens"):
    """The stock is empty and the search can't turn a card, but the table's score improves."""


class GainsAfterMoves(RowDealingReason, key="rows.gains"):
    count: int  # how many moves it takes, including this one
    gain: VisibleGain


class BorrowsSpace(RowDealingReason, key="rows.borrows"):
    """The move fills a space, but the player has as many spaces again when the gain is made."""

    count: int
    gain: VisibleGain


class BestToDeal(RowDealingReason, key="rows.best_to_deal"):
    deals: int  # how many deals are left, including this one
