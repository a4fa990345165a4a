"""The evaluator's weights. They were chosen by hand, in trials on deals above 100,000."""

from __future__ import annotations

from diavolo.core.rules import Rules
from diavolo.general_search.evaluator import Weights

_WEIGHTS_WITH_CELLS = Weights(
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
_WEIGHTS_IF_SPACES_ARE_THE_ONLY_ROOM = _WEIGHTS_WITH_CELLS._replace(space=-350, no_space=100)
_WEIGHTS_IF_KINGS_ONLY = _WEIGHTS_WITH_CELLS._replace(
    pile_card=50,
    face_down_card=300,
    face_down_pair=30,
    bottom_below_king=0,
    space=0,
    no_space=0,
    parent_is_up=15,
)


def weights_for(rules: Rules) -> Weights:
    """A space that only a king can fill is worth little."""
    if rules.kings_only:
        return _WEIGHTS_IF_KINGS_ONLY
    return _WEIGHTS_WITH_CELLS if rules.cells else _WEIGHTS_IF_SPACES_ARE_THE_ONLY_ROOM


def weights_for_hints(rules: Rules) -> Weights:
    """Where covered cards move, a player who can't see the face-down cards must turn them first."""
    weights = weights_for(rules)
    if not (rules.kings_only and rules.carries == "any"):
        return weights
    return weights._replace(
        face_down_card=700,
        face_down_pair=120,
        group_over_face_down=0,
        covers_next=10,
        covers_second=5,
        covers_third=0,
        foundation_spread=0,
        parent_is_up=0,
    )


def other_weights(weights: Weights) -> list[Weights]:
    """A search that has gone astray seldom recovers, but one with other weights often wins soon."""
    return [
        weights._replace(pile_card=50, cell_card=200, head_over_lower=120, follower_over_lower=80),
        weights._replace(
            pile_card=30, cell_card=150, covers_next=15, covers_second=10, parent_is_up=20
        ),
        weights._replace(
            pile_card=100, cell_card=140, head_over_lower_gap=15, head_over_own_suit=150
        ),
    ]
