"""Klondike's positions as short strings of bytes, for any number of decks and unlimited redeals.

Double Klondike is solved with these states, and Klondike uses them to check for a dead end.

It never matters which of two twins a card lies on, since it can move from one to the other. So a
state need not say where the *loose* cards of the tableau lie, which are the face-up cards other
than the bases. They are whatever cards are nowhere else. A state holds, in this order:

- for each pile, how many of its face-down cards and its base are left;
- the heights of the foundations, by suit;
- the size of the waste;
- the talon, with each card as its `card_number`.

When cards are drawn singly, any talon card can be reached. The talon is then sorted and the size of
the waste is 0, unless the search counts draws.

For example, take two piles of a one-deck game: a face-down 2C under 9H 8S, and a lone KS. With the
AH on a foundation and 3C AD in the stock, the state is `bytes([2, 0, 0, 0, 1, 0, 0, 1, 8])`.
That is 2 and 0 for the piles (a king in a space is not a base), 0, 0, 1, 0 for the foundations, 0
for the waste, and 1 (AD) and 8 (3C) for the talon.
"""

from __future__ import annotations

from diavolo.core.cards import DECK, SUITS
from diavolo.core.position import Position
from diavolo.core.talon import reachable_indexes, talon_of
from diavolo.search_tools.card_numbers import FIRST_KING_KIND, KIND_COUNT, card_number, kind_number
from diavolo.solver.best_first import ChildState
from diavolo.solver.line_builder import moving_pile_turns_card_or_makes_space

CARDS_BY_NUMBER = sorted(DECK, key=card_number)
_KIND_OF_NUMBER = [kind_number(card) for card in CARDS_BY_NUMBER]
# A step is one of these plus a card's number or, to move a base, plus the index of its pile.
(
    LOOSE_TO_FOUNDATION,
    BASE_TO_FOUNDATION,
    TALON_TO_FOUNDATION,
    BASE_TO_TABLEAU,
    TALON_TO_TABLEAU,
    FOUNDATION_TO_TABLEAU,
) = range(0, 6 * 64, 64)

# These only decide the order of the search. A pile costs the square of its depth, so the search
# works on the deepest piles first.
_DEPTH_COST, _HEIGHT_GAIN, _TALON_COST = 9, 4, 8
# A card is *unneeded* on the tableau if no card is waiting to go on it. Playing it anyway is less
# of a waste when draws are counted, since it may save a pass through the stock.
_TAKE_BACK_EFFORT, _UNNEEDED_CARD_EFFORT, _UNNEEDED_DRAWN_CARD_EFFORT = 6, 30, 4


def lowest_card_unsafe_to_send_up(heights: bytes) -> int:
    """Every card with a lower number is safe to send up, because no card is left to lie on it.

    This is a stricter and quicker form of `core.safe_cards.is_safe`.
    """
    return 4 * min(heights) + 4


def _kinds_useful_on_tableau(
    bases: list[tuple[int, int]],
    foundation_steps: list[tuple[int, int]],
    uncovered: list[int],
    at_hand: set[int],
) -> list[bool]:
    """The kinds which, laid on the tableau, would help a base to move or a card to go up."""
    needed = [False] * (KIND_COUNT + 2)
    for _, card in bases:
        needed[_KIND_OF_NUMBER[card] + 2] = True
    for _, card in foundation_steps:
        needed[_KIND_OF_NUMBER[card]] = True
    for kind in range(KIND_COUNT):
        needed[kind] = needed[kind] and not uncovered[kind]
        if needed[kind] and kind in at_hand:
            needed[kind + 2] = True
    return needed


