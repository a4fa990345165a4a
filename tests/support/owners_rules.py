"""Rules of the kind that a site's owner can define, and positions under them."""

import random

from hypothesis import strategies as st

from diavolo import Game, Pile, Rules
from diavolo.core.cards import KING, Card

ORDERS = [("alternate", "alternate"), ("suit", "suit"), ("any", "any"), ("any", "suit")]


@st.composite
def owners_rules(draw):
    """One or two decks, 1 to 13 piles and up to 8 free cells, with or without a stock."""
    decks, count = draw(st.integers(1, 2)), draw(st.integers(1, 13))
    has_stock, deals_rows = draw(st.booleans()), draw(st.booleans())
    piles = [(52 * decks + nth) // count for nth in range(count)]
    if has_stock:
        piles = [draw(st.integers(1, min(size, 9) - 1)) for size in piles]
    # The goals are all foundations, all places for runs, or half of each as in Diavolo.
    sequences = draw(st.sampled_from([0, 0, 0, 2 * decks, 4 * decks]))
    by_colour = sequences == 2 * decks
    builds, runs = ORDERS[0] if by_colour else draw(st.sampled_from(ORDERS))
    has_waste = has_stock and not deals_rows
    return Rules(
        "mine",
        title="My game",
        decks=decks,
        piles=tuple(piles),
        face_down=draw(st.sampled_from([None, (0,) * count, tuple(size // 2 for size in piles)])),
        foundations=4 * decks - sequences,
        sequences=sequences,
        by_colour=by_colour,
        builds=builds,
        runs=runs,
        cells=draw(st.sampled_from([0, 0, 1, 2, 4, 8])),
        carries=draw(st.sampled_from(["run", "any", "single"])),
        kings_only=draw(st.booleans()),
        take_back=draw(st.booleans()),
        deals_rows=has_stock and deals_rows,
        deals_to_spaces=draw(st.booleans()),
        draw=draw(st.integers(1, 3)) if has_waste else 1,
        redeals=draw(st.sampled_from([None, 0, 2])) if has_waste else 0,
        score=draw(st.sampled_from(["klondike", "diavolo", "spider", "vegas"])),
    )


def after_random_play(rules, seed, length):
    rng, game = random.Random(seed), Game.deal(rules, 1 + seed % 10**6)
    for _ in range(length):
        if moves := game.position.legal_moves():
            game = game.play(rng.choice(moves))
    return game


def open_ending(rules, seed):
    """A few cards are left, all face up. Most of them lie in order, and some are elsewhere."""
    rng, dealt = random.Random(seed), Game.deal(rules, 1).position
    rest, foundations, runs = list(rules.pack), [], []

    def take(rank, suits):
        card = next(card for suit in suits if (card := Card.of(rank, suit)) in rest)
        rest.remove(card)
        return card

    for slot in range(rules.foundations):
        suits = ["DH", "CS"][slot % 2] if rules.by_colour else "CDHS"[slot % 4]
        foundations.append(tuple(take(rank, suits) for rank in range(1, rng.randint(11, 14))))
    for slot in range(rules.sequences - 1):
        ranks, alternates = range(KING, 0, -1), rules.runs == "alternate"
        suits = [
            ["DH", "CS"][(rank + slot) % 2] if alternates else "CDHS"[slot % 4] for rank in ranks
        ]
        runs.append(tuple(map(take, ranks, suits)))
    piles, cells, stock = [[] for _ in rules.piles], [[] for _ in range(rules.cells)], []
    for card in sorted(rest, key=lambda card: -card.rank):
        in_order = [pile for pile in piles if not pile or rules.extends_run(tuple(pile), card)]
        elsewhere = [*piles, *(cell for cell in cells if not cell), *[stock] * 3 * rules.has_stock]
        pile = rng.choice(in_order if in_order and rng.random() < 0.85 else elsewhere)
        pile.insert(0 if rng.random() < 0.05 else len(pile), card)
    return dealt._replace(
        tableau=tuple(Pile((), tuple(pile)) for pile in piles),
        foundations=tuple(foundations),
        sequences=(*runs, *[()] * (rules.sequences - len(runs))),
        cells=tuple(map(tuple, cells)),
        stock=tuple(stock),
    )
