"""The moves that a search may leave out. Each short cut is on only where the rules make it sound.

"The general solver" in docs/solver-and-coach.md has the proofs. Two more short cuts are elsewhere:
`core.safe_cards` says when a card goes up without a choice, and `Foundations.with_run` never sends
a run that is one too many.
"""

from __future__ import annotations

from typing import NamedTuple

from diavolo.core.cards import top_run_length
from diavolo.core.position import Position
from diavolo.core.safe_cards import has_safe_cards
from diavolo.general_search.states import UNSEEN, CardNumbers


class ShortCuts(NamedTuple):
    # It doesn't matter which card has been drawn last, because every card will come round again.
    talon_is_unordered: bool
    # Draws are made only as part of a step that plays the card which they lead to.
    draws_lead_to_play: bool
    # A space is given one card or as many as possible. Single moves can make the other lengths.
    spaces_take_one_or_all: bool
    # It doesn't matter which twin a card lies on, so a run is split only to send a card up.
    twins_are_alike: bool
    # A state is not expanded if `deadlocks` shows that some card can never be uncovered.
    drops_deadlocks: bool
    # This is sound only if the rules take no card back. Otherwise it can't help to prove a loss.
    never_takes_back: bool
    # Where covered cards move, it seldom matters which twin they lie on. This is never sound.
    ignores_which_parent: bool = False
    # A finished run is sent before any other move, as the app sends it. This is never sound either.
    sends_runs_at_once: bool = False


def sound_short_cuts(position: Position) -> ShortCuts:
    rules = position.rules
    draws_seen_cards = not rules.deals_rows and UNSEEN not in CardNumbers(rules).of_cards(
        position.stock
    )
    piles_stay_in_order = not (rules.deals_rows and position.stock) and all(
        top_run_length(up, rules.builds) == len(up) for _, up in position.tableau
    )
    twins_are_alike = (
        piles_stay_in_order
        and rules.carries == "run"
        and rules.builds == rules.runs
        and rules.kings_only
        and not (rules.cells or rules.sequences)
    )
    is_one_deck_by_suit = rules.decks == 1 and has_safe_cards(rules)
    return ShortCuts(
        talon_is_unordered=draws_seen_cards and rules.draw == 1 and position.redeals_left is None,
        draws_lead_to_play=draws_seen_cards,
        spaces_take_one_or_all=(
            rules.carries == "single"
            and not rules.kings_only
            and rules.builds in (rules.runs, "any")
        ),
        twins_are_alike=twins_are_alike,
        drops_deadlocks=twins_are_alike and is_one_deck_by_suit and rules.builds == "alternate",
        never_takes_back=not rules.take_back,
    )
