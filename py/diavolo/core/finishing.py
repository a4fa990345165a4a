"""When nothing is left to find or to plan, so that the table may finish the game."""

from __future__ import annotations

from functools import lru_cache

from diavolo.core.cards import KING
from diavolo.core.endgame import (
    always_comes_out,
    certain_finish,
    finish_is_certain,
    sends_losing_run,
    too_many_runs,
)
from diavolo.core.game import Game
from diavolo.core.moves import REDEAL, TABLEAU, WASTE, Move, Place
from diavolo.core.placing import foundation_for, move_run_up, piles_for, turn_stock
from diavolo.core.position import Position


def can_finish(game: Game) -> bool:
    """Whether plain play is sure to win. The answer never depends on an unseen card."""
    position = game.position
    if any(pile.down for pile in position.tableau) or position.won:
        return False
    if not always_comes_out(position.rules) or too_many_runs(position):
        return False
    if _any_order_wins(position):
        return True
    return (game.redealt or not position.stock) and _clearing(position) is not None


def finish(game: Game) -> list[Move] | None:
    """The moves that win, where `can_finish`."""
    if can_finish(game) and (cleared := _clearing(game.position)):
        line, position = cleared
        return [*line, *(certain_finish(position) or ())]
    return None


def _any_order_wins(position: Position) -> bool:
    """Where every card goes up, the lowest is on top of its pile or in the stock or waste, and
    drawing one at a time without limit reaches all of those."""
    rules = position.rules
    reaches_all = rules.draw == 1 and rules.redeals is None and not rules.deals_rows
    return reaches_all and not rules.sequences


@lru_cache(maxsize=8)
def _clearing(position: Position) -> tuple[tuple[Move, ...], Position] | None:
    """Plain play, which never looks ahead, until every card is in order on the tableau or up."""
    line: list[Move] = []
    settled = False  # the tableau has no plain move, and drawing alone gives it none
    idle_redeals = 0
    while not (finish_is_certain(position) or position.won):
        move = _from_the_waste(position) or (None if settled else _from_the_tableau(position))
        if move:
            settled, idle_redeals = False, 0
        else:
            move, settled = turn_stock(position), not position.rules.deals_rows
            idle_redeals += move == REDEAL
            if idle_redeals > 1 or position.refusal(move):
                return None
        line.append(move)
        position = position.play(move)
    return tuple(line), position


def _from_the_waste(position: Position) -> Move | None:
    if not position.waste:
        return None
    card = position.waste[-1]
    if target := foundation_for(position, card):
        return Move.between(WASTE, target)
    slots = piles_for(position, card)
    return Move.between(WASTE, Place(TABLEAU, slots[0])) if slots else None


def _from_the_tableau(position: Position) -> Move | None:
    """Send a finished run or the lowest card up, or else join a whole run to another or lift it
    to a space: none can be undone by another, so they come to an end."""
    piles = [Place(TABLEAU, slot) for slot, pile in enumerate(position.tableau) if pile.up]
    runs = sorted(((position.movable(pile), pile) for pile in piles), key=lambda run: run[0][-1])
    for run, pile in runs:
        whole = len(run) == KING and () in position.sequences
        if whole and not sends_losing_run(position, move := move_run_up(position, pile)):
            return move
        if target := foundation_for(position, run[-1]):
            return Move.between(pile, target)
    for run, pile in runs:
        for slot in piles_for(position, run[0]):
            onto = position.tableau[slot].up
            if position.rules.joins(onto, run[0]) if onto else run != position.face_up(pile):
                return Move.between(pile, Place(TABLEAU, slot))
    return None
