"""How promising a Rouge et Noir position looks. This affects only the order of a search."""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core.cards import KING
from diavolo.core.deals import splitmix64
from diavolo.row_dealing.encoding import FACE_DOWN_BIT
from diavolo.search_tools.card_numbers import FIRST_KING_KIND


class CostWeights(NamedTuple):
    """The fields up to `uneven_colours` are costs, and the rest are gains.

    A card is *misplaced* unless it lies face up on a parent, or is a king on an empty pile.
    """

    face_down: int = 26
    misplaced_card: int = 40
    misplaced_over_misplaced: int = 28  # added for each misplaced card beneath it
    misplaced_king: int = 80
    misplaced_over_lower_card: int = 52  # added if a lower card is somewhere beneath it
    misplaced_over_parent: int = 10  # added to such a card for each of its parents beneath it
    card_over_lower: int = 8
    uneven_colours: int = 14  # for each card by which the red and black foundations differ
    space: int = 60
    card_up: int = 16
    run_sent: int = 24

    def randomly_scaled(self, seed: int) -> CostWeights:
        """A copy with each weight multiplied by a random factor from 1/4 to 4."""
        words = splitmix64(seed)
        return CostWeights(*[(weight << next(words) % 5) // 4 for weight in self])

    def cost_and_run_length(self, pile: bytes) -> tuple[int, int]:
        """What a pile costs, and how many cards on top of it are in order."""
        if not pile:
            return -self.space, 0
        cost, run, misplaced, lowest = 0, 0, 0, KING
        for index, card in enumerate(pile):
            kind = card % FACE_DOWN_BIT
            rank = kind // 2
            if card >= FACE_DOWN_BIT:
                cost += self.face_down
            if index and card < FACE_DOWN_BIT and pile[index - 1] == card + 2:
                run += 1
            else:
                run = 1
                if index or kind < FIRST_KING_KIND:
                    cost += self.misplaced_card + self.misplaced_over_misplaced * misplaced
                    cost += self.misplaced_king * (kind >= FIRST_KING_KIND)
                    misplaced += 1
                if rank > lowest:
                    parents = pile.count(kind + 2, 0, index) + pile.count(
                        FACE_DOWN_BIT + kind + 2, 0, index
                    )
                    cost += self.misplaced_over_lower_card + self.misplaced_over_parent * parents
            if rank > lowest:
                cost += self.card_over_lower
            else:
                lowest = rank
        return cost, run

    def cost_of_foundations(self, sent: bytes) -> int:
        """`sent` has the two counts of finished runs and the four foundation heights of a state."""
        runs, other_runs, low_black, high_black, low_red, high_red = sent
        return (
            self.uneven_colours * (abs(low_black - low_red) + abs(high_black - high_red))
            - self.card_up * (low_black + high_black + low_red + high_red)
            - self.run_sent * (runs + other_runs)
        )
