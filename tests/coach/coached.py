"""Games for the coach's tests, played once and shared."""

import random
from functools import cache

from diavolo.coach import Knowledge, advise, plan
from diavolo.core import GAMES, Game, Pile
from diavolo.core.endgame import finish_is_certain

# test_coach_rows.py has the others.
WASTE_GAMES = [name for name, rules in GAMES.items() if not rules.deals_rows]


def hints_from(game, limit=3000):
    """Each game and its advice, up to the first hint of a certain finish."""
    for _ in range(limit):
        advice = advise(Knowledge.of(game))
        yield game, advice
        if advice.move is None or finish_is_certain(game.position):
            return
        game = game.play(advice.move)
    raise AssertionError(f"the hints had not ended after {limit} moves")


@cache
def coached(game_id, number):
    return list(hints_from(Game.deal(game_id, number)))


def plans_from(game):
    """Each game and its plan, until the plans end."""
    while (hint := plan(game)).moves:
        yield game, hint
        game = game.replay(hint.moves)


@cache
def planned(game_id, number):
    return list(plans_from(Game.deal(game_id, number)))


def reshuffled(game, seed):
    """The same game to the player, move for move, with the unseen cards in other places."""
    start, now = game.at(0).position, game.position
    stock = () if game.redealt else now.stock
    unseen = [*stock, *(card for pile in now.tableau for card in pile.down)]
    random.Random(seed).shuffle(unseen)

    def mixed(cards, count):
        return (*(unseen.pop() for _ in range(count)), *cards[count:])

    pairs = zip(start.tableau, now.tableau, strict=True)
    piles = tuple(Pile(mixed(was.down, len(pile.down)), was.up) for was, pile in pairs)
    twin = start._replace(tableau=piles, stock=mixed(start.stock, len(stock)))
    return Game(twin, game.number).replay(game.moves)


def wandered(game_id, number, moves):
    """A deal after random legal moves: tables that the coach would never have made."""
    game, lots = Game.deal(game_id, number), random.Random(number)
    for _ in range(moves):
        legal = game.position.legal_moves()
        if not legal:
            break
        game = game.play(lots.choice(legal))
    return game


def first(game_id, number, wanted):
    """The first game and advice on the way through a deal where the advice is as wanted."""
    return next(each for each in coached(game_id, number) if wanted(each[1]))
