"""Tell when a game needs no more thought, so that the app may finish it for the player."""

from __future__ import annotations

from functools import lru_cache

from diavolo.core.cards import KING, top_run_length
from diavolo.core.endgame import (
    certain_finish,
    finish_is_certain,
    ordered_tableau_always_wins,
    sends_losing_run,
    too_many_runs,
)
from diavolo.core.game import Game
from diavolo.core.move_lookup import (
    draw_or_redeal,
    foundation_for,
    move_to_sequence,
    piles_accepting,
)
from diavolo.core.moves import CELL, REDEAL, TABLEAU, WASTE, Move, Place
from diavolo.core.position import Position


def can_finish(game: Game) -> bool:
    """Whether obvious moves are sure to win. The answer never depends on an unseen card."""
    position = game.position
    if any(pile.down for pile in position.tableau) or position.won:
        return False
    if too_many_runs(position):
        return False
    if _wins_in_any_stock_order(position):
        return True
    return (game.redealt or not position.stock) and _play_greedily(position) is not None


def finishing_moves(game: Game) -> list[Move] | None:
    """The moves that win, or None unless `can_finish` is true."""
    if can_finish(game) and (cleared := _play_greedily(game.position)):
        line, position = cleared
        return [*line, *(certain_finish(position) or ())]
    return None


def _wins_in_any_stock_order(position: Position) -> bool:
    """Whether the game is won, once no card is face down, whatever the order of the stock.

    If every pile goes down in rank, the lowest card left is on top of its pile, in a free cell, or
    in the stock or waste. Drawing one card at a time with unlimited redeals reaches all of those.
    That wins if every card ends on a foundation.
    """
    rules = position.rules
    reaches_all = rules.has_waste and rules.draw == 1 and rules.redeals is None
    if not reaches_all or rules.sequences or not ordered_tableau_always_wins(rules):
        return False
    return all(top_run_length(up, "any") == len(up) for _, up in position.tableau)


@lru_cache(maxsize=8)
def _play_greedily(position: Position) -> tuple[tuple[Move, ...], Position] | None:
    """Make obvious moves, without looking ahead, until the finish is certain.

    Return the moves and the position that they reach, or None if play gets stuck.
    """
    line: list[Move] = []
    tableau_is_stuck = False  # drawing to the waste cannot change this, so don't look again
    idle_redeals = 0
    while not (finish_is_certain(position) or position.won):
        move = _waste_move(position) or (None if tableau_is_stuck else _table_move(position))
        if move:
            tableau_is_stuck, idle_redeals = False, 0
        else:
            move, tableau_is_stuck = draw_or_redeal(position), position.rules.has_waste
            idle_redeals += move == REDEAL
            if idle_redeals > 1 or position.refusal(move):
                return None
        line.append(move)
        position = position.play(move)
    return tuple(line), position


def _waste_move(position: Position) -> Move | None:
    if not position.waste:
        return None
    card = position.waste[-1]
    if target := foundation_for(position, card):
        return Move.between(WASTE, target)
    slots = piles_accepting(position, card)
    return Move.between(WASTE, Place(TABLEAU, slots[0])) if slots else None


def _table_move(position: Position) -> Move | None:
    """Send up a finished run or the lowest card, or else move a whole run to extend another or to
    fill a space. None of these moves undoes another, so they cannot go on for ever.
    """
    places = [place for place in position.places() if place.kind in (TABLEAU, CELL)]
    runs = sorted(
        ((run, place) for place in places if (run := position.top_run(place))),
        key=lambda run: run[0][-1],
    )
    for run, place in runs:
        whole = len(run) == KING and () in position.sequences
        if whole and not sends_losing_run(position, move := move_to_sequence(position, place)):
            return move
        if target := foundation_for(position, run[-1]):
            return Move.between(place, target)
    for run, place in runs:
        for slot in piles_accepting(position, run[0]):
            onto = position.tableau[slot].up
            helps = (
                position.rules.extends_run(onto, run[0]) if onto else run != position.face_up(place)
            )
            if helps and (legal := position.carrying(place, len(run), Place(TABLEAU, slot))):
                return legal
    return None
