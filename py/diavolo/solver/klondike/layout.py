"""A Klondike position as a *layout*, which leaves out what a move can undo, and the moves from it.

A face-up card of the tableau is a *base* if it lies on a face-down card, or if it is the bottom
card of its pile and not a king. Any other is *loose*: it lies on a parent or, if it is a king, in a
space. A run can always cross from one twin to the other and back, so it doesn't matter which card
lies on which. Only the number of uncovered cards of each kind matters, and that can be worked out
from four sets of cards. docs/solver-and-coach.md has the proofs.

For example, take two piles: a face-down 2C under 9H 8S, and a lone 9D. The face-up cards are 9H, 8S
and 9D, and the bases are 9H and 9D. There are two red 9s and one loose black 8, so one red 9 must
be uncovered. Moving the 8S to the 9D gives the same layout.
"""

from __future__ import annotations

from diavolo.core.position import Position
from diavolo.core.talon import reachable_indexes, talon_of
from diavolo.search_tools.card_numbers import RANK_STEP
from diavolo.solver.klondike.card_masks import (
    ALL_CARDS,
    ALL_KINGS,
    BIT_OF_CARD,
    FIRST_TWINS,
    SUIT_FROM_CARD_UP,
    SUIT_UP_TO_CARD,
    mask_of,
    next_and_safe_for_foundations,
    next_for_foundations,
    single_cards,
)

# Four masks: the face-up cards of the tableau, the bases among them, the talon, and the cards on
# the foundations. The bases tell which cards are still face down.
Layout = tuple[int, int, int, int]


def uncovered_kinds(face_up: int, bases: int) -> int:
    """A mask with both twins of every kind that has a face-up card with nothing on it."""
    loose = (face_up ^ bases) << RANK_STEP & ALL_CARDS
    # Subtracting a pair's second bit from its two bits leaves the number of its cards.
    free = face_up - (face_up >> 1 & FIRST_TWINS) - loose + (loose >> 1 & FIRST_TWINS)
    return 3 * ((free | free >> 1) & FIRST_TWINS)


def _overloaded_kinds(face_up: int, loose: int) -> int:
    """The first twin of every kind with too few face-up cards for the loose cards that need one."""
    loose <<= RANK_STEP
    one_short = (loose | loose >> 1) & ~(face_up | face_up >> 1)
    return (one_short | loose & loose >> 1 & ~(face_up & face_up >> 1)) & FIRST_TWINS


