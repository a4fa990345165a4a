"""A player with real cards, who tells the page only what has turned up."""

from diavolo import Game, Pile
from diavolo.core.cards import UNKNOWN
from diavolo.core.moves import DRAW


def as_seen(position):
    """The position with `?` for every face-down card."""
    tableau = tuple(Pile((UNKNOWN,) * len(down), up) for down, up in position.tableau)
    return position._replace(tableau=tableau, stock=(UNKNOWN,) * len(position.stock))


def face_up_codes(position):
    return " ".join(card.code for _, up in position.tableau for card in up)


def shown_by(before: Game, move):
    """The cards that a move turns up, in the order in which the page asks for them."""
    after = before.play(move).position
    if move == DRAW:
        return before.position.stock[len(after.stock) :][::-1]
    return after.face_up(move.source)[-1:]
