"""Tables that are quick to change and to judge, and the steps from one to the next.

A table is a list of parts: its piles, then its head. Its *key* and its hidden layer are sums over
the parts, so neither depends on the order of the piles.
"""

from __future__ import annotations

from collections.abc import Iterable

from diavolo.core.cards import KING, Card
from diavolo.core.games import Rules
from diavolo.core.moves import DRAW, TABLEAU, Move, Place
from diavolo.core.placing import move_run_up, move_up
from diavolo.core.position import Position
from diavolo.rows import features, judged_game
from diavolo.rows.features import DOWN, HEIGHTS, RANK, SENT, STOCK, UNSEEN
from diavolo.rows.judge import judge_of

# A key is a hash, over three counts: spaces, unseen cards just turned, and parts still to be dealt
# or put in order. With none of the last, the finish is certain.
SPACES, TURNED, UNFINISHED = 0xF00, 0xF0, 0xF
ONE_SPACE = 0x100
HEAD = -1  # the slot that a step names to send cards up
_KEPT = 20_000  # shifts, before all are forgotten
_WORD, _ODD = 2**64, 0x9E3779B97F4A7C15


class Part:
    """A pile or the head."""

    __slots__ = ("cards", "key", "layer", "needs", "run", "seat")

    def __init__(self, cards: bytes, counts: int, layer: int) -> None:
        self.cards, self.layer = cards, layer
        mixed = int.from_bytes(b"\1" + cards, "big") % 0x5DEECE66D4A1B7 * _ODD % _WORD
        self.key = (mixed ^ mixed >> 29) * _ODD % _WORD >> 16 << 12 | counts
        self.run = 0  # how many cards on top move together
        self.seat = 0  # a bit for the top card
        self.needs = 0  # the bits of the cards that take some of the run


Table = list[Part]
# How many cards move, the two parts afterwards, and what that adds to the key and the layer.
Shift = tuple[int, Part, Part, int, int]
Step = tuple[int, int, Shift]  # from one slot to another


