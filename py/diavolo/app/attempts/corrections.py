"""What reviews have shown the player about one attempt, so that later hints can agree with them.

For a position, that may be a better move, a move that loses, or both.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Sequence

from diavolo.core import BadInput, Move, Position

_BETTER_SIGN, _LOSING_SIGN = ">", "!"
_MAX_CORRECTIONS = 80


class Corrections:
    """Each is stored as a word such as `1f03c9aa>w-t3`: a position's checksum, a sign and a
    move."""

    def __init__(self, stored: str = "") -> None:
        self._words = stored.split()

    def __str__(self) -> str:
        return " ".join(self._words)

    def note_better(self, position: Position, line: Sequence[Move]) -> None:
        for move in line:
            self._store_move(_checksum(position) + _BETTER_SIGN, move)
            position = position.play(move)

    def note_losing(self, position: Position, move: Move) -> None:
        self._store_move(_checksum(position) + _LOSING_SIGN, move)

    def better_line(self, position: Position) -> list[Move]:
        """The moves of the better line that remain from this position."""
        line: list[Move] = []
        passed = set()
        while position not in passed and (move := self._find_move(position, _BETTER_SIGN)):
            passed.add(position)
            line.append(move)
            position = position.play(move)
        return line

    def losing_move(self, position: Position) -> Move | None:
        return self._find_move(position, _LOSING_SIGN)

    def _store_move(self, start: str, move: Move) -> None:
        others = [word for word in self._words if not word.startswith(start)]
        self._words = [*others, start + move][-_MAX_CORRECTIONS:]

    def _find_move(self, position: Position, sign: str) -> Move | None:
        start = _checksum(position) + sign if self._words else ""
        found = next((word for word in self._words if word.startswith(start)), "")
        try:
            move = Move.parse(found.removeprefix(start)) if found else None
        except BadInput:
            return None
        return None if move is None or position.refusal(move) else move


def _checksum(position: Position) -> str:
    piles = ("".join(card.code for card in position.face_up(place)) for place in position.places())
    on_show = "/".join([*piles, str(position.redeals_left)])
    return f"{crc32(on_show.encode()):08x}"
