"""What has changed, where a hint makes the move that the one before passed over."""

from __future__ import annotations

from diavolo.coach import purposes
from diavolo.coach.explain.moves import grounds_for
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.ahead import Hinted, Line, hinted, known_after, legs_from
from diavolo.coach.purposes import Change
from diavolo.core.cards import KING
from diavolo.core.moves import DRAW, TABLEAU, WASTE


def before_the_draw(knowledge: Knowledge) -> Knowledge | None:
    """The table one unseen draw earlier, for a hint that is asked with no game to look back on."""
    count = knowledge.rules.draw
    if knowledge.stock or knowledge.redeals_left != knowledge.rules.redeals:
        return None
    if len(knowledge.waste) < count:
        return None
    unseen = knowledge.stock_unseen + count
    return knowledge._replace(waste=knowledge.waste[:-count], stock_unseen=unseen, bare=False)


def change_since(before: Knowledge | None, line: Line) -> Change | None:
    """Only a new card changes the advice: a hint that sees the next one doesn't go against it."""
    earlier = hinted(before) if before else None
    if earlier is None or known_after(earlier):
        return None
    other = grounds_for(*earlier).alternative
    again = [hint for hint in line if other and earlier.passes_over(other, hint)]
    if other is None or not again:
        return None
    position = line[0].layout.position
    if earlier.move != DRAW:
        return purposes.NewCard(position.face_up(earlier.move.source)[-1])
    card = position.waste[-1]
    if again[0].move.source == WASTE and again[0].layout.position.waste == position.waste:
        return purposes.SecondCopy(card)
    return purposes.NewCard(card) if _matters(line[0], again[0]) else purposes.NoHelp(card)


def _matters(first: Hinted, again: Hinted) -> bool:
    """Whether the card just drawn is soon played, or the move makes a place for it."""
    card, move = first.layout.position.waste[-1], again.move
    if any(leg[-1].move.source == WASTE for leg in legs_from(first)):
        return True
    then = again.layout.position.play(move)
    space = card.rank == KING and move.source.kind == TABLEAU and not then.face_up(move.source)
    return space or bool(then.moves_from(WASTE))
