"""The coach's answer to a player: as facts, as a sentence, or as a game played on."""

from __future__ import annotations

from collections.abc import Collection, Generator
from typing import NamedTuple, TypeVar

from diavolo.coach.advice import Advice, PlannedHint
from diavolo.coach.explain.actions import advice_for
from diavolo.coach.explain.changes import before_the_draw, change_since
from diavolo.coach.explain.lines import purpose_of
from diavolo.coach.explain.moves import grounds_for
from diavolo.coach.explain.naming import Grounds, finishing_plan, told_plan
from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.coach.model.ahead import Hinted, Line, hinted, one_purpose, winning_moves
from diavolo.coach.model.avoiding import finish_without, is_among, next_best
from diavolo.coach.model.decision import decide
from diavolo.coach.model.layout import Layout
from diavolo.coach.model.tuning import nearest_game
from diavolo.coach.purposes import Change, Finish
from diavolo.coach.reasons import CertainFinish, NothingUseful, OtherRules, ShownToLose, Won
from diavolo.coach.rows import hints as rows
from diavolo.coach.rows.lines import best_line, blanked
from diavolo.core import Game, Move
from diavolo.core.endgame import certain_finish, too_many_runs
from diavolo.rows import judged_game
from diavolo.words import ENGLISH, Voice

_Answer = TypeVar("_Answer")


class Hint(NamedTuple):
    move: Move | None
    why: str
    alternative: Move | None = None


def advise(knowledge: Knowledge) -> Advice:
    """The same knowledge always gets the same advice."""
    if refusal := _refusal(knowledge):
        return refusal
    if judged_game(knowledge.rules):
        return _at_once(rows.advising(knowledge))
    if first := hinted(knowledge):
        return _advice(first, change_since(before_the_draw(knowledge), [first]))
    layout = Layout(knowledge)
    if finish := _finish(layout):
        steps = finishing_plan(layout.position, finish)
        return advice_for(layout, finish[0], Grounds(CertainFinish()), steps)
    return Advice(NothingUseful())


def hint(knowledge: Knowledge, voice: Voice = ENGLISH) -> Hint:
    """The advice, as one move and one sentence."""
    advice = advise(knowledge)
    return Hint(advice.move, voice.say(advice), advice.alternative)


def plan(game: Game, avoid: Collection[Move] = ()) -> PlannedHint:
    """The next hints that serve one purpose, up to the first move that shows an unseen card.

    It never starts with a move in `avoid`, nor with the same card's move to a twin place.
    """
    return _at_once(planning(game, avoid))


def planning(game: Game, avoid: Collection[Move] = ()) -> Generator[None, None, PlannedHint]:
    """`plan` in short slices, which the longer searches of games that deal in rows need."""
    knowledge, avoid = Knowledge.of(game), [Move.parse(move) for move in avoid]
    if refusal := _refusal(knowledge):
        return PlannedHint(refusal)
    if judged_game(knowledge.rules):
        return (yield from rows.planning(knowledge, avoid))
    first = hinted(knowledge)
    if first is None:
        moves = tuple(finish_without(Layout(knowledge), avoid))
        return PlannedHint(Finish(len(moves)) if moves else Advice(NothingUseful()), moves)
    if is_among(first.layout, first.move, avoid):
        return _instead(next_best(first.layout, avoid))
    if winning := winning_moves(first):
        return PlannedHint(Finish(len(winning)), tuple(winning))
    line, before = one_purpose(first), Knowledge.of(game.previous) if game.previous else None
    earlier = hinted(before) if before else None
    followed = earlier and earlier.move == game.last_move
    return _planned(line, change_since(before, line) if followed else None)


def follow(game: Game) -> Game:
    """The game after taking every hint, until it is won or they end."""
    if judged_game(game.rules):
        while line := _at_once(best_line(blanked(Knowledge.of(game)))):
            game = game.play(line[0])
        return game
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


def _refusal(knowledge: Knowledge) -> Advice | None:
    if face_up_position(knowledge).won:
        return Advice(Won())
    if judged_game(knowledge.rules):
        return None
    game, fields = nearest_game(knowledge.rules)
    return Advice(OtherRules(game, list(fields))) if fields else None


def _at_once(slices: Generator[None, None, _Answer]) -> _Answer:
    try:
        while True:
            next(slices)
    except StopIteration as end:
        answer: _Answer = end.value
        return answer


def _advice(hint: Hinted, change: Change | None = None) -> Advice:
    layout, move, decision = hint
    return advice_for(layout, move, grounds_for(*hint), told_plan(layout, decision.plan), change)


def _planned(line: Line, change: Change | None = None) -> PlannedHint:
    first, moves = line[0], tuple(hint.move for hint in line)
    if len(line) > 1 or (first.draws and not first.layout.table.unseen_stock):
        return PlannedHint(purpose_of(line), moves, change=change)
    advice = _advice(first)
    return PlannedHint(advice, moves, advice.alternative, change)


def _instead(line: Line) -> PlannedHint:
    if not line:
        return PlannedHint(Advice(NothingUseful()))
    layout, move, _ = last = line[-1]
    if last.draws:
        return PlannedHint(advice_for(layout, move, Grounds(ShownToLose()), ()), (move,))
    return _planned(line)


def _finish(layout: Layout) -> list[Move] | None:
    # With nothing unseen, the face-up cards are the whole position.
    return certain_finish(layout.position) if layout.table.solved else None
