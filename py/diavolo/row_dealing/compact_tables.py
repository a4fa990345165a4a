"""Tables on which a search can make a move, and evaluate it, in a few operations.

A table is a list of *parts*: its piles, then its header, in the bytes that `encoding` describes.
Each part knows its share of two sums. One is the evaluator's hidden layer. The other is the table's
*key*, a hash by which a search recognises a table that it has met. Because both are sums, neither
depends on the order of the piles.

A move changes only two parts, and the same two parts meet again and again. So the *effect* of a
move is worked out once and cached: the two new parts, and what to add to the key and to the layer.

For example, in four-suit Spider, let pile 0 be a face-down 2C under 8H, and pile 1 be 9H. Moving
the 8H is `(0, 1, (1, source, target, key_change, layer_change))`: from pile 0 to pile 1, one card.
`source.cards` is `bytes([1])`, the 2C now face up, and `target.cards` is `bytes([40, 39])`.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

from diavolo.core.cards import KING
from diavolo.core.move_lookup import move_to_foundation, move_to_sequence
from diavolo.core.moves import DRAW, TABLEAU, Move, Place
from diavolo.core.position import Position
from diavolo.core.rules import Rules
from diavolo.row_dealing import features, shipped_rules_with_same_moves
from diavolo.row_dealing.encoding import (
    FACE_DOWN_BIT,
    FOUNDATIONS_FIELD,
    KING_RANK_CODE,
    RANK_MASK,
    RUNS_SENT_FIELD,
    STOCK_SIZE_FIELD,
    UNSEEN_CARD,
    add_to_byte,
    card_code,
    colour_foundation_heights,
    encoded_piles,
)
from diavolo.row_dealing.evaluator import load_evaluator

# The low 12 bits of a key hold three counts: the spaces, the unseen cards that have just been
# turned, and the *unfinished* parts. A pile is unfinished unless it is a single run, and the header
# while there is a stock. When no part is unfinished, the game is sure to be won.
SPACE_COUNT_MASK, REVEALED_COUNT_MASK, UNFINISHED_COUNT_MASK = 0xF00, 0xF0, 0xF
_ONE_SPACE_IN_KEY = 0x100
HEADER_INDEX = -1  # the header's index in a table, and the target of a move to any foundation
_MAX_CACHED_MOVE_EFFECTS = 20_000  # the caches are emptied when they grow beyond this
_FACE_DOWN_CODES = bytes(range(FACE_DOWN_BIT, 2 * FACE_DOWN_BIT))
_TWO_TO_THE_64, _HASH_MULTIPLIER = 2**64, 0x9E3779B97F4A7C15


class PileOrHeader:
    """A pile, or the header."""

    __slots__ = (
        *("breaks", "cards", "face_down", "key", "layer"),
        *("parent_bits", "run_length", "top_card_bit"),
    )

    def __init__(self, cards: bytes, counts: int, layer: int) -> None:
        self.cards, self.layer = cards, layer
        mixed = int.from_bytes(b"\1" + cards, "big") % 0x5DEECE66D4A1B7
        mixed = mixed * _HASH_MULTIPLIER % _TWO_TO_THE_64
        self.key = (mixed ^ mixed >> 29) * _HASH_MULTIPLIER % _TWO_TO_THE_64 >> 16 << 12 | counts
        self.face_down = 0
        self.breaks = 0  # how many face-up cards lie on a face-up card that is not of their run
        self.run_length = 0  # how many cards on top move together
        self.top_card_bit = 0  # 1 shifted by the top card's code; in Spider, by its rank alone
        self.parent_bits = 0  # the same bits, for every card that some of the run could go on


CompactTable = list[PileOrHeader]
# The number of cards moved, the source and the target afterwards, and the changes to the key and to
# the layer.
MoveEffect = tuple[int, PileOrHeader, PileOrHeader, int, int]
TableMove = tuple[int, int, MoveEffect]  # the source's index, the target's index, and the effect


class TableEngine:
    """Builds the compact tables of one game and lists their moves, caching what it works out."""

    def __init__(self, rules: Rules) -> None:
        game = shipped_rules_with_same_moves(rules)
        assert game is not None
        self.evaluator = load_evaluator(game.id)
        self._rules, self._alternates = game, game.has_alternating_tableau
        self._cached_piles: dict[bytes, PileOrHeader] = {}
        self._cached_effects: dict[tuple[bytes, bytes, int], MoveEffect] = {}

    def table_with_all_cards(self, position: Position) -> CompactTable:
        return self._build_table(position, encoded_piles(position), len(position.stock))

    def table_as_seen(
        self, position: Position, face_down: Iterable[int], stock: int
    ) -> CompactTable:
        """The table with `UNSEEN_CARD` for each face-down card. It reads none of those cards:
        `face_down` gives their number in each pile, and `stock` the size of the stock."""
        piles = [
            bytes(
                [FACE_DOWN_BIT + UNSEEN_CARD] * count
                + [card_code(self._rules, card) for card in pile.up]
            )
            for count, pile in zip(face_down, position.tableau, strict=True)
        ]
        return self._build_table(position, piles, stock)

    def hash_key_and_hidden_layer(self, table: CompactTable) -> tuple[int, int]:
        return sum([part.key for part in table]), sum([part.layer for part in table])

    def about_to_deal_layer(self, header: PileOrHeader) -> int:
        """What to add to a table's layer to value it just before a deal, if one is left."""
        if not header.cards[STOCK_SIZE_FIELD]:
            return 0
        return self.evaluator.hidden_layer_for([features.about_to_deal_feature(header.cards)])

    def ending_value(self, table: CompactTable, key: int, layer: int) -> int:
        """The value of a table where a line ends, by turning a card or by dealing."""
        if not key & REVEALED_COUNT_MASK:
            layer += self.about_to_deal_layer(table[HEADER_INDEX])
        return self.evaluator.score_of_hidden_layer(layer)

    def can_deal(self, table: CompactTable, key: int) -> bool:
        if not table[HEADER_INDEX].cards[STOCK_SIZE_FIELD]:
            return False
        if self._alternates or not key & SPACE_COUNT_MASK:
            return True
        return sum([len(pile.cards) for pile in table[:HEADER_INDEX]]) < len(table) - 1

    def after_deal(self, table: CompactTable, stock: bytes) -> CompactTable:
        """The table after a row is dealt. `stock` has the codes of the search's whole stock."""
        header = table[HEADER_INDEX].cards
        row = stock[: header[STOCK_SIZE_FIELD]][: -len(table) : -1]
        piles = [
            self._cached_pile_for_cards(pile.cards + row[at : at + 1])
            for at, pile in enumerate(table[:HEADER_INDEX])
        ]
        return [
            *piles,
            self._build_stock_and_foundations_header(
                add_to_byte(header, STOCK_SIZE_FIELD, -len(row))
            ),
        ]

    def after_turning(self, table: CompactTable, card: int) -> CompactTable:
        """The table if the unseen card that has just been turned is the one with this code."""
        return [
            self._cached_pile_for_cards(part.cards[:-1] + bytes([card]))
            if part.key & REVEALED_COUNT_MASK
            else part
            for part in table
        ]

    def promising_moves(self, table: CompactTable) -> list[TableMove]:
        """The moves worth trying, which are enough to find wins but not to prove a loss.

        Only a whole run goes to a space, and only to the first one. In Spider a finished run leaves
        at once.
        """
        if len(self._cached_effects) > _MAX_CACHED_MOVE_EFFECTS:
            self._cached_effects.clear()
            self._cached_piles.clear()
        *piles, header = table
        effects, alternates, top_card_bits, space = self._cached_effects, self._alternates, 0, None
        for slot, pile in enumerate(piles):
            top_card_bits |= pile.top_card_bit
            if space is None and not pile.cards:
                space = slot
        found: list[TableMove] = []
        for source, pile in enumerate(piles):
            run, cards, parent_bits = pile.run_length, pile.cards, pile.parent_bits & top_card_bits
            if not run:
                continue
            if run == KING:
                if not alternates:
                    return [self._build_table_move(table, source, HEADER_INDEX, run)]
                # A third run of one group would lose the game.
                if header.cards[RUNS_SENT_FIELD + cards[-1] // 16] < 2:
                    found.append(self._build_table_move(table, source, HEADER_INDEX, run))
            if parent_bits:
                for target, onto in enumerate(piles):
                    if parent_bits & onto.top_card_bit:
                        count = onto.cards[-1] - cards[-1] & RANK_MASK
                        if count < run and self._is_pointless_split(header, pile, onto, count):
                            continue
                        effect = effects.get((cards, onto.cards, count))
                        found.append(
                            (
                                source,
                                target,
                                effect or self._compute_and_cache_move_effect(pile, onto, count),
                            )
                        )
            fits_space = not alternates or cards[-run] & RANK_MASK == KING_RANK_CODE
            if space is not None and fits_space and run < len(cards):
                found.append(self._build_table_move(table, source, space, run))
            if alternates and _header_index_of_foundation_for(header.cards, cards[-1]):
                found.append(self._build_table_move(table, source, HEADER_INDEX, 1))
        return found

    def fill_spaces(self, table: CompactTable) -> tuple[list[TableMove], CompactTable]:
        """Fill spaces until a row can be dealt or an unseen card is turned, each time with the move
        that evaluates best. Return the moves and the new table. The stock must not be empty.
        """
        moves: list[TableMove] = []
        key, layer = self.hash_key_and_hidden_layer(table)
        while not (key & REVEALED_COUNT_MASK or self.can_deal(table, key)):
            space = [pile.cards for pile in table].index(b"")
            choices = [
                self._build_table_move(table, source, space, count)
                for source, pile in enumerate(table[:HEADER_INDEX])
                for count in range(1, min(pile.run_length + 1, len(pile.cards)))
            ]
            scores = [
                (self.ending_value(table, key + effect[3], layer + effect[4]), effect[3])
                for _, _, effect in choices
            ]
            moves.append(choices[scores.index(max(scores))])
            table = table_after(table, moves[-1])
            key, layer = self.hash_key_and_hidden_layer(table)
        return moves, table

    def _is_pointless_split(
        self, header: PileOrHeader, pile: PileOrHeader, onto: PileOrHeader, count: int
    ) -> bool:
        """Whether the move only shifts part of a run to an equal parent.

        Such moves would fill a search with tables that are nearly the same. One is worth making
        only if the card that it uncovers can go to a foundation, or if it makes a longer run under
        a king.
        """
        top = onto.cards[-1]
        if top != pile.cards[-1] + count:
            return False
        if (
            self._alternates
            and count == pile.run_length - 1
            and _header_index_of_foundation_for(header.cards, top)
        ):
            return False
        return (
            onto.run_length + count <= pile.run_length
            or (top & RANK_MASK) + onto.run_length != KING
        )

    def _build_table(self, position: Position, piles: list[bytes], stock: int) -> CompactTable:
        groups = [card_code(self._rules, run[0]) // 16 for run in position.sequences if run]
        runs_sent = map(groups.count, range(FOUNDATIONS_FIELD - RUNS_SENT_FIELD))
        header = bytes([stock, *runs_sent, *colour_foundation_heights(position)])
        return [
            *map(self._cached_pile_for_cards, piles),
            self._build_stock_and_foundations_header(header),
        ]

    def _build_table_move(
        self, table: CompactTable, source: int, target: int, count: int
    ) -> TableMove:
        pile, onto = table[source], table[target]
        effect = self._cached_effects.get(
            (pile.cards, onto.cards, count if target != HEADER_INDEX else -count)
        )
        return (
            source,
            target,
            effect
            or self._compute_and_cache_move_effect(pile, onto, count, target == HEADER_INDEX),
        )

    def _compute_and_cache_move_effect(
        self, pile: PileOrHeader, onto: PileOrHeader, count: int, up: bool = False
    ) -> MoveEffect:
        cards, top = pile.cards[:-count], pile.cards[-1]
        if cards and cards[-1] >= FACE_DOWN_BIT:
            cards = add_to_byte(cards, len(cards) - 1, -FACE_DOWN_BIT)
        left = self._cached_pile_for_cards(cards)
        if up:
            field = (
                RUNS_SENT_FIELD + top // 16
                if count == KING
                else _header_index_of_foundation_for(onto.cards, top)
            )
            built = self._build_stock_and_foundations_header(add_to_byte(onto.cards, field, 1))
        else:
            built = self._cached_pile_for_cards(onto.cards + pile.cards[-count:])
        key = left.key + built.key - pile.key - onto.key
        effect = count, left, built, key, left.layer + built.layer - pile.layer - onto.layer
        self._cached_effects[pile.cards, onto.cards, -count if up else count] = effect
        return effect

    def _cached_pile_for_cards(self, cards: bytes) -> PileOrHeader:
        if pile := self._cached_piles.get(cards):
            return pile
        run = 0
        if cards and cards[-1] != UNSEEN_CARD:
            while run < len(cards) and cards[-1 - run] == cards[-1] + run:
                run += 1
        counts = (not run) << 4 | (run < len(cards)) if cards else _ONE_SPACE_IN_KEY
        layer = self.evaluator.hidden_layer_for(features.pile_features(cards, self._alternates))
        pile = self._cached_piles[cards] = PileOrHeader(cards, counts, layer)
        face_up = cards.lstrip(_FACE_DOWN_CODES)
        pile.face_down = len(cards) - len(face_up)
        pile.breaks = sum([under != card + 1 for under, card in pairwise(face_up)])
        if run:
            pile.run_length = run
            pile.top_card_bit = 1 << (cards[-1] if self._alternates else cards[-1] & RANK_MASK)
            pile.parent_bits = ((2 << run) - 2) * pile.top_card_bit
        return pile

    def _build_stock_and_foundations_header(self, header: bytes) -> PileOrHeader:
        evaluator = self.evaluator
        layer = evaluator.hidden_layer_for(
            features.stock_and_foundation_features(header, evaluator.group_count, self._alternates)
        )
        return PileOrHeader(header, header[STOCK_SIZE_FIELD] > 0, layer + evaluator.top_bits)


def table_after(table: CompactTable, move: TableMove) -> CompactTable:
    source, target, effect = move
    table = table[:]
    table[source], table[target] = effect[1], effect[2]
    return table


def to_core_move(position: Position, move: TableMove | None) -> Move:
    """The same move as a `Move`. None stands for dealing a row."""
    if move is None:
        return DRAW
    return core_move_between(position, move[0], move[1], move[2][0])


def core_move_between(position: Position, slot: int, target: int, count: int) -> Move:
    source = Place(TABLEAU, slot)
    if target == HEADER_INDEX:
        return (move_to_sequence if count == KING else move_to_foundation)(position, source)
    in_part = not position.tableau[target].up and count < len(position.movable(source))
    return Move.between(source, Place(TABLEAU, target), count if in_part else 0)


def _header_index_of_foundation_for(header: bytes, card: int) -> int:
    """The header's field for a foundation that accepts the card, or 0 if none does."""
    rank = card & RANK_MASK
    lower = FOUNDATIONS_FIELD + (rank + card // 16) % 2 * 2
    return lower + 1 if header[lower + 1] == rank else lower if header[lower] == rank else 0
