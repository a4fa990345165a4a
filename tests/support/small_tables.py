"""Positions small enough to try every move in, and the brute force that does so through core."""

import random

from diavolo import GAMES, Game, Pile, Position
from diavolo.core.cards import DECK, KING
from diavolo.core.endgame import sends_losing_run
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE


class TooManyPositions(Exception):
    pass


def small_position(game, seed):
    """A whole pack, most of it sent up already, on a table of two to five piles."""
    rng, rules = random.Random(seed), GAMES[game]
    pack = list(DECK * rules.decks)
    rng.shuffle(pack)

    def take(test):
        card = next(filter(test, pack), None)
        if card:
            pack.remove(card)
        return card

    def kind(rank, red):
        return lambda card: (card.rank, card.red) == (rank, red)

    def run(red):
        return tuple(take(kind(rank, red == rank % 2)) for rank in range(KING, 0, -1))

    def foundation(slot, height):
        if rules.by_colour:
            return tuple(take(kind(rank, slot in (0, 3))) for rank in range(1, height + 1))
        return tuple(take(DECK[13 * (slot % 4) + rank].__eq__) for rank in range(height))

    sent = rng.choice([2, 3, 3, 3, 4]) if rules.sequences else 0
    sequences = [run(red) for red in rng.sample([True, False] * 2, sent)]
    lowest = rng.randint(7, 11) if rules.by_colour else rng.randint(4, 8) + rules.decks
    foundations = [foundation(at, rng.randint(lowest, KING)) for at in range(rules.foundations)]

    width = rng.randint(2, 5 if rules.by_colour else 3)
    chance_of_longer_run = rng.choice([0.5, 0.9, 0.97])
    ups = []
    for _ in range(width):
        king = rng.random() < 0.5 and take(lambda card: card.rank == KING)
        up = [king or take(bool)]
        while up[-1] and rng.random() < chance_of_longer_run:
            up.append(take(lambda card, top=up[-1]: card.builds_on(top)))
        ups.append([card for card in up if card])
    downs, talon, in_talon = [[] for _ in ups], [], rng.choice([0, 0.3, 0.6])
    for card in pack:
        slot = rng.choice([slot for slot, up in enumerate(ups) if up])
        if rng.random() < in_talon and len(talon) < 7:
            talon.append(card)
        else:
            (ups if rules.deals_rows and rng.random() < 0.3 else downs)[slot].append(card)
    drawn = 0 if rules.deals_rows else rng.randint(0, len(talon))
    return Position(
        rules._replace(piles=(2,) * width),
        tuple(Pile(tuple(downs[slot]), tuple(ups[slot])) for slot in range(width)),
        tuple(foundations),
        (*sequences, *[()] * (rules.sequences - sent)),
        tuple(talon[drawn:]),
        tuple(talon[:drawn]),
        rules.redeals and rng.choice([0, 0, 1, 2]),
    )


def reachable(start, limit, follow=lambda position: True):
    """Every position that legal moves lead to. Positions count as one if they differ only in the
    order of the piles or, where no rule depends on them, in suits.
    """
    met, waiting = {_position_key(start)}, [start]
    while waiting:
        position = waiting.pop()
        yield position
        if follow(position):
            for after in map(position.play, position.legal_moves()):
                if (key := _position_key(after)) not in met:
                    met.add(key)
                    waiting.append(after)
        if len(met) > limit:
            raise TooManyPositions


def face_down_count(position):
    return sum(len(pile.down) for pile in position.tableau)


def greedy_game_positions(game, number):
    """The positions of a player who makes the obvious move until there is none."""
    position, idle = Game.deal(game, number).position, 0
    while idle < 120:
        yield position
        score, move = max(
            ((_greedy_score(position, m), m) for m in position.legal_moves()), default=(0, 0)
        )
        if not score or position.won:
            return
        idle = idle + 1 if move in (DRAW, REDEAL) else 0
        position = position.play(move)


def _greedy_score(position, move):
    if move in (DRAW, REDEAL):
        return 1
    if move.target.kind in (FOUNDATION, SEQUENCE):
        return 0 if sends_losing_run(position, move) else 4
    if move.source.kind != TABLEAU:
        return 2 * (move.source == WASTE)
    cards, (down, up) = position.moved_cards(move), position.tableau[move.source.slot]
    at_home = cards == up and not down and up[0].rank == KING
    return 3 * (cards == position.movable(move.source) and not at_home)


_KIND_NAMES = {card: f"{card.code[0]}{card.red:d}" for card in DECK}
_CODES = {card: card.code for card in DECK}


def _position_key(position):
    rules = position.rules
    name = (_KIND_NAMES if rules.by_colour else _CODES).__getitem__
    piles = [(*map(name, down), "/", *map(name, up)) for down, up in position.tableau]
    return (
        tuple(piles if rules.deals_rows and position.stock else sorted(piles)),
        *sorted(name(cards[-1]) for cards in position.foundations + position.sequences if cards),
        tuple(map(name, position.stock)),
        tuple(map(name, position.waste)),
        position.redeals_left,
    )
