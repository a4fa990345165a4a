import random
from collections import Counter

import pytest

from diavolo import puzzles
from diavolo.app.commands.next_puzzle import next_puzzle
from diavolo.app.saves import puzzle_progress
from diavolo.app.saves.store import Store
from support.marks import slow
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
    following = next_puzzle(tab.app.session.store)
    assert following != number
    assert tab.press("Next puzzle").view["address"] == f"?puzzle={following}"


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
    assert tab.buttons()["Next puzzle"]["detail"] == f"2 of {puzzles.count()} solved"


def rating(tab):
    return puzzle_progress.rating(tab.app.session.store)


@pytest.mark.parametrize("way", ["dismiss", "escape"])
def test_closing_the_message_about_a_losing_move_keeps_the_puzzle(way):
    puzzle = puzzles.puzzle(1)
    tab = Tab(query="puzzle=1").play(puzzle.traps[0]).run_out().send(way)
    assert (tab.title, tab.shown.position) == ("Find the way to win", puzzle.position)
    assert tab.enter("hint").send(way).view["address"] == "?puzzle=1"
    assert tab.send(way).view["isPlayersBoard"]


def test_only_the_first_try_changes_the_rating():
    clean = solve(Tab(query="puzzle=1"), 1)
    assert "Rating 840, up 40" in clean.view["winCard"]["honours"]
    assert "Rating 840, up 40" in " ".join(clean.heard)
    assert rating(solve(Tab(clean.disk, "puzzle=1"), 1)) == 840
    assert rating(solve(Tab(query="puzzle=1").enter("hint"), 1)) == 800
    failed = Tab(query="puzzle=1").play(puzzles.puzzle(1).traps[0]).think()
    assert rating(solve(failed.reload(), 1)) == 760


def served(count, solves):
    """The puzzles that Next gives to a player, and that player's last rating."""
    store, numbers = Store(), []
    for _ in range(count):
        numbers.append(number := next_puzzle(store))
        puzzle_progress.mark_opened(store, number)
        if (is_solved := solves(number)) is not None:
            puzzle_progress.record_try(store, number, 100 * is_solved)
            puzzle_progress.mark_solved(store, number)
    return numbers, puzzle_progress.rating(store)


@pytest.mark.parametrize("count", [60, slow(puzzles.count() + 100)])
@pytest.mark.parametrize("solves", [True, False, None], ids=["solves", "fails", "skips"])
def test_no_kind_of_first_move_solves_more_than_half_of_ten_in_a_row(solves, count):
    numbers, _ = served(count, lambda _: solves)
    kinds = [puzzles.puzzle(number).moves[0].source.kind for number in numbers]
    for start in range(count - 9):
        assert max(Counter(kinds[start : start + 10]).values()) <= 5
        assert len(set(numbers[start : start + 10])) == 10
    assert len(set(map(puzzles.theme_of, numbers[:10]))) >= 4


@pytest.mark.parametrize("strength", [1000, 1600])
def test_the_rating_and_the_puzzles_settle_near_the_players_strength(strength):
    chance = random.Random(1)

    def solves(number):
        ahead = puzzle_progress.rating_of_puzzle(number) - strength
        return chance.random() < 1 / (1 + 10 ** (ahead / 400))

    numbers, reached = served(80, solves)
    latest = sum(map(puzzle_progress.rating_of_puzzle, numbers[-10:])) / 10
    assert abs(reached - strength) < 150
    assert abs(latest - strength) < 200


def test_any_puzzle_can_be_opened_and_the_solved_ones_are_marked():
    tab = solve(Tab(query="puzzle=2"), 2).dialog("puzzles")
    numbers = tab.blocks("buttons")[-1]["items"]
    assert [(each["label"], each["detail"]) for each in numbers if "status" in each] == [
        ("2", "Solved")
    ]
    listed = []
    for page in tab.blocks("buttons")[-2]["items"]:
        listed += [
            each["label"] for each in tab.press(page["label"]).blocks("buttons")[-1]["items"]
        ]
    assert listed == [str(number) for number in range(1, puzzles.count() + 1)]
    assert tab.press("399").view["board"]["dealLabel"] == "Puzzle 399"


def test_damaged_marks_are_left_out():
    tab = Tab()
    for name in ("puzzles", "puzzle-tries", "puzzles-opened"):
        tab.app.session.store.put_marks(name, ["x", "0", "999999", "1:0", "1:999999:0", "9" * 5000])
    assert tab.dialog("puzzles").buttons()["Next puzzle"]["detail"].startswith("0 of")
