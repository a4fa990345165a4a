"""Call the random players of Spider and Rouge et Noir, which are in `random_players.h`."""

from __future__ import annotations

from collections.abc import Callable
from ctypes import c_double
from functools import partial

from diavolo.core import Position
from diavolo.lab.row_dealing.c_port import c_port_library
from diavolo.row_dealing.encoding import card_code, encoded_piles


def random_player_result(start: Position) -> Callable[..., float]:
    """The C function of that name for a fresh deal. It takes the settings, a seed and a log."""
    stock = bytes(card_code(start.rules, card) for card in start.stock)
    pack = b"".join(encoded_piles(start)) + stock
    function = c_port_library(start.rules).random_player_result
    function.restype = c_double
    return partial(function, pack, len(pack))
