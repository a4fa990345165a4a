"""What is certain without any search: a run that loses the game, and a finish that can't fail."""

from __future__ import annotations

from diavolo.core.cards import SUITS
from diavolo.core.games import Rules
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU, Move
from diavolo.core.position import Position


def runs_sent(position: Position, red: bool) -> int:
    """How many finished runs under a king of that colour have gone up."""
    return sum(1 for run in position.sequences if run and run[0].red == red)


def too_many_runs(position: Position) -> bool:
    """Each run takes a red or a black card of every rank, so too many starve the foundations."""
    rules = position.rules
    if rules.runs != "alternate" or rules.suits != SUITS:
        return False
    spare = max(2 * rules.decks - (rules.foundations + 1) // 2, 0)
    return max(runs_sent(position, True), runs_sent(position, False)) > spare


def sends_losing_run(position: Position, move: Move) -> bool:
    return move.target.kind == SEQUENCE and too_many_runs(position.play(move))


def certain_finish(position: Position) -> list[Move] | None:
    """The moves that win, once every card lies face up and in order on the tableau."""
    if not finish_is_certain(position):
        return None
    line = []
    while not position.won:
        line.append(next_to_finish(position))
        position = position.play(line[-1])
    return line


def next_to_finish(position: Position) -> Move:
    """The first move of a finish that is certain."""
    return min(position.legal_moves(), key=lambda move: _urgency(position, move))


def finish_is_certain(position: Position) -> bool:
    if position.stock or position.waste or position.won or too_many_runs(position):
        return False
    if not always_comes_out(position.rules):
        return False
    return all(
        not position.face_down(place) and position.movable(place) == position.face_up(place)
        for place in position.places()
        if place.kind == TABLEAU
    )


def always_comes_out(rules: Rules) -> bool:
    """The argument of `_urgency` needs a place for every card, and no run that takes a suit's."""
    if rules.foundations + rules.sequences != len(SUITS) * rules.decks:
        return False
    if not rules.foundations and rules.runs == "suit":
        return rules.builds != "alternate"
    if not rules.weaves or rules.suits != SUITS:
        return False
    return rules.foundations % 2 == 0 if rules.by_colour else not rules.sequences


def _urgency(position: Position, move: Move) -> tuple[int, int]:
    """Build the foundations lowest first, then join whole piles, then send the runs.

    The lowest card that a foundation still needs has more copies on the tableau than there are
    cards to cover them, so one is always free. What is left after that makes exact runs.
    A run that would leave by itself goes first.
    """
    cards = position.moving(move)
    if move.target.kind == FOUNDATION:
        return 0, cards[0].rank
    if move.target.kind == SEQUENCE:
        return (0, 0) if position.rules.runs_leave else (2, 0)
    pile = position.face_up(move.target)
    joins = move.source.kind == TABLEAU and position.rules.joins(pile, cards[0])
    return (1, 0) if joins and cards == position.face_up(move.source) else (3, 0)
