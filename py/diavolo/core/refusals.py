"""The ways in which the rules refuse a move. `Position.refusal` says which one applies."""

from __future__ import annotations

from diavolo.core.cards import Card, Rank, RankAndColour
from diavolo.core.moves import Place
from diavolo.words import Fact


class Refusal(Fact): ...


# The stock.
class StockEmpty(Refusal, key="rules.stock_empty"): ...


class StockNotEmpty(Refusal, key="rules.stock_not_empty"): ...


class WasteEmpty(Refusal, key="rules.waste_empty"): ...


class NoRedealsLeft(Refusal, key="rules.no_redeals"): ...


class NeverRedeals(Refusal, key="rules.never_redeals"): ...


class SpaceBeforeDeal(Refusal, key="rules.space_before_deal"):
    place: Place  # the first empty pile


# Picking cards up.
class NoSuchPlace(Refusal, key="rules.no_such_place"):
    place: Place


class SourceIsEmpty(Refusal, key="rules.empty_source"):
    place: Place


class OnlyTopCardMoves(Refusal, key="rules.only_top"):
    place: Place


class StockCardNotDrawn(Refusal, key="rules.from_stock"): ...


class FaceDown(Refusal, key="rules.face_down"): ...


class NotAlternatingRun(Refusal, key="rules.out_of_order"): ...


class NotOneSuit(Refusal, key="rules.not_one_suit"): ...


class NotDescending(Refusal, key="rules.not_descending"): ...


class NoTakingBack(Refusal, key="rules.no_take_back"): ...


class SentRunCannotReturn(Refusal, key="rules.run_stays"): ...


# Putting them down on the tableau.
class SamePile(Refusal, key="rules.same_pile"): ...


class TakesNoCards(Refusal, key="rules.to_stock"):
    place: Place


class OnlyKingFillsSpace(Refusal, key="rules.only_king"): ...


class KingNeedsSpace(Refusal, key="rules.king_needs_space"): ...


class NothingOnAce(Refusal, key="rules.on_ace"): ...


class WrongCard(Refusal, key="rules.misfit"):
    card: Card
    onto: Card
    needs: RankAndColour  # what `card` could go on


class WrongRankOrSuit(Refusal, key="rules.misfit_plain"):
    """Like `WrongCard`, for games that don't build in alternating colours."""

    card: Card
    onto: Card
    needs: Rank | Card  # what `card` could go on


class TooFewCellsAndSpaces(Refusal, key="rules.too_few_cells"):
    count: int  # how many cards the player tried to move
    limit: int  # how many could move


class TooFewSpaces(Refusal, key="rules.too_few_spaces"):
    """Like `TooFewCellsAndSpaces`, for games without free cells."""

    count: int
    limit: int


# Putting them in a free cell.
class CellHoldsOneCard(Refusal, key="rules.cell_holds_one"): ...


class BetweenCells(Refusal, key="rules.between_cells"): ...


class FoundationToCell(Refusal, key="rules.foundation_to_cell"): ...


# Putting them on a foundation.
class WrongFoundationCard(Refusal, key="rules.misfit_up"):
    card: Card | RankAndColour  # all three fields are kinds where the foundations build by colour
    onto: Card | RankAndColour
    needs: Card | RankAndColour  # what the foundation takes


class FoundationPairAlreadyHasColour(Refusal, key="rules.pair_taken"):
    card: Card


class OneAtATime(Refusal, key="rules.one_at_a_time"): ...


class OnlyAceStartsFoundation(Refusal, key="rules.only_ace"): ...


class FoundationComplete(Refusal, key="rules.foundation_complete"): ...


class BetweenFoundations(Refusal, key="rules.between_foundations"): ...


class OnlyFinishedAlternatingRun(Refusal, key="rules.only_run"): ...


class OnlyFinishedSuitRun(Refusal, key="rules.only_suit_run"): ...


class OnlyFinishedRun(Refusal, key="rules.only_whole_run"): ...


class SequenceFoundationOccupied(Refusal, key="rules.sequence_taken"): ...
