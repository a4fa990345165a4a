"""Statistics shows progress before the first win, and nothing that is empty."""

from diavolo.app.saves import accuracy, course, habits
from diavolo.deal_lists.grades import graded_deals
from support import saves
from support.tab import Tab


def kinds(tab):
    return [block["kind"] for block in tab.dialog("statistics").view["dialog"]["blocks"]]


def with_accuracies(*values):
    tab = Tab(query="deal=1").play("d")
    for nth, value in enumerate(values):
        accuracy.record(tab.app.session.store, f"diavolo/{nth + 2}/{nth:02}", 100, value)
    return tab


def test_a_new_player_sees_a_next_step_and_nothing_empty():
    tab = Tab()
    assert kinds(tab) == ["buttons", "text"]
    assert tab.buttons()["The course"]["detail"] == "Start here"
    assert tab.press("Puzzles").view["dialog"]["name"] == "puzzles"


def test_lost_games_bring_no_plot_and_no_zeros():
    tab = Tab(query="deal=1")
    for _ in range(3):
        tab.play("d").send("new")
    assert "plot" not in kinds(tab)
    assert list(tab.figures()) == ["Played", "Time played"]


def test_the_accuracy_comes_first_and_has_a_plot_from_the_second_game():
    assert "plot" not in kinds(with_accuracies(40))
    tab = with_accuracies(40, 50, 60, 70)
    assert kinds(tab)[:2] == ["text", "plot"]
    assert tab.blocks("text")[0]["text"].endswith("65 in your last 2 games, up from 45.")
    assert tab.blocks("plot")[0]["percents"] == [40, 50, 60, 70]
    assert kinds(tab.send("reset").think()) == ["buttons", "text"]


def test_the_course_and_the_puzzle_rating_are_shown():
    tab = Tab(query="puzzle=1").enter("hint").enter("hint")
    course.mark_stage_done(tab.app.session.store, course.STAGES[0])
    buttons = tab.dialog("statistics").buttons()
    assert buttons["The course"]["detail"] == f"1 of {len(course.STAGES)} stages done"
    assert buttons["Puzzles"]["detail"] == "Your rating is 760"


def test_results_are_given_for_each_grade_that_was_played():
    easy, hard = graded_deals("klondike", "easy"), graded_deals("klondike", "hard")
    tab = Tab(query=f"game=klondike&deal={easy[0]}").win()
    for deal in (easy[1], hard[0], 7):
        tab.send("choose", value=deal).play("d")
    rows = tab.dialog("statistics").blocks("table")[0]["rows"]
    assert rows == [["Easy", 2, 1, "50%"], ["Hard", 1, 0, "0%"]]


def test_the_costliest_habit_links_to_its_drills():
    tab = Tab(query="deal=1").play("d")
    habits.record(tab.app.session.store, "diavolo", "diavolo/2/a", "take_back")
    event = tab.dialog("statistics").buttons()["Practise this"]["event"]
    assert event == course.practice_event("take_back")
    assert not tab.press("Practise this").think().view["isPlayersBoard"]


def test_the_time_played_includes_games_that_were_left_and_the_one_on_the_table():
    tab = Tab(query="deal=1").play("d").tap("stock", after=59_000).send("new")
    tab = Tab(tab.disk).play("d").send("tick", after=29_000)
    assert tab.figures()["Time played"] == "1:30"


def test_any_past_game_can_be_opened():
    tab = Tab(saves.attempts(60), "deal=1").dialog("statistics")
    assert "Deal 100052" not in tab.buttons()
    items = tab.press("Show 50 more").press("Show 2 more").blocks("buttons")[-2]["items"]
    assert [item["label"] for item in items[-2:]] == ["Resume deal 100001", "Review"]
    assert items[-1]["event"]["link"] == "diavolo/100001/a"
    opened = tab.press("Review").think().press("Review")
    assert opened.view["board"]["dealLabel"] == "Past game: deal 100001"


def test_vegas_shows_its_dollars_without_a_win():
    tab = Tab(query="game=vegas&deal=1").play("d").send("choose", value=2).play("d")
    figures = tab.figures()
    assert (figures["Running total"], figures["Best score"]) == ("\u2212$104", "\u2212$52")
