"""Real games to play in tests: a win of each game, and a few situations that take long to reach."""

import json
from functools import cache
from pathlib import Path

from diavolo import Game
from diavolo.core.endgame import finish_is_certain, sends_losing_run
from diavolo.core.moves import SEQUENCE
from diavolo.solver import solve

_LINES = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))


def played(name):
    """A game's id for a win of that game; `dead-end`; `crowded`, with a very tall fifth pile; or
    `long-pile`, a Spider whose first pile has 5 cards face down and 30 face up."""
    line = _LINES[name]
    return Game.deal(line["game"], line["deal"]).replay(line["moves"].split())


def first(game, wanted):
    """The earliest point of a game whose position is wanted."""
    return next(point for point in list(game.backwards())[::-1] if wanted(point.position))


def at_the_finish():
    return first(played("diavolo"), finish_is_certain)


def before_a_losing_run():
    """A game that can be won, and the move that would send up a third run under a red king."""
    game = played("diavolo").at(0)
    for move in played("diavolo").moves:
        if move.target.kind != SEQUENCE or game.position.moved_cards(move)[0].red:
            slot = sum(map(bool, game.position.sequences)) + 1
            game = game.play(f"{move.source}-s{slot}" if move.target.kind == SEQUENCE else move)
    # Take the first pair of foundations down into two more runs.
    spaces = [f"t{n}" for n, pile in enumerate(game.position.tableau, 1) if not pile.up]
    for rank in range(13):
        game = game.play(f"f1-{spaces[rank % 2]}").play(f"f2-{spaces[1 - rank % 2]}")
    position = game.position
    return game, next(move for move in position.legal_moves() if sends_losing_run(position, move))


# The solver wins each of these at once.
WINNABLE_KLONDIKES = 1, 2, 3, 5, 6, 8


def solved(game):
    """The solver's winning line from the start of the game's deal."""
    return _solved(game.rules.id, game.number)


@cache
def _solved(game_id, number):
    solution = solve(Game.deal(game_id, number).position, 60)
    assert solution.moves, f"{game_id} {number} is {solution.verdict}"
    return solution.moves
