"""The coach's entry points: a hint as facts or as a sentence, a plan, and a whole game."""

from __future__ import annotations

from collections.abc import Collection, Generator
from typing import NamedTuple

from diavolo.coach.advice import Advice, PlannedHint
from diavolo.coach.explain.actions import advice_for
from diavolo.coach.explain.advice_changes import knowledge_before_draw, why_advice_changed
from diavolo.coach.explain.move_reasons import explain_last_move, explain_move
from diavolo.coach.explain.plan_purposes import purpose_of
from diavolo.coach.explain.player_terms import Explanation, describe_finish, describe_plan
from diavolo.coach.knowledge import Knowledge, face_up_position, picture_of
from diavolo.coach.model.avoiding_moves import (
    finish_avoiding,
    has_equivalent_move_in,
    next_best_hints,
)
from diavolo.coach.model.decision import decide
from diavolo.coach.model.lookahead import (
    HintedMove,
    hinted_move,
    hints_with_one_purpose,
    winning_moves,
)
from diavolo.coach.model.tuning import tuned_game_with_same_moves
from diavolo.coach.model.visible_table import VisibleTable
from diavolo.coach.purposes import FinishGame, ReasonAdviceChanged
from diavolo.coach.reasons import (
    CertainFinish,
    GameWon,
    NoUsefulMove,
    OtherMoveLoses,
)
from diavolo.coach.row_dealing.hints import advice_in_slices, plan_in_slices
from diavolo.coach.row_dealing.search import best_line
from diavolo.core import Game, Move, Rules
from diavolo.core.endgame import too_many_runs
from diavolo.generators import run_to_end
from diavolo.row_dealing import shipped_rules_with_same_moves
from diavolo.words import ENGLISH, Voice


class _HintFields(NamedTuple):
    move: Move | None
    why: str
    alternative: Move | None = None


class Hint(_HintFields):
    knowledge: Knowledge | None = None  # this is not a field; it lets a notebook draw the hint

    def _repr_svg_(self) -> str | None:
        return picture_of(self.knowledge, [self.move] if self.move else [])


def advise(knowledge: Knowledge) -> Advice:
    """The next move and the reason for it. The same knowledge always gets the same advice."""
    if face_up_position(knowledge).won:
        return Advice(GameWon())
    if uses_general_coach(knowledge.rules):
        from diavolo.coach.general import hints as general_hints

        return run_to_end(general_hints.advice_in_slices(knowledge))
    if shipped_rules_with_same_moves(knowledge.rules):
        return run_to_end(advice_in_slices(knowledge))
    if first := hinted_move(knowledge):
        change = why_advice_changed(knowledge_before_draw(knowledge), [first])
        return _advice_for_hint(first, explain_move(first), change)
    visible = VisibleTable(knowledge)
    if finish := visible.finishing_moves():
        steps = describe_finish(visible.position, finish)
        return advice_for(visible, finish[0], Explanation(CertainFinish()), steps)
    return Advice(NoUsefulMove())


def hint(knowledge: Knowledge, voice: Voice = ENGLISH) -> Hint:
    """The advice, as one move and one sentence."""
    advice = advise(knowledge)
    given = Hint(advice.move, voice.say(advice), advice.alternative)
    given.knowledge = knowledge
    return given


def plan(game: Game, avoid: Collection[Move] = ()) -> PlannedHint:
    """The next hints that serve one purpose, up to the first move that shows an unseen card.

    The plan never starts with a move in `avoid`, or with the same card's move to an equivalent
    place.
    """
    return run_to_end(planning(game, avoid)).drawn_on(Knowledge.of(game))


def planning(game: Game, avoid: Collection[Move] = ()) -> Generator[None, None, PlannedHint]:
    """`plan` as a generator that yields often, because some games need a long search."""
    knowledge, avoid = Knowledge.of(game), [Move.parse(move) for move in avoid]
    if game.won:
        return PlannedHint(Advice(GameWon()))
    if uses_general_coach(knowledge.rules):
        from diavolo.coach.general import hints as general_hints

        return (yield from general_hints.plan_in_slices(knowledge, avoid))
    if shipped_rules_with_same_moves(knowledge.rules):
        return (yield from plan_in_slices(knowledge, avoid))
    first = hinted_move(knowledge)
    if first is None:
        moves = tuple(finish_avoiding(VisibleTable(knowledge), avoid))
        return PlannedHint(FinishGame(len(moves)) if moves else Advice(NoUsefulMove()), moves)
    if has_equivalent_move_in(first.visible.position, first.move, avoid):
        return _plan_avoiding_losing_moves(first.visible, avoid)
    if winning := winning_moves(first):
        return PlannedHint(FinishGame(len(winning)), tuple(winning))
    hints = hints_with_one_purpose(first)
    before = Knowledge.of(game.previous) if game.previous else None
    earlier = hinted_move(before) if before else None
    followed = earlier and earlier.move == game.last_move
    return _plan_from_hints(hints, why_advice_changed(before, hints) if followed else None)


def follow(game: Game) -> Game:
    """The game after taking every hint, until it is won or the hints end."""
    if uses_general_coach(game.rules):
        from diavolo.coach.general import search as general_search

        while line := run_to_end(general_search.best_line(Knowledge.of(game))):
            game = game.play(line[0])
        return game
    if shipped_rules_with_same_moves(game.rules):
        while line := run_to_end(best_line(Knowledge.of(game))):
            game = game.play(line[0])
        return game
    while not (game.won or too_many_runs(game.position)):
        visible = VisibleTable(Knowledge.of(game))
        if finish := visible.finishing_moves():
            return game.replay(finish)
        move = decide(visible).move
        if move is None:
            break
        game = game.play(move)
    return game


def uses_general_coach(rules: Rules) -> bool:
    return not (shipped_rules_with_same_moves(rules) or tuned_game_with_same_moves(rules))


def _advice_for_hint(
    hint: HintedMove, why: Explanation, change: ReasonAdviceChanged | None = None
) -> Advice:
    steps = describe_plan(hint.visible, hint.decision.plan)
    return advice_for(hint.visible, hint.move, why, steps, change)


def _plan_from_hints(
    hints: list[HintedMove], change: ReasonAdviceChanged | None = None
) -> PlannedHint:
    first, moves = hints[0], tuple(hint.move for hint in hints)
    if len(hints) > 1 or (first.is_draw_or_redeal and not first.visible.counts.unseen_stock_size):
        return PlannedHint(purpose_of(hints), moves, change=change)
    advice = _advice_for_hint(first, explain_last_move(first))
    return PlannedHint(advice, moves, advice.alternative, change)


def _plan_avoiding_losing_moves(visible: VisibleTable, avoid: Collection[Move]) -> PlannedHint:
    hints = next_best_hints(visible, avoid)
    if not hints:
        return PlannedHint(Advice(NoUsefulMove()))
    if hints[-1].is_draw_or_redeal:
        draw = hints[-1].move
        return PlannedHint(advice_for(visible, draw, Explanation(OtherMoveLoses()), ()), (draw,))
    return _plan_from_hints(hints)
