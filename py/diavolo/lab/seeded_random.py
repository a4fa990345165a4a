"""Cheap random numbers that are the same on every Python."""

from __future__ import annotations

from diavolo.core.deals import splitmix64

_MODULUS = 2**31 - 1


class SeededRandom:
    """Park and Miller's generator, whose state is small enough to be fast under PyPy."""

    def __init__(self, seed: int) -> None:
        self._state = int(next(splitmix64(seed)) % (_MODULUS - 1) + 1)

    def int_below(self, bound: int) -> int:
        """A random integer from 0 up to, but not including, the bound."""
        self._state = self._state * 48271 % _MODULUS
        return self._state % bound
