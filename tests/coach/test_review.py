from functools import cache
from itertools import islice

import pytest

from coached_games import with_unseen_shuffled
from diavolo import GAMES, Game, coach
from diavolo.coach import Knowledge
from diavolo.coach.review import (
    HABITS,
    Review,
    has_win_estimate,
    reasons,
    studied,
    study,
    win_chances,
)
from diavolo.coach.review.compact_table import CompactTable, compact_move, real_move
from diavolo.coach.review.decisions import EvaluatedMove
from diavolo.coach.review.explaining import describe_move, explain_better_line
from diavolo.coach.review.options import available_lines
from diavolo.coach.review.win_chance import WinChanceEstimator
from diavolo.core.endgame import certain_finish, sends_losing_run
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE
from diavolo.core.rules import DIAVOLO
from diavolo.lab import habit_player
from diavolo.lab.win_chance import check
from diavolo.words import ENGLISH
from support.marks import slow

played = cache(check.game_played_by)


@cache
def reviewed(player, deal):
    return studied(played(player, deal))


def with_other_unseen_cards(game):
    other = with_unseen_shuffled(game, 1)
    assert other.at(0).position != game.at(0).position
    return other


def decision_at(game, move):
    seen = Knowledge.of(game), Knowledge.of(game.play(move))
    return EvaluatedMove(game.move_count, move, *seen, WinChanceEstimator(DIAVOLO))


def test_only_diavolo_by_its_own_rules_has_chances():
    assert [rules for rules in GAMES.values() if has_win_estimate(rules)] == [DIAVOLO]
    assert not has_win_estimate(DIAVOLO._replace(redeals=3))
    assert studied(Game.deal("klondike", 1).play("d")) == Review([], [], None, None, {})


@pytest.mark.parametrize("moves", [60, slow(150)])
def test_unseen_cards_change_nothing(moves):
    game = played("beginner", 1).at(moves)
    assert studied(with_other_unseen_cards(game)) == studied(game)


def test_a_move_is_judged_before_the_card_that_it_shows():
    game = played("beginner", 1)
    mistakes = reviewed("beginner", 1).mistakes
    shown = set()
    for number in [each.number for each in mistakes] + list(range(20)):
        before, move = game.at(number), game.moves[number]
        one, other = decision_at(before, move), decision_at(with_other_unseen_cards(before), move)
        assert (one.chance, one.chance_by_line) == (other.chance, other.chance_by_line)
        shown.add(one.revealed_card == other.revealed_card)
    assert shown == {True, False}


def test_a_won_game_ends_at_one_and_a_dead_end_at_nothing():
    end = played("regular", 2)
    assert win_chances(end.replay(certain_finish(end.position)))[-1] == 1
    assert win_chances(played("beginner", 1)) == reviewed("beginner", 1).chances
    assert win_chances(played("regular", 4))[-1] == 0


def test_the_study_yields_at_every_move():
    assert len(list(study(played("beginner", 1).at(30)))) > 30


@pytest.mark.parametrize("player", ["beginner", slow("careless")])
def test_mistakes_are_distinct_costliest_first_and_have_a_legal_better_line(player):
    game, review = played(player, 1), reviewed(player, 1)
    costs = [each.cost for each in review.mistakes]
    assert costs == sorted(costs, reverse=True) and 0.05 <= costs[-1] <= costs[0] <= 1
    assert len({each.number for each in review.mistakes}) == len(costs) <= 3
    for each in review.mistakes:
        assert game.moves[each.number] == each.played != each.better[0]
        game.at(each.number).replay(each.better)
    assert set(review.habits) <= set(HABITS)
    assert sum(review.habits.values()) >= sum(costs) - 0.001


def test_drawing_past_every_move_is_told_as_missed_moves():
    review = studied(Game.deal("diavolo", 1).replay([*[DRAW] * 59, REDEAL] * 2))
    assert max(review.habits, key=review.habits.get) == reasons.MISSED_MOVE_HABIT
    assert {each.played for each in review.mistakes} <= {DRAW, REDEAL}
    assert review.mistakes


def test_bad_luck_is_the_card_that_showed_and_is_the_graphs_fall():
    game, review = played("beginner", 1), reviewed("beginner", 1)
    luck = review.bad_luck
    after = game.at(luck.number + 1).position
    assert after.face_up(luck.reason.place)[-1].kind == luck.reason.card != luck.reason.wanted
    before = decision_at(game.at(luck.number), luck.played).chance
    assert luck.cost == pytest.approx(before - review.chances[luck.number + 1], abs=0.001)


def test_following_the_hints_is_never_a_mistake_and_earns_praise():
    review = reviewed("coach", 1)
    assert (review.clear_mistakes, review.habits) == ([], {})
    assert review.accuracy >= 85
    assert review.best.played == played("coach", 1).moves[review.best.number]
    assert ENGLISH.say(review.best.reason).startswith("Good choice: ")


def test_small_losses_add_up_to_a_finding_and_no_move_is_praised_against_the_hint(cases):
    case = next(case for case in cases("faults") if case["name"] == "praised-draw")
    game = Game.deal(case["game"], case["deal"]).replay(case["moves"])
    review = studied(game)
    repeated = review.repeated[0]
    assert review.costliest_habit == repeated.habit == reasons.MISSED_MOVE_HABIT
    assert repeated.times >= 3 and repeated.cost >= 0.1 > 0.05 > repeated.example.cost
    game.at(repeated.example.number).replay(repeated.example.better)
    if review.best:
        assert coach.plan(game.at(review.best.number)).moves[0].source == review.best.played.source


