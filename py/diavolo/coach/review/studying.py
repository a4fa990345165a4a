"""The review of a game: its chances, its costliest and best decisions, and its worst luck."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge, face_up_position
from diavolo.coach.review.decisions import Decision, credit_plans
from diavolo.coach.review.estimate import Estimator, has_chances
from diavolo.coach.review.explaining import deed, lesson
from diavolo.coach.review.options import options
from diavolo.coach.review.reasons import BadLuck, Mistake, Praise, Way
from diavolo.coach.review.table import TURN_STOCK, Line, Table, kind, move_of, place
from diavolo.core import Game, Move
from diavolo.words import Fact

NAMED = 3
NOISE = 0.03  # a smaller loss may be only the estimate's error
WORTH_NAMING = 0.05
MOST_CHECKED = 5  # mistakes that are played out
WORK = 9000  # turns of play for each check; counted, not timed, so that a review is repeatable
NEARBY = 12  # moves within which the same oversight is one decision


class Moment(NamedTuple):
    number: int  # of moves made before the decision
    played: Move
    better: tuple[Move, ...]
    cost: float  # the chance lost; for praise, the chance that the tempting move would have lost
    reason: Fact


class Review(NamedTuple):
    chances: list[float]
    mistakes: list[Moment]
    best: Moment | None
    bad_luck: Moment | None
    habits: dict[str, float]


class _Slip(NamedTuple):
    decision: Decision
    better: Line
    cost: float
    habit: str
    way: Way


def chances(game: Game) -> list[float]:
    """The ordinary player's chance at the start and after each move; none without an estimate."""
    if not has_chances(game.rules):
        return []
    estimator = Estimator(game.rules)
    return [estimator.chance(Table.of(Knowledge.of(each))) for each in game.backwards()][::-1]


def study(game: Game) -> Generator[None, None, Review]:
    """Yields every few milliseconds, so that it can run between a player's inputs."""
    if not has_chances(game.rules):
        return Review([], [], None, None, {})
    estimator, decisions, graph = Estimator(game.rules), list[Decision](), list[float]()
    for each in game.backwards():
        graph.append(estimator.chance(Table.of(Knowledge.of(each))))
        if each.previous and each.last_move:
            seen = Knowledge.of(each.previous), Knowledge.of(each)
            decisions.append(Decision(each.move_count - 1, each.last_move, *seen, estimator))
        yield
    graph.reverse()
    decisions.reverse()
    end = Table.of(Knowledge.of(game))
    credit_plans(decisions, max([graph[-1], *(estimator.chance(end, way) for way in options(end))]))

    slips = yield from _slips(decisions)
    mistakes = yield from _costliest(slips)
    best = yield from _best(decisions)
    habits: dict[str, float] = {}
    for slip in slips:
        if slip.cost >= NOISE:
            habits[slip.habit] = round(habits.get(slip.habit, 0) + slip.cost, 4)
    return Review(graph, mistakes, best, _bad_luck(decisions, graph, estimator), habits)


def studied(game: Game) -> Review:
    """The study, run to its end."""
    work = study(game)
    while True:
        try:
            next(work)
        except StopIteration as done:
            review: Review = done.value
            return review


def _slips(decisions: list[Decision]) -> Generator[None, None, list[_Slip]]:
    """The decisions that lost some chance for a reason in view, costliest first."""
    slips = []
    for decision in decisions:
        for line in decision.better(NOISE):
            if taught := lesson(decision.table, decision.played, line, named=True):
                if not _coach_agrees(decision):
                    cost = decision.options[line] - decision.worth
                    slips.append(_Slip(decision, line, cost, *taught))
                yield
                break
    return sorted(slips, key=lambda slip: -slip.cost)


def _coach_agrees(decision: Decision) -> bool:
    """The coach sees further than the ordinary player, so its own move is never a mistake."""
    from diavolo.coach.hints import advise  # its search loads only when there is a doubt

    hinted, position = advise(decision.knowledge).move, face_up_position(decision.knowledge)
    if hinted is None:
        return False
    moves = hinted, decision.move  # the same cards to a twin place are the same move
    return len({(each.source, each.target.kind, position.moving(each)) for each in moves}) == 1


def _costliest(slips: list[_Slip]) -> Generator[None, None, list[Moment]]:
    """Checks the largest slips by playing them out, and corrects their costs in `slips`."""
    checked: list[_Slip] = []
    for at, slip in enumerate(slips):
        if len(checked) == MOST_CHECKED:
            break
        if not any(_same_oversight(slip, other) for other in checked):
            decision = slip.decision
            gap = yield from decision.gap(slip.better, (decision.played,), WORK)
            slips[at] = slip._replace(cost=gap - (decision.worth - decision.chance))
            checked.append(slips[at])
    checked.sort(key=lambda slip: -slip.cost)
    return [_mistake(slip) for slip in checked[:NAMED] if slip.cost >= WORTH_NAMING]


def _same_oversight(slip: _Slip, other: _Slip) -> bool:
    near = abs(slip.decision.number - other.decision.number) <= NEARBY
    return near and slip.way == other.way


def _mistake(slip: _Slip) -> Moment:
    decision = slip.decision
    better = tuple(move_of(shift, decision.knowledge) for shift in slip.better)
    reason = Mistake(deed(decision.table, decision.played, slip.better), slip.way)
    return Moment(decision.number, decision.move, better, round(slip.cost, 4), reason)


def _best(decisions: list[Decision]) -> Generator[None, None, Moment | None]:
    """The sound decision that gained most over what a beginner would have done."""
    found = []
    for decision, following in zip(decisions, [*decisions[1:], None], strict=False):
        line: Line = (decision.played,)
        if following and (*line, following.played) in decision.options:
            line = *line, following.played
        tempting = decision.tempting()
        if not tempting or line not in decision.options or tempting[0] == line[0]:
            continue
        chance = decision.options[line]
        gain = chance - decision.options[tempting]
        sound = gain >= NOISE and chance > decision.top - NOISE
        if sound and (taught := lesson(decision.table, tempting[0], line, named=False)):
            found.append((gain, decision, line, tempting, taught[1]))
    found.sort(key=lambda each: -each[0])
    for _, decision, line, tempting, way in found[:2]:
        gain = yield from decision.gap(line, tempting, WORK // 2)
        if gain >= NOISE:
            reason = Praise(way, deed(decision.table, tempting[0]))
            return Moment(decision.number, decision.move, (), round(gain, 4), reason)
    return None


def _bad_luck(decisions: list[Decision], graph: list[float], estimator: Estimator) -> Moment | None:
    """The fall from just before a card showed, the move already made, to just after."""
    falls = {each: each.chance - graph[each.number + 1] for each in decisions if each.shown}
    for worst in sorted(falls, key=falls.__getitem__, reverse=True)[:NAMED]:
        table = worst.table.after((worst.played,))
        others = {card: estimator.chance(table.showing(card)) for card in table.unseen()}
        wanted = max(others, key=others.__getitem__)
        # Where no other card would have helped, the fall was the estimate's error.
        if min(falls[worst], others[wanted] - others[worst.shown]) >= WORTH_NAMING:
            drawn = worst.played == TURN_STOCK
            reason = BadLuck(kind(worst.shown), place(worst.played[0]), drawn, kind(wanted))
            return Moment(worst.number, worst.move, (), round(falls[worst], 4), reason)
    return None
