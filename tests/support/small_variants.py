"""Rules that no shipped game has, endings under them, and a brute force that leaves out nothing."""

import random
from collections import deque
from typing import get_args

from hypothesis import strategies as st

from diavolo import Card, Pile, Position, Rules
from diavolo.core.cards import DECK, FOLLOW_TEST_BY_BUILD_ORDER, KING, SUITS
from diavolo.core.rules import GAMES, Carries, ScoreSystem, Shuffle
from diavolo.core.validation import check_position

FIELD_STRATEGIES = {
    "id": st.sampled_from(["no-such-game", *GAMES]),
    "decks": st.integers(1, 3),
    "piles": st.lists(st.integers(0, 4), min_size=1, max_size=5).map(tuple),
    "foundations": st.sampled_from([0, 2, 4, 6, 8, 12]),
    "by_colour": st.booleans(),
    "sequences": st.integers(0, 6),
    "draw": st.integers(1, 6),
    "deals_rows": st.booleans(),
    "redeals": st.sampled_from([None, 0, 1, 2, 3]),
    "take_back": st.booleans(),
    "suits": st.sampled_from([SUITS, "HS", "S"]),
    "builds": st.sampled_from(list(FOLLOW_TEST_BY_BUILD_ORDER)),
    "runs": st.sampled_from(list(FOLLOW_TEST_BY_BUILD_ORDER)),
    "kings_only": st.booleans(),
    "deals_to_spaces": st.booleans(),
    "runs_leave": st.booleans(),
    "face_down": st.lists(st.integers(0, 2), min_size=5, max_size=5).map(tuple),
    "cells": st.integers(0, 2),
    "carries": st.sampled_from(get_args(Carries)),
    "score": st.sampled_from(get_args(ScoreSystem)),
    "shuffle": st.sampled_from(get_args(Shuffle)),
    "title": st.just("A game"),
}


@st.composite
def variants(draw):
    """A shipped game on a narrow table with up to three fields changed, or any rules at all."""
    changed = draw(st.sets(st.sampled_from(Rules._fields), max_size=3) | st.just(Rules._fields))
    values = {field: draw(FIELD_STRATEGIES[field]) for field in sorted({"piles", *changed})}
    rules = draw(st.sampled_from(list(GAMES.values())))._replace(**values)
    if rules.face_down is not None:
        pairs = zip(rules.piles, rules.face_down, strict=False)
        rules = rules._replace(face_down=tuple(min(down, max(size - 1, 0)) for size, down in pairs))
    # Left to chance, few packs would have exactly as many cards as there are places for them.
    if draw(st.booleans()):
        rules = rules._replace(sequences=max(len(SUITS) * rules.decks - rules.foundations, 0))
    return rules


def small_ending(rules, seed):
    """A whole pack, with all but a small part of it sent up, as far as the rules have room."""
    if rules.keeps_piles_in_order and not any(rules.face_down_counts):
        rules = rules._replace(piles=(2, *rules.piles[1:]), face_down=None)  # to hold any cards
    rng, pack = random.Random(seed), list(rules.pack)
    rng.shuffle(pack)

    def take(tests):
        """A card for each test in turn, for as long as the pack has one."""
        cards = []
        for test in tests:
            if not (card := next(filter(test, pack), None)):
                break
            pack.remove(card)
            cards.append(card)
        return tuple(cards)

    def kind(rank, red):
        return lambda card: (card.rank, card.red) == (rank, red)

    def dealt_pile(cards, shown=1):
        if not any(rules.face_down_counts):
            shown = len(cards)
        elif rules.face_down is not None and not rules.keeps_piles_in_order:
            shown += rng.randint(0, 3)
        return Pile(tuple(cards[:-shown]), tuple(cards[-shown:]))

    runs = []
    for slot in range(min(rules.sequences, len(SUITS) * rules.decks)):
        red = (slot + (rng.random() < 0.05)) % 2
        ranks, suit = range(KING, 0, -1), rules.suits[slot % len(rules.suits)]
        alternating = [kind(rank, red == rank % 2) for rank in ranks]
        suited = [Card.of(rank, suit).__eq__ for rank in ranks]
        runs.append(take(alternating if rules.runs == "alternate" else suited))
    unsent = runs.pop() if runs and rng.random() < 0.4 else ()
    pack += [card for run in runs if len(run) < KING for card in run]
    runs = [run for run in runs if len(run) == KING]

    foundations, lowest = [], rng.randint(5 if rules.decks == 1 else 9, 11)
    for slot in range(rules.foundations):
        ranks = range(1, rng.randint(lowest, KING) + 1)
        suit = [DECK[KING * (slot % len(SUITS)) + rank - 1].__eq__ for rank in ranks]
        colour = [kind(rank, slot % 2 == 1) for rank in ranks]
        foundations.append(take(colour if rules.by_colour else suit))

    kept = max(len(unsent) - rng.randint(0, 4), 0)
    pack += unsent[kept:]
    rng.shuffle(pack)
    cells = tuple((pack.pop(),) if pack and rng.random() < 0.6 else () for _ in range(rules.cells))
    size = rng.randint(0, min(len(pack), 7))
    talon, columns = tuple(pack[:size]), [[] for _ in rules.piles]
    for card in pack[size:]:
        rng.choice(columns).append(card)
    piles = [dealt_pile(cards) for cards in columns]
    if kept:
        shown = 1 if rules.builds != rules.runs and not rules.deals_rows else kept
        piles[0] = dealt_pile((*columns[0], *unsent[:kept]), shown)
    drawn = 0 if rules.deals_rows else rng.randint(0, size)
    position = Position(
        rules,
        tuple(piles),
        tuple(foundations),
        (*runs, *[()] * (rules.sequences - len(runs))),
        talon[drawn:],
        talon[:drawn],
        rules.redeals and rng.randint(0, rules.redeals),
        cells,
    )
    check_position(position)
    return position


def can_reach(start, goal, limit, follow=lambda position: True):
    """True or False; None if there are too many positions."""
    met, waiting = {start}, deque([start])
    while waiting and len(met) < limit:
        position = waiting.popleft()
        if goal(position):
            return True
        for after in filter(follow, map(position.play, position.legal_moves())):
            if after not in met:
                met.add(after)
                # Sending cards up first finds most wins long before the limit.
                ahead = _cards_sent_up(after) > _cards_sent_up(position)
                (waiting.appendleft if ahead else waiting.append)(after)
    return None if waiting else False


def can_win(start, limit):
    return can_reach(start, lambda position: position.won, limit)


def _cards_sent_up(position):
    return sum(map(len, position.foundations + position.sequences))
