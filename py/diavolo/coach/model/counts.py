"""The table as the coach's search sees it: counts of cards instead of piles of them.

Part of a run can move between two cards of the same kind and back again, so it doesn't matter which
pile a card is in. It is enough to count how many copies of each card lie on a parent, and how many
have nothing on them. Only the lowest face-up card of each pile, its *base*, is recorded by pile,
because moving it turns a card or empties the pile. Likewise a card that can go to a foundation and
come back is as good in either place, so `normalise` sends up every such card. Positions that differ
only by reversible moves then have the same counts. docs/solver-and-coach.md says more.

For example, take a Klondike pile with two face-down cards under 8♠ 7♥ 6♣, whose numbers are 35, 30
and 25 (see `card_numbers`). Its entry in `face_down` is 2, and its entry in `bases` is 35.
`copies_on_parent[30]` and `copies_on_parent[25]` are 1, and so is `exposed_by_kind[25]`. If the 5♣
is on a foundation, `normalise` sends up the 6♣. That leaves `exposed_by_kind[25]` at 0, and makes
`exposed_by_kind[28]` 1 for the red 7.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.coach.model.card_numbers import (
    CARD_NUMBER_LIMIT,
    EMPTY_PILE,
    FIRST_KING,
    KIND_OF,
    NUMBERS_PER_RANK,
    PARENT_OF,
    RUN_CARDS_BY_KING_COLOUR,
    SUIT_BIT,
    card_number,
)
from diavolo.core import Rules
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU
from diavolo.core.talon import talon_of

# An entry of `unplayed_copies` is three counts, packed as the digits of a number in base 5. For
# example, 51 means one copy in the talon, none as the base of a pile, and two unseen.
TALON_COPY, BASE_COPY, UNSEEN_COPY = 1, 5, 25

# These stand in `bases` for a pile that is empty or starts with a king in a space, and for a pile
# in which the search has turned a card that the player has not yet seen.
NO_BASE, UNSEEN_BASE = -1, 0
FROM_TALON, FROM_RUN = -1, -2  # the sources of a step whose card is not the base of a pile


class IrreversibleStep(NamedTuple):
    """A move that can't be reversed: playing a card of the talon or a base, or sending a run."""

    source: int  # the slot of a pile, FROM_TALON or FROM_RUN
    card: int
    destination: str  # TABLEAU, FOUNDATION or SEQUENCE
    talon_index: int = 0


StepSequence = tuple[IrreversibleStep, ...]


