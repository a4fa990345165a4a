"""A table of Diavolo as small integers, which is quick to copy and to play on.

Suits don't matter in Diavolo, so a card's code is twice its rank, plus one if it is red. The
face-up cards of a pile always form one run, so the pile needs only the codes of its base and its
top. Each card that the player has not seen is `UNSEEN_CODE`, until `with_unseen_dealt` fills it in.
Places are numbered too, and a move is a pair of them: its source and its target.

For example, a pile that shows 9♠ 8♥ 7♣ has the base 18 and the top 14. If it is the third pile, the
move `(2, 9)` sends its 7♣ to the first foundation, and its top becomes 17.
"""

from __future__ import annotations

from diavolo.coach.knowledge import Knowledge
from diavolo.core import Card, Move
from diavolo.core.cards import RankAndColour
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE, Place

CARD_CODES = range(2, 28)
BLACK_TWO, BLACK_KING, EMPTY_PILE_CODE, UNSEEN_CODE = 4, 26, 28, 30
_NO_PARENT = 31
# For each code, the code that it can be built on, and the code that can be built on it.
PARENT_CODE = [min(card + 2 ^ 1, EMPTY_PILE_CODE) for card in range(EMPTY_PILE_CODE)]
PARENT_CODE += [_NO_PARENT] * 4
CHILD_CODE = [card - 2 ^ 1 if BLACK_TWO <= card < EMPTY_PILE_CODE else 0 for card in range(32)]
# Cards of one group can share a run: for example red kings, black queens and red jacks.
_RUN_GROUP_BY_CODE = [(card ^ card >> 1) & 1 for card in range(32)]

# The indexes of places: nine piles, four foundations, the stock and waste, and the finished runs.
PILE_INDEXES = range(9)
FIRST_FOUNDATION, TALON_PLACE, SEQUENCE_PLACE = 9, 13, 14
CompactMove = tuple[int, int]  # the indexes of the source and the target
CompactLine = tuple[CompactMove, ...]
DRAW_OR_REDEAL = TALON_PLACE, TALON_PLACE


def card_code(card: Card) -> int:
    return 2 * card.rank + card.red


def kind_from_code(card: int) -> RankAndColour:
    return RankAndColour(bool(card & 1), card >> 1)


def place_from_index(index: int) -> Place:
    """The real place for the index of a pile, a foundation or the talon."""
    if index == TALON_PLACE:
        return WASTE
    if index < FIRST_FOUNDATION:
        return Place(TABLEAU, index)
    return Place(FOUNDATION, index - FIRST_FOUNDATION)


def compact_move(move: Move) -> CompactMove:
    return _index_of_place(move.source), _index_of_place(move.target)


def _index_of_place(place: Place) -> int:
    if place.kind in (TABLEAU, FOUNDATION):
        return place.slot + (FIRST_FOUNDATION if place.kind == FOUNDATION else 0)
    return SEQUENCE_PLACE if place.kind == SEQUENCE else TALON_PLACE


def real_move(move: CompactMove, knowledge: Knowledge) -> Move:
    source, target = move
    if move == DRAW_OR_REDEAL:
        return DRAW if knowledge.stock or knowledge.stock_unseen else REDEAL
    if target == SEQUENCE_PLACE:
        first_free = Place(SEQUENCE, knowledge.sequences.index(()))
        return Move.between(place_from_index(source), first_free)
    return Move.between(place_from_index(source), place_from_index(target))


