"""A game in progress."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from diavolo.core import deals
from diavolo.core.cards import UNKNOWN
from diavolo.core.errors import BadNotation, IllegalMove, UnknownCard
from diavolo.core.moves import REDEAL, Move
from diavolo.core.position import Position, svg_of
from diavolo.core.rules import Rules
from diavolo.core.unknown_cards import place_of_unknown_face_up_card
from diavolo.words import Message


class Game:
    """A start and the moves since. A game never changes: `play` returns a new one.

    Each game links to the game one move earlier, so a move costs the same however long the game is.
    Each also has a shortcut to a game 1, 3, 7, 15… moves earlier (Myers's skew-binary list), with
    which `at` reaches any earlier move in a few hops.
    """

    __slots__ = (
        "_skip_pointer",
        "last_move",
        "move_count",
        "number",
        "position",
        "previous",
        "redealt",
    )

    def __init__(self, position: Position, number: int | None = None) -> None:
        self.move_count = 0
        self.previous: Game | None = None
        self._skip_pointer: Game | None = None
        self.position = position
        self.number = number  # the deal number, if the game began with a numbered deal
        self.last_move: Move | None = None
        # After a redeal, the player has seen the order of the stock.
        is_later_pass = position.redeals_left != position.rules.redeals
        self.redealt = is_later_pass and (number is not None or UNKNOWN not in position.stock)

    def __str__(self) -> str:
        return str(self.position)

    def __repr__(self) -> str:
        start = f"deal {self.number}" if self.number else "a given position"
        return f"<Game of {self.rules.public_id}, {start}, move {self.move_count}>"

    def _repr_svg_(self) -> str:
        """A notebook calls this to draw the game."""
        return svg_of(self.position)

    def __del__(self) -> None:
        # Python frees a chain of objects by recursion, which overflows a browser's stack in a long
        # game. Dropping `previous` while the shortcut is still held stops the recursion at the
        # shortcut's game, so its depth grows only with the logarithm of the number of moves.
        self.previous = None

    @staticmethod
    def deal(game: Rules | str, number: int) -> Game:
        """Deal a game, which is given by its id or by any rules."""
        number = deals.parse_deal_number(number)
        rules = game if isinstance(game, Rules) else Rules.named(game)
        return Game(deals.deal(rules, number), number)

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def moves(self) -> list[Move]:
        return [game.last_move for game in self.backwards() if game.last_move][::-1]

    def play(self, move: Move | str) -> Game:
        move = Move.parse(move)
        after = Game(self.position.play(move), self.number)
        if self.number is None and (place := place_of_unknown_face_up_card(after.position)):
            raise UnknownCard(Message("reading.turns_unknown_card", move=move, place=place))
        after.previous, after.last_move = self, move
        after._skip_pointer = self._skip_pointer_for_next_game()
        after.move_count = self.move_count + 1
        after.redealt = self.redealt or move == REDEAL
        return after

    def replay(self, moves: Iterable[object], first: int = 1) -> Game:
        """Play several moves. An error says which of them failed, counting from `first`."""
        game = self
        for number, text in enumerate(moves, first):
            try:
                move = Move.parse(text)
            except BadNotation as error:
                raise BadNotation(
                    Message("input.move_failed", number=number, cause=error.cause)
                ) from None
            try:
                game = game.play(move)
            except IllegalMove as error:
                cause = Message("input.move_illegal", number=number, move=move, cause=error.cause)
                raise IllegalMove(cause) from None
            except UnknownCard as error:
                cause = Message("input.move_failed", number=number, cause=error.cause)
                raise UnknownCard(cause) from None
        return game

    def backwards(self) -> Iterator[Game]:
        """This game, the one a move earlier, and so on to the start."""
        game: Game | None = self
        while game is not None:
            yield game
            game = game.previous

    def at(self, move_count: int) -> Game:
        """The game as it stood after that many moves."""
        game = self
        while game.previous and game._skip_pointer and game.move_count > move_count:
            game = (
                game._skip_pointer if game._skip_pointer.move_count >= move_count else game.previous
            )
        if game.move_count != move_count:
            raise IllegalMove(Message("input.no_such_move", number=move_count))
        return game

    def _skip_pointer_for_next_game(self) -> Game:
        """The next game's shortcut: this game, unless two hops of equal length can be joined."""
        near = self._skip_pointer
        far = near._skip_pointer if near else None
        if near and far and self.move_count + far.move_count == 2 * near.move_count:
            return far
        return self
