"""An immutable position: which moves are legal in it, and where each one leads."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import import_module
from typing import NamedTuple, TypeVar

from diavolo.core.cards import (
    ACE,
    KING,
    BuildOrder,
    Card,
    Cards,
    top_run_length,
)
from diavolo.core.errors import IllegalMove
from diavolo.core.illegal_moves import why_illegal
from diavolo.core.moves import (
    CELL,
    DRAW,
    FOUNDATION,
    REDEAL,
    SEQUENCE,
    STOCK,
    TABLEAU,
    WASTE,
    Move,
    Place,
)
from diavolo.core.position_text import position_as_text
from diavolo.core.refusals import Refusal
from diavolo.core.rules import Rules
from diavolo.words import ENGLISH

_Item = TypeVar("_Item")


class Pile(NamedTuple):
    down: Cards  # the face-down cards
    up: Cards  # the face-up cards


class Position(NamedTuple):
    rules: Rules
    tableau: tuple[Pile, ...]
    foundations: tuple[Cards, ...]
    sequences: tuple[Cards, ...]
    stock: Cards
    waste: Cards
    redeals_left: int | None
    cells: tuple[Cards, ...] = ()  # each holds one card or none

    def __str__(self) -> str:
        return position_as_text(self, ENGLISH)

    def __repr__(self) -> str:
        sent = sum(map(len, self.foundations + self.sequences))
        return f"<Position of {self.rules.public_id}, {sent} of {len(self.rules.pack)} cards up>"

    def _repr_svg_(self) -> str:
        """A notebook calls this to draw the position."""
        return svg_of(self)

    @property
    def won(self) -> bool:
        return all(len(cards) == KING for cards in self.foundations + self.sequences)

    @property
    def deals_left(self) -> int:
        """How many more times the stock can be drawn or dealt from, before any redeal."""
        return -(-len(self.stock) // self._cards_per_draw())

    def places(self) -> tuple[Place, ...]:
        """Every place on this game's table."""
        return _all_places(self.rules)

    def face_up(self, place: Place) -> Cards:
        if place.kind == TABLEAU:
            return self.tableau[place.slot].up
        if place.kind == FOUNDATION:
            return self.foundations[place.slot]
        if place.kind == SEQUENCE:
            return self.sequences[place.slot]
        if place.kind == CELL:
            return self.cells[place.slot]
        return self.waste if place == WASTE else ()

    def face_down_count(self, place: Place) -> int:
        if place.kind == TABLEAU:
            return len(self.tableau[place.slot].down)
        return len(self.stock) if place == STOCK else 0

    def movable(self, place: Place) -> Cards:
        """The most cards that can be picked up from a place."""
        cards = self.face_up(place)
        if place.kind == TABLEAU:
            return cards if self.rules.carries == "any" else _top_run(cards, self.rules.runs)
        if (
            place == WASTE
            or place.kind == CELL
            or (place.kind == FOUNDATION and self.rules.take_back)
        ):
            return cards[-1:]
        return ()

    def top_run(self, pile: Place) -> Cards:
        """The cards at the top of a tableau pile that are in the order of a run."""
        return _top_run(self.face_up(pile), self.rules.runs)

    def foundation_takes(self, slot: int, card: Card) -> bool:
        pile = self.foundations[slot]
        if card.rank != len(pile) + ACE:
            return False
        if not self.rules.by_colour:
            return not pile or pile[0].suit == card.suit
        if pile:
            return pile[0].red == card.red
        partner = self.foundations[slot ^ 1]
        return not partner or partner[0].red != card.red

    def legal_moves(self) -> list[Move]:
        """Every legal move, the pointless ones too."""
        moves = [move for move in (DRAW, REDEAL) if self._can_draw_or_redeal(move)]
        for source in self.places():
            moves += self.moves_from(source)
        return moves

    def moves_from(self, source: Place) -> list[Move]:
        """The legal moves that carry cards from one place to another."""
        cards = self.movable(source)
        moves, shorter = [], []
        for target in _possible_targets(self.rules, len(cards) >= KING) if cards else ():
            if counts := self._accepted_card_counts(source, cards, target):
                moves.append(Move.between(source, target))
                shorter += [Move.between(source, target, count) for count in counts[:-1]]
        return moves + shorter

    def carrying(self, source: Place, count: int, target: Place) -> Move | None:
        """The legal move that carries the top `count` cards of `source` to `target`, if any."""
        for move in self.moves_from(source):
            if move.target == target and len(self.moved_cards(move)) == count:
                return move
        return None

    def moved_cards(self, move: Move) -> Cards:
        """The cards that a move between two places carries; none if it is illegal."""
        table = self.places()
        if move.source not in table or move.target not in table:
            return ()
        cards = self.movable(move.source)
        counts = self._accepted_card_counts(move.source, cards, move.target) if cards else ()
        if not counts or (move.card_count and move.card_count not in counts):
            return ()
        return cards[-(move.card_count or counts[-1]) :]

    def carry_limit(self, target: Place) -> int | None:
        """How many cards the free cells and spaces can carry to a pile; None if none are needed."""
        if self.rules.carries != "single":
            return None
        spaces = sum(not up for _, up in self.tableau) - (not self.face_up(target))
        return (self.cells.count(()) + 1) << spaces

    def play(self, move: Move | str) -> Position:
        move = Move.parse(move)
        if move in (DRAW, REDEAL):
            if self._can_draw_or_redeal(move):
                return self._after_draw() if move == DRAW else self._after_redeal()
        elif cards := self.moved_cards(move):
            return self._without_top_cards(move.source, len(cards))._with_cards_on_top(
                move.target, cards
            )
        raise IllegalMove(why_illegal(self, move))

    def refusal(self, move: Move | str) -> Refusal | None:
        """The rule that a move breaks; None if it is legal."""
        move = Move.parse(move)
        legal = self._can_draw_or_redeal(move) if move in (DRAW, REDEAL) else self.moved_cards(move)
        return None if legal else why_illegal(self, move)

    def space_to_fill(self) -> Place | None:
        """The first empty pile that keeps a row from being dealt."""
        if self.rules.deals_to_spaces or not self.rules.deals_rows:
            return None
        sizes = [len(down) + len(up) for down, up in self.tableau]
        return Place(TABLEAU, sizes.index(0)) if 0 in sizes and sum(sizes) >= len(sizes) else None

    def _can_draw_or_redeal(self, move: Move) -> bool:
        if move == DRAW:
            return bool(self.stock) and not self.space_to_fill()
        return not self.stock and bool(self.waste) and self.redeals_left != 0

    def _accepted_card_counts(self, source: Place, cards: Cards, target: Place) -> Sequence[int]:
        """Each number of cards from the top of `cards` that the target takes, smallest first."""
        kind, slot = target
        if kind == TABLEAU:
            counts = self._fitting_card_counts(cards, self.tableau[slot].up)
            if not counts or source == target:
                return ()
            limit = self.carry_limit(target)
            return [count for count in counts if count <= limit] if limit else counts
        if kind == FOUNDATION:
            takes = source.kind != FOUNDATION and self.foundation_takes(slot, cards[-1])
            return (1,) if takes else ()
        if kind == CELL:
            return (1,) if source.kind not in (CELL, FOUNDATION) and not self.cells[slot] else ()
        if kind == SEQUENCE and not self.sequences[slot]:
            return (KING,) if len(_top_run(cards, self.rules.runs)) == KING else ()
        return ()

    def _fitting_card_counts(self, cards: Cards, pile: Cards) -> Sequence[int]:
        """The numbers of cards from the top of `cards` whose first card can go on that pile."""
        takes = self.rules.takes
        if pile and self.rules.carries != "any":
            count = pile[-1].rank - cards[-1].rank  # a run has one card of each rank
            return (count,) if 0 < count <= len(cards) and takes(pile, cards[-count]) else ()
        return [count for count in range(1, len(cards) + 1) if takes(pile, cards[-count])]

    def _cards_per_draw(self) -> int:
        return len(self.tableau) if self.rules.deals_rows else self.rules.draw

    def _after_draw(self) -> Position:
        count = self._cards_per_draw()
        stock, drawn = self.stock[:-count], self.stock[-count:][::-1]
        if not self.rules.deals_rows:
            return self._replace(stock=stock, waste=self.waste + drawn)
        tableau = tuple(
            Pile(pile.down, pile.up + drawn[slot : slot + 1])
            for slot, pile in enumerate(self.tableau)
        )
        return self._replace(stock=stock, tableau=tableau)

    def _after_redeal(self) -> Position:
        left = None if self.redeals_left is None else self.redeals_left - 1
        return self._replace(stock=self.waste[::-1], waste=(), redeals_left=left)

    def _without_top_cards(self, place: Place, count: int) -> Position:
        return self.with_face_up_cards(place, self.face_up(place)[:-count])

    def _with_cards_on_top(self, place: Place, cards: Cards) -> Position:
        return self.with_face_up_cards(place, self.face_up(place) + cards)

    def with_face_up_cards(self, place: Place, cards: Cards) -> Position:
        """Replace a place's face-up cards, without asking the rules."""
        kind, slot = place
        if kind == TABLEAU:
            down = self.tableau[slot].down
            pile = Pile(down, cards) if cards else Pile(down[:-1], down[-1:])
            return self._replace(tableau=_with_item_replaced(self.tableau, slot, pile))
        if kind == FOUNDATION:
            return self._replace(foundations=_with_item_replaced(self.foundations, slot, cards))
        if kind == SEQUENCE:
            return self._replace(sequences=_with_item_replaced(self.sequences, slot, cards))
        if kind == CELL:
            return self._replace(cells=_with_item_replaced(self.cells, slot, cards))
        return self._replace(waste=cards)


