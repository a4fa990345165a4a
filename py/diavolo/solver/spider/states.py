"""Spider's states for a proof: every legal move, where the sweeps try only the likely ones.

A state is bytes: the cards in the stock, then each pile after a divider, with cards as in
`rows.features`. Once the stock is empty the piles are sorted, as their order no longer matters.
"""

from __future__ import annotations

from collections.abc import Generator

from diavolo.core.cards import KING
from diavolo.core.moves import DRAW, Move
from diavolo.core.position import Position
from diavolo.rows.features import DOWN, RANK
from diavolo.rows.tables import HEAD, code_of, move_between
from diavolo.solver.best_first import Child

_DIVIDER = b"\xff"
# A step is (count * _PLACES + source) * _PLACES + target, where a target is a pile or one of these.
_PLACES, _AWAY, _DEAL = 16, 14, 15
_FACE_UP = bytes(range(DOWN))
# These only order the search.
_FACE_DOWN_COST, _RUN_COST = 12, 8
_MAX_PILES_KEPT = 40_000


class SpiderStates:
    quota = 40

    def __init__(self, position: Position) -> None:
        self.start = _state(len(position.stock), _piles(position))
        self.stages = position.deals_left
        self._position = position
        self._stock = bytes([code_of(position.rules, card) for card in position.stock])
        self._known: dict[bytes, tuple[int, int]] = {}

    def hidden(self, state: bytes) -> int:
        return len(state[1:].translate(None, _FACE_UP + _DIVIDER))

    def finished(self, state: bytes) -> bool:
        return len(state) == 1 + len(self._position.tableau) and not state[0]

    def children(self, state: bytes) -> list[Child]:
        if len(self._known) > _MAX_PILES_KEPT:
            self._known.clear()
        stock, piles, look = state[0], state[2:].split(_DIVIDER), self._look
        width, found = len(piles), []
        stage, cost = self.stages + stock // -width, sum([look(pile)[0] for pile in piles])
        for source, pile in enumerate(piles):
            for target, count in _moves(piles, pile, look(pile)[1], every_space=stock > 0):
                after, left = piles[:], pile[:-count]
                if left and left[-1] >= DOWN:
                    left = left[:-1] + bytes([left[-1] - DOWN])
                after[source], change = left, look(left)[0] - look(pile)[0]
                if target != _AWAY:
                    after[target] += pile[-count:]
                    change += look(after[target])[0] - look(piles[target])[0]
                step = (count * _PLACES + source) * _PLACES + target
                found.append((step, 1, _state(stock, after), stage, cost + change))
        if stock and (all(piles) or sum(map(len, piles)) < width):
            row = self._stock[:stock][: -width - 1 : -1]
            piles = [pile + row[slot : slot + 1] for slot, pile in enumerate(piles)]
            cost = sum([look(pile)[0] for pile in piles])
            found.append((_DEAL, 0, _state(stock - len(row), piles), stage + 1, cost))
        return found

    def play_out(self, line: list[int]) -> Generator[None, None, list[Move]]:
        position, moves = self._position, []
        for step in line:
            slots = list(range(len(position.tableau)))
            if not position.stock:
                slots.sort(key=_piles(position).__getitem__)
            (count, source), target = divmod(step // _PLACES, _PLACES), step % _PLACES
            if target == _DEAL:
                moves.append(DRAW)
            else:
                slot = HEAD if target == _AWAY else slots[target]
                moves.append(move_between(position, slots[source], slot, count))
            position = position.play(moves[-1])
            yield
        return moves

    def _look(self, pile: bytes) -> tuple[int, int]:
        """What a pile costs, and how many cards on top of it move together."""
        if (look := self._known.get(pile)) is None:
            up = pile[len(pile.translate(None, _FACE_UP)) :]
            heads = [at for at, card in enumerate(up) if not at or up[at - 1] != card + 1]
            cost = _FACE_DOWN_COST * (len(pile) - len(up)) + _RUN_COST * len(heads)
            look = self._known[pile] = cost, len(up) - heads[-1] if heads else 0
        return look


def _moves(piles: list[bytes], pile: bytes, run: int, every_space: bool) -> list[tuple[int, int]]:
    """Where the top of a pile can go, and how many cards go there."""
    moves = [(_AWAY, run)] * (run == KING)
    for target, onto in enumerate(piles if pile else ()):
        if onto:
            count = (onto[-1] & RANK) - (pile[-1] & RANK)
            moves += [(target, count)] * (0 < count <= run)
        elif every_space or not target:  # sorted, so the first pile is a space if any is
            moves += [(target, count) for count in range(1, run + 1)]
    return moves


def _piles(position: Position) -> list[bytes]:
    rules = position.rules
    return [
        bytes([DOWN + code_of(rules, card) for card in down] + [code_of(rules, c) for c in up])
        for down, up in position.tableau
    ]


def _state(stock: int, piles: list[bytes]) -> bytes:
    return _DIVIDER.join([bytes([stock]), *(piles if stock else sorted(piles))])
