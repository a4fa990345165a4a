"""The panel: a family of fair players, quick enough to play each deal a hundred times.

Each looks for a gain (a card turned, a pile cleared, the waste's card played, a run sent) and takes
one by lot. None counts cards, remembers the stock or prefers one gain to another. They are in C,
in `panel.c`, which is compiled on first use.

Such players hardly ever win at Spider, so its own, in `panel_spider.c`, are marked by the share of
the face-down cards that they turn.
"""

from __future__ import annotations

import ctypes
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from ctypes import c_uint64
from functools import cache
from itertools import count, product
from pathlib import Path
from typing import NamedTuple

from diavolo.core import Game, Move, Position
from diavolo.core.cards import DECK
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE, Place
from diavolo.core.numbering import number_of


class Player(NamedTuple):
    foresight: int  # how many moves that gain nothing it will make, to reach a gain
    lead: int  # unasked, it sends up no card further than this above the lowest foundation
    lapses: int  # the percentage of turns in which it draws without looking


PANEL = [Player(1, lead, lapses) for lead, lapses in product((1, 2, 4, 13), (0, 3))]

_NUMBERS = {card: number_of(card, "CDSH") for card in DECK}
_PLACES = (
    [Place(TABLEAU, n) for n in range(10)] + [Place(FOUNDATION, n) for n in range(8)] + [WASTE]
)
_SEQUENCE, _STOCK = len(_PLACES), len(_PLACES) + 1
_MOST_MOVES = 20_000


def marks(start: Position) -> Iterator[float]:
    """The mark of each of endless games of a fresh deal, the players taking turns."""
    mark = _marker(start)
    return (mark(PANEL[run % len(PANEL)], run, None) for run in count())


def game_of(start: Position, player: Player, seed: int) -> tuple[float, Game]:
    """One game's mark, and the game under the real rules, at most up to a certain finish."""
    log = ctypes.create_string_buffer(3 * _MOST_MOVES)
    mark, game = _marker(start)(player, seed, log), Game(start)
    entries = iter(log.raw)
    while (entry := (next(entries), next(entries), next(entries)))[-1]:
        game = game.play(_move(game.position, *entry))
    return mark, game


def _move(position: Position, source: int, target: int, size: int) -> Move:
    if _STOCK in (source, target):
        return DRAW if source == _STOCK else REDEAL
    if target == _SEQUENCE:
        return Move.between(_PLACES[source], Place(SEQUENCE, position.sequences.index(())))
    named = not (position.rules.kings_only or position.face_up(_PLACES[target]))
    return Move.between(_PLACES[source], _PLACES[target], size if named else 0)


def _marker(start: Position) -> Callable[[Player, int, object], float]:
    """From a player, a seed and a log to a mark: 1 for a win, or in Spider the share turned."""
    rules = start.rules
    cards = [card for down, up in start.tableau for card in down + up] + list(start.stock)
    pack = bytes(map(_NUMBERS.__getitem__, cards))
    if rules.weaves:
        redeals = -1 if rules.redeals is None else rules.redeals
        policies = rules.by_colour, rules.draw, rules.deals_rows, redeals, rules.take_back
        given = _ints(rules.foundations, *policies, len(rules.piles), *rules.piles), pack, len(pack)
        wins = _library("panel.c").wins
        return lambda player, seed, log: wins(*given, _ints(*player), c_uint64(seed), log)
    given, down = (_ints(*rules.piles), pack, len(pack)), sum(rules.piles) - len(rules.piles)
    left = _library("panel_spider.c").left_down
    return lambda player, seed, log: 1 - left(*given, player.foresight, c_uint64(seed), log) / down


@cache
def _ints(*numbers: int) -> object:
    return (ctypes.c_int * len(numbers))(*numbers)


@cache
def _library(name: str) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built, source = Path(folder, "panel.so"), Path(__file__).with_name(name)
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-o", built, source], check=True)
        return ctypes.CDLL(str(built))
