"""What is certain without a search: that too many runs lose, and that an ordered tableau wins."""

from __future__ import annotations

from diavolo.core.cards import SUITS
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU, Move
from diavolo.core.position import Position
from diavolo.core.rules import Rules


def runs_sent(position: Position, red: bool) -> int:
    """How many finished runs with a king of that colour are on the sequence foundations."""
    return sum(1 for run in position.sequences if run and run[0].red == red)


def too_many_runs(position: Position) -> bool:
    """Whether the finished runs have taken cards that the foundations need, which loses the game.

    All runs under kings of one colour use the same kinds of card. In Diavolo there are four cards
    of each kind and the foundations need two, so a third such run is one too many.
    """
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
        line.append(next_finishing_move(position))
        position = position.play(line[-1])
    return line


def next_finishing_move(position: Position) -> Move:
    """The next move of the win. Call this only where `finish_is_certain`."""
    return min(position.legal_moves(), key=lambda move: _finishing_priority(position, move))


def finish_is_certain(position: Position) -> bool:
    """Whether all cards left are face up and in order on the tableau, and so sure to win."""
    if position.stock or position.waste or position.won or too_many_runs(position):
        return False
    if not ordered_tableau_always_wins(position.rules):
        return False
    if position.sequences and any(position.cells):
        return False  # the card in a free cell may belong in the middle of a run
    return all(
        not position.face_down_count(place) and position.top_run(place) == position.face_up(place)
        for place in position.places()
        if place.kind == TABLEAU
    )


def ordered_tableau_always_wins(rules: Rules) -> bool:
    """Whether the argument in `_finishing_priority` holds under these rules.

    It needs a foundation for every card. If some cards leave in runs, whole piles must be able to
    move, and the runs must never use a card which a suit's foundation needs.
    """
    if rules.foundations + rules.sequences != len(SUITS) * rules.decks:
        return False
    if not rules.sequences:
        return not rules.by_colour or rules.suits == SUITS
    if rules.carries == "single":
        return False
    if not rules.foundations and rules.runs == "suit":
        return rules.builds != "alternate"
    if not rules.has_alternating_tableau or rules.suits != SUITS:
        return False
    return rules.by_colour and rules.foundations % 2 == 0


def _finishing_priority(position: Position, move: Move) -> tuple[int, int]:
    """A sort key: build the foundations lowest card first, join whole piles, then send the runs.

    This always works. The lowest card that a foundation needs has more copies on the tableau than
    there are cards to cover them, so one copy is free. The cards left at the end make up whole
    runs. In a game where finished runs leave by themselves, they are sent first.
    """
    cards = position.moved_cards(move)
    if move.target.kind == FOUNDATION:
        return 0, cards[0].rank
    if move.target.kind == SEQUENCE:
        return (0, 0) if position.rules.runs_leave else (2, 0)
    pile = position.face_up(move.target)
    joins = move.source.kind == TABLEAU and position.rules.extends_run(pile, cards[0])
    return (1, 0) if joins and cards == position.face_up(move.source) else (3, 0)
