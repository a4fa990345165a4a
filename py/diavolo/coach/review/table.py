"""A table of Diavolo as small numbers, quick to copy and to play on.

A card is twice its rank, plus one if it is red. Every pile is in order, so its base and its top
say all that it shows. An unseen card is `BLANK` until `dealt` gives it a face.
"""

from __future__ import annotations

from diavolo.coach.knowledge import Knowledge
from diavolo.core import Card, Move
from diavolo.core.cards import Kind
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE, Place

CARDS = range(2, 28)
TWOS, KINGS, SPACE, BLANK = 4, 26, 28, 30
_NOTHING = 31
# What each card builds on, and what builds on it.
PARENT = [card + 2 ^ 1 if card < KINGS else SPACE for card in range(SPACE)] + [_NOTHING] * 4
CHILD = [card - 2 ^ 1 if TWOS <= card < SPACE else 0 for card in range(32)]

# Places: the piles from 0, then these.
PILES = range(9)
UP, TALON, RUNS = 9, 13, 14  # UP is the first of the four foundations
Shift = tuple[int, int]  # a move, from one place to another
Line = tuple[Shift, ...]
TURN_STOCK = TALON, TALON


def number_of(card: Card) -> int:
    return 2 * card.rank + card.red


def kind(card: int) -> Kind:
    return Kind(bool(card & 1), card >> 1)


def place(spot: int) -> Place:
    """A pile, a foundation or the waste."""
    if spot == TALON:
        return WASTE
    return Place(TABLEAU, spot) if spot < UP else Place(FOUNDATION, spot - UP)


def shift_of(move: Move) -> Shift:
    firsts = {TABLEAU: 0, FOUNDATION: UP}
    source, target = (
        firsts[kind] + slot if kind in firsts else RUNS if kind == SEQUENCE else TALON
        for kind, slot in (move.source, move.target)
    )
    return source, target


def move_of(shift: Shift, knowledge: Knowledge) -> Move:
    source, target = shift
    if shift == TURN_STOCK:
        return DRAW if knowledge.stock or knowledge.stock_unseen else REDEAL
    to = Place(SEQUENCE, knowledge.sequences.index(())) if target == RUNS else place(target)
    return Move.between(place(source), to)


