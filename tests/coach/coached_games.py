"""Games for the coach's tests. Each deal is played once, and the tests share the result."""

import random
import shutil
from functools import cache

import pytest

from diavolo.coach import Knowledge, advise, plan
from diavolo.core import GAMES, Game, Pile
from diavolo.core.endgame import finish_is_certain

# test_coach_row_dealing.py and test_coach_general.py cover the other games.
WASTE_GAMES = ["diavolo", "double-klondike", "klondike", "klondike-3"]
ROW_GAMES = [name for name, rules in GAMES.items() if rules.deals_rows]
GENERAL_GAMES = [name for name in GAMES if name not in WASTE_GAMES + ROW_GAMES]
needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


def hints_from(game, limit=3000):
    """Yield each game with its advice, up to the first hint of a certain finish."""
    for _ in range(limit):
        advice = advise(Knowledge.of(game))
        yield game, advice
        if advice.move is None or finish_is_certain(game.position):
            return
        game = game.play(advice.move)
    raise AssertionError(f"the hints had not ended after {limit} moves")


@cache
def hints_for_deal(game_id, number):
    return list(hints_from(Game.deal(game_id, number)))


def plans_from(game):
    """Yield each game with its plan, until the plans end."""
    while (hint := plan(game)).moves:
        yield game, hint
        game = game.replay(hint.moves)


@cache
def plans_for_deal(game_id, number):
    return list(plans_from(Game.deal(game_id, number)))


def with_unseen_shuffled(game, seed):
    """The same moves in a deal that looks the same to the player, but whose unseen cards differ."""
    start, now = game.at(0).position, game.position
    stock = () if game.redealt else now.stock
    unseen = [*stock, *(card for pile in now.tableau for card in pile.down)]
    random.Random(seed).shuffle(unseen)

    def mixed(cards, count):
        return (*(unseen.pop() for _ in range(count)), *cards[count:])

    pairs = zip(start.tableau, now.tableau, strict=True)
    piles = tuple(Pile(mixed(was.down, len(pile.down)), was.up) for was, pile in pairs)
    shuffled = start._replace(tableau=piles, stock=mixed(start.stock, len(stock)))
    return Game(shuffled, game.number).replay(game.moves)


def after_random_moves(game_id, number, moves):
    """A deal after random legal moves, which gives tables that the coach would never reach."""
    game, rng = Game.deal(game_id, number), random.Random(number)
    for _ in range(moves):
        legal = game.position.legal_moves()
        if not legal:
            break
        game = game.play(rng.choice(legal))
    return game


def first_matching_hint(game_id, number, wanted):
    """The first game and advice, when following the hints for a deal, whose advice is wanted."""
    return next(each for each in hints_for_deal(game_id, number) if wanted(each[1]))
