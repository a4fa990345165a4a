"""Turn a search's steps into moves, playing each move under the real rules.

A pile's *base* is its lowest face-up card, unless that is a king on an otherwise empty pile. The
other face-up cards of the tableau are *loose*. To *send up* is to move to a foundation.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator

from diavolo.core.cards import KING, Card
from diavolo.core.move_lookup import (
    draw_or_redeal,
    foundation_for,
    move_to_foundation,
    move_to_sequence,
    piles_accepting,
)
from diavolo.core.moves import (
    FOUNDATION,
    TABLEAU,
    WASTE,
    Move,
    Place,
)
from diavolo.core.position import Pile, Position


def moving_pile_turns_card_or_makes_space(pile: Pile) -> bool:
    """Whether moving all its face-up cards would turn a card or make a space."""
    return bool(pile.down) or (bool(pile.up) and pile.up[0].rank != KING)


class LineBuilder:
    """Plays moves and records them. The caller knows that what it asks for can be done, and this
    class finds the piles to use.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.moves: list[Move] = []

    def play(self, move: Move) -> None:
        self.position = self.position.play(move)
        self.moves.append(move)

    def draw_until(self, index: int) -> Generator[None, None, None]:
        """Draw and redeal until that card of the talon is on top of the waste."""
        while len(self.position.waste) != index + 1:
            self.play(draw_or_redeal(self.position))
            yield

    def move_to_tableau(self, source: Place) -> None:
        """Move all the cards that can be picked up from a place onto a tableau pile."""
        slots = piles_accepting(self.position, self.position.movable(source)[0])
        # Prefer a pile without a base: it never has to move, so it is less likely to be uncovered.
        slot = min(
            slots,
            key=lambda slot: moving_pile_turns_card_or_makes_space(self.position.tableau[slot]),
        )
        self.play(Move.between(source, Place(TABLEAU, slot)))

    def send_up(self, source: Place) -> None:
        self.play(move_to_foundation(self.position, source))

    def send_up_base(self, slot: int) -> None:
        self._uncover(slot, 0)
        self.send_up(Place(TABLEAU, slot))

    def send_up_non_base_card(self, wanted: Callable[[Card], bool]) -> None:
        """Send up a wanted card of the tableau that is not a base, uncovering it if need be."""
        _, slot, index = min(self._locate_non_base_cards(wanted))
        self._uncover(slot, index)
        self.send_up(Place(TABLEAU, slot))

    def take_back(self, wanted: Callable[[Card], bool]) -> None:
        piles = enumerate(self.position.foundations)
        self.move_to_tableau(
            Place(FOUNDATION, min(slot for slot, up in piles if up and wanted(up[-1])))
        )

    def send_run(self, slot: int) -> None:
        """Finish the run under a pile's king with loose cards from other piles, and send it."""
        pile = Place(TABLEAU, slot)
        while len(up := self.position.movable(pile)) < KING:
            _, donor, _ = max(self._locate_non_base_cards(lambda card: card.builds_on(up[-1])))
            self.play(Move.between(Place(TABLEAU, donor), pile))
        self.play(move_to_sequence(self.position, pile))

    def finish(self) -> Generator[None, None, None]:
        """Win once no card is hidden: fill the foundations, join the piles, send the runs."""
        while min(map(len, self.position.foundations)) < KING:
            self.play(self._next_foundation_move() or draw_or_redeal(self.position))
            yield
        slots = range(len(self.position.tableau))
        for slot in slots:
            if moving_pile_turns_card_or_makes_space(self.position.tableau[slot]):
                self.move_to_tableau(Place(TABLEAU, slot))
        for slot in slots:
            if self.position.tableau[slot].up:
                self.send_run(slot)

    def _next_foundation_move(self) -> Move | None:
        """The lowest card that can go up. With every card in order, none can spoil the finish."""
        position = self.position
        tops = [(up[-1], Place(TABLEAU, at)) for at, (_, up) in enumerate(position.tableau) if up]
        tops += [(card, WASTE) for card in position.waste[-1:]]
        for card, source in sorted(tops):
            if target := foundation_for(position, card):
                return Move.between(source, target)
        return None

    def _locate_non_base_cards(
        self, wanted: Callable[[Card], bool]
    ) -> Iterator[tuple[int, int, int]]:
        """For each wanted loose card: how many cards lie on it, its pile, and its index there."""
        for slot, pile in enumerate(self.position.tableau):
            for index in range(moving_pile_turns_card_or_makes_space(pile), len(pile.up)):
                if wanted(pile.up[index]):
                    yield len(pile.up) - 1 - index, slot, index

    def _uncover(self, slot: int, index: int) -> None:
        """Move whatever lies on a card onto that card's uncovered twin."""
        up = self.position.tableau[slot].up
        if index < len(up) - 1:
            twin = piles_accepting(self.position, up[index + 1])[0]
            self.play(Move.between(Place(TABLEAU, slot), Place(TABLEAU, twin)))