class Table:
    __slots__ = ("bases", "coming", "down", "redeals", "runs", "stock", "tops", "ups", "waste")

    bases: list[int]  # each pile's lowest face-up card, or SPACE
    tops: list[int]
    down: list[tuple[int, ...]]
    ups: list[int]  # each foundation's top card, or 0
    runs: list[int]  # how many have gone, under black kings and under red
    stock: list[int]
    waste: list[int]
    redeals: int
    coming: list[int]  # for each card, its copies that are face down or in the stock or waste

    @staticmethod
    def of(knowledge: Knowledge) -> Table:
        table = Table()
        table.bases = [number_of(pile[0]) if pile else SPACE for pile in knowledge.face_up]
        table.tops = [number_of(pile[-1]) if pile else SPACE for pile in knowledge.face_up]
        table.down = [(BLANK,) * count for count in knowledge.face_down]
        table.ups = [number_of(pile[-1]) if pile else 0 for pile in knowledge.foundations]
        kings = [run[0].red for run in knowledge.sequences if run]
        table.runs = [kings.count(False), kings.count(True)]
        table.stock = [BLANK] * knowledge.stock_unseen + [*map(number_of, knowledge.stock)]
        table.waste = [*map(number_of, knowledge.waste)]
        table.redeals = knowledge.redeals_left or 0
        table.coming = [4 * (card in CARDS) for card in range(32)]
        for pile in knowledge.face_up + knowledge.foundations + knowledge.sequences:
            for card in pile:
                table.coming[number_of(card)] -= 1
        return table

    def copy(self) -> Table:
        table = Table()
        table.bases, table.tops, table.down = self.bases[:], self.tops[:], self.down[:]
        table.ups, table.runs, table.coming = self.ups[:], self.runs[:], self.coming[:]
        table.stock, table.waste, table.redeals = self.stock[:], self.waste[:], self.redeals
        return table

    def after(self, line: Line) -> Table:
        table = self.copy()
        for source, target in line:
            table.play(source, target)
        return table

    def unseen(self) -> list[int]:
        """The cards that the blanks stand for, lowest first."""
        counts = self.coming[:]
        for card in self.stock + self.waste:
            counts[card] -= 1
        return [card for card in CARDS for _ in range(counts[card])]

    def showing(self, card: int) -> Table:
        """The table with this card in place of the blank that shows."""
        table = self.copy()
        if BLANK in self.tops:
            pile = self.tops.index(BLANK)
            table.bases[pile] = table.tops[pile] = card
            table.coming[card] -= 1
        else:
            table.waste[-1] = card
        return table

    def dealt(self, cards: list[int]) -> Table:
        """The table with these, the unseen cards in some order, in place of its blanks."""
        table, at = self.copy(), 0
        for pile in PILES:
            count = len(self.down[pile])
            table.down[pile] = tuple(cards[at : at + count])
            at += count
            if self.tops[pile] == BLANK:
                table, at = table.showing(cards[at]), at + 1
        if table.showing_blank:
            table, at = table.showing(cards[at]), at + 1
        if at < len(cards):
            table.stock = cards[at:]
        return table

    @property
    def showing_blank(self) -> bool:
        """Whether the last move is about to show a card for the first time."""
        return BLANK in self.tops or (len(self.waste) > 0 and self.waste[-1] == BLANK)

    @property
    def spoilt(self) -> bool:
        return self.runs[0] > 2 or self.runs[1] > 2

    @property
    def cleared(self) -> bool:
        """Whether the game is won, or the finish is certain."""
        return not (self.stock or self.waste or any(self.down) or self.showing_blank or self.spoilt)

    def foundation_for(self, card: int) -> int:
        """The first foundation that takes the card; 0, which is none of them, if none does."""
        ups = self.ups
        if card >= TWOS:
            return UP + ups.index(card - 2) if card - 2 in ups and card < SPACE else 0
        for slot in range(4):
            partner = ups[slot ^ 1]
            if not ups[slot] and (not partner or (partner ^ card) & 1):
                return UP + slot
        return 0

    def carried(self, source: int, target: int) -> int:
        """The lowest-lying card that a legal move carries."""
        if source >= UP:
            return self.waste[-1] if source == TALON else self.ups[source - UP]
        if target == RUNS or (target < UP and self.tops[target] == SPACE):
            return self.bases[source]
        return CHILD[self.tops[target]] if target < UP else self.tops[source]

    def play(self, source: int, target: int) -> None:
        """Make a move, which must be legal."""
        if target == TALON:
            if self.stock:
                self.waste.append(self.stock.pop())
            else:
                self.stock, self.waste, self.redeals = self.waste[::-1], [], self.redeals - 1
            return
        card = top = self.carried(source, target)
        if source == TALON:
            self.coming[self.waste.pop()] -= 1
        elif source >= UP:
            self.ups[source - UP] = card - 2 if card >= TWOS else 0
        else:
            top = self.tops[source]
            self._lift(source, card)
        if target == RUNS:
            self.runs[card & 1] += 1
        elif target >= UP:
            self.ups[target - UP] = card
        else:
            if self.tops[target] == SPACE:
                self.bases[target] = card
            self.tops[target] = top

    def _lift(self, pile: int, card: int) -> None:
        down = self.down[pile]
        if card != self.bases[pile]:
            self.tops[pile] = PARENT[card]
        elif down:
            self.bases[pile] = self.tops[pile] = down[-1]
            self.coming[down[-1]] -= 1
            self.down[pile] = down[:-1]
        else:
            self.bases[pile] = self.tops[pile] = SPACE

    def holds(self, pile: int, card: int) -> bool:
        """Whether the card lies face up in the pile, under another."""
        top = self.tops[pile]
        return top < card <= self.bases[pile] and FAMILY[top] == FAMILY[card] and card < SPACE


# Cards of one family can lie in one run: red kings, black queens, red jacks and so on.
FAMILY = [(card ^ card >> 1) & 1 for card in range(32)]
