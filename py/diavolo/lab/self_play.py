"""Play fast games for training, directly on the coach's `TableCounts`.

An `UnseenCardRevealer` holds the unseen cards, so the search never sees them. A plan is followed
until it turns a card, whereas hints plan again at every move. These games therefore differ a little
from following the hints, and the coach's published win rates come from `diavolo survey` instead.
"""

from __future__ import annotations

from collections.abc import Callable

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.card_numbers import card_number
from diavolo.coach.model.counts import TALON_COPY, UNSEEN_COPY, StepSequence, TableCounts
from diavolo.coach.model.search import BeamSearch
from diavolo.coach.model.steps import table_after
from diavolo.coach.model.tuning import Tuning
from diavolo.core import Game

Planner = Callable[[TableCounts], StepSequence]


class UnseenCardRevealer:
    """Reveals the unseen cards of one deal. Each method returns a new, normalised table."""

    def __init__(self, game: Game) -> None:
        rules, position = game.rules, game.position
        self.face_down = [
            [card_number(card, rules) for card in down] for down, _ in position.tableau
        ]
        self.stock = [card_number(card, rules) for card in position.stock]

    def turn_card(self, table: TableCounts, slot: int) -> TableCounts:
        return table.with_card_turned(slot, self.face_down[slot].pop())

    def draw(self, table: TableCounts) -> TableCounts:
        table = table.copy()
        for _ in range(min(table.rules.draw, len(self.stock))):
            table.talon += (card := self.stock.pop(),)
            table.unseen_stock_size -= 1
            table.unplayed_copies[card] += TALON_COPY - UNSEEN_COPY
        return table


def search_planner(tuning: Tuning) -> Planner:
    return lambda table: BeamSearch(table, tuning).best_plan()


def wins_with_planner(
    game: Game, plan: Planner, history: list[TableCounts] | None = None, card_by_card: bool = False
) -> bool:
    """Play a fresh deal, and return whether it was won.

    The tables that the player's choices led to are appended to `history`. Set `card_by_card` for a
    planner that doesn't look ahead through a known stock, so that it is offered each card in turn.
    """
    dealer, table = UnseenCardRevealer(game), TableCounts.of(Knowledge.of(game))
    history = [] if history is None else history
    table.normalise()
    while not table.finish_is_certain:
        table = table.without_useless_redeals()
        steps = plan(table)
        for step in steps:
            turns, result = table.turns_card(step), table_after(table, step)
            if result is None:
                raise RuntimeError(f"a plan for deal {game.number} has an impossible step: {step}")
            table = result
            if turns or not table.unseen_stock_size:
                history.append(table)
            if turns:
                table = dealer.turn_card(table, step.source)
                break
        if steps:
            continue
        if table.unseen_stock_size:
            history.append(table)
            table = dealer.draw(table)
        elif card_by_card and table.known_stock_size:
            table = table.copy()
            table.known_stock_size -= 1
        elif table.redeals and table.talon:
            table = table.copy()
            table.redeals, table.known_stock_size = (table.redeals or 0) - 1, len(table.talon)
            history.append(table)
        else:
            return False
    return True
