"""Choose the evaluator's weights for some rules.

`python -m diavolo.lab.fit_weights` writes `weights.json`. A game that is not in that file takes the
weights of one that is played in the same way, or else the plain ones.
"""

from __future__ import annotations

import json
import os
from functools import cache

from diavolo.core.rules import GAMES, Rules
from diavolo.general_search.evaluator import Weights

WEIGHTS_PATH = os.path.join(os.path.dirname(__file__), "weights.json")

_WEIGHTS_IF_ANY_CARD_FILLS = Weights(
    pile_card=100,
    face_down_card=200,
    face_down_pair=20,
    group_over_face_down=20,
    head=100,
    head_on_parent=-40,
    head_over_parent=30,
    head_over_lower=80,
    head_over_own_suit=60,
    follower_over_lower=40,
    follower_over_own_suit=20,
    bottom_below_king=5,
    covers_next=40,
    covers_second=20,
    covers_third=10,
    space=-150,
    no_space=50,
    cell_card=260,
    no_free_cell=50,
    no_cell_or_space=50,
    stock_card=300,
    waste_card=300,
    waste_below_king=10,
    waste_over_own_suit=40,
    waste_covers_next=10,
    waste_covers_second=5,
    foundation_spread=10,
)
_WEIGHTS_IF_SPACES_ARE_THE_ONLY_ROOM = _WEIGHTS_IF_ANY_CARD_FILLS._replace(space=-350, no_space=100)
_WEIGHTS_IF_KINGS_ONLY = _WEIGHTS_IF_ANY_CARD_FILLS._replace(
    pile_card=50,
    face_down_card=300,
    face_down_pair=30,
    bottom_below_king=0,
    space=0,
    no_space=0,
    parent_is_up=15,
)


def weights_for(rules: Rules) -> Weights:
    for game, weights in fitted_weights().items():
        if _way_of_playing(GAMES[game]) == _way_of_playing(rules):
            return Weights(*weights)
    return plain_weights(rules)


def plain_weights(rules: Rules) -> Weights:
    """Weights that were chosen by hand. A space that only a king can fill is worth little."""
    if rules.kings_only:
        return _WEIGHTS_IF_KINGS_ONLY
    return _WEIGHTS_IF_ANY_CARD_FILLS if rules.cells else _WEIGHTS_IF_SPACES_ARE_THE_ONLY_ROOM


@cache
def fitted_weights() -> dict[str, list[int]]:
    with open(WEIGHTS_PATH, encoding="utf-8") as file:
        by_game: dict[str, list[int]] = json.load(file)
    return by_game


def _way_of_playing(rules: Rules) -> tuple[object, ...]:
    """The policies that change most what a good table looks like."""
    return (
        rules.carries,
        rules.kings_only,
        bool(rules.cells),
        bool(rules.sequences),
        rules.has_stock,
        rules.has_waste and (rules.redeals == 0, rules.draw == 1),
        any(rules.face_down_counts),
    )