def test_the_tempting_move_is_the_beginners():
    for game in islice(played("regular", 2).backwards(), 0, None, 2):
        if game.previous:
            seen = Knowledge.of(game.previous)
            tempting = decision_at(game.previous, game.last_move).beginners_line()
            assert [real_move(each, seen) for each in tempting] == habit_player.MoveChooser(
                seen, ()
            ).next_moves()


def comparisons(game):
    """Every reason that the review could give for preferring an available line to a legal move."""
    seen = Knowledge.of(game)
    table = CompactTable.of(seen)
    lines = available_lines(table)
    for move in game.position.legal_moves():
        for line in lines:
            if line[0] != compact_move(move) and (
                explained := explain_better_line(table, compact_move(move), line, True)
            ):
                reason = reasons.Mistake(
                    describe_move(table, compact_move(move), line), explained[1]
                )
                yield move, [real_move(each, seen) for each in line], explained[0], reason


def better_play_holds(play, position, worse, better):
    """Whether the reason is true of the position, checked with the rules alone."""
    first, last = better[0], better[-1]
    then = position.play(first)
    cards = position.moved_cards(first)
    waiting = [*position.stock, *position.waste]
    waiting += [card for pile in position.tableau for card in (*pile.down, *pile.up[:1])]
    to_place = getattr(play, "other", None) in [card.kind for card in waiting]
    if isinstance(play, reasons.BetterCardMove):
        said = play.card, play.source, play.target, play.up
        if said != (cards[0].kind, first.source, first.target, first.target.kind == FOUNDATION):
            return False
        if play.same and (position.moved_cards(worse) or position.waste[-1:])[0] != cards[0]:
            return False
    match play:
        case reasons.MoveToTurnCard():
            return (
                play.count
                == position.face_down_count(play.source)
                == then.face_down_count(play.source) + 1
            )
        case reasons.MoveToEmptyPile():
            return not then.face_up(play.source)
        case reasons.PlayWasteCard():
            return play.source == WASTE
        case reasons.MoveToUncoverCard():
            return then.face_up(play.source)[-1].kind == play.other
        case reasons.MoveToMakePlace() | reasons.DrawToKeepCardOnTableau():
            return to_place and play.other == (not play.card.red, play.card.rank - 1)
        case reasons.UsePlaceBeforeItGoes():
            return (worse.source, worse.target.kind) == (play.target, FOUNDATION)
        case reasons.SendUpSoNextCanFollow():
            return play.up and play.other == (play.card.red, play.card.rank + 1)
        case reasons.SendUpToKeepPlaceFree() | reasons.DrawToKeepPlaceFree():
            moved = position.moved_cards(worse)[0]
            fits = play.other == moved.kind or play.other.rank == moved.rank == 13
            return to_place and fits and play.place == worse.target
        case reasons.SendUpToHelpOtherCard() | reasons.TakeBackForOtherCard():
            other = then.moved_cards(last)[0].kind, last.source
            return (play.other, play.other_source) == other and position.moved_cards(
                last
            ) != then.moved_cards(last)
        case reasons.UncoverBaseAndSendItUp():
            up = last.target.kind == FOUNDATION and last.source == play.source
            return up and then.moved_cards(last)[0].kind == play.other
        case reasons.MoveToFinishRun():
            return (last.source, last.target.kind) == (first.target, SEQUENCE)
        case reasons.SendFinishedRun():
            return len(cards) == 13 and play.turns == bool(position.face_down_count(play.source))
        case reasons.DrawSoCardCanStillBeTakenBack():
            back = [each.target.kind for each in position.moves_from(worse.target)]
            return (
                to_place
                and position.face_up(worse.target)[-1].kind == play.card
                and TABLEAU in back
            )
        case reasons.DrawInsteadOfSendingLosingRun():
            return sends_losing_run(position, worse)
    return False


def test_every_reason_is_true_on_the_table_and_short_enough_for_a_phone():
    kinds, lengths = set(), []
    for player, deal in ("careless", 1), ("beginner", 1), ("regular", 2), ("coach", 1):
        for game in islice(played(player, deal).backwards(), 0, 300, 5):
            for worse, better, _, reason in comparisons(game):
                assert better_play_holds(reason.better, game.position, worse, better), (
                    reason,
                    better,
                )
                kinds.add(type(reason.better))
                lengths.append(len(ENGLISH.say(reason)))
    assert len(kinds) >= 13
    assert sum(length <= 115 for length in lengths) > 0.9 * len(lengths)
    assert max(lengths) <= 135


@pytest.mark.slow
def test_the_chances_are_calibrated_on_fresh_games():
    players = check.PLAYER_ROTATION[1:]
    games = [check.game_played_by(players[at % len(players)], 800_001 + at) for at in range(300)]
    parts = list(
        check.calibration_bins(
            [p for game in games for p in check.estimates_and_playout_results(game)]
        )
    )
    assert len(parts) == 5
    assert all(abs(given - won) <= 0.07 for _, given, won in parts), parts
