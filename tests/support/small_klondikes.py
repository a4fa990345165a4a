"""Small Klondike positions, and a brute force that tries every legal move through `core`."""

import random
from functools import cache
from heapq import heappop, heappush

from diavolo.core import GAMES, Pile, Position
from diavolo.core.cards import DECK, SUITS
from diavolo.core.validation import check_position


@cache
def small_position(game, seed):
    """A late position on a narrow table, where free parents and spaces are scarce."""
    rng = random.Random(seed)
    rules = GAMES[game]._replace(piles=(2,) * rng.choice([2, 3, 3, 4]))
    least = rng.randint(5, 8) if rules.decks == 1 else rng.randint(8, 10)
    foundations, rest = [], []
    for suit in SUITS * rules.decks:
        cards = [card for card in DECK if card.suit == suit]
        height = least + rng.randint(0, 3)
        foundations.append(tuple(cards[:height]))
        rest += cards[height:]
    rng.shuffle(foundations)
    rng.shuffle(rest)
    count = rng.randint(0, min(4 + 2 * rules.draw, len(rest)))
    talon, waste = tuple(rest[:count]), rng.randint(0, count)
    columns = [[] for _ in rules.piles]
    for card in rest[count:]:
        rng.choice(columns).append(card)
    tableau = tuple(Pile(tuple(cards[:-1]), tuple(cards[-1:])) for cards in columns)
    position = Position(rules, tableau, tuple(foundations), (), talon[waste:], talon[:waste], None)
    check_position(position)
    return after_random_moves(position, rng.randint(0, 12), rng)


def after_random_moves(position, count, rng):
    for _ in range(count):
        if moves := position.legal_moves():
            position = position.play(rng.choice(moves))
    return position


@cache
def can_win(start, limit=400):
    """True or False; None if there are too many positions. Only the piles' order is ignored."""
    seen, waiting = set(), [(0, 0, start)]
    while waiting and len(seen) < limit:
        position = heappop(waiting)[2]
        if position.won:
            return True
        for move in position.legal_moves():
            after = position.play(move)
            key = (*sorted(after.tableau), *sorted(after.foundations), after.stock, after.waste)
            if key not in seen:
                seen.add(key)
                hidden = sum(len(pile.down) for pile in after.tableau)
                heappush(waiting, (hidden - sum(map(len, after.foundations)), -len(seen), after))
    return None if waiting else False
