"""Simple players who choose at random, and are quick enough to play each deal a hundred times.

Each looks for an irreversible move, which turns a card, empties a pile, plays the waste's card or
sends a run, and picks one at random. None sees hidden cards, counts cards or remembers the stock.
They are written in C, in `random_players.c`, which is compiled on first use.

A game's *result* is 1 for a win and 0 for a loss. Such players hardly ever win at Spider, so it has
its own, in `random_spider_players.c`, whose result is the share of face-down cards that they turn.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator
from ctypes import c_uint64
from functools import cache
from itertools import count, product
from pathlib import Path
from typing import NamedTuple

from diavolo.core import Game, Move, Position
from diavolo.core.cards import DECK
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE, Place
from diavolo.lab.c_compiler import compiled_program
from diavolo.search_tools.card_numbers import card_number


class PlayerSettings(NamedTuple):
    lookahead: int  # how many reversible moves it will make to reach an irreversible one
    foundation_lead: int  # how far above the lowest foundation it will send a card without a reason
    blind_draw_percent: int  # the percentage of turns in which it draws without looking


GRADING_PLAYERS = [PlayerSettings(1, *settings) for settings in product((1, 2, 4, 13), (0, 3))]

_CARD_NUMBERS = {card: card_number(card, "CDSH") for card in DECK}
_PLACES_BY_INDEX = (
    [Place(TABLEAU, n) for n in range(10)] + [Place(FOUNDATION, n) for n in range(8)] + [WASTE]
)
_SEQUENCE_INDEX, _STOCK_INDEX = len(_PLACES_BY_INDEX), len(_PLACES_BY_INDEX) + 1
_MAX_LOGGED_MOVES = 20_000


def game_results(start: Position) -> Iterator[float]:
    """The results of endless games of a fresh deal, which the players take in turn."""
    play = _c_player_for(start)
    return (play(GRADING_PLAYERS[run % len(GRADING_PLAYERS)], run, None) for run in count())


def result_and_game(start: Position, player: PlayerSettings, seed: int) -> tuple[float, Game]:
    """One game's result, and its moves replayed under the real rules, up to a certain finish."""
    log = ctypes.create_string_buffer(3 * _MAX_LOGGED_MOVES)
    result, game = _c_player_for(start)(player, seed, log), Game(start)
    entries = iter(log.raw)
    while (entry := (next(entries), next(entries), next(entries)))[-1]:
        game = game.play(_real_move(game.position, *entry))
    return result, game


def _real_move(position: Position, source: int, target: int, size: int) -> Move:
    if _STOCK_INDEX in (source, target):
        return DRAW if source == _STOCK_INDEX else REDEAL
    if target == _SEQUENCE_INDEX:
        return Move.between(_PLACES_BY_INDEX[source], Place(SEQUENCE, position.sequences.index(())))
    needs_count = not (position.rules.kings_only or position.face_up(_PLACES_BY_INDEX[target]))
    count = size if needs_count else 0
    return Move.between(_PLACES_BY_INDEX[source], _PLACES_BY_INDEX[target], count)


def _c_player_for(start: Position) -> Callable[[PlayerSettings, int, object], float]:
    """A function that plays the deal, given a player, a seed and an optional log for the moves."""
    rules = start.rules
    cards = [card for down, up in start.tableau for card in down + up] + list(start.stock)
    pack = bytes(map(_CARD_NUMBERS.__getitem__, cards))
    if rules.has_alternating_tableau:
        redeals = -1 if rules.redeals is None else rules.redeals
        policies = rules.by_colour, rules.draw, rules.deals_rows, redeals, rules.take_back
        c_rules = _c_int_array(rules.foundations, *policies, len(rules.piles), *rules.piles)
        deal = c_rules, pack, len(pack)
        wins = _load_library("random_players.c").wins_deal
        return lambda player, seed, log: wins(*deal, _c_int_array(*player), c_uint64(seed), log)
    deal, down = (_c_int_array(*rules.piles), pack, len(pack)), sum(rules.piles) - len(rules.piles)
    left = _load_library("random_spider_players.c").cards_left_face_down
    return lambda player, seed, log: 1 - left(*deal, player.lookahead, c_uint64(seed), log) / down


@cache
def _c_int_array(*numbers: int) -> object:
    return (ctypes.c_int * len(numbers))(*numbers)


@cache
def _load_library(name: str) -> ctypes.CDLL:
    with compiled_program(Path(__file__).with_name(name), "-O2", "-shared", "-fPIC") as built:
        return ctypes.CDLL(str(built))
