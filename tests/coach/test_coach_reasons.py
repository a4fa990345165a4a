"""Each reason is true, names the either-or, and says what a chain is for. The checks can fail."""

from itertools import groupby

import pytest

import claims
from coached import coached, first
from diavolo.coach import Knowledge, advise, plans, reasons
from diavolo.core import Game
from diavolo.core.cards import ACE, RED, Kind
from diavolo.core.endgame import certain_finish
from diavolo.core.moves import FOUNDATION, TABLEAU, Place
from scene import changed, false_values, name_of
from support.tables import table, up_to

# A deal whose hints give each reason for passing over a move.
PASSED_OVER = {
    ("diavolo", 1): ("TakesOnlyFoundation TakesOnlyPlace NoneWaiting RunTakes ComesRound"),
    ("diavolo", 3): "NoneFollows RunsSupplied",
    ("diavolo", 6): "FewGoUp",
    ("diavolo", 9): "CoversCardGoingUp",
    ("double-klondike", 1): "SeeStockFirst",
    ("klondike-3", 1): "SeeStockFirst",
}
EXAMPLES = [(name, *deal) for deal, names in PASSED_OVER.items() for name in names.split()]
NOT_ADVISED = {reasons.Won, reasons.NothingUseful, reasons.OtherRules, reasons.ShownToLose}


def is_caught(game, advice, **fields):
    try:
        claims.check(game, changed(advice, **fields))
    except (AssertionError, IndexError, ValueError):  # a false place or count may not exist
        return True
    return False


@pytest.mark.parametrize(("name", "game_id", "number"), EXAMPLES)
def test_a_move_is_passed_over_for_a_true_reason(name, game_id, number):
    kind, played = getattr(reasons, name), coached(game_id, number)
    found = [each for each in played if each[1].alternative and type(each[1].reason) is kind]
    assert {claims.check(*each) for each in found} == {kind}


def test_every_kind_of_reason_and_aim_has_a_check():
    kinds = {*reasons.Reason.__subclasses__(), *plans.Aim.__subclasses__()} - NOT_ADVISED
    assert [kind for kind in kinds if not hasattr(claims.Claims, name_of(kind))] == []


def test_a_falsehood_in_any_field_of_any_reason_is_caught():
    fields, caught = set(), set()
    for game, advice in (each for deal in PASSED_OVER for each in coached(*deal)):
        for name, value in vars(advice.reason).items():
            field = type(advice.reason), name
            if field not in caught and (lies := false_values(value)):
                fields.add(field)
                false = (changed(advice.reason, **{name: lie}) for lie in lies)
                if all(is_caught(game, advice, reason=reason) for reason in false):
                    caught.add(field)
    assert len(fields) > 45
    assert fields == caught


def test_the_reason_is_about_the_card_that_loses_most():
    _, advice = first("diavolo", 1, lambda each: type(each.reason) is reasons.TakesOnlyFoundation)
    assert advice.passed_over.card.kind == advice.reason.kind


def test_a_card_sent_up_to_make_way_is_told_that_it_could_stay_down():
    places = {"t1": "2C / 6H", "t2": "3C / 6S 5H", "t3": "4C / 6C", "f1": up_to(4, "D")}
    game, pile = Game(table("diavolo", stock="9C", **places)), Place(TABLEAU, 0)
    advice = advise(Knowledge.of(game))
    step = plans.FromPile(Kind(RED, 6), unique=False, to=FOUNDATION, turns=pile, place=pile)
    assert (advice.move, advice.alternative) == ("t2-f1", "t2-t3")
    assert (advice.reason, advice.plan[0]) == (reasons.MakesWay(plans.ToTurn(step, pile)), step)
    with pytest.raises(AssertionError, match="either-or"):
        claims.check(game, changed(advice, alternative=None, passed_over=None))


def longest_chain():
    def aim(each):
        return each[1].move.source.kind == FOUNDATION and each[1].reason.aim

    chains = groupby(coached("diavolo", 1), aim)
    return max((list(chain) for aim, chain in chains if aim), key=len)


def test_a_long_chain_counts_down_to_one_purpose():
    given = [advice.reason for _, advice in longest_chain()]
    aim, counts = given[0].aim, range(len(given), 1, -1)
    assert len(given) > 20 and (type(aim), aim.step.card) == (plans.ToTurn, (RED, ACE))
    assert given == [*(reasons.TakingBackMakesWay(n, aim) for n in counts), reasons.MakesWay(aim)]


def test_a_false_purpose_is_caught():
    game, advice = longest_chain()[0]
    true = advice.reason
    for lie in ({"count": true.count - 1}, {"aim": plans.ToEmptyPile(true.aim.step)}):
        assert is_caught(game, advice, reason=changed(true, **lie))


@pytest.mark.parametrize("game_id", ["diavolo", "klondike", "klondike-3"])
def test_a_card_said_to_help_turn_another_does(game_id):
    played, promises = coached(game_id, 1), 0
    for game, advice in played:
        fact = getattr(advice.reason, "aim", advice.reason)
        if isinstance(fact, (plans.ToTurn, reasons.ComingToTurn, reasons.NextPassToTurn)):
            assert played[-1][0].position.face_down(fact.place) < game.position.face_down(
                fact.place
            )
            promises += 1
    assert promises


@pytest.mark.parametrize("game_id", ["diavolo", "klondike-3"])
def test_a_card_turns_just_when_the_plans_first_step_says_so(game_id):
    for game, advice in coached(game_id, 1)[:-1]:
        scene, source = claims.Claims(game, advice), advice.move.source
        if source.kind == TABLEAU:
            turned = scene.after.face_down(source) < scene.before.face_down(source)
            taken = advice.plan and scene.takes(advice.plan[0], scene.before, advice.move)
            assert turned == bool(taken and advice.plan[0].turns == source)


def test_the_plan_of_a_certain_finish_is_all_of_it():
    game, advice = coached("diavolo", 1)[-1]
    for step, move in zip(advice.plan, certain_finish(game.position), strict=True):
        card = game.position.moving(move)[0].kind
        assert (step.card, step.place, step.to) == (card, move.source, move.target.kind)
        game = game.play(move)
    assert game.won
