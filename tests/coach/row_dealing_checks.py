"""Check a hint or a plan in a game that deals in rows, by playing its moves in the real game."""

from itertools import accumulate

from diavolo.coach import Knowledge
from diavolo.coach import advice as actions
from diavolo.coach.row_dealing import reasons
from diavolo.coach.row_dealing.search import best_line
from diavolo.core import Position
from diavolo.core.endgame import finish_is_certain
from diavolo.generators import run_to_end
from support.small_tables import face_down_count


def count_spaces(position):
    return [pile.up for pile in position.tableau].count(())


def gain_holds(gain, start, line):
    """Whether the last of these moves makes the gain."""
    *_, before, after = accumulate(line, Position.play, initial=start)
    move, moved = line[-1], before.moved_cards(line[-1])
    match gain:
        case reasons.TurnsCard(place):
            return after.face_down_count(place) == start.face_down_count(place) - 1
        case reasons.FinishesRun(place):
            return len(after.movable(place)) == 13 > len(before.movable(place))
        case reasons.SendsRun():
            return move.target.kind == "s"
        case reasons.SendsCard(card):
            return (move.target.kind, moved) == ("f", (card,))
        case reasons.GainsSpace(place):
            return not after.face_up(place) and count_spaces(after) > count_spaces(start)
        case reasons.JoinsRuns(card, onto):
            return after.movable(move.target)[-len(moved) - 1 :][:2] == (onto, card)
        case reasons.UncoversCard(card):
            return after.face_up(move.source)[-1] == card and face_down_count(
                after
            ) == face_down_count(start)
        case reasons.ReadyToDeal(fills):
            return after.refusal("d") is None and fills == (start.refusal("d") is not None)
        case reasons.WinsGame():
            return after.won or finish_is_certain(after)
        case reasons.OnlyImprovesTable():
            return not start.stock and face_down_count(after) == face_down_count(start)
    raise AssertionError(f"{gain} has no check")


def check_advice(game, advice):
    """Assert that the advice is true, and return the types of its reason and its gain."""
    line = run_to_end(best_line(Knowledge.of(game)))
    return _check_against_line(game.position, advice, line)


def check_plan(game, planned):
    """Assert that the plan makes the gain that it names, with its last move."""
    advice, moves = planned.purpose, planned.moves
    assert len(moves) == getattr(advice.reason, "count", 1), planned
    before_last = game.replay(moves[:-1]).position
    assert face_down_count(before_last) == face_down_count(game.position) and "d" not in moves[:-1]
    return _check_against_line(game.position, advice, moves)


def _check_against_line(start, advice, line):
    reason, move = advice.reason, advice.move
    assert line[0] == move and start.refusal(move) is None
    if isinstance(reason, reasons.BestToDeal):
        assert (move, advice.action, reason.deals) == ("d", actions.DealRow(), start.deals_left)
        return (type(reason),)
    count = getattr(reason, "count", 1)
    assert 0 < count <= len(line) and gain_holds(reason.gain, start, line[:count])
    if isinstance(reason, reasons.FillsSpaceTemporarily):
        counts = list(map(count_spaces, accumulate(line[:count], Position.play, initial=start)))
        assert counts[1] < counts[0] == counts[-1]
    told = {"card": start.moved_cards(move)[0], "source": move.source, "target": move.target}
    assert all(getattr(advice.action, field, value) == value for field, value in told.items())
    if other := advice.alternative:
        assert start.moved_cards(other) == start.moved_cards(move)
        assert {other.target.kind, move.target.kind} == {"t", "f"}
    return type(reason), type(reason.gain)
