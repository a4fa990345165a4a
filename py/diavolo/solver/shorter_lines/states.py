"""Positions and moves in a form that is quick to search, and that tells equal cards apart.

A *pile* is any tableau pile, free cell or foundation, as bytes: its slot, its face-down cards,
`FACE_UP`, and its face-up cards. Slots are numbered from 0, and the cards' numbers follow theirs.
A *step* is one move, except that a play from the waste includes the draws that lead to it.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from diavolo.core.cards import ACE, FOLLOW_TEST_BY_BUILD_ORDER, KING, Card, Cards
from diavolo.core.moves import CELL, FOUNDATION, TABLEAU, Place
from diavolo.core.position import Position
from diavolo.core.talon import talon_of
from diavolo.general_search.states import Memo

FACE_UP = b"\xff"
_BETWEEN_PILES = b"\xfe"
_EMPTY_PILE_LENGTH = 2

# A step is the source's slot, a number of cards, and the target's slot. Where the source is
# `TALON`, the number is the card's index there.
Step = tuple[int, int, int]
TALON, STOCK_ROW, FINISHED_RUNS = -1, -2, -3
DEAL: Step = (STOCK_ROW, 0, STOCK_ROW)

# A pile, what is left of it, the cards that are picked up, and whether they are part of a run.
_Lift = tuple[bytes, bytes, bytes, bool]
# The source pile, what is left of it, the cards that move, and the target pile.
PileMove = tuple[bytes, bytes, bytes, bytes]
# The card's index in the talon, the draws and redeals that reach it, and the target pile.
TalonMove = tuple[int, int, bytes]
StateKey = tuple[bytes, bytes, int]


class State(NamedTuple):
    piles: tuple[bytes, ...]
    talon: bytes  # where rows are dealt, this is the stock from the top
    waste_size: int
    redeals_left: int | None


def can_be_numbered(position: Position) -> bool:
    """Whether the places and cards are few enough. They are in any game of two decks."""
    rules = position.rules
    places = len(rules.piles) + rules.cells + rules.foundations
    return places + len(rules.pack) <= _BETWEEN_PILES[0]


class StateGraph:
    """The states that can follow from a start."""

    def __init__(self, start: Position) -> None:
        self.rules = rules = start.rules
        kinds = TABLEAU, CELL, FOUNDATION
        self.places = [place for kind in kinds for place in start.places() if place.kind == kind]
        self.pile_count, self.first_foundation = len(rules.piles), len(rules.piles) + rules.cells
        self.cards: dict[int, Card] = {}
        piles = tuple(self._numbered_pile(start, place) for place in self.places)
        talon = self._numbered(talon_of(start))
        self.start = State(piles, talon, len(start.waste), start.redeals_left)

        self._equal_cards, self._equal_cards_and_piles = self._translations()
        self._lifts = Memo(self._work_out_lifts)
        self._spaces = {bytes([slot]) + FACE_UP for slot in range(self.pile_count)}
        self._ends_in_finished_run = Memo(self._work_out_if_finished)
        self._accepted = Memo(self._work_out_accepted_cards)
        self._numbers_by_card: dict[Card, list[int]] = {}
        for number, card in self.cards.items():
            self._numbers_by_card.setdefault(card, []).append(number)
        self._children = Memo(self._work_out_children)
        self._next_for_foundation = Memo(self._work_out_next_for_foundation)
        # For each card, the cards that it would form a run with by lying on them.
        self.run_parents: dict[int, set[int]] = {}
        follows = FOLLOW_TEST_BY_BUILD_ORDER[rules.runs]
        for card, numbers in self._numbers_by_card.items():
            parents = {number for number, below in self.cards.items() if follows(card, below)}
            self.run_parents |= dict.fromkeys(numbers, parents)

    def key(self, state: State) -> StateKey:
        """States with the same key differ only in their redeals, and in ways that no rule reads."""
        piles = b"".join(sorted(self.comparable_piles(state)))
        return piles, state.talon.translate(self._equal_cards), state.waste_size

    def comparable_piles(self, state: State) -> list[bytes]:
        """The piles, written so that two are equal if they could change places."""
        table = self._equal_cards if self.has_rows_left(state) else self._equal_cards_and_piles
        return _BETWEEN_PILES.join(state.piles).translate(table).split(_BETWEEN_PILES)

    def has_rows_left(self, state: State) -> bool:
        return self.rules.deals_rows and bool(state.talon)

    def after(self, state: State, step: Step) -> tuple[State, int]:
        """The state after a legal step, and the number of moves in that step."""
        source, count, target = step
        old_piles, talon, waste_size, redeals_left = state
        piles, moves = list(old_piles), 1
        if source >= 0:
            pile = piles[source]
            cards, piles[source] = pile[-count:], _without_top_cards(pile, count)
        elif source == TALON:
            draws, redeals = _ways_to_draw(len(talon), waste_size, self.rules.draw)[count]
            cards, talon = talon[count : count + 1], talon[:count] + talon[count + 1 :]
            moves, waste_size = 1 + draws, count
            redeals_left = redeals_left and redeals_left - redeals
        else:
            for slot in range(self.pile_count):
                piles[slot] += talon[slot : slot + 1]
            talon = talon[self.pile_count :]
        if target >= 0:
            piles[target] += cards
        return State(tuple(piles), talon, waste_size, redeals_left), moves

    def moves_from(self, state: State) -> tuple[list[PileMove], list[TalonMove]]:
        """The legal moves between piles and from the talon, except some that seldom help.

        No run is split to fill a space, and only one of several equal empty places is used.
        """
        lifts: dict[int, _Lift] = {}
        for each in map(self._lifts.__getitem__, state.piles):
            lifts |= each
        in_talon = self._cards_within_reach(state)
        can_move = (lifts.keys() | in_talon if in_talon else lifts).__contains__
        spaces, free_cells = self._empty_places(state)
        pile_count, moves_singly = self.pile_count, self.rules.carries == "single"
        pile_moves, talon_moves = [], []
        for target, accepted in self._targets(state, spaces, free_cells):
            for card in filter(can_move, accepted):
                if card in in_talon:
                    talon_moves.append((*in_talon[card], target))
                    continue
                source, rest, cards, splits_run = lifts[card]
                if target[0] >= pile_count:
                    allowed = len(cards) == 1 and self._may_leave_for(source[0], target[0])
                else:
                    is_space = target in spaces
                    allowed = source != target and not (is_space and splits_run)
                    if allowed and moves_singly:
                        allowed = len(cards) <= (len(free_cells) + 1) << (len(spaces) - is_space)
                if allowed:
                    pile_moves.append((source, rest, cards, target))
        return pile_moves, talon_moves

    def finished_runs(self, state: State) -> list[Step]:
        """The steps that send a finished run. No check is made for a free place to put it, since a
        state with a run too many leads to no state of a winning line."""
        piles = state.piles if self.rules.sequences else ()
        finished = filter(self._ends_in_finished_run.__getitem__, piles)
        return [(pile[0], KING, FINISHED_RUNS) for pile in finished]

    def can_deal(self, state: State) -> bool:
        """This leaves out the rare deal to a space that there are too few cards to fill."""
        return self.has_rows_left(state) and (
            self.rules.deals_to_spaces or not self._empty_places(state)[0]
        )

    def _targets(
        self, state: State, spaces: list[bytes], free_cells: list[bytes]
    ) -> Iterable[tuple[bytes, list[int]]]:
        """Each pile worth moving to, with the cards that it takes."""
        targets = {pile: self._accepted[pile] for pile in state.piles}
        foundations = state.piles[self.first_foundation :]
        unstarted = list(filter(is_empty, foundations))
        for pile in unstarted[1:] + free_cells[1:] + spaces[1:] * (not self.has_rows_left(state)):
            del targets[pile]
        if unstarted and self.rules.by_colour:
            # Foundations stand in pairs, so only half of them can have one colour.
            colours = [self.cards[pile[-1]].red for pile in foundations if not is_empty(pile)]
            targets[unstarted[0]] = [
                ace
                for ace in targets[unstarted[0]]
                if 2 * colours.count(self.cards[ace].red) < len(foundations)
            ]
        return targets.items()

    def _may_leave_for(self, source: int, target: int) -> bool:
        """Whether a card may go to a cell or a foundation from this kind of place."""
        return source < (
            self.pile_count if target < self.first_foundation else self.first_foundation
        )

    def _empty_places(self, state: State) -> tuple[list[bytes], list[bytes]]:
        """The spaces, and the free cells that are empty."""
        spaces = list(filter(self._spaces.__contains__, state.piles))
        return spaces, list(filter(is_empty, state.piles[self.pile_count : self.first_foundation]))

    def _cards_within_reach(self, state: State) -> dict[int, tuple[int, int]]:
        """For each card that drawing can reach: its index, and the moves that reach it."""
        _, talon, waste_size, redeals_left = state
        if self.rules.deals_rows or not talon:
            return {}
        ways = _ways_to_draw(len(talon), waste_size, self.rules.draw)
        return {
            talon[index]: (index, draws)
            for index, (draws, redeals) in ways.items()
            if not redeals or redeals_left != 0
        }

    def _work_out_lifts(self, pile: bytes) -> dict[int, _Lift]:
        """Each way to pick cards up from a pile, by the lowest of those cards."""
        face_up = pile.partition(FACE_UP)[2]
        if pile[0] >= self.pile_count:
            in_run = 0
            can_leave = pile[0] < self.first_foundation or self.rules.take_back
            most = min(len(face_up), 1) if can_leave else 0
        else:
            in_run = self._top_run_length(pile)
            most = len(face_up) if self.rules.carries == "any" else in_run
        return {
            pile[-count]: (pile, _without_top_cards(pile, count), pile[-count:], count < in_run)
            for count in range(1, most + 1)
        }

    def _work_out_if_finished(self, pile: bytes) -> bool:
        return pile[0] < self.pile_count and self._top_run_length(pile) == KING

    def _top_run_length(self, pile: bytes) -> int:
        if is_empty(pile):
            return 0
        length = 1
        while pile[-length - 1] in self.run_parents[pile[-length]]:
            length += 1
        return length

    def _work_out_accepted_cards(self, pile: bytes) -> list[int]:
        slot, top = pile[0], b"" if is_empty(pile) else pile[-1:]
        if slot < self.pile_count:
            return self._children[top]
        if slot < self.first_foundation:
            return [] if top else list(self.cards)
        return self._next_for_foundation[top]

    def _work_out_next_for_foundation(self, top: bytes) -> list[int]:
        """The cards that can follow a card on a foundation, or start one if there is none."""
        if not top:
            return [number for number, card in self.cards.items() if card.rank == ACE]
        below, by_colour = self.cards[top[0]], self.rules.by_colour
        return [
            number
            for number, card in self.cards.items()
            if card.rank == below.rank + 1
            and (card.red == below.red if by_colour else card.suit == below.suit)
        ]

    def _work_out_children(self, parent: bytes) -> list[int]:
        """The cards that can be put on a card, or in a space if there is none."""
        below, takes = tuple(self.cards[number] for number in parent), self.rules.takes
        by_card = self._numbers_by_card.items()
        return [number for card, numbers in by_card if takes(below, card) for number in numbers]

    def _numbered(self, cards: Cards) -> bytes:
        first = len(self.places) + len(self.cards)
        self.cards.update(enumerate(cards, first))
        return bytes(range(first, first + len(cards)))

    def _numbered_pile(self, position: Position, place: Place) -> bytes:
        down = position.tableau[place.slot].down if place.kind == TABLEAU else ()
        slot = bytes([self.places.index(place)])
        return slot + self._numbered(down) + FACE_UP + self._numbered(position.face_up(place))

    def _translations(self) -> tuple[bytes, bytes]:
        """Two tables for `bytes.translate`, which give one number to equal cards, cells and
        foundations. The second also gives one number to all the slots of the tableau."""
        meanings: dict[int, object] = {
            slot: place.kind for slot, place in enumerate(self.places) if place.kind != TABLEAU
        }
        meanings |= {number: self.rules.card_or_kind(card) for number, card in self.cards.items()}
        first_with: dict[object, int] = {}
        table = bytearray(range(256))
        for number, meaning in meanings.items():
            table[number] = first_with.setdefault(meaning, number)
        return bytes(table), bytes(self.pile_count) + table[self.pile_count :]


def is_empty(pile: bytes) -> bool:
    return len(pile) == _EMPTY_PILE_LENGTH


def _without_top_cards(pile: bytes, count: int) -> bytes:
    rest = pile[:-count]
    turns_card = rest.endswith(FACE_UP) and not is_empty(rest)
    return rest[:-2] + FACE_UP + rest[-2:-1] if turns_card else rest


@lru_cache(maxsize=2048)
def _ways_to_draw(talon_size: int, waste_size: int, draw: int) -> dict[int, tuple[int, int]]:
    """For each index of the talon that can be brought to the top of the waste: the fewest moves
    that do so, and how many of them are redeals. A second redeal would show nothing new."""
    ways: dict[int, tuple[int, int]] = {}
    moves = 0
    for redeals in range(2):
        for size in (*range(0 if redeals else waste_size, talon_size, draw), talon_size):
            if size:
                ways.setdefault(size - 1, (moves, redeals))
            moves += 1
    return ways
