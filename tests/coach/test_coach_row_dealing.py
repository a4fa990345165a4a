"""The coach of the games that deal in rows is fair, true, and never goes round in a circle."""

from functools import cache
from itertools import product, takewhile

import pytest

import row_dealing_checks
from coached_games import after_random_moves, hints_from, with_unseen_shuffled
from diavolo import Card, Game
from diavolo.coach import Advice, Knowledge, advise, follow, plan, planning
from diavolo.coach.hints import uses_general_coach
from diavolo.coach.reasons import NoUsefulMove, RowDealingReason
from diavolo.coach.row_dealing import reasons, search
from diavolo.core.moves import Place
from diavolo.core.rules import GAMES
from diavolo.words import ENGLISH, Voice
from support.small_spiders import SPIDERS, small_spider
from support.tables import BLACK_KING_RUN, RED_KING_RUN, suit_up_to, table

ROW_GAMES = [name for name, rules in GAMES.items() if rules.deals_rows]
every_game = pytest.mark.parametrize("game_id", ROW_GAMES)
LONG_DEAL = 3  # in each game, its hints go on for long enough to give most kinds of reason
KING_ON_EVERY_PILE = {f"t{number}": "2C / KC" for number in range(1, 11)}


def limit_searches(monkeypatch, tables):
    monkeypatch.setattr(search, "MAIN_LINE_TABLES", tables)
    monkeypatch.setattr(search, "FALLBACK_TABLES", tables)
    monkeypatch.setattr(search, "LOOKAHEAD_TABLES", tables)
    monkeypatch.setattr(search, "_line_cache", {})


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """Short searches are quick, and are also the most likely to make hints disagree."""
    limit_searches(monkeypatch, 30)


@cache
def hints_for_long_deal(game_id):
    return list(hints_from(Game.deal(game_id, LONG_DEAL)))


def check_all(hinted):
    assert len({game.position for game, _ in hinted}) == len(hinted)
    return {
        kind for each in hinted if each[1].move for kind in row_dealing_checks.check_advice(*each)
    }


@every_game
def test_hints_end_never_repeat_and_are_true(game_id):
    assert len(check_all(hints_for_long_deal(game_id))) >= 6


@pytest.mark.parametrize("tables_per_hint", [1, 3, 30])
@pytest.mark.parametrize("game_id", SPIDERS)
def test_hints_end_however_short_the_search(monkeypatch, game_id, tables_per_hint):
    limit_searches(monkeypatch, tables_per_hint)
    kinds = [check_all(list(hints_from(Game(small_spider(game_id, n))))) for n in range(40)]
    assert len(set().union(*kinds)) >= 6


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("number", range(2, 8))
def test_hints_after_random_play(game_id, number):
    check_all(list(hints_from(after_random_moves(game_id, number, 10 * number))))


@every_game
def test_shuffling_the_unseen_cards_changes_no_hint_or_plan(game_id):
    for seed, (game, advice) in enumerate(hints_for_long_deal(game_id)[:60:10]):
        shuffled, given = with_unseen_shuffled(game, seed), plan(game)
        assert shuffled.position != game.position
        search._line_cache.clear()
        assert (advise(Knowledge.of(shuffled)), plan(shuffled)) == (advice, given)


@every_game
def test_plans_and_follow_take_the_very_same_hints(game_id):
    game, lengths = Game.deal(game_id, LONG_DEAL), set()
    while moves := plan(game).moves:
        unseen = Knowledge.of(game).face_down, len(game.position.stock)
        last = game.replay(moves[:-1])
        assert (Knowledge.of(last).face_down, len(last.position.stock)) == unseen
        game = last.play(moves[-1])
        lengths.add(len(moves))
    hinted = hints_for_long_deal(game_id)[-1][0]
    assert game.moves == follow(hinted).moves and len(lengths) > 1


@every_game
def test_hints_end_when_each_position_comes_without_its_moves(game_id):
    position, seen = Game.deal(game_id, LONG_DEAL).position, set()
    while move := advise(Knowledge.of(Game(position))).move:
        assert position not in seen
        seen.add(position)
        position = position.play(move)
    assert not position.stock


@every_game
def test_a_player_who_leaves_the_main_line_is_never_led_in_a_circle(game_id):
    left = 0
    for game, advice in hints_for_long_deal(game_id)[:-1:6]:
        other = next((m for m in game.position.legal_moves() if m not in (advice.move, "d")), None)
        if other and Knowledge.of(game := game.play(other)).at_last_new_card:
            hinted = takewhile(
                lambda each: Knowledge.of(each[0]).at_last_new_card, hints_from(game)
            )
            check_all(list(hinted))
            left += 1
    assert left >= 3


@every_game
def test_a_hint_does_not_depend_on_the_hints_before_it(game_id):
    for game, advice in hints_for_long_deal(game_id)[::5]:
        search._line_cache.clear()
        assert advise(Knowledge.of(game)) == advice