class TableCounts:
    __slots__ = (
        "bases",
        "copies_on_parent",
        "exposed_by_kind",
        "face_down",
        "known_stock_size",
        "on_foundations",
        "redeals",
        "rules",
        "runs_sent",
        "suit_group_count",
        "talon",
        "unplayed_copies",
        "unseen_stock_size",
    )

    rules: Rules
    suit_group_count: int  # 2 if foundations build by colour, and otherwise 4
    on_foundations: list[int]  # copies of each card; rank 0 counts the foundations themselves
    copies_on_parent: list[
        int
    ]  # copies of each card that lie on a parent or, for a king, in a space
    exposed_by_kind: list[int]  # copies of each kind on the tableau with nothing on them
    unplayed_copies: list[int]  # copies of each card that still need a step; see TALON_COPY
    bases: list[int]  # the lowest face-up card of each pile, NO_BASE or UNSEEN_BASE
    face_down: tuple[int, ...]  # how many in each pile, including an UNSEEN_BASE
    talon: tuple[int, ...]  # the waste from the bottom, then the known stock from the top
    known_stock_size: int  # how many cards of the talon are in the stock
    unseen_stock_size: int  # how many cards of the stock the player has not seen
    redeals: int | None
    runs_sent: tuple[int, int]  # how many under red kings, and how many under black

    @staticmethod
    def of(knowledge: Knowledge) -> TableCounts:
        rules = knowledge.rules
        table = TableCounts()
        table.rules, table.suit_group_count = rules, 2 if rules.by_colour else 4
        table.on_foundations, table.copies_on_parent = (
            [0] * CARD_NUMBER_LIMIT,
            [0] * CARD_NUMBER_LIMIT,
        )
        table.exposed_by_kind, table.unplayed_copies = (
            [0] * CARD_NUMBER_LIMIT,
            [0] * CARD_NUMBER_LIMIT,
        )
        for group in range(table.suit_group_count):
            table.on_foundations[group] = rules.foundations // table.suit_group_count
            for card in range(NUMBERS_PER_RANK + group, EMPTY_PILE, NUMBERS_PER_RANK):
                table.unplayed_copies[card] = (
                    UNSEEN_COPY * 4 * rules.decks // table.suit_group_count
                )
        talon = talon_of(face_up_position(knowledge))
        table.talon = tuple(card_number(card, rules) for card in talon)
        table.known_stock_size, table.unseen_stock_size = (
            len(knowledge.stock),
            knowledge.stock_unseen,
        )
        table.redeals = knowledge.redeals_left
        kings = [run[0].red for run in knowledge.sequences if run]
        table.runs_sent = kings.count(True), kings.count(False)
        for card in table.talon:
            table.unplayed_copies[card] += TALON_COPY - UNSEEN_COPY
        for cards in knowledge.foundations + knowledge.sequences + knowledge.face_up:
            for seen in cards:
                table.unplayed_copies[card_number(seen, rules)] -= UNSEEN_COPY
        for cards in knowledge.foundations:
            for seen in cards:
                table.on_foundations[card_number(seen, rules)] += 1
        table.face_down, table.bases = knowledge.face_down, [NO_BASE] * len(knowledge.face_up)
        for slot, cards in enumerate(knowledge.face_up):
            table.set_face_up_cards(slot, [card_number(card, rules) for card in cards])
        return table

    def copy(self) -> TableCounts:
        copy = TableCounts()
        copy.rules, copy.suit_group_count, copy.redeals = (
            self.rules,
            self.suit_group_count,
            self.redeals,
        )
        copy.on_foundations, copy.copies_on_parent = (
            self.on_foundations[:],
            self.copies_on_parent[:],
        )
        copy.exposed_by_kind, copy.unplayed_copies, copy.bases = (
            self.exposed_by_kind[:],
            self.unplayed_copies[:],
            self.bases[:],
        )
        copy.face_down, copy.talon, copy.runs_sent = self.face_down, self.talon, self.runs_sent
        copy.known_stock_size, copy.unseen_stock_size = (
            self.known_stock_size,
            self.unseen_stock_size,
        )
        return copy

    @property
    def finish_is_certain(self) -> bool:
        return not (self.talon or self.unseen_stock_size or any(self.face_down))

    @property
    def waste_size(self) -> int:
        return len(self.talon) - self.known_stock_size

    @property
    def talon_cycles_freely(self) -> bool:
        """Whether the whole talon is known and can be redealt without limit."""
        return self.redeals is None and not self.unseen_stock_size

    def foundation_takes(self, card: int) -> bool:
        return self.on_foundations[card] < self.on_foundations[card - NUMBERS_PER_RANK]

    def copies_to_come(self, card: int) -> int:
        """How many copies of the card are unseen or in the talon."""
        return self.unplayed_copies[card] // UNSEEN_COPY + self.talon.count(card)

    def copies_of_kind_to_come(self, kind: int) -> int:
        """How many cards of that rank and colour are unseen or in the talon."""
        return self.copies_to_come(kind) + self.copies_to_come(kind + SUIT_BIT)

    def turns_card(self, step: IrreversibleStep) -> bool:
        return step.source >= 0 and self.face_down[step.source] > 0

    def empties_pile(self, step: IrreversibleStep) -> bool:
        return step.source >= 0 and not self.face_down[step.source]

    def make_foundation_move(self, move: int) -> None:
        """Send a card up from its parent or, given the negative of a card, take that card back."""
        card, count = (move, 1) if move > 0 else (-move, -1)
        self.on_foundations[card] += count
        self.copies_on_parent[card] -= count
        self.exposed_by_kind[KIND_OF[card]] -= count
        self.exposed_by_kind[PARENT_OF[card]] += count

    def can_go_up(self, card: int) -> bool:
        """Whether a copy that lies on its parent can go to a foundation now."""
        uncovered = self.copies_on_parent[card] > 0 and self.exposed_by_kind[KIND_OF[card]] > 0
        return uncovered and self.foundation_takes(card)

    def competes_with_other_suit_to_go_up(self, card: int) -> bool:
        """Whether the other suit of this kind could go up instead, and only one can be exposed."""
        other = card ^ SUIT_BIT
        if self.exposed_by_kind[KIND_OF[card]] > 1 or not self.foundation_takes(other):
            return False
        return self.copies_on_parent[other] > 0 or other in self.bases

    def normalise(self, lowest: int = NUMBERS_PER_RANK) -> list[int]:
        """Send up each card that could be taken back again, and return those cards in order.

        Ranks below that of the card `lowest` are not looked at.
        """
        sent: list[int] = []
        if self.rules.take_back:
            on_parent = self.copies_on_parent
            for card in range(lowest - lowest % NUMBERS_PER_RANK, EMPTY_PILE):
                while (
                    on_parent[card]
                    and self.can_go_up(card)
                    and not self.competes_with_other_suit_to_go_up(card)
                ):
                    self.make_foundation_move(card)
                    sent.append(card)
        return sent

    def normalised_copy(self) -> TableCounts:
        copy = self.copy()
        copy.normalise()
        return copy

    def without_useless_redeals(self) -> TableCounts:
        """With nothing left to redeal, there is no later pass to wait for."""
        if not self.redeals or self.talon or self.unseen_stock_size:
            return self
        copy = self.copy()
        copy.redeals = 0
        return copy

    def play(self, step: IrreversibleStep) -> None:
        """Make a step. The foundation moves that it needs must have been made already."""
        source, card, destination, index = step
        if destination == SEQUENCE:
            self._remove_run_under(card)
        if source == FROM_RUN:
            self.copies_on_parent[card] -= 1
            self.exposed_by_kind[PARENT_OF[card]] += 1
        elif source == FROM_TALON:
            self.talon = self.talon[:index] + self.talon[index + 1 :]
            self.known_stock_size = len(self.talon) - index
            self.unplayed_copies[card] -= TALON_COPY
            self.exposed_by_kind[KIND_OF[card]] += 1
        else:
            self.unplayed_copies[card] -= BASE_COPY
            self.set_face_up_cards(source, ())
        if destination == FOUNDATION:
            self.on_foundations[card] += 1
            self.exposed_by_kind[KIND_OF[card]] -= 1
        elif destination == TABLEAU:
            self.copies_on_parent[card] += 1
            self.exposed_by_kind[PARENT_OF[card]] -= 1

    def with_card_turned(self, slot: int, card: int) -> TableCounts:
        """The normalised table after the face-down card on top of a pile proves to be that card."""
        table = self.copy()
        table.unplayed_copies[card] -= UNSEEN_COPY
        table.face_down = tuple(count - (at == slot) for at, count in enumerate(self.face_down))
        table.set_face_up_cards(slot, [card])
        table.normalise()
        return table

    def set_face_up_cards(self, slot: int, run: Sequence[int]) -> None:
        """Record the run, which may be empty, that a pile with no face-up cards now shows."""
        if not run:
            self.bases[slot] = UNSEEN_BASE if self.face_down[slot] else NO_BASE
            self.exposed_by_kind[EMPTY_PILE] += not self.face_down[slot]
            return
        self.exposed_by_kind[KIND_OF[run[-1]]] += 1
        base, *built_on_it = run
        for card in built_on_it:
            self.copies_on_parent[card] += 1
        if base >= FIRST_KING and not self.face_down[slot]:
            self.bases[slot] = NO_BASE
            self.copies_on_parent[base] += 1
        else:
            self.bases[slot] = base
            self.unplayed_copies[base] += BASE_COPY

    def _remove_run_under(self, king: int) -> None:
        for card in RUN_CARDS_BY_KING_COLOUR[king & 1]:
            self.copies_on_parent[card] -= 1
        self.exposed_by_kind[RUN_CARDS_BY_KING_COLOUR[king & 1][-1]] -= 1
        red, black = self.runs_sent
        self.runs_sent = (red, black + 1) if king & 1 else (red + 1, black)
