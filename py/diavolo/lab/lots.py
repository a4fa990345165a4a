"""Cheap chance that is the same on every Python."""

from __future__ import annotations

from diavolo.core.deals import splitmix64

_PRIME = 2**31 - 1


class Lots:
    """Park and Miller's generator, whose numbers are small enough for PyPy to keep in a word."""

    def __init__(self, seed: int) -> None:
        self._state = int(next(splitmix64(seed)) % (_PRIME - 1) + 1)

    def below(self, bound: int) -> int:
        self._state = self._state * 48271 % _PRIME
        return self._state % bound