def test_a_plan_takes_no_more_than_two_searches():
    game, longest = Game.deal("spider-2", 2), 0
    while moves := plan(game).moves:
        assert len(search._line_cache) <= 2
        search._line_cache.clear()
        game, longest = game.replay(moves), max(longest, len(moves))
    assert longest > 2


def test_knowledge_goes_back_to_the_last_new_card():
    piles = KING_ON_EVERY_PILE | {"t1": "2C / 9H 8S", "t2": "9S", "t3": "TS", "stock": "AD " * 10}
    start = Game(table("spider-4", **piles))
    moved = start.play("t1-t2")
    turned = moved.play("t1-t3")
    assert Knowledge.of(moved).at_last_new_card == Knowledge.of(start)
    assert Knowledge.of(turned).at_last_new_card is None
    assert Knowledge.of(turned.play("t2-t3")).at_last_new_card == Knowledge.of(turned)
    assert Knowledge.of(moved.play("d")).at_last_new_card is None


@every_game
def test_a_plan_keeps_clear_of_a_move_shown_to_lose(game_id):
    others = 0
    for game, advice in hints_for_long_deal(game_id)[:40]:
        moves = plan(game, [advice.move]).moves
        assert moves[:1] != (advice.move,)
        others += game.replay(moves) is not game
    assert others > 20


def test_the_search_comes_in_slices(monkeypatch):
    piles = ["9S 8H 7S", "8S 7H 6S", "7H 6H 5S", "TS 9H 8S", "6S 5H 4S", "JH TS 9H", "5S 4H 3S"]
    runs = {f"t{number}": pile for number, pile in enumerate(piles, 1)}
    game = Game(table("spider-2", **runs, stock="KS " * 10))
    limit_searches(monkeypatch, 400)
    search._line_cache.clear()
    assert len(list(planning(game))) >= 20


def test_a_run_is_split_to_fill_the_spaces_and_deal():
    position = table("spider-1", t1=" ".join(suit_up_to(12, "S").split()[::-1]), stock="KS " * 10)
    moves = follow(Game(position)).moves
    assert moves.index("d") == 9


def test_with_too_few_cards_to_fill_the_spaces_it_deals():
    assert advise(Knowledge.of(Game(table("spider-1", t1="9S 8S", stock="KS " * 10)))).move == "d"


def test_a_space_is_borrowed_to_sort_the_suits(monkeypatch):
    limit_searches(monkeypatch, 200)
    places = KING_ON_EVERY_PILE | {"t1": "9H 8S", "t2": "9S 8H", "t3": "", "stock": "AD " * 10}
    given = plan(Game(table("spider-4", **places)))
    assert isinstance(
        given.purpose.reason, (reasons.FillsSpaceTemporarily, reasons.GainsAfterMoves)
    )
    assert given.moves[0].target == Place("t", 2)


def test_a_stuck_game_gets_no_hint():
    stuck = table("spider-4", **KING_ON_EVERY_PILE | {"t1": "2C / 9H 8S", "t2": "2C / 9S"})
    assert advise(Knowledge.of(Game(stuck))) == Advice(NoUsefulMove())


def test_a_third_run_is_never_sent_even_to_turn_a_card():
    places = {f"t{pile}": "2C / 9S" for pile in range(2, 11)}
    places |= {
        "s1": RED_KING_RUN,
        "s2": RED_KING_RUN,
        "f1": "AH",
        "f2": "AS",
        "f3": "AD",
        "f4": "AC",
    }
    for run, moves in ((RED_KING_RUN, []), (BLACK_KING_RUN, ["t1-s3"])):
        assert follow(Game(table("rouge-et-noir", t1=f"5C / {run}", **places))).moves[:1] == moves


def test_only_other_rules_of_play_get_the_general_coach():
    rules = GAMES["spider-2"]
    assert uses_general_coach(rules._replace(kings_only=True))
    assert not uses_general_coach(rules._replace(id="mine", title="Mine", score="klondike"))


def test_every_reason_is_said_in_both_languages():
    pile, card = Place("t", 2), Card.parse("6H")
    samples = {"place": [pile], "card": [card], "onto": [card], "fills": [True, False]}
    samples |= {"count": [1, 2], "deals": [1, 2]}

    def every(base):
        return [
            kind(*values)
            for kind in base.__subclasses__()
            for values in product(*(samples[field] for field in kind.__match_args__))
        ]

    samples["gain"] = every(reasons.VisibleGain)
    assert [
        each for each in every(RowDealingReason) if Voice("pl").say(each) == ENGLISH.say(each)
    ] == []


@every_game
def test_few_sentences_are_too_long_for_a_phone(game_id):
    lengths = [len(ENGLISH.say(advice)) for _, advice in hints_for_long_deal(game_id)]
    assert max(lengths) <= 140
    assert sum(length > 100 for length in lengths) < len(lengths) / 10