class CompactTable:
    __slots__ = (
        "bases",
        "copies_to_come",
        "face_down",
        "foundation_tops",
        "pile_top_cards",
        "redeals",
        "runs_sent",
        "stock",
        "waste",
    )

    bases: list[int]  # each pile's lowest face-up card, or EMPTY_PILE_CODE
    pile_top_cards: list[int]
    face_down: list[tuple[int, ...]]
    foundation_tops: list[int]  # each foundation's top card, or 0
    runs_sent: list[int]  # how many under black kings, and how many under red
    stock: list[int]
    waste: list[int]
    redeals: int
    copies_to_come: list[int]  # copies of each card that are face down or in the stock or waste

    @staticmethod
    def of(knowledge: Knowledge) -> CompactTable:
        table = CompactTable()
        piles = knowledge.face_up
        table.bases = [card_code(pile[0]) if pile else EMPTY_PILE_CODE for pile in piles]
        table.pile_top_cards = [card_code(pile[-1]) if pile else EMPTY_PILE_CODE for pile in piles]
        table.face_down = [(UNSEEN_CODE,) * count for count in knowledge.face_down]
        table.foundation_tops = [card_code(up[-1]) if up else 0 for up in knowledge.foundations]
        kings = [run[0].red for run in knowledge.sequences if run]
        table.runs_sent = [kings.count(False), kings.count(True)]
        table.stock = [UNSEEN_CODE] * knowledge.stock_unseen + [*map(card_code, knowledge.stock)]
        table.waste = [*map(card_code, knowledge.waste)]
        table.redeals = knowledge.redeals_left or 0
        table.copies_to_come = [4 * (card in CARD_CODES) for card in range(32)]
        for pile in knowledge.face_up + knowledge.foundations + knowledge.sequences:
            for card in pile:
                table.copies_to_come[card_code(card)] -= 1
        return table

    def copy(self) -> CompactTable:
        table = CompactTable()
        table.bases, table.pile_top_cards, table.face_down = (
            self.bases[:],
            self.pile_top_cards[:],
            self.face_down[:],
        )
        table.foundation_tops, table.runs_sent = self.foundation_tops[:], self.runs_sent[:]
        table.copies_to_come = self.copies_to_come[:]
        table.stock, table.waste, table.redeals = self.stock[:], self.waste[:], self.redeals
        return table

    def after(self, line: CompactLine) -> CompactTable:
        table = self.copy()
        for source, target in line:
            table.play(source, target)
        return table

    def unseen_cards(self) -> list[int]:
        """The cards that the player has not seen, lowest first."""
        counts = self.copies_to_come[:]
        for card in self.stock + self.waste:
            counts[card] -= 1
        return [card for card in CARD_CODES for _ in range(counts[card])]

    def with_card_revealed(self, card: int) -> CompactTable:
        """A copy in which the unseen card that has just been turned or drawn is this card."""
        table = self.copy()
        if UNSEEN_CODE in self.pile_top_cards:
            pile = self.pile_top_cards.index(UNSEEN_CODE)
            table.bases[pile] = table.pile_top_cards[pile] = card
            table.copies_to_come[card] -= 1
        else:
            table.waste[-1] = card
        return table

    def with_unseen_dealt(self, cards: list[int]) -> CompactTable:
        """A copy in which the unseen cards are these, which are `unseen_cards` in any order."""
        table, at = self.copy(), 0
        for pile in PILE_INDEXES:
            count = len(self.face_down[pile])
            table.face_down[pile] = tuple(cards[at : at + count])
            at += count
            if self.pile_top_cards[pile] == UNSEEN_CODE:
                table, at = table.with_card_revealed(cards[at]), at + 1
        if table.reveals_unseen_card:
            table, at = table.with_card_revealed(cards[at]), at + 1
        if at < len(cards):
            table.stock = cards[at:]
        return table

    @property
    def reveals_unseen_card(self) -> bool:
        """Whether the last move turned or drew a card that the player has not seen before."""
        return UNSEEN_CODE in self.pile_top_cards or (
            len(self.waste) > 0 and self.waste[-1] == UNSEEN_CODE
        )

    @property
    def has_sent_three_runs_of_one_colour(self) -> bool:
        return self.runs_sent[0] > 2 or self.runs_sent[1] > 2

    @property
    def finish_is_certain(self) -> bool:
        """Whether the game is won, or the finish is certain."""
        cards_to_come = self.stock or self.waste or any(self.face_down)
        return not (
            cards_to_come or self.reveals_unseen_card or self.has_sent_three_runs_of_one_colour
        )

    def foundation_for(self, card: int) -> int:
        """The index of the first foundation that takes the card, or 0 if none does."""
        tops = self.foundation_tops
        if card >= BLACK_TWO:
            fits = card - 2 in tops and card < EMPTY_PILE_CODE
            return FIRST_FOUNDATION + tops.index(card - 2) if fits else 0
        for slot in range(4):
            partner = tops[slot ^ 1]
            if not tops[slot] and (not partner or (partner ^ card) & 1):
                return FIRST_FOUNDATION + slot
        return 0

    def moved_card(self, source: int, target: int) -> int:
        """The card that a legal move takes or, if it takes a run, the run's highest card."""
        if source >= FIRST_FOUNDATION:
            slot = source - FIRST_FOUNDATION
            return self.waste[-1] if source == TALON_PLACE else self.foundation_tops[slot]
        to_space = target < FIRST_FOUNDATION and self.pile_top_cards[target] == EMPTY_PILE_CODE
        if to_space or target == SEQUENCE_PLACE:
            return self.bases[source]
        return (
            CHILD_CODE[self.pile_top_cards[target]]
            if target < FIRST_FOUNDATION
            else self.pile_top_cards[source]
        )

    def play(self, source: int, target: int) -> None:
        """Make a move, which must be legal."""
        if target == TALON_PLACE:
            if self.stock:
                self.waste.append(self.stock.pop())
            else:
                self.stock, self.waste, self.redeals = self.waste[::-1], [], self.redeals - 1
            return
        card = top = self.moved_card(source, target)
        if source == TALON_PLACE:
            self.copies_to_come[self.waste.pop()] -= 1
        elif source >= FIRST_FOUNDATION:
            self.foundation_tops[source - FIRST_FOUNDATION] = card - 2 if card >= BLACK_TWO else 0
        else:
            top = self.pile_top_cards[source]
            self._remove_from_pile(source, card)
        if target == SEQUENCE_PLACE:
            self.runs_sent[card & 1] += 1
        elif target >= FIRST_FOUNDATION:
            self.foundation_tops[target - FIRST_FOUNDATION] = card
        else:
            if self.pile_top_cards[target] == EMPTY_PILE_CODE:
                self.bases[target] = card
            self.pile_top_cards[target] = top

    def _remove_from_pile(self, pile: int, card: int) -> None:
        down = self.face_down[pile]
        if card != self.bases[pile]:
            self.pile_top_cards[pile] = PARENT_CODE[card]
        elif down:
            self.bases[pile] = self.pile_top_cards[pile] = down[-1]
            self.copies_to_come[down[-1]] -= 1
            self.face_down[pile] = down[:-1]
        else:
            self.bases[pile] = self.pile_top_cards[pile] = EMPTY_PILE_CODE

    def has_covered_card(self, pile: int, card: int) -> bool:
        """Whether the card lies face up in the pile, under another card."""
        top = self.pile_top_cards[pile]
        in_range = top < card <= self.bases[pile] and card < EMPTY_PILE_CODE
        return in_range and _RUN_GROUP_BY_CODE[top] == _RUN_GROUP_BY_CODE[card]