class Tables:
    """Makes the tables of one game, and remembers the parts and shifts that it has met."""

    def __init__(self, rules: Rules) -> None:
        game = judged_game(rules)
        assert game is not None
        self.judge = judge_of(game.id)
        self._rules, self._weaves = game, game.weaves
        self._piles: dict[bytes, Part] = {}
        self._shifts: dict[tuple[bytes, bytes, int], Shift] = {}

    def code(self, card: Card) -> int:
        return code_of(self._rules, card)

    def seeing_all(self, position: Position) -> Table:
        downs = [[self.code(card) for card in pile.down] for pile in position.tableau]
        return self._table(position, downs, len(position.stock))

    def seeing(self, face_up: Position, face_down: Iterable[int], stock: int) -> Table:
        return self._table(face_up, [[UNSEEN] * count for count in face_down], stock)

    def sums(self, table: Table) -> tuple[int, int]:
        """A table's key and its hidden layer."""
        return sum([part.key for part in table]), sum([part.layer for part in table])

    def can_deal(self, table: Table, key: int) -> bool:
        if not table[HEAD].cards[STOCK]:
            return False
        if self._weaves or not key & SPACES:
            return True
        return sum([len(pile.cards) for pile in table[:HEAD]]) < len(table) - 1

    def dealt(self, table: Table, stock: bytes) -> Table:
        head = table[HEAD].cards
        row = stock[: head[STOCK]][: -len(table) : -1]
        piles = [self._pile(pile.cards + row[at : at + 1]) for at, pile in enumerate(table[:HEAD])]
        return [*piles, self._head(_changed(head, STOCK, -len(row)))]

    def steps(self, table: Table) -> list[Step]:
        """The moves worth trying. A run goes whole into the first space, and in Spider a finished
        one leaves at once. So this finds wins, and never proves a loss."""
        if len(self._shifts) > _KEPT:
            self._shifts.clear()
            self._piles.clear()
        *piles, head = table
        shifts, weaves, seats, space = self._shifts, self._weaves, 0, None
        for slot, pile in enumerate(piles):
            seats |= pile.seat
            if space is None and not pile.cards:
                space = slot
        found: list[Step] = []
        for source, pile in enumerate(piles):
            run, cards, needs = pile.run, pile.cards, pile.needs & seats
            if not run:
                continue
            if run == KING:
                if not weaves:
                    return [self._step(table, source, HEAD, run)]
                if head.cards[SENT + cards[-1] // 16] < 2:  # a third loses
                    found.append(self._step(table, source, HEAD, run))
            if needs:
                for target, onto in enumerate(piles):
                    if needs & onto.seat:
                        count = onto.cards[-1] - cards[-1] & RANK
                        if count < run and self._is_idle(head, pile, onto, count):
                            continue
                        shift = shifts.get((cards, onto.cards, count))
                        found.append((source, target, shift or self._shift(pile, onto, count)))
            fits_space = not weaves or cards[-run] & RANK == features.KING
            if space is not None and fits_space and run < len(cards):
                found.append(self._step(table, source, space, run))
            if weaves and _foundation_for(head.cards, cards[-1]):
                found.append(self._step(table, source, HEAD, 1))
        return found

    def filled(self, table: Table) -> tuple[list[Step], Table]:
        """Fill one space after another in the way that looks best, splitting a run if need be,
        until a row can be dealt or an unseen card turns. The stock must not be empty."""
        steps: list[Step] = []
        key, layer = self.sums(table)
        while not (key & TURNED or self.can_deal(table, key)):
            space = [pile.cards for pile in table].index(b"")
            choices = [
                self._step(table, source, space, count)
                for source, pile in enumerate(table[:HEAD])
                for count in range(1, min(pile.run + 1, len(pile.cards)))
            ]
            ranks = [(self.judge.value(layer + shift[4]), shift[3]) for _, _, shift in choices]
            steps.append(choices[ranks.index(max(ranks))])
            table = after(table, steps[-1])
            key, layer = self.sums(table)
        return steps, table

    def _is_idle(self, head: Part, pile: Part, onto: Part, count: int) -> bool:
        """Part of a run can cross between twins and back, which would fill a walk with like tables.
        It is worth doing to send up the run's last card, or to lengthen a king's run."""
        top = onto.cards[-1]
        if top != pile.cards[-1] + count:
            return False
        if self._weaves and count == pile.run - 1 and _foundation_for(head.cards, top):
            return False
        return onto.run + count <= pile.run or (top & RANK) + onto.run != KING

    def _table(self, position: Position, downs: list[list[int]], stock: int) -> Table:
        piles = [
            self._pile(bytes([*(DOWN + card for card in down), *map(self.code, pile.up)]))
            for down, pile in zip(downs, position.tableau, strict=True)
        ]
        sent = [self.code(run[0]) // 16 for run in position.sequences if run]
        head = [stock, *map(sent.count, range(HEIGHTS - SENT))]
        for red in (False, True):
            heights = [len(up) for up in position.foundations if up and up[0].red == red]
            head += sorted([0, 0, *heights])[-2:]
        return [*piles, self._head(bytes(head))]

    def _step(self, table: Table, source: int, target: int, count: int) -> Step:
        pile, onto = table[source], table[target]
        shift = self._shifts.get((pile.cards, onto.cards, count if target != HEAD else -count))
        return source, target, shift or self._shift(pile, onto, count, target == HEAD)

    def _shift(self, pile: Part, onto: Part, count: int, up: bool = False) -> Shift:
        cards, top = pile.cards[:-count], pile.cards[-1]
        if cards and cards[-1] >= DOWN:
            cards = _changed(cards, len(cards) - 1, -DOWN)
        left = self._pile(cards)
        if up:
            field = SENT + top // 16 if count == KING else _foundation_for(onto.cards, top)
            built = self._head(_changed(onto.cards, field, 1))
        else:
            built = self._pile(onto.cards + pile.cards[-count:])
        key = left.key + built.key - pile.key - onto.key
        shift = count, left, built, key, left.layer + built.layer - pile.layer - onto.layer
        self._shifts[pile.cards, onto.cards, -count if up else count] = shift
        return shift

    def _pile(self, cards: bytes) -> Part:
        if pile := self._piles.get(cards):
            return pile
        run = 0
        if cards and cards[-1] != UNSEEN:
            while run < len(cards) and cards[-1 - run] == cards[-1] + run:
                run += 1
        counts = (not run) << 4 | (run < len(cards)) if cards else ONE_SPACE
        layer = self.judge.layer(features.of_pile(cards, self._weaves))
        pile = self._piles[cards] = Part(cards, counts, layer)
        if run:
            pile.run, pile.seat = run, 1 << (cards[-1] if self._weaves else cards[-1] & RANK)
            pile.needs = ((2 << run) - 2) * pile.seat
        return pile

    def _head(self, head: bytes) -> Part:
        judge = self.judge
        layer = judge.layer(features.of_head(head, judge.strands, self._weaves))
        return Part(head, head[STOCK] > 0, layer + judge.top_bits)


def code_of(rules: Rules, card: Card) -> int:
    rank = card.rank - 1
    return rank + 16 * ((rank + card.red) % 2 if rules.weaves else rules.suits.index(card.suit))


def after(table: Table, step: Step) -> Table:
    source, target, shift = step
    table = table[:]
    table[source], table[target] = shift[1], shift[2]
    return table


def move_for(position: Position, step: Step | None) -> Move:
    """The real move. No step is a deal."""
    if step is None:
        return DRAW
    return move_between(position, step[0], step[1], step[2][0])


def move_between(position: Position, slot: int, target: int, count: int) -> Move:
    source = Place(TABLEAU, slot)
    if target == HEAD:
        return move_run_up(position, source) if count == KING else move_up(position, source)
    in_part = not position.tableau[target].up and count < len(position.movable(source))
    return Move.between(source, Place(TABLEAU, target), count if in_part else 0)


def _foundation_for(head: bytes, card: int) -> int:
    """The field of the head that counts a foundation which takes the card; 0 if none does."""
    rank = card & RANK
    lower = HEIGHTS + (rank + card // 16) % 2 * 2
    return lower + 1 if head[lower + 1] == rank else lower if head[lower] == rank else 0


def _changed(cards: bytes, index: int, by: int) -> bytes:
    return cards[:index] + bytes([cards[index] + by]) + cards[index + 1 :]
