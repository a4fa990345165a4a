"""Say what has changed when a hint makes the move that the previous hint advised against."""

from __future__ import annotations

from diavolo.coach import purposes
from diavolo.coach.explain.move_reasons import explain_move
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.model.lookahead import (
    HintedMove,
    hinted_move,
    hints_until_waste_is_played,
    knowledge_after,
)
from diavolo.coach.purposes import ReasonAdviceChanged
from diavolo.core.cards import KING, Card
from diavolo.core.moves import DRAW, TABLEAU, WASTE


def knowledge_before_draw(knowledge: Knowledge) -> Knowledge | None:
    """Undo one draw of the first pass, for a caller that has no game to look back through."""
    count = knowledge.rules.draw
    if knowledge.stock or knowledge.redeals_left != knowledge.rules.redeals:
        return None
    if len(knowledge.waste) < count:
        return None
    waste, unseen = knowledge.waste[:-count], knowledge.stock_unseen + count
    return knowledge._replace(waste=waste, stock_unseen=unseen, history_unknown=False)


def why_advice_changed(
    before: Knowledge | None, hints: list[HintedMove]
) -> ReasonAdviceChanged | None:
    """Name the new card if these hints contradict the hint for `before`, or else return None.

    Only a new card can cause that, as no hint advises against a move that it can see coming.
    """
    earlier = hinted_move(before) if before else None
    if earlier is None or knowledge_after(earlier):
        return None
    rejected = explain_move(earlier).alternative
    found = (hint for hint in hints if rejected and earlier.is_contradicted_by(hint, rejected))
    contrary = next(found, None)
    if contrary is None:
        return None
    position = hints[0].visible.position
    if earlier.move != DRAW:
        return purposes.NewCardShown(position.face_up(earlier.move.source)[-1])
    card = position.waste[-1]
    if contrary.move.source == WASTE and contrary.visible.position.waste == position.waste:
        return purposes.SecondCopyDrawn(card)
    matters = hints_until_waste_is_played(hints[0]) or _makes_place_for(contrary, card)
    return purposes.NewCardShown(card) if matters else purposes.DrawDidNotHelp(card)


def _makes_place_for(hint: HintedMove, drawn: Card) -> bool:
    then, source = hint.visible.position.play(hint.move), hint.move.source
    space_for_king = drawn.rank == KING and source.kind == TABLEAU and not then.face_up(source)
    return space_for_king or bool(then.moves_from(WASTE))
