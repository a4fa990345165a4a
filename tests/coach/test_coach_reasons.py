"""Each reason is true, names the card's other destination, and says what moves are for."""

from itertools import groupby

import pytest

import advice_checks
from coached_games import first_matching_hint, hints_for_deal
from diavolo.coach import Knowledge, advise, plans, reasons
from diavolo.core import Game
from diavolo.core.cards import ACE, BLACK, RED, RankAndColour
from diavolo.core.endgame import certain_finish
from diavolo.core.moves import FOUNDATION, TABLEAU, Place
from hint_context import check_name_for, falsified_versions, with_fields
from support.tables import suit_up_to, table

# For each reason to reject a move, a deal whose hints give that reason.
REJECTION_REASONS_BY_DEAL = {
    ("diavolo", 1): (
        "TakesAnotherCopysOnlyFoundation TakesAnotherCardsOnlyPlace NoCardNeedsItAsPlace"
    ),
    ("diavolo", 3): "RunsHaveEnoughCopies RunTakesCardFoundationNeeds CardReturnsAfterRedeal",
    ("diavolo", 5): "NoCardReadyToGoUpNext",
    ("diavolo", 9): "CoversCardGoingUp",
    ("diavolo", 392): "OnlyTwoCopiesCanGoUp",
    ("double-klondike", 1): "SeeStockFirst",
    ("klondike-3", 1): "SeeStockFirst",
}
EXAMPLES = [
    (name, *deal) for deal, names in REJECTION_REASONS_BY_DEAL.items() for name in names.split()
]
NOT_ADVISED = {
    reasons.GameWon,
    reasons.NoUsefulMove,
    reasons.OtherMoveLoses,
}


def is_caught(game, advice, **fields):
    try:
        advice_checks.check_advice(game, with_fields(advice, **fields))
    except (AssertionError, IndexError, ValueError):  # a false place or count may not exist
        return True
    return False


@pytest.mark.parametrize(("name", "game_id", "number"), EXAMPLES)
def test_a_move_is_passed_over_for_a_true_reason(name, game_id, number):
    kind, played = getattr(reasons, name), hints_for_deal(game_id, number)
    found = [each for each in played if each[1].alternative and type(each[1].reason) is kind]
    assert {advice_checks.check_advice(*each) for each in found} == {kind}


def test_every_kind_of_reason_and_aim_has_a_check():
    kinds = {*reasons.Reason.__subclasses__(), *plans.StepGoal.__subclasses__()} - NOT_ADVISED
    assert [
        kind for kind in kinds if not hasattr(advice_checks.ReasonChecks, check_name_for(kind))
    ] == []


def test_a_falsehood_in_any_field_of_any_reason_is_caught():
    fields, caught = set(), set()
    for game, advice in (
        each for deal in REJECTION_REASONS_BY_DEAL for each in hints_for_deal(*deal)
    ):
        for name, value in vars(advice.reason).items():
            field = type(advice.reason), name
            if field not in caught and (lies := falsified_versions(value)):
                fields.add(field)
                false = (with_fields(advice.reason, **{name: lie}) for lie in lies)
                if all(is_caught(game, advice, reason=reason) for reason in false):
                    caught.add(field)
    assert len(fields) > 45
    assert fields == caught


def test_the_reason_is_about_the_card_that_loses_most():
    _, advice = first_matching_hint(
        "diavolo", 1, lambda each: type(each.reason) is reasons.TakesAnotherCopysOnlyFoundation
    )
    assert advice.passed_over.card.kind == advice.reason.card_kind


def test_a_card_sent_up_to_make_way_is_told_that_it_could_stay_down():
    places = {"t1": "2C / 6H", "t2": "3C / 6S 5H", "t3": "4C / 6C", "f1": suit_up_to(4, "D")}
    game, pile = Game(table("diavolo", stock="9C", **places)), Place(TABLEAU, 0)
    advice = advise(Knowledge.of(game))
    step = plans.PlayPileBase(
        RankAndColour(RED, 6), unique=False, to=FOUNDATION, turns=pile, place=pile
    )
    assert (advice.move, advice.alternative) == ("t2-f1", "t2-t3")
    assert (advice.reason, advice.plan[0]) == (
        reasons.MakesWayForStep(plans.ToTurnCard(step, pile)),
        step,
    )
    with pytest.raises(AssertionError, match="other destination"):
        advice_checks.check_advice(game, with_fields(advice, alternative=None, passed_over=None))


def longest_chain():
    def aim(each):
        return each[1].move.source.kind == FOUNDATION and each[1].reason.aim

    chains = groupby(hints_for_deal("diavolo", 1), aim)
    return max((list(chain) for aim, chain in chains if aim), key=len)


def test_a_long_chain_counts_down_to_one_purpose():
    given = [advice.reason for _, advice in longest_chain()]
    aim, counts = given[0].aim, range(len(given), 1, -1)
    assert len(given) > 20 and (type(aim), aim.step.card) == (plans.ToTurnCard, (BLACK, ACE))
    assert given == [
        *(reasons.TakingBackMakesWay(n, aim) for n in counts),
        reasons.MakesWayForStep(aim),
    ]


def test_a_false_purpose_is_caught():
    game, advice = longest_chain()[0]
    true = advice.reason
    for lie in ({"count": true.count - 1}, {"aim": plans.ToEmptyPile(true.aim.step)}):
        assert is_caught(game, advice, reason=with_fields(true, **lie))


@pytest.mark.parametrize("game_id", ["diavolo", "klondike", "klondike-3"])
def test_a_card_said_to_help_turn_another_does(game_id):
    played, promises = hints_for_deal(game_id, 1), 0
    for game, advice in played:
        fact = getattr(advice.reason, "aim", advice.reason)
        if isinstance(
            fact,
            (plans.ToTurnCard, reasons.ComingCardHelpsTurnCard, reasons.NextPassCardHelpsTurnCard),
        ):
            assert played[-1][0].position.face_down_count(
                fact.place
            ) < game.position.face_down_count(fact.place)
            promises += 1
    assert promises


@pytest.mark.parametrize("game_id", ["diavolo", "klondike-3"])
def test_a_card_turns_just_when_the_plans_first_step_says_so(game_id):
    for game, advice in hints_for_deal(game_id, 1)[:-1]:
        context, source = advice_checks.ReasonChecks(game, advice), advice.move.source
        if source.kind == TABLEAU:
            turned = context.after.face_down_count(source) < context.before.face_down_count(source)
            taken = advice.plan and context.takes(advice.plan[0], context.before, advice.move)
            assert turned == bool(taken and advice.plan[0].turns == source)


def test_the_plan_of_a_certain_finish_is_all_of_it():
    game, advice = hints_for_deal("diavolo", 1)[-1]
    for step, move in zip(advice.plan, certain_finish(game.position), strict=True):
        card = game.position.moved_cards(move)[0].kind
        assert (step.card, step.place, step.to) == (card, move.source, move.target.kind)
        game = game.play(move)
    assert game.won
