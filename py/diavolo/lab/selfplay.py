"""Fast games for tuning, played on the coach's own tables.

The dealer holds the unseen cards and the search never meets it. A plan is kept until a card turns
up, where hints plan afresh at every move, so these games are close to followed hints but not the
same: the coach's published win rates come from `diavolo survey`, not from here.
"""

from __future__ import annotations

from collections.abc import Callable

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.counts import (
    SEEN,
    UNSEEN,
    Step,
    TableCounts,
    number,
)
from diavolo.coach.model.search import Search, turns_card
from diavolo.coach.model.steps import after
from diavolo.coach.model.tuning import Tuning
from diavolo.core import Game

Planner = Callable[[TableCounts], "tuple[Step, ...]"]


class Dealer:
    """Turns up the cards of one deal. Each method returns a new, settled table."""

    def __init__(self, game: Game) -> None:
        rules, position = game.rules, game.position
        self.down = [[number(card, rules) for card in pile.down] for pile in position.tableau]
        self.stock = [number(card, rules) for card in position.stock]

    def turn(self, table: TableCounts, slot: int) -> TableCounts:
        table, card = table.copy(), self.down[slot].pop()
        table.waiting[card] += SEEN - UNSEEN
        table.face_down = tuple(map(len, self.down))
        table.covered = (*table.covered[:slot], (card,), *table.covered[slot + 1 :])
        table.uncover(slot)
        table.settle()
        return table

    def draw(self, table: TableCounts) -> TableCounts:
        table, rules = table.copy(), table.rules
        count = min(rules.draw, len(self.stock))
        cards = tuple(self.stock.pop() for _ in range(count))
        table.unseen_stock -= count
        for card in cards:
            table.waiting[card] -= UNSEEN
        table.talon += cards
        for card in cards:
            table.waiting[card] += SEEN
        return table


def planner(tuning: Tuning) -> Planner:
    return lambda table: Search(table, tuning).best()


def play(
    game: Game, plan: Planner, history: list[TableCounts] | None = None, card_by_card: bool = False
) -> bool:
    """Whether a fresh deal is won. `history` collects the tables that the player chose to leave.

    A player who doesn't look down a known stock must be shown it `card_by_card`.
    """
    dealer, table = Dealer(game), TableCounts.of(Knowledge.of(game))
    history = [] if history is None else history
    table.settle()
    while not table.solved:
        steps = plan(table)
        for step in steps:
            turns, result = turns_card(table, step), after(table, step)
            if result is None:
                raise RuntimeError(f"a plan for deal {game.number} has an impossible step: {step}")
            table = result
            if turns or not table.unseen_stock:
                history.append(table)
            if turns:
                table = dealer.turn(table, step.source)
                break
        if steps:
            continue
        if table.unseen_stock:
            history.append(table)
            table = dealer.draw(table)
        elif card_by_card and table.ahead:
            table = table.copy()
            table.ahead -= 1
        elif table.redeals and table.talon:
            table = table.copy()
            table.redeals, table.ahead = (table.redeals or 0) - 1, len(table.talon)
            history.append(table)
        else:
            return False
    return True
