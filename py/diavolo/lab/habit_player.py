"""A player of Diavolo that never searches, and follows only habits that a person could keep.

With no habits, it sends up whatever can go up, and makes any move that turns or plays a card. It
sees only what a real player would.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from random import Random

from diavolo.coach.card_counter import count_cards
from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.core import Game, Move, Position
from diavolo.core.cards import KING
from diavolo.core.endgame import finish_is_certain, sends_losing_run
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE

KEEP_DOWN_HABIT = "keep down the only place for a card to come"
TAKE_BACK_HABIT = "take a card back to make a place"
SPLIT_RUN_HABIT = "split a run to free a card for a foundation"
TABLEAU_FIRST_HABIT = "move from the tableau before the waste"
DIG_DEEP_HABIT = "dig in the deepest pile"
GOOD_HABITS = (
    KEEP_DOWN_HABIT,
    TAKE_BACK_HABIT,
    SPLIT_RUN_HABIT,
    TABLEAU_FIRST_HABIT,
    DIG_DEEP_HABIT,
)


def play_with_habits(game: Game, habits: Collection[str], error_rate: float = 0) -> Game:
    """Play to a dead end or a certain finish. `error_rate` is the share of random turns."""
    rng = Random(game.number)
    while not (game.won or finish_is_certain(game.position)):
        moves = MoveChooser(Knowledge.of(game), habits).next_moves()
        if not moves:
            break
        errs = rng.random() < error_rate
        game = game.replay([rng.choice(game.position.legal_moves())] if errs else moves)
    return game


def wins_with_habits(game: Game, habits: Collection[str]) -> bool:
    end = play_with_habits(game, habits)
    return end.won or finish_is_certain(end.position)


class MoveChooser:
    """Chooses what a player with those habits does in one position."""

    def __init__(self, knowledge: Knowledge, habits: Collection[str]) -> None:
        self.knowledge, self.habits = knowledge, habits
        self.position = face_up_position(knowledge)

    def next_moves(self) -> list[Move]:
        """The next one or two moves, or none at a dead end.

        Except for a draw, they end with a card sent up or an irreversible move, so a game always
        ends.
        """
        position, legal = self.position, self.position.legal_moves()
        irreversible = self._irreversible_moves(position, legal)
        going_up = [move for move in legal if move.target.kind == FOUNDATION]
        for move in going_up:
            if not self._should_keep_down(move, irreversible):
                return [move]
        if irreversible:
            return irreversible[:1]
        for first in legal:
            back = first.source.kind == FOUNDATION and TAKE_BACK_HABIT in self.habits
            if back or first in going_up:
                then = position.play(first)
                for second in self._irreversible_moves(then, then.legal_moves()):
                    if not (back and self._sends_king_from_space(then, second)):
                        return [first, second]
        if SPLIT_RUN_HABIT in self.habits:
            for pair in self._run_splits_that_free_card(legal):
                return pair
        if self.knowledge.stock_unseen or self.knowledge.stock:
            return [DRAW]
        return [REDEAL] if REDEAL in legal else going_up[:1]

    def _irreversible_moves(self, position: Position, legal: list[Move]) -> list[Move]:
        """The moves that play the waste's card, move a pile's base or send a run, best first."""
        down, found = self.knowledge.face_down, []
        for move in legal:
            if move in (DRAW, REDEAL) or move.source.kind == FOUNDATION:
                continue
            if move.source == WASTE:
                found.append(move)
            elif position.moved_cards(move) == position.face_up(move.source):
                to_space = move.target.kind == TABLEAU and not position.face_up(move.target)
                useful = down[move.source.slot] or not to_space
                if useful and not sends_losing_run(position, move):
                    found.append(move)
        return sorted(found, key=self._sort_key)

    def _sends_king_from_space(self, position: Position, move: Move) -> bool:
        """Whether a king goes up from a space, which it could do for ever if it is taken back."""
        if move.source == WASTE or move.target.kind != FOUNDATION:
            return False
        return (
            position.moved_cards(move)[0].rank == KING
            and not self.knowledge.face_down[move.source.slot]
        )

    def _sort_key(self, move: Move) -> tuple[bool, bool, int]:
        from_waste = move.source == WASTE
        depth = 0 if from_waste else self.knowledge.face_down[move.source.slot]
        later = from_waste if TABLEAU_FIRST_HABIT in self.habits else not from_waste
        return move.target.kind != SEQUENCE, later, -depth if DIG_DEEP_HABIT in self.habits else 0

    def _should_keep_down(self, move: Move, irreversible: list[Move]) -> bool:
        """Whether a card that can go up is more useful as a place for a card still to come."""
        if KEEP_DOWN_HABIT not in self.habits:
            return False
        position, card = self.position, self.position.moved_cards(move)[0]
        onto = (other.target.kind for other in irreversible if other.source == move.source)
        if move in irreversible and TABLEAU not in onto:
            return False  # the card can only be played by going up
        for slot, pile in enumerate(position.tableau):
            same = pile.up and (pile.up[-1].rank, pile.up[-1].red) == (card.rank, card.red)
            if same and move.source != (TABLEAU, slot):
                return False
        child = (card.rank - 1, not card.red)
        counts = count_cards(self.knowledge)
        return any(each[:2] == child and each.in_stock + each.unseen for each in counts)

    def _run_splits_that_free_card(self, legal: list[Move]) -> Iterator[list[Move]]:
        for first in legal:
            if first.source.kind == first.target.kind == TABLEAU:
                then = self.position.play(first)
                for second in then.legal_moves():
                    if second.source == first.source and second.target.kind == FOUNDATION:
                        yield [first, second]
