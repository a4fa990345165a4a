"""Spider endings small enough to try every move in."""

import random

from diavolo import Pile, Position, Rules
from diavolo.core.cards import KING
from diavolo.core.validation import check_position

SPIDERS = ["spider-1", "spider-2", "spider-4"]


def small_spider(game, seed):
    """One or two runs, cut up and heaped on two to four piles and a short stock."""
    rng, rules = random.Random(seed), Rules.named(game)
    runs = [rules.pack[start : start + KING][::-1] for start in range(0, len(rules.pack), KING)]
    rng.shuffle(runs)
    left, pieces = rng.choice([1, 2, 2]), []
    for run in runs[:left]:
        cuts = [0, *sorted(rng.sample(range(1, KING), rng.randint(3, 7))), KING]
        pieces += [run[cuts[at] : cuts[at + 1]] for at in range(len(cuts) - 1)]
    rng.shuffle(pieces)
    stock = sum((pieces.pop() for _ in range(rng.choice([0, 0, 1, 2]))), ())
    width, piles = rng.randint(2, 4), []
    for slot in range(width):
        cards = sum(pieces[slot::width], ())
        down = rng.randint(0, min(3, len(cards) - 1)) if cards else 0
        piles.append(Pile(cards[:down], cards[down:]))
    sequences = (*runs[left:], *[()] * left)
    position = Position(
        rules._replace(piles=(2,) * width), tuple(piles), (), sequences, stock, (), 0
    )
    check_position(position)
    return position
