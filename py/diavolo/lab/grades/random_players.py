"""Simple players who choose at random, and are quick enough to play each deal a hundred times.

Each looks for an irreversible move, which turns a card, empties a pile, plays the waste's card or
sends a run, and picks one at random. None sees hidden cards, counts cards or remembers the stock.
They are part of the two C ports, in `waste_games/` and `row_dealing/`.

A game's *result* is 1 for a win and 0 for a loss. Such players hardly ever win at Spider, so it has
its own, whose result is the share of face-down cards that they turn.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator
from itertools import count, product
from typing import NamedTuple

from diavolo.core import Game, Position
from diavolo.lab.c_compiler import c_int_array
from diavolo.lab.row_dealing import c_port as row_dealing_port
from diavolo.lab.row_dealing import random_players as row_dealing_players
from diavolo.lab.waste_games import c_port as waste_port


class PlayerSettings(NamedTuple):
    lookahead: int  # how many reversible moves it will make to reach an irreversible one
    foundation_lead: int  # how far above the lowest foundation it will send a card without a reason
    blind_draw_percent: int  # the percentage of turns in which it draws without looking


GRADING_PLAYERS = [PlayerSettings(1, *settings) for settings in product((1, 2, 4, 13), (0, 3))]
_MAX_LOGGED_MOVES = 20_000


def game_results(start: Position) -> Iterator[float]:
    """The results of endless games of a fresh deal, which the players take in turn."""
    play = _c_player_for(start)
    return (play(GRADING_PLAYERS[run % len(GRADING_PLAYERS)], run, None) for run in count())


def result_and_game(start: Position, player: PlayerSettings, seed: int) -> tuple[float, Game]:
    """One game's result, and its moves replayed under the real rules, up to a certain finish."""
    log = ctypes.create_string_buffer(3 * _MAX_LOGGED_MOVES)
    result, game = _c_player_for(start)(player, seed, log), Game(start)
    core_move = row_dealing_port.core_move if start.rules.deals_rows else waste_port.core_move
    entries = iter(log.raw)
    while (entry := (next(entries), next(entries), next(entries)))[-1]:
        game = game.play(core_move(game.position, entry))
    return result, game


def _c_player_for(start: Position) -> Callable[[PlayerSettings, int, object], float]:
    """A function that plays the deal, given a player, a seed and an optional log for the moves."""
    if start.rules.deals_rows:
        play = row_dealing_players.random_player_result(start)
    else:
        play = waste_port.random_player_result(start)
    return lambda player, seed, log: play(c_int_array(*player), ctypes.c_uint64(seed), log)
