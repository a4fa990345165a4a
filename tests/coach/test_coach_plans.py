"""Plans are exactly the hints, are fair and true, and don't contradict the previous hint."""

from itertools import accumulate, pairwise

import pytest

import plan_checks
from coached_games import (
    WASTE_GAMES,
    after_random_moves,
    hints_for_deal,
    plans_for_deal,
    plans_from,
    with_unseen_shuffled,
)
from diavolo.coach import Advice, Knowledge, follow, hint, plan, purposes, reasons
from diavolo.coach.model import decision, lookahead, search
from diavolo.core import Game, Move
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW, REDEAL
from diavolo.core.records import record_from_json
from diavolo.words import ENGLISH, Voice
from hint_context import check_name_for, falsified_versions, with_fields
from support.tables import suit_up_to, table

every_game = pytest.mark.parametrize("game_id", WASTE_GAMES)


def end_of(played):
    game, last = played[-1]
    return game.replay(last.moves)


def before_hint(game_id, number, count):
    return hints_for_deal(game_id, number)[count - 1][0]


def hint_and_plan_sentences(game):
    """The single hint and the plan."""
    return hint(Knowledge.of(game)).why, ENGLISH.say(plan(game))


def move_as_described(game, move):
    """A move as its sentence reads: which card, and whether up or down."""
    cards = game.position.moved_cards(move)
    return cards and (game.rules.card_or_kind(cards[0]), move.target.kind)


def moves_of(game, given):
    """Each move of a plan, with the game that it is made in."""
    return list(zip(accumulate(given.moves, Game.play, initial=game), given.moves, strict=False))


def unexplained_contradictions(played):
    """The plans that make a move which the one before advised against, and don't say why."""
    for (before, earlier), (game, later) in pairwise(played):
        other, first = earlier.alternative, earlier.moves[0]
        if other is None or later.change:
            continue
        for each, move in moves_of(game, later):
            same_card = first in (DRAW, REDEAL) or (other.source, move.source) == (
                first.source,
                first.target,
            )
            if same_card and move_as_described(each, move) == move_as_described(before, other):
                yield ENGLISH.say(earlier), ENGLISH.say(later)


def check_all(played):
    assert list(unexplained_contradictions(played)) == []
    for game, each in played:
        plan_checks.check_plan(game, each)
        if len(each.moves) > 1:
            assert plan(game.play(each.moves[0])).moves == each.moves[1:]


@every_game
def test_plans_are_the_hints_in_order(game_id):
    hints = hints_for_deal(game_id, 1)[-1][0]
    assert end_of(plans_for_deal(game_id, 1)).moves == follow(hints).moves


@every_game
def test_plans_are_true_and_continue_the_same_after_one_move(game_id):
    check_all(plans_for_deal(game_id, 1))


