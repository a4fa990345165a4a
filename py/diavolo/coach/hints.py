"""The coach's answer to a player: as facts, as a sentence, or as a game played on."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from diavolo.coach.advice import Advice, PlannedHint
from diavolo.coach.explain.actions import advice_for
from diavolo.coach.explain.moves import grounds_for
from diavolo.coach.explain.naming import Grounds, finishing_plan, told_plan
from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.coach.model.ahead import hinted, one_purpose
from diavolo.coach.model.avoiding import is_among, next_best
from diavolo.coach.model.decision import decide
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.tuning import nearest_game
from diavolo.coach.reasons import CertainFinish, NothingUseful, OtherRules, Won
from diavolo.core import Game, Move
from diavolo.core.endgame import certain_finish, too_many_runs
from diavolo.words import ENGLISH, Voice


class Hint(NamedTuple):
    move: Move | None
    why: str
    alternative: Move | None = None


def advise(knowledge: Knowledge) -> Advice:
    """The same knowledge always gets the same advice."""
    if face_up_position(knowledge).won:
        return Advice(Won())
    game, fields = nearest_game(knowledge.rules)
    if fields:
        return Advice(OtherRules(game, list(fields)))
    layout = Layout(knowledge)
    if finish := _finish(layout):
        plan = finishing_plan(layout.position, finish)
        return advice_for(layout, finish[0], Grounds(CertainFinish()), plan)
    decision = None if too_many_runs(layout.position) else decide(layout)
    if decision is None or decision.move is None:
        return Advice(NothingUseful())
    grounds = grounds_for(layout, decision.move, decision)
    return advice_for(layout, decision.move, grounds, told_plan(layout, decision.plan))


def hint(knowledge: Knowledge, voice: Voice = ENGLISH) -> Hint:
    """The advice, as one move and one sentence."""
    advice = advise(knowledge)
    return Hint(advice.move, voice.say(advice), advice.alternative)


def plan(game: Game, avoid: Collection[Move] = ()) -> PlannedHint:
    """The next hints that serve one purpose, up to the first move that shows an unseen card.

    It never starts with a move in `avoid`, nor with the same card's move to a twin place.
    """
    knowledge = Knowledge.of(game)
    advice = advise(knowledge)
    if advice.move is None:
        return PlannedHint(advice)
    first = hinted(knowledge)
    if first is None:
        return PlannedHint(advice, tuple(_finish(Layout(knowledge)) or ()))
    if not is_among(first.layout, first.move, avoid):
        moves = tuple(each.move for each in one_purpose(first))
        return PlannedHint(advice, moves, advice.alternative)
    if line := next_best(first.layout, avoid):
        layout, move, decision = line[0]
        advice = advice_for(layout, move, grounds_for(layout, move, decision), ())
        return PlannedHint(advice, tuple(each.move for each in line))
    return PlannedHint(NothingUseful())


def follow(game: Game) -> Game:
    """The game after taking every hint, until it is won or they end."""
    _, fields = nearest_game(game.rules)
    while not (fields or game.won or too_many_runs(game.position)):
        layout = Layout(Knowledge.of(game))
        if finish := _finish(layout):
            return game.replay(finish)
        move = decide(layout).move
        if move is None:
            break
        game = game.play(move)
    return game


def _finish(layout: Layout) -> list[Move] | None:
    # With nothing unseen, the face-up cards are the whole position.
    return certain_finish(layout.position) if layout.table.solved else None
