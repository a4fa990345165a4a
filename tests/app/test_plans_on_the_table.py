from itertools import pairwise

import pytest

from diavolo import GAMES, Game, coach
from diavolo.words import ENGLISH
from support import lines
from support.small_tables import face_down_count
from support.tab import Tab


def first_plan_with(is_wanted):
    """The first game and plan in a deal with no draws and a wanted number of moves."""
    game = Game.deal("diavolo", 1)
    while True:
        moves = coach.plan(game).moves
        assert moves
        if "d" not in moves and is_wanted(len(moves)):
            return game, moves
        game = game.replay(moves)


@pytest.fixture(scope="module")
def planned():
    return first_plan_with(lambda count: count == 3)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_hint_shows_and_says_and_a_second_press_plays_it(game_id):
    tab = Tab(query=f"game={game_id}&deal=1").enter("hint").think()
    plan = coach.plan(tab.game)
    assert tab.told == ENGLISH.say(plan)
    assert tab.told in tab.reply["spoken"]
    assert tab.view["highlights"]["hint"]["pile"] == str(plan.moves[0].source)
    assert tab.enter("hint").game.moves == list(plan.moves)
    assert not tab.help.helped


def test_a_plan_is_drawn_move_by_move_and_is_one_undo_step(planned):
    game, moves = planned
    tab = Tab.at_game(game).enter("hint")
    arrows = [arrow for arrow in tab.view["highlights"]["plan"] if arrow["to"]]
    on_the_cards = [move for move in moves if move not in ("d", "r")]
    assert [f"{arrow['pile']}-{arrow['to']}" for arrow in arrows] == on_the_cards
    assert "The moves are" in tab.reply["spoken"]
    assert tab.press(f"Play {len(moves)} moves").game.moves == [*game.moves, *moves]
    assert tab.send("undo").game.moves == game.moves


def test_a_long_plan_shows_only_its_next_move_and_says_its_goal():
    game, moves = first_plan_with(lambda count: count > 4)
    tab = Tab.at_game(game).enter("hint")
    goal = tab.told.split(" the ")[-1]
    for made, move in enumerate(moves[:-3]):
        assert [f"{arrow['pile']}-{arrow['to']}" for arrow in tab.view["highlights"]["plan"]] == [
            move
        ]
        assert tab.told == ENGLISH.say(coach.plan(game.replay(moves[:made])))
        assert tab.told.endswith(goal)
        tab.press("One move")
    assert len(tab.view["highlights"]["plan"]) == 3
    assert tab.press("Play 3 moves").game.moves == [*game.moves, *moves]


def test_a_plan_that_takes_back_many_cards_has_one_arrow_and_plays_to_its_goal(cases):
    case = next(case for case in cases("faults") if case["name"] == "stuck-but-winnable")
    game = Game.deal(case["game"], case["deal"]).replay(case["moves"])
    tab = Tab.at_game(game).enter("hint").think()
    assert len(tab.view["highlights"]["plan"]) == 1 and "turns a card" in tab.told
    tab.press(f"Play {len(coach.plan(game).moves)} moves")
    assert face_down_count(tab.game.position) < face_down_count(game.position)


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_plan_can_be_followed_one_move_at_a_time_and_counts_once(planned, by_hand):
    game, moves = planned
    tab = Tab.at_game(game).enter("hint").send("dismiss").enter("hint")
    for move, following in pairwise(moves):
        tab.play(move) if by_hand else tab.press("One move")
        assert tab.view["highlights"]["hint"]["pile"] == str(following.source)
    assert tab.press("Play it").game.moves == [*game.moves, *moves]
    assert tab.reload().help.hints == 1


def test_the_move_shown_to_lose_is_never_hinted_even_after_a_reload():
    game, fatal = lines.before_a_losing_run()
    tab = Tab.at_game(game.play(fatal)).enter("back").think()
    assert "you can still win" in tab.told
    shown = tab.view["highlights"]["hint"]
    again = tab.reload().enter("hint")
    assert (again.told.startswith("The better"), again.view["highlights"]["hint"]) == (True, shown)
    assert again.enter("hint").ask().think().told.startswith("Yes")


@pytest.mark.parametrize("way", ["back", "review"])
@pytest.mark.parametrize("name", ["lost-diavolo", "lost-klondike"])
def test_hints_that_lost_a_game_do_not_lose_it_the_same_way_again(cases, name, way):
    case = next(case for case in cases("faults") if case["name"] == name)
    lost = Game.deal(case["game"], case["deal"]).replay(case["moves"])
    tab = Tab.at_game(lost).enter(way).think()
    if way == "review":
        tab.seek(tab.view["notice"]["timeline"]["lastWinnable"])
        tab.press("Show answer").press("Try again from here")
    turn = tab.game.move_count
    tab.send("dismiss").enter("hint").enter("hint")
    assert tab.game.moves[turn] != lost.moves[turn]
    assert tab.ask().think().told.startswith("Yes")


def test_a_card_that_is_yet_to_be_drawn_has_its_arrow_from_the_stock():
    game = Game.deal("diavolo", 1)
    while (moves := coach.plan(game).moves)[0] != "d" or moves[-1] == "d":
        game = game.replay(moves)
    draws = moves.count("d")
    first = Tab.at_game(game).enter("hint").view["highlights"]["plan"][0]
    assert moves[draws].startswith("w-")
    assert (first["pile"], first["label"], first["to"]) == ("stock", f"×{draws}", moves[draws][2:])
