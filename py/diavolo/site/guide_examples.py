"""Chooses the moves that the guide pictures, with cards from the game's own pack.

A test plays every one of them under the real rules.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from diavolo.core import Card, Game, Rules
from diavolo.core.cards import ACE, FOLLOW_TEST_BY_BUILD_ORDER, KING, BuildOrder, Cards
from diavolo.core.endgame import too_many_runs
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, TABLEAU, WASTE

YES, NO, BEWARE = "yes", "no", "beware"
_JACK = 11
_SUITS_BY_PREFERENCE = "SHDC"


class ExampleMove(NamedTuple):
    caption: str  # the name of an entry of `guide.ftl`, less `picture_`
    verdict: str
    cards: Cards  # the cards that move, bottom first; from the waste, only the last of them moves
    target_kind: str  # the kind of pile that they move to
    top: Card | None = None  # the top card of that pile
    beside: Cards = ()  # the cards on the foundations next to that pile
    other_target: Card | None = None  # a tableau card that they could also move to
    source: str = TABLEAU
    spare_kind: str = ""  # the kind of the one other empty place, if the move depends on it


def building(rules: Rules) -> list[ExampleMove]:
    eight = _card(rules, 8)
    fits = _follower(rules, eight, rules.builds)
    examples = [ExampleMove(f"builds_{rules.builds}", YES, (fits,), TABLEAU, eight)]
    if misfit := _find(rules, 7, lambda card: not rules.takes((eight,), card)):
        examples.append(ExampleMove(f"not_{rules.builds}", NO, (misfit,), TABLEAU, eight))
    else:
        examples.append(ExampleMove("wrong_rank", NO, (_card(rules, 6),), TABLEAU, eight))
    if rules.kings_only:
        examples.append(ExampleMove("space", NO, (_card(rules, 12),), TABLEAU))
    return examples


def carrying(rules: Rules) -> list[ExampleMove]:
    queen = _card(rules, 12)
    jack = _follower(rules, queen, rules.builds)
    run, out_of_order = _run(rules, jack, 3), (jack, _card(rules, 4))
    if rules.carries == "any":
        return [ExampleMove("carried", YES, (*out_of_order, _card(rules, 9)), TABLEAU, queen)]
    if rules.carries == "single":
        caption, spare = ("by_cell", CELL) if rules.cells else ("by_space", TABLEAU)
        return [
            ExampleMove(caption, YES, run[:2], TABLEAU, queen, spare_kind=spare),
            ExampleMove("no_room", NO, run, TABLEAU, queen, spare_kind=spare),
        ]
    examples = [ExampleMove("run", YES, run, TABLEAU, queen)]
    if not rules.keeps_piles_in_order:
        examples.append(ExampleMove("buried", NO, out_of_order, TABLEAU, queen))
    return examples


def breaking_a_run(rules: Rules) -> list[ExampleMove]:
    """Empty unless a card can be built on one that it then won't move with."""
    nine = _card(rules, 9)
    eight = _follower(rules, nine, rules.builds)
    seven = _find(
        rules, 7, lambda card: rules.takes((eight,), card) and not rules.extends_run((eight,), card)
    )
    if seven is None or rules.carries == "any":
        return []
    return [
        ExampleMove("off_run", YES, (seven,), TABLEAU, eight),
        ExampleMove("broken_run", NO, (eight, seven), TABLEAU, nine),
    ]


def filling_a_space(rules: Rules) -> list[ExampleMove]:
    return [ExampleMove("any_space", YES, (_card(rules, 6),), TABLEAU)]


def using_a_cell(rules: Rules) -> list[ExampleMove]:
    nine = _card(rules, 9)
    return [
        ExampleMove("cell", YES, (nine,), CELL),
        ExampleMove("full_cell", NO, (nine,), CELL, _card(rules, 10)),
    ]


def climbing(rules: Rules) -> list[ExampleMove]:
    ace = _find(rules, ACE, lambda card: card.red) or _card(rules, ACE)
    same_colour = _find(rules, 2, lambda card: card.red == ace.red and card.suit != ace.suit)
    other_colour = _find(rules, 2, lambda card: card.red != ace.red)
    same_suit = ExampleMove("suit", YES, (Card.of(2, ace.suit),), FOUNDATION, ace)
    if not rules.by_colour:
        other = same_colour or other_colour
        refused = [ExampleMove("other_suit", NO, (other,), FOUNDATION, ace)] if other else []
        return [ExampleMove("ace", YES, (ace,), FOUNDATION), same_suit, *refused]
    if other_colour is None:
        return [same_suit]
    black_ace, red_ace = Card.of(ACE, other_colour.suit), Card.of(ACE, (same_colour or ace).suit)
    return [
        ExampleMove("colour", YES, (same_colour,), FOUNDATION, ace) if same_colour else same_suit,
        ExampleMove("other_colour", NO, (other_colour,), FOUNDATION, ace),
        ExampleMove("pair", YES, (black_ace,), FOUNDATION, beside=(ace,)),
        ExampleMove("pair_taken", NO, (red_ace,), FOUNDATION, beside=(ace,)),
    ]


def drawing(rules: Rules) -> list[ExampleMove]:
    six = _card(rules, 6)
    covered = (*(_card(rules, 10 - nth % 4) for nth in range(rules.draw - 2)), _card(rules, _JACK))
    cards = *covered, _follower(rules, six, rules.builds)
    return [ExampleMove("fan", YES, cards, TABLEAU, six, source=WASTE.kind)]


def finishing_a_run(rules: Rules) -> list[ExampleMove]:
    return [ExampleMove("finished", YES, _run(rules, _card(rules, KING), KING), SEQUENCE)]


def choosing(rules: Rules) -> list[ExampleMove]:
    seven = _card(rules, 7)
    six = _follower(rules, seven, rules.builds)
    five = Card.of(5, six.suit)
    return [ExampleMove("either", YES, (six,), FOUNDATION, five, other_target=seven)]


def sending_too_many_runs(rules: Rules) -> list[ExampleMove]:
    """Empty unless the table knows that one more than half of the runs under red kings loses."""
    king = _find(rules, KING, lambda card: card.red)
    if king is None or not (rules.foundations and rules.sequences > 1):
        return []
    run, gone = _run(rules, king, KING), rules.sequences // 2
    if not too_many_runs(Game.deal(rules, 1).position._replace(sequences=(run,) * (gone + 1))):
        return []
    kings = tuple(card for card in rules.pack if card.kind == king.kind)[:gone]
    return [ExampleMove("too_many", BEWARE, run, SEQUENCE, beside=kings)]


def _find(rules: Rules, rank: int, is_wanted: Callable[[Card], bool]) -> Card | None:
    cards = (Card.of(rank, suit) for suit in _SUITS_BY_PREFERENCE if suit in rules.suits)
    return next(filter(is_wanted, cards), None)


def _card(rules: Rules, rank: int) -> Card:
    """A black card, if the pack has any."""
    black = _find(rules, rank, lambda card: not card.red)
    return black or Card.of(rank, rules.suits[-1])


def _follower(rules: Rules, card: Card, order: BuildOrder) -> Card:
    follows = FOLLOW_TEST_BY_BUILD_ORDER[order]
    # Where any suit will do, another suit shows that best.
    found = _find(rules, card.rank - 1, lambda each: follows(each, card) and each.suit != card.suit)
    return found or Card.of(card.rank - 1, card.suit)


def _run(rules: Rules, first: Card, length: int) -> Cards:
    cards = [first]
    while len(cards) < length:
        cards.append(_follower(rules, cards[-1], rules.runs))
    return tuple(cards)
