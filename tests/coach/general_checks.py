"""Checks that what the general coach says is true of the real game, with every card known."""

from diavolo.coach import advice as actions
from diavolo.coach import reasons
from diavolo.coach.general.reasons import FreesCell, PlaysFromWaste, ReadyToDraw
from diavolo.coach.purposes import FinishGame
from diavolo.coach.row_dealing import reasons as gains
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, WASTE
from diavolo.core.safe_cards import is_safe, lowest_foundation_heights
from diavolo.words import ENGLISH


def unseen_count(game):
    stock = 0 if game.redealt else len(game.position.stock)
    return stock + sum(len(pile.down) for pile in game.position.tableau)


def check_general_advice(game, advice):
    """The move is legal, and the sentence describes it."""
    position, move, action, reason = game.position, advice.move, advice.action, advice.reason
    assert position.refusal(move) is None
    assert ENGLISH.say(advice).endswith(".")
    match action:
        case actions.Draw() | actions.DealRow():
            assert move == DRAW and isinstance(action, actions.DealRow) == game.rules.deals_rows
        case actions.Redeal():
            assert move == REDEAL
        case actions.SendRun(source):
            assert (move.source, move.target.kind) == (source, SEQUENCE)
        case actions.SendUp(card, source):
            assert (move.source, move.target.kind) == (source, FOUNDATION)
            assert position.moved_cards(move) == (card,)
        case _:
            assert (position.moved_cards(move)[0], move.target) == (action.card, action.target)
    match reason:
        case reasons.AceStartsFoundation():
            assert action.card.rank == 1
        case reasons.AllLowerCardsCanGoUp():
            assert is_safe(action.card, lowest_foundation_heights(position), game.rules)
        case reasons.WasteCardHasNoMove(card):
            assert position.waste[-1] == card and not position.moves_from(WASTE)
        case reasons.StockHasUnseenCards(count):
            assert count == len(position.stock) and not game.redealt
    return True


def check_general_plan(game, plan):
    """The plan gains what it names, and no unseen card shows before its last move."""
    before = game.replay(plan.moves[:-1])
    after, last = before.play(plan.moves[-1]), plan.moves[-1]
    assert unseen_count(before) == unseen_count(game)
    if isinstance(plan.purpose, FinishGame):
        assert after.won and plan.purpose.count == len(plan.moves)
        return
    check_general_advice(game, plan.purpose)
    if not isinstance(reason := plan.purpose.reason, gains.GainsAfterMoves):
        assert len(plan.moves) == 1
        return
    assert reason.count == len(plan.moves)
    start, end = game.position, after.position
    match reason.gain:
        case gains.TurnsCard(place):
            assert end.face_down_count(place) == start.face_down_count(place) - 1
        case gains.SendsCard(card):
            assert last.target.kind == FOUNDATION and end.face_up(last.target)[-1] == card
        case gains.SendsRun():
            assert last.target.kind == SEQUENCE
        case gains.GainsSpace(place):
            assert not end.face_up(place)
        case gains.JoinsRuns(card, onto):
            assert before.position.face_up(last.target)[-1] == onto
            assert before.position.moved_cards(last)[0] == card
        case gains.UncoversCard(card):
            assert end.face_up(last.source)[-1] == card
        case PlaysFromWaste(card):
            assert last.source == WASTE and before.position.waste[-1] == card
        case FreesCell():
            assert end.cells.count(()) > start.cells.count(())
        case ReadyToDraw():
            assert end.refusal(DRAW) is None
        case gains.ReadyToDeal():
            assert end.stock
        case gain:
            assert isinstance(gain, gains.OnlyImprovesTable)
