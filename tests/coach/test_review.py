from functools import cache
from itertools import islice
from random import Random

import pytest

from diavolo import GAMES, Game
from diavolo.coach import Knowledge
from diavolo.coach.review import HABITS, chances, has_chances, reasons, studied, study
from diavolo.coach.review.decisions import Decision
from diavolo.coach.review.estimate import Estimator
from diavolo.coach.review.explaining import deed, lesson
from diavolo.coach.review.options import options
from diavolo.coach.review.table import Table, move_of, shift_of
from diavolo.core import Pile
from diavolo.core.endgame import certain_finish, sends_losing_run
from diavolo.core.games import DIAVOLO
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE
from diavolo.lab import chance_check, habits
from diavolo.words import ENGLISH
from support.marks import slow

played = cache(chance_check.played)


@cache
def reviewed(player, deal):
    return studied(played(player, deal))


def with_unseen_shuffled(game):
    """The same moves, from a start that differs in every card that they never show."""
    start, end = game.at(0).position, game.position
    left = 0 if game.redealt else len(end.stock)
    unseen = [*start.stock[:left], *(card for pile in end.tableau for card in pile.down)]
    Random(1).shuffle(unseen)
    tableau = tuple(
        Pile((*(unseen.pop() for _ in last.down), *first.down[len(last.down) :]), first.up)
        for first, last in zip(start.tableau, end.tableau, strict=True)
    )
    other = start._replace(tableau=tableau, stock=(*unseen, *start.stock[left:]))
    assert other != start
    return Game(other).replay(game.moves)


def decision_at(game, move):
    seen = Knowledge.of(game), Knowledge.of(game.play(move))
    return Decision(game.move_count, move, *seen, Estimator(DIAVOLO))


def test_only_diavolo_by_its_own_rules_has_chances():
    assert [rules for rules in GAMES.values() if has_chances(rules)] == [DIAVOLO]
    assert not has_chances(DIAVOLO._replace(redeals=3))
    assert studied(Game.deal("klondike", 1).play("d")) == ([], [], None, None, {})


@pytest.mark.parametrize("moves", [60, slow(150)])
def test_unseen_cards_change_nothing(moves):
    game = played("beginner", 1).at(moves)
    assert studied(with_unseen_shuffled(game)) == studied(game)


def test_a_move_is_judged_before_the_card_that_it_shows():
    game = played("beginner", 1)
    mistakes = reviewed("beginner", 1).mistakes
    shown = set()
    for number in [each.number for each in mistakes] + list(range(20)):
        before, move = game.at(number), game.moves[number]
        one, other = decision_at(before, move), decision_at(with_unseen_shuffled(before), move)
        assert (one.chance, one.options) == (other.chance, other.options)
        shown.add(one.shown == other.shown)
    assert shown == {True, False}


def test_a_won_game_ends_at_one_and_a_dead_end_at_nothing():
    end = played("regular", 2)
    assert chances(end.replay(certain_finish(end.position)))[-1] == 1
    assert chances(played("beginner", 1)) == reviewed("beginner", 1).chances
    assert chances(played("regular", 4))[-1] == 0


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
    assert max(review.habits, key=review.habits.get) == reasons.MISSED_MOVE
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
    assert (review.mistakes, review.habits) == ([], {})
    assert review.best.played == played("coach", 1).moves[review.best.number]
    assert ENGLISH.say(review.best.reason).startswith("Well found: ")


def test_the_tempting_move_is_the_beginners():
    for game in islice(played("regular", 2).backwards(), 0, None, 2):
        if game.previous:
            seen = Knowledge.of(game.previous)
            tempting = decision_at(game.previous, game.last_move).tempting()
            assert [move_of(each, seen) for each in tempting] == habits._Turn(seen, ()).moves()