@every_game
def test_shuffling_the_unseen_cards_never_changes_a_plan(game_id):
    played, differing = plans_for_deal(game_id, 1), 0
    changes = [each for each in played if each[1].change]
    for seed, (game, given) in enumerate(played[:: len(played) // 8] + changes):
        shuffled = with_unseen_shuffled(game, seed)
        differing += shuffled.position != game.position
        decision._cached_plan.cache_clear()
        search._scores_for.cache_clear()
        lookahead.hinted_move.cache_clear()
        assert plan(shuffled) == given
        assert plan(shuffled, given.moves[:1]) == plan(game, given.moves[:1])
    assert differing > 3


def test_a_won_game_takes_far_fewer_plans_than_moves_and_ends_with_one():
    played = plans_for_deal("diavolo", 1)
    assert end_of(played).won and len(played) <= 0.6 * end_of(played).move_count
    game, last = played[-1]
    assert game.position.stock and last.purpose == purposes.FinishGame(len(last.moves))
    assert not any(finish_is_certain(game.position) for game, _ in played)
    assert plan(end_of(played)).purpose == Advice(reasons.GameWon())


@every_game
def test_plans_fit_a_phone_and_are_said_in_polish(game_id):
    given = [each for _, each in plans_for_deal(game_id, 1)]
    assert sum(len(ENGLISH.say(each)) > 100 for each in given) <= len(given) / 20
    assert [each for each in given if Voice("pl").say(each) == ENGLISH.say(each)] == []


def test_draws_to_a_card_are_never_split_between_plans():
    for (game, earlier), (_, later) in pairwise(
        plans_for_deal("diavolo", 1) + plans_for_deal("klondike", 1)
    ):
        assert not (game.redealt and {earlier.moves[-1], later.moves[0]} <= {DRAW, REDEAL})


def test_every_kind_of_fact_in_a_plan_has_a_check():
    bases = (
        purposes.Purpose,
        purposes.PreparingMoves,
        purposes.LastMoveGain,
        purposes.ReasonAdviceChanged,
    )
    kinds = [kind for base in bases for kind in base.__subclasses__()]
    assert [
        kind for kind in kinds if not hasattr(plan_checks.PlanChecks, check_name_for(kind))
    ] == []


def test_a_falsehood_in_any_field_of_a_purpose_is_caught():
    tried = set()
    for game, given in (each for game_id in WASTE_GAMES for each in plans_for_deal(game_id, 1)):
        fact = given.purpose
        shape = type(fact), *(type(value) for value in vars(fact).values())
        if isinstance(fact, Advice) or hasattr(fact, "reason") or shape in tried:
            continue
        tried.add(shape)
        for lie in falsified_versions(fact):
            with pytest.raises((AssertionError, IndexError)):
                plan_checks.check_plan(game, with_fields(given, purpose=lie))
    assert len(tried) > 15


def test_cards_come_back_to_turn_one_in_a_single_plan():
    places = {"t1": "2C / 4H", "t2": "3C / 7S", "f1": suit_up_to(5, "S"), "f2": suit_up_to(6, "H")}
    given = plan(Game(table("diavolo", redeals=0, **places)))
    assert given.moves == ("f2-t2", "f1-t2", "t1-t2")
    assert ENGLISH.say(given) == (
        "Take back 2 cards to make a place for the 4 of hearts, which turns a card in pile 1."
    )


def test_a_hint_that_goes_against_the_one_before_says_what_changed():
    earlier = "Draw a card rather than move the 6 of hearts: no king is ready to fill pile 1 yet."
    later = (
        "Drawing brought only the 7 of spades. "
        "Move the 6 of hearts to pile 7: that empties pile 1 for a king."
    )
    assert hint_and_plan_sentences(before_hint("diavolo", 1, 3)) == (earlier, earlier)
    assert hint_and_plan_sentences(before_hint("diavolo", 1, 4)) == (later, later)


def test_a_card_goes_up_for_the_one_that_can_follow_it():
    assert hint_and_plan_sentences(before_hint("diavolo", 4, 17)) == (
        "The 4 of diamonds has changed my advice. "
        "Send the 3 of hearts up: that lets you play the red 4 from the waste.",
        "The 4 of diamonds has changed my advice. "
        "Send up the 3 of hearts so the 4 of diamonds can go up from the waste.",
    )


def test_drawing_three_a_card_is_played_to_shift_the_draws():
    why = "Move the 2 of clubs to pile 2: then you can draw the 5 of diamonds."
    assert hint_and_plan_sentences(before_hint("klondike-3", 2, 12)) == (why, why)


def test_a_draw_names_the_card_that_will_be_played_and_no_far_link():
    assert hint_and_plan_sentences(before_hint("diavolo", 1, 173)) == (
        "Draw a card: the 6 of diamonds is 2 draws away, and could be played.",
        "Draw twice for the red 6 and send it up: a red 7 still to come can follow it up.",
    )


def test_no_hint_advises_against_a_move_that_it_sees_coming():
    game, advice = hints_for_deal("diavolo", 1)[156]
    assert (advice.move, advice.alternative, advice.reason.draws) == (DRAW, None, 1)
    assert plan(game).moves == (DRAW, "w-f2")


def check_avoiding(game, lost):
    given = plan(game, [lost])
    game.replay(given.moves)
    assert ENGLISH.say(given)
    if given.moves:
        first = given.moves[0]
        assert (first.source, move_as_described(game, first)) != (
            lost.source,
            move_as_described(game, lost),
        )
        assert not any(plan_checks.shows_a_card(*each) for each in moves_of(game, given)[:-1])
    return given


@every_game
def test_a_plan_never_starts_with_a_move_shown_to_lose(game_id):
    played = plans_for_deal(game_id, 1)
    others = [check_avoiding(game, each.moves[0]) for game, each in played[::-4]]
    assert sum(bool(each.moves) for each in others) > len(others) / 4


def test_the_same_card_to_an_equivalent_place_is_avoided_too():
    game = Game(table("diavolo", t1="2C 3C / 6H", t2="7S", t3="7C", t4="4C / 9S", t5="TD"))
    assert plan(game).moves[0].source == Move.parse("t1-t2").source
    for lost in ("t1-t2", "t1-t3"):
        assert plan(game, [lost]).moves == ("t4-t5",)


def test_a_move_that_is_not_the_hint_changes_nothing_when_avoided():
    game = Game.deal("diavolo", 1)
    assert plan(game, [DRAW, Move.parse("t9-f4")]) == plan(game)


def test_where_the_draw_loses_the_move_passed_over_is_given():
    assert plan(before_hint("diavolo", 1, 3), [DRAW]).moves == ("t1-t7",)


def test_with_no_other_move_there_is_no_plan():
    game = Game(table("diavolo", t1="2C / 6H", t2="7S", redeals=0))
    assert plan(game).moves == ("t1-t2",)
    assert plan(game, plan(game).moves).purpose == Advice(reasons.NoUsefulMove())


@pytest.mark.slow
def test_no_move_of_a_lost_game_is_hinted_once_it_is_avoided(cases):
    lost = [record_from_json(each) for each in cases("faults") if each["name"].startswith("lost")]
    assert len(lost) == 2
    for game in (each for end in lost for each in end.backwards() if each.previous):
        check_avoiding(game.previous, game.last_move)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("number", range(3, 7))
def test_many_more_plans(game_id, number):
    start = after_random_moves(game_id, number, number % 2 * 120)
    played = list(plans_from(start))
    check_all(played)
    assert (end_of(played) if played else start).moves == follow(start).moves