class KlondikeStates:
    expansions_per_stage = 7

    def __init__(self, position: Position, counts_draws: bool = False) -> None:
        """A search that `counts_draws` has many more states, and far shorter lines."""
        self._decks, self._draw = position.rules.decks, position.rules.draw
        self._ignores_talon_order = self._draw == 1 and not counts_draws
        self._piles = [
            bytes(
                map(card_number, pile.down + pile.up[: moving_pile_turns_card_or_makes_space(pile)])
            )
            for pile in position.tableau
        ]
        self._pile_count = len(self._piles)
        self._waste_index = self._pile_count + len(position.foundations)
        heights = []
        for suit in SUITS:
            begun = [len(up) for up in position.foundations if up and up[0].suit == suit]
            heights += sorted([0] * self._decks + begun)[-self._decks :]
        talon = bytes(map(card_number, talon_of(position)))
        if self._ignores_talon_order:
            talon = bytes(sorted(talon))
        depths = bytes(map(len, self._piles))
        self.start = depths + bytes(heights) + self._talon_bytes(len(position.waste), talon)
        self.max_progress_stage = self.face_down_count(self.start)
        # Count these on the table, not in the pack, so that no face-down card is read.
        self._visible_copies = [0] * len(CARDS_BY_NUMBER)
        for cards in (*position.foundations, *(up for _, up in position.tableau)):
            for card in cards:
                self._visible_copies[card_number(card)] += 1
        for number in talon:
            self._visible_copies[number] += 1

    def face_down_count(self, state: bytes) -> int:
        return sum([depth - 1 for depth in state[: self._pile_count] if depth])

    def is_certain_win(self, state: bytes) -> bool:
        """Whether no card is face down and every card of the talon can be reached."""
        return max(state[: self._pile_count]) < 2 and (
            self._ignores_talon_order or not state[self._waste_index + 1 :]
        )

    def children(self, state: bytes) -> list[ChildState]:
        found = []
        for step, effort, index in self._steps_with_effort(state):
            child = self._state_after(state, step, index)
            cost = _DEPTH_COST * sum([depth * depth for depth in child[: self._pile_count]])
            cost -= _HEIGHT_GAIN * sum(child[self._pile_count : self._waste_index])
            cost += 0 if self._ignores_talon_order else _TALON_COST * len(child)
            found.append(
                (step, effort, child, self.max_progress_stage - self.face_down_count(child), cost)
            )
        return found

    def _steps_with_effort(self, state: bytes) -> list[tuple[int, int, int]]:
        """Each step, with its effort and, for a talon card, its index in the talon."""
        heights = state[self._pile_count : self._waste_index]
        bases = [
            (slot, pile[state[slot] - 1]) for slot, pile in enumerate(self._piles) if state[slot]
        ]
        loose, uncovered = self._count_loose_and_uncovered_cards(state, bases)
        wanted = sorted({4 * height + at // self._decks for at, height in enumerate(heights)})
        safe = lowest_card_unsafe_to_send_up(heights)
        foundation_steps = [
            (BASE_TO_FOUNDATION + slot, card) for slot, card in bases if card in wanted
        ]
        foundation_steps += [
            (LOOSE_TO_FOUNDATION + card, card)
            for card in wanted
            if card < len(CARDS_BY_NUMBER) and loose[card]
        ]
        steps = []
        for step, card in foundation_steps:
            if uncovered[_KIND_OF_NUMBER[card]]:
                if card < safe:
                    return [(step, 0, 0)]
                steps.append((step, 1, 0))
        steps += [
            (BASE_TO_TABLEAU + slot, 1, 0)
            for slot, card in bases
            if uncovered[_KIND_OF_NUMBER[card] + 2]
        ]
        waste, talon = state[self._waste_index], state[self._waste_index + 1 :]
        tops = [card - 4 for card in wanted if card >= 4]
        needed = _kinds_useful_on_tableau(
            bases, foundation_steps, uncovered, {_KIND_OF_NUMBER[card] for card in (*talon, *tops)}
        )
        unneeded_effort = (
            _UNNEEDED_CARD_EFFORT if self._ignores_talon_order else _UNNEEDED_DRAWN_CARD_EFFORT
        )
        for index in sorted(reachable_indexes(len(talon), waste, self._draw)):
            card = talon[index]
            kind = _KIND_OF_NUMBER[card]
            draws = 0 if self._ignores_talon_order else (index + 1 - waste) % len(talon)
            if card in wanted:
                if card < safe and self._ignores_talon_order:
                    return [(TALON_TO_FOUNDATION + card, 0, index)]
                steps.append((TALON_TO_FOUNDATION + card, draws, index))
            # With a draw of one, a card can wait in the talon while a twin is uncovered.
            if uncovered[kind + 2] and not (self._ignores_talon_order and uncovered[kind]):
                steps.append(
                    (
                        TALON_TO_TABLEAU + card,
                        draws + (0 if needed[kind] else unneeded_effort),
                        index,
                    )
                )
        for card in tops:
            kind = _KIND_OF_NUMBER[card]
            if uncovered[kind + 2]:
                effort = _TAKE_BACK_EFFORT if needed[kind] else _UNNEEDED_CARD_EFFORT
                steps.append((FOUNDATION_TO_TABLEAU + card, effort, 0))
        return steps

    def _count_loose_and_uncovered_cards(
        self, state: bytes, bases: list[tuple[int, int]]
    ) -> tuple[list[int], list[int]]:
        """Count the loose copies of each card on the tableau, and the uncovered cards of each kind.

        The spaces are counted as two more kinds, which are the parents of the kings.
        """
        loose = self._visible_copies[:]
        for slot, pile in enumerate(self._piles):
            for card in pile[max(state[slot] - 1, 0) : -1]:
                loose[card] += 1
        for card in state[self._waste_index + 1 :]:
            loose[card] -= 1
        for at, height in enumerate(state[self._pile_count : self._waste_index]):
            for card in range(at // self._decks, 4 * height, 4):
                loose[card] -= 1
        uncovered = [0] * (KIND_COUNT + 2)
        for _, card in bases:
            loose[card] -= 1
            uncovered[_KIND_OF_NUMBER[card]] += 1
        for card, count in enumerate(loose):
            if count:
                uncovered[_KIND_OF_NUMBER[card]] += count
                uncovered[_KIND_OF_NUMBER[card] + 2] -= count
        uncovered[KIND_COUNT:] = [self._pile_count - len(bases) + sum(uncovered[KIND_COUNT:])] * 2
        return loose, uncovered

    def _talon_bytes(self, waste: int, talon: bytes) -> bytes:
        return bytes([0 if self._ignores_talon_order else waste]) + talon

    def _state_after(self, state: bytes, step: int, index: int) -> bytes:
        card = step % 64
        action, table = step - card, bytearray(state[: self._waste_index])
        rest = state[self._waste_index :]
        if action in (BASE_TO_FOUNDATION, BASE_TO_TABLEAU):
            slot, pile = card, self._piles[card]
            card = pile[table[slot] - 1]
            table[slot] -= 1
            if table[slot] == 1 and _KIND_OF_NUMBER[pile[0]] >= FIRST_KING_KIND:
                table[slot] = 0
        elif action in (TALON_TO_FOUNDATION, TALON_TO_TABLEAU):
            rest = self._talon_bytes(index, rest[1 : index + 1] + rest[index + 2 :])
        rank, suit = divmod(card, 4)
        first = self._pile_count + suit * self._decks
        if action <= TALON_TO_FOUNDATION:
            table[table.rindex(rank, first, first + self._decks)] += 1
        elif action == FOUNDATION_TO_TABLEAU:
            table[table.index(rank + 1, first, first + self._decks)] -= 1
        return bytes(table) + rest
