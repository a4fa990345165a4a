"""Compile and call the C port, which holds the random players and the ordinary player."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from diavolo.coach.review.compact_table import card_code
from diavolo.core import Card, Move, Position, Rules
from diavolo.core.move_lookup import move_to_sequence
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE, Place
from diavolo.lab.c_compiler import c_int_array, loaded_library

# The places and the cards are numbered as in game.h.
_PLACES = [Place(TABLEAU, n) for n in range(10)] + [Place(FOUNDATION, n) for n in range(8)]
_PLACES += [WASTE]
_SEQUENCE_INDEX, _STOCK_INDEX = len(_PLACES), len(_PLACES) + 1
_SECOND_SUIT_BIT, _SECOND_SUITS = 32, "HS"


def random_player_result(start: Position) -> Callable[..., float]:
    """The C function of that name for a fresh deal. It takes the settings, a seed and a log."""
    rules = start.rules
    cards = [card for down, up in start.tableau for card in down + up] + list(start.stock)
    pack = bytes(_card_number(rules, card) for card in cards)
    redeals = -1 if rules.redeals is None else rules.redeals
    function = _library().random_player_result
    function.restype = ctypes.c_double
    return partial(function, _c_rules(rules), redeals, bytes(rules.piles), pack, len(pack))


def playouts_won(rules: Rules, packed_table: bytes, playouts: int, seed: int) -> int:
    """How many of that many games the ordinary player wins from a table of Diavolo."""
    won: int = _library().playouts_won(
        _c_rules(rules), packed_table, playouts, ctypes.c_uint64(seed)
    )
    return won


def core_move(position: Position, move: Sequence[int]) -> Move:
    """The real move for the port's source, target and count."""
    source, target, _ = move
    if _STOCK_INDEX in (source, target):
        return DRAW if source == _STOCK_INDEX else REDEAL
    if target == _SEQUENCE_INDEX:
        return move_to_sequence(position, _PLACES[source])
    return Move.between(_PLACES[source], _PLACES[target])


def _card_number(rules: Rules, card: Card) -> int:
    has_second_suit = not rules.by_colour and card.suit in _SECOND_SUITS
    return card_code(card) + _SECOND_SUIT_BIT * has_second_suit


def _c_rules(rules: Rules) -> object:
    policies = rules.foundations, rules.by_colour, rules.draw, rules.take_back
    return c_int_array(len(rules.piles), *policies)


@cache
def _library() -> ctypes.CDLL:
    return loaded_library(Path(__file__).with_suffix(".c"), "-O2")