class LayoutGraph:
    """The moves between layouts, given the face-down cards and the order of the talon.

    Only the first `drawn_count` cards of the talon have to be reached by drawing. The others are
    the *reserve*, and can be played at any time. When cards are drawn singly, the whole talon
    really is a reserve. When they are drawn in threes, a reserve makes the game easier than the
    real one.
    """

    def __init__(self, position: Position, drawn_count: int) -> None:
        talon = talon_of(position)
        self.drawn_cards, self.reserve = mask_of(talon[:drawn_count]), mask_of(talon[drawn_count:])
        self._drawn_order = [BIT_OF_CARD[card] for card in talon[:drawn_count]]
        self._draw = position.rules.draw
        self._pile_count = len(position.tableau)
        # For each card that is or will become a base: the card that it hides, or 0.
        self.card_beneath: dict[int, int] = {}
        face_up = bases = 0
        for down, up in position.tableau:
            column = [BIT_OF_CARD[card] for card in down + up[:1]]
            for below, card in zip([0, *column], column, strict=False):
                if below or not card & ALL_KINGS:
                    self.card_beneath[card] = below
            face_up |= mask_of(up)
            bases |= sum(card for card in column[-1:] if card in self.card_beneath)
        sent_up = sum(mask_of(cards) for cards in position.foundations)
        self.start: Layout = face_up, bases, mask_of(talon), sent_up
        self.start_reachable = self._reachable(self._drawn_order, len(position.waste))

    def reachable_after_taking(self, talon: int, taken: int) -> int:
        """The cards that drawing can bring to the top of the waste, once `taken` has left it."""
        talon |= taken
        cards = [card for card in self._drawn_order if card & talon]
        waste = cards.index(taken)
        del cards[waste]
        return self._reachable(cards, waste)

    def _reachable(self, cards: list[int], waste: int) -> int:
        return sum([cards[index] for index in reachable_indexes(len(cards), waste, self._draw)])

    def space_count(self, face_up: int, bases: int) -> int:
        return self._pile_count - (bases | face_up & ALL_KINGS).bit_count()

    def send_up_harmless_cards(self, layout: Layout, sent: list[int] | None = None) -> Layout:
        """Send up every card that could come straight back, and every card that is safe.

        If `sent` is given, the cards are appended to it in the order in which they go.
        """
        face_up, bases, talon, sent_up = layout
        while True:
            cards, safe = next_and_safe_for_foundations(sent_up)
            cards &= face_up & (safe | ~bases)
            if cards:
                cards &= uncovered_kinds(face_up, bases)
            cards |= safe & talon & self.reserve
            if not cards:
                return face_up, bases, talon, sent_up
            card = cards & -cards
            after = face_up & ~card, bases & ~card, talon & ~card, sent_up | card
            face_up, bases, talon, sent_up = (
                self.after_turning(after, card) if card & bases else after
            )
            if sent is not None:
                sent.append(card)

    def successors(self, layout: Layout, reachable: int) -> list[Layout]:
        """The layout after each move that can't be undone, made with the least preparation.

        A card of the reserve is played only when another card needs it. A card in `reachable` is
        also played for its own sake, since that changes which cards the next pass shows.
        """
        face_up, bases, talon, sent_up = layout
        reserve = talon & self.reserve
        free = uncovered_kinds(face_up, bases)
        next_up = next_and_safe_for_foundations(sent_up)[0]
        going_up, passed = next_up, sent_up
        while going_up & reserve:
            passed |= going_up & reserve
            going_up = next_for_foundations(passed)

        found = []
        for card in single_cards(going_up & (face_up | reachable)):
            suit = SUIT_UP_TO_CARD[card]
            after = face_up & ~card, bases & ~card, talon & ~suit, sent_up | suit
            ready = card & (free | reachable)
            ways = [after] if ready else self._with_enough_parents(after, bases & card, card)
            found += [self.after_turning(way, card) for way in ways] if card & bases else ways

        # A card that can go straight up is not put on the tableau: it can come down later.
        movers = bases & ~(next_up & free) | reachable & ~next_up
        has_free_parent = free >> RANK_STEP | (ALL_KINGS if self.space_count(face_up, bases) else 0)
        spare = sent_up | reserve
        has_spare_parent = 3 * ((spare | spare >> 1) & FIRST_TWINS) >> RANK_STEP
        for card in single_cards(movers & (has_free_parent | has_spare_parent)):
            after = face_up | card, bases & ~card, talon & ~card, sent_up
            ways = (
                [after]
                if card & has_free_parent
                else self._with_enough_parents(after, bases & card, 0)
            )
            found += [self.after_turning(way, card) for way in ways] if card & bases else ways
        return found

    def after_turning(self, layout: Layout, base: int) -> Layout:
        """Turn up the card that `base` has just left."""
        face_up, bases, talon, sent_up = layout
        card = self.card_beneath[base]
        return face_up | card, bases | (card if card in self.card_beneath else 0), talon, sent_up

    def _with_enough_parents(self, crowded: Layout, base: int, sent: int) -> list[Layout]:
        """Every minimal way to give all loose cards a parent, from the foundations or the reserve.

        The parents arrive before the move is made. So the `base` that is leaving, or the card being
        `sent` up, still takes up its place.
        """
        ways, trials = [], [crowded]
        while trials:
            face_up, bases, talon, sent_up = trial = trials.pop()
            short = _overloaded_kinds(face_up, face_up ^ bases | sent & ~base)
            if not short:
                if self.space_count(face_up | sent, bases | base) >= 0:
                    ways.append(trial)
                continue
            for parent in single_cards(
                3 * (short & -short) & (sent_up | talon & self.reserve) & ~sent
            ):
                cards = sent_up & SUIT_FROM_CARD_UP[parent] | parent
                trials.append((face_up | cards, bases, talon & ~parent, sent_up & ~cards))
        return ways