def comparisons(game):
    """Every reason that could be given for one open line over another open move."""
    seen = Knowledge.of(game)
    table = Table.of(seen)
    lines = options(table)
    for move in game.position.legal_moves():
        for line in lines:
            if line[0] != shift_of(move) and (taught := lesson(table, shift_of(move), line, True)):
                reason = reasons.Mistake(deed(table, shift_of(move), line), taught[1])
                yield move, [move_of(each, seen) for each in line], taught[0], reason


def holds(way, position, worse, better):
    """Whether the table bears a reason out, going by the rules alone."""
    first, last = better[0], better[-1]
    then = position.play(first)
    cards = position.moving(first)
    waiting = [*position.stock, *position.waste]
    waiting += [card for pile in position.tableau for card in (*pile.down, *pile.up[:1])]
    to_place = getattr(way, "other", None) in [card.kind for card in waiting]
    if isinstance(way, reasons.WayForCard):
        said = way.card, way.source, way.target, way.up
        if said != (cards[0].kind, first.source, first.target, first.target.kind == FOUNDATION):
            return False
        if way.same and (position.moving(worse) or position.waste[-1:])[0] != cards[0]:
            return False
    match way:
        case reasons.Turn():
            return way.count == position.face_down(way.source) == then.face_down(way.source) + 1
        case reasons.Empty():
            return not then.face_up(way.source)
        case reasons.PlayWaste():
            return way.source == WASTE
        case reasons.Uncover():
            return then.face_up(way.source)[-1].kind == way.other
        case reasons.MakePlace() | reasons.WaitToKeepCard():
            return to_place and way.other == (not way.card.red, way.card.rank - 1)
        case reasons.UsePlace():
            return (worse.source, worse.target.kind) == (way.target, FOUNDATION)
        case reasons.BuildUp():
            return way.up and way.other == (way.card.red, way.card.rank + 1)
        case reasons.UpToKeepPlace() | reasons.WaitToKeepPlace():
            moved = position.moving(worse)[0]
            fits = way.other == moved.kind or way.other.rank == moved.rank == 13
            return to_place and fits and way.place == worse.target
        case reasons.UpFor() | reasons.TakeBackFor():
            other = then.moving(last)[0].kind, last.source
            return (way.other, way.other_source) == other and position.moving(last) != then.moving(
                last
            )
        case reasons.Unbury():
            up = last.target.kind == FOUNDATION and last.source == way.source
            return up and then.moving(last)[0].kind == way.other
        case reasons.FinishRun():
            return (last.source, last.target.kind) == (first.target, SEQUENCE)
        case reasons.SendRun():
            return len(cards) == 13 and way.turns == bool(position.face_down(way.source))
        case reasons.WaitToKeepTop():
            back = [each.target.kind for each in position.moves_from(worse.target)]
            return (
                to_place and position.face_up(worse.target)[-1].kind == way.card and TABLEAU in back
            )
        case reasons.WaitToKeepRun():
            return sends_losing_run(position, worse)
    return False


def test_every_reason_is_true_on_the_table_and_short_enough_for_a_phone():
    kinds, lengths = set(), []
    for player, deal in ("careless", 1), ("beginner", 1), ("regular", 2), ("coach", 1):
        for game in islice(played(player, deal).backwards(), 0, 300, 5):
            for worse, better, _, reason in comparisons(game):
                assert holds(reason.better, game.position, worse, better), (reason, better)
                kinds.add(type(reason.better))
                lengths.append(len(ENGLISH.say(reason)))
    assert len(kinds) >= 13
    assert sum(length <= 115 for length in lengths) > 0.9 * len(lengths)
    assert max(lengths) <= 135


@pytest.mark.slow
def test_the_chances_are_calibrated_on_fresh_games():
    players = chance_check.PLAYERS[1:]
    games = [chance_check.played(players[at % len(players)], 800_001 + at) for at in range(300)]
    parts = list(chance_check.fifths([p for game in games for p in chance_check.takeovers(game)]))
    assert len(parts) == 5
    assert all(abs(given - won) <= 0.07 for _, given, won in parts), parts