def svg_of(position: Position, moves: Sequence[Move] = ()) -> str:
    """A picture of the table, with an arrow for each move."""
    # It is imported by name, because the cards' drawings are in a layer that the browser lacks.
    picture: str = import_module("diavolo.site.position_picture").picture(position, moves)
    return picture


@lru_cache(maxsize=256)
def _top_run(cards: Cards, order: BuildOrder) -> Cards:
    return cards[len(cards) - top_run_length(cards, order) :]


@cache
def _all_places(rules: Rules) -> tuple[Place, ...]:
    rows = {
        CELL: rules.cells,
        FOUNDATION: rules.foundations,
        SEQUENCE: rules.sequences,
        TABLEAU: len(rules.piles),
    }
    numbered = tuple(Place(kind, slot) for kind, count in rows.items() for slot in range(count))
    return (STOCK,) * rules.has_stock + (WASTE,) * rules.has_waste + numbered


@cache
def _possible_targets(rules: Rules, whole_run: bool) -> tuple[Place, ...]:
    """The places that might accept a card or run. It is cached because every view needs it."""
    kinds = (CELL, FOUNDATION, TABLEAU) + (SEQUENCE,) * whole_run
    return tuple(place for place in _all_places(rules) if place.kind in kinds)


def _with_item_replaced(items: tuple[_Item, ...], slot: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:slot], item, *items[slot + 1 :])
