"""The counter's columns and rows, for the pack and the places that a game has."""

from __future__ import annotations

from diavolo.coach import Knowledge
from diavolo.coach.counter import Count, count_as_matters, places_counted
from diavolo.core import Game, Rules
from diavolo.core.cards import SUITS


def columns(game: Game) -> dict[str, list[Count]]:
    rules, counts = game.rules, count_as_matters(Knowledge.of(game))
    if rules.suits == SUITS:
        return counts
    # A deck of fewer suits has more copies of each.
    extra = rules.pack.count(rules.pack[0]) - rules.decks
    return {
        suit: [count._replace(unseen=count.unseen + extra) for count in column]
        for suit, column in counts.items()
        if suit in rules.suits
    }


def places(rules: Rules) -> list[str]:
    return [place for place in places_counted(rules) if place != "up" or not rules.runs_only]
