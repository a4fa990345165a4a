import pytest

from diavolo import puzzles
from support.tab import Tab

SOME = [1, 2, puzzles.count() // 2, puzzles.count()]


def solve(tab, number):
    for move in puzzles.puzzle(number).moves[: puzzles.puzzle(number).crux]:
        if tab.view["state"] != "won":
            tab.play(move).think()
    return tab.run_out()


@pytest.mark.parametrize("still", [True, False])
@pytest.mark.parametrize("number", SOME)
def test_the_player_makes_what_matters_and_the_table_the_rest(number, still):
    tab = solve(Tab(query=f"puzzle={number}", reducedMotion=still), number)
    assert (tab.view["state"], tab.view["winCard"]["title"]) == ("won", "Solved!")
    assert not any(key.startswith("result/") for key in tab.disk)
    assert f"1 of {puzzles.count()} solved" in tab.view["winCard"]["honours"]
    assert tab.press("Next puzzle").view["address"] == f"?puzzle={number % puzzles.count() + 1}"


@pytest.mark.parametrize("number", SOME)
def test_a_trap_is_shown_to_fail_and_can_be_tried_again(number):
    puzzle, tab = puzzles.puzzle(number), Tab(query=f"puzzle={number}")
    assert tab.play(puzzle.traps[0]).think().title == "That move loses"
    assert tab.told in tab.reply["spoken"]
    assert tab.run_out().press("Try again").shown.position == puzzle.position


def test_every_card_is_on_show():
    tab, position = Tab(query="puzzle=1"), puzzles.puzzle(1).position
    listed = [card for stretch in tab.view["aids"][0]["seen"] for card in stretch["cards"]]
    assert listed == [card.code for card in (*position.stock[::-1], *position.waste[-2::-1])]
    assert all(card.name in tab.reply["spoken"] for card in position.stock)


def test_a_hint_gives_the_idea_and_then_the_move():
    tab = Tab(query="puzzle=1").enter("hint")
    assert "hint" not in tab.view["highlights"]
    assert tab.enter("hint").view["highlights"]["hint"]["pile"] == str(
        puzzles.puzzle(1).moves[0].source
    )


@pytest.mark.parametrize("value", ["0", "99999", "x", "-1", "2027-13-01", "<b>"])
def test_a_bad_number_is_named_and_the_game_opens(value):
    tab = Tab(query=f"puzzle={value}")
    assert value in tab.told
    assert tab.view["isPlayersBoard"]


def test_todays_puzzle_counts_for_the_streak_and_an_earlier_days_is_late():
    tab = Tab(query="puzzle")
    assert tab.view["board"]["dealLabel"] == "Today's puzzle"
    assert (
        "Day 1 of a streak"
        in solve(tab, puzzles.number_of_day(tab.today)).view["winCard"]["honours"]
    )
    tab.dialog("daily").press("9 March 2027").press("Puzzle")
    solve(tab, puzzles.number_of_day("2027-03-09")).dialog("daily")
    assert {"9 March 2027, won late", "10 March 2027, won"} <= tab.buttons().keys()
    assert "A streak of 1 day" in tab.blocks("text")[0]["text"]


def test_solved_puzzles_go_with_an_export_and_join_those_that_are_there():
    file = solve(Tab(query="puzzle=1"), 1).exported()
    tab = solve(Tab(query="puzzle=2"), 2).send("dismiss").take_in(file).dialog("puzzles")
    assert tab.buttons()["Puzzle 3"]["detail"] == f"2 of {puzzles.count()} solved"
