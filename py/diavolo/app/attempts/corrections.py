"""What reviews have shown of one game: in certain positions, a better move and one that loses."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Sequence

from diavolo.core import BadInput, Move, Position

_BETTER, _LOSES = ">", "!"
_KEPT = 80


class Corrections:
    """Stored as words such as `1f03c9aa>w-t3`: a position's checksum, a sign and a move."""

    def __init__(self, stored: str = "") -> None:
        self._words = stored.split()

    def __str__(self) -> str:
        return " ".join(self._words)

    def note_better(self, position: Position, line: Sequence[Move]) -> None:
        for move in line:
            self._note(_checksum(position) + _BETTER, move)
            position = position.play(move)

    def note_losing(self, position: Position, move: Move) -> None:
        self._note(_checksum(position) + _LOSES, move)

    def better(self, position: Position) -> list[Move]:
        """What is left of a better line from here."""
        line: list[Move] = []
        passed = set()
        while position not in passed and (move := self._find(position, _BETTER)):
            passed.add(position)
            line.append(move)
            position = position.play(move)
        return line

    def losing(self, position: Position) -> Move | None:
        return self._find(position, _LOSES)

    def _note(self, start: str, move: Move) -> None:
        others = [word for word in self._words if not word.startswith(start)]
        self._words = [*others, start + move][-_KEPT:]

    def _find(self, position: Position, sign: str) -> Move | None:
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
