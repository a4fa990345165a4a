"""The Learn screen, the stages, the drills, and the player's own mistakes."""

import json
import re

import pytest

from diavolo import Game, Move, course
from diavolo.app.commands.course_path import stage_drills
from diavolo.app.late_parts import PACKAGES
from diavolo.app.saves import course as saved
from diavolo.app.saves.course import DEAL_BY_STAGE, STAGES
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review import HABITS
from diavolo.coach.review.compact_table import real_move
from diavolo.core.endgame import certain_finish
from diavolo.lab.course import student
from diavolo.site.wheel import browser_sources
from support import lines
from support.tab import Tab


def store(tab):
    return tab.app.session.store


def label(tab):
    return tab.view["board"]["dealLabel"]


def main_button(tab):
    """Wherever the player is, exactly one button is the main one."""
    view = tab.view
    if view["dialog"]:
        buttons = [item for block in tab.blocks("buttons") for item in block["items"]]
    else:
        buttons = (view["winCard"] or view["notice"])["buttons"]
    [main] = [button for button in buttons if button.get("primary")]
    return main


def send(tab, event):
    details = dict(event)
    return tab.send(details.pop("type"), **details)


def go_on(tab):
    return send(tab, main_button(tab)["event"])


def having_done(*stages, **page):
    tab = Tab(**page)
    for stage in stages:
        saved.mark_stage_done(store(tab), stage)
    return tab.send("tick")


def students_win(stage):
    game = Game.deal("diavolo", DEAL_BY_STAGE[stage])
    for line in student.play(student.dealt_table(game.number), STAGES[: STAGES.index(stage) + 1]):
        for move in line:
            game = game.play(real_move(move, Knowledge.of(game)))
    return [*game.moves, *(certain_finish(game.position) or [])]


def solve_drills(tab, stage):
    for number in stage_drills(stage):
        tab.play(*course.drill(number).best)
        assert tab.title == "That's right!"
        if number != stage_drills(stage)[-1]:
            go_on(tab)
    return tab


def test_the_menu_has_one_entry_for_the_course_and_the_puzzles():
    tab = Tab().send("dismiss").dialog("menu")
    assert not {"Learn in 3 minutes", "Puzzles"} & tab.buttons().keys()
    assert {"Puzzles", "Drills", "Dig deep"} <= tab.press("Learn").buttons().keys()
    assert label(go_on(tab)) == "Step 1 of 12"


def test_the_main_button_alone_leads_through_every_stage():
    tab = go_on(having_done("lesson").dialog("learn"))
    for count, stage in enumerate(STAGES[1:], 2):
        assert (label(tab), tab.view["address"]) == ("Example", f"?stage={stage}-0")
        assert go_on(tab).view["highlights"]["hint"] and "Tempting: " in tab.told
        go_on(solve_drills(tab, stage))
        assert (tab.game.number, tab.view["isPlayersBoard"]) == (DEAL_BY_STAGE[stage], True)
        assert tab.told.startswith("Try your new habit")
        assert saved.stages_done(store(tab)) == list(STAGES[: count - 1])
        tab.play_quickly(*students_win(stage))
        assert saved.stages_done(store(tab)) == list(STAGES[:count])
        assert main_button(tab)["label"] == "Next stage"
        go_on(tab)
    assert tab.blocks("heading")[0]["text"] == "The course: 6 of 6 done"
    assert [item["status"] for item in tab.blocks("buttons")[1]["items"]] == ["won"] * 6
    assert label(go_on(tab)).startswith("Drill ")


def test_a_stage_resumes_where_it_was_left_and_its_deal_can_be_skipped():
    tab = go_on(having_done("lesson").dialog("learn"))
    go_on(tab.play(*course.drill(stage_drills("keep_down")[0]).best))
    assert label(tab.reload()) == "Drill 1 of 5"
    tab = Tab(tab.disk).dialog("learn")
    assert main_button(tab)["detail"] == "Next step: Drill 1 of 5"
    assert "Skip the deal" not in tab.buttons()
    assert saved.stages_done(store(Tab(tab.disk, "stage=keep_down-7"))) == ["lesson"]
    tab = solve_drills(Tab(tab.disk, "stage=keep_down-0"), "keep_down").dialog("learn")
    assert "“Keep a card down”" in tab.buttons()["Skip the deal"]["detail"]
    assert main_button(tab.press("Skip the deal"))["label"] == "Take a card back"


@pytest.mark.parametrize("stage", STAGES[1:])
def test_no_wrong_move_is_made_so_hidden_cards_stay_hidden(stage):
    drill, tab = course.drill(stage_drills(stage)[1]), Tab(query=f"stage={stage}-1")
    board = json.dumps(tab.view["board"])
    for slot, pile in enumerate(drill.game.position.tableau, 1):
        assert tab.pile(f"t{slot}")["cards"][: len(pile.down)] == ["?"] * len(pile.down)
    for move in drill.game.position.legal_moves():
        if course.judge(drill, drill.game, move) not in ("right", "begun"):
            assert tab.play(move).reply["refused"] and tab.told in tab.reply["spoken"]
            assert json.dumps(tab.view["board"]) == board
    assert f"to {drill.percents[1]}%" in tab.play(*drill.tempting).told


def test_a_hint_gives_the_rule_and_then_the_move():
    tab = Tab(query="drill=take_back")
    drill = course.drill(int(tab.view["address"].rpartition("=")[2]))
    assert tab.enter("hint").told.startswith("Before you draw") and not tab.view["highlights"]
    assert tab.enter("hint").view["highlights"]["hint"]["pile"] == str(drill.best[0].source)
    assert tab.play(drill.best[0]).told.startswith("Good.")
    assert tab.send("undo").shown.position == drill.game.position
    assert "Press “Next drill”" in tab.play(*drill.best).reply["spoken"]
    assert tab.play("d").reply["refused"] and tab.title == "That's right!"
    assert tab.keys("n").title == "Take a card back"


def test_the_last_pass_is_shown_and_spoken_but_an_unseen_stock_is_not():
    tab = Tab(query="drill=plan_pass")
    coming = tab.shown.position.stock[::-1]
    assert tab.view["aids"][0]["seen"][0]["cards"] == [card.code for card in coming]
    assert f"The next cards in the stock are {coming[0].name}" in tab.reply["spoken"]
    assert not course.drill(1).game.redealt
    tab = Tab(query="drill=1")
    assert tab.view["aids"] == [] and "next cards" not in tab.reply["spoken"]


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_can_be_practised_and_the_game_waits(habit):
    tab = send(Tab(query="deal=1").play("d"), saved.practice_event(habit))
    number = int(tab.view["address"].rpartition("=")[2])
    assert course.drill(number).theme == habit
    assert label(go_on(tab.play(*course.drill(number).best))) == f"Drill {number + 1}"
    assert label(send(tab, saved.practice_event(habit))) == f"Drill {number + 1}"
    assert tab.send("dismiss").game.moves == ["d"]


@pytest.mark.parametrize(
    "query, cause",
    [
        ("drill=0", "no drill “0”"),
        ("drill=9999", "they run from 1 to"),
        ("stage=nonsense", "no stage “nonsense”"),
        ("stage=dig_deep-9", "no stage “dig_deep-9”"),
    ],
)
def test_a_bad_link_says_why(query, cause):
    assert cause in Tab(query=query).told


def test_the_course_waits_for_its_part_and_the_lesson_does_not():
    assert label(Tab(query="stage", missing_parts=PACKAGES)) == "Step 1 of 12"
    tab = Tab(query="drill=3", missing_parts=PACKAGES)
    assert "still downloading" in tab.told
    for name in tab.app.wanted_parts().split():
        tab.deliver_part(name)
    assert label(tab.think()) == "Drill 3"


def test_a_site_without_diavolo_has_no_course():
    assert not [name for name in browser_sources(["klondike"]) if "diavolo/course/" in name]
    assert "diavolo/course/drills.txt" in browser_sources(["diavolo"])
    site = {"game": "klondike", "games": ["klondike"]}
    assert "Learn" not in Tab(**site).dialog("menu").buttons()
    for query in "drill", "stage":
        assert "which this site doesn't have" in Tab(query=query, **site).told


MISTAKE = course.drill(2)


def with_mistake(drill=MISTAKE, disk=None):
    tab = Tab(disk)
    saved.add_own_mistake(
        store(tab), drill.game, drill.best, drill.tempting, drill.theme, tab.today
    )
    return tab.send("tick")


def learn_on(day, tab):
    return Tab(tab.disk, today=f"2027-03-{day}").dialog("learn")


def test_a_mistake_comes_back_on_later_days_until_the_first_answer_is_right():
    tab = with_mistake()
    assert main_button(learn_on(10, tab))["label"] == "The rules"
    tab = learn_on(11, tab)
    assert tab.dialog("menu").buttons()["Learn"]["detail"] == "1 to try again"
    assert go_on(tab.dialog("learn")).shown.position == MISTAKE.game.position
    assert "what you played then" in tab.play(*MISTAKE.tempting).told
    assert "come back on another day" in tab.play(*MISTAKE.best).told
    assert main_button(go_on(tab))["label"] == "The rules"
    tab = go_on(learn_on(14, tab))
    assert "won't come back" in tab.play(*MISTAKE.best).told
    assert main_button(learn_on(20, with_mistake(disk=tab.disk)))["label"] == "The rules"


def test_a_mended_mistake_stays_mended_when_another_device_is_merged_in():
    first = with_mistake()
    file = with_mistake(course.drill(3), dict(first.disk)).exported()
    tab = go_on(learn_on(11, first)).play(*MISTAKE.best).send("dismiss").take_in(file)
    assert [each.id.partition("@")[0] for each in saved.own_mistakes(store(tab))] == [
        str(course.drill(3).game.number)
    ]


def test_a_damaged_mistake_is_passed_over():
    tab = with_mistake()
    store(tab).add_marks("mistakes", "2027-01-01|7@1|keep_down|w-f9|d|d", "x", "2027-01-01|@|||x|")
    tab = go_on(learn_on(11, tab.send("tick")))
    assert tab.shown.position == MISTAKE.game.position


def test_only_the_latest_mistakes_are_kept():
    tab, draw = Tab(), [Move.parse("d")]
    for deal in range(1, 71):
        day = f"{1970 + deal}-01-01"
        saved.add_own_mistake(store(tab), Game.deal("diavolo", deal), draw, draw, "dig_deep", day)
    assert [each.id for each in saved.own_mistakes(store(tab))] == [f"{n}@0" for n in range(11, 71)]


def test_the_mistakes_that_a_review_finds_are_drills_on_the_next_day():
    game = lines.played("dead-end")
    tab = Tab(query=f"deal={game.number}").play_quickly(*game.moves).enter("review").think()
    mistakes = saved.own_mistakes(store(tab))
    assert mistakes
    tab = learn_on(11, tab)
    for mistake in mistakes:
        assert game.moves[go_on(tab).view["moves"]] == mistake.tempting
        assert "won't come back" in tab.play(*mistake.best.split(",")).told
    assert main_button(go_on(tab))["label"] == "The rules"


def test_the_example_keeps_its_instruction_after_a_wrong_move():
    drill, tab = course.drill(stage_drills("keep_down")[0]), Tab(query="stage=keep_down-0")
    rule = tab.told
    assert tab.play(*drill.tempting).told.endswith(f"%. {rule}")
    better = tab.press("Show me how").told.partition("Better: ")[2]
    assert tab.play(*drill.tempting).told.endswith(f"%. {better}")


def test_a_solved_drill_gives_no_order():
    by_reason = {type(course.drill(n).reason()): n for n in range(1, course.count() + 1, 3)}
    assert len(by_reason) > 3
    for number in by_reason.values():
        told = Tab(query=f"drill={number}").play(*course.drill(number).best).told
        assert not re.search(r"(^|\. |so )(put|send|keep|make|take|draw|turn) ", told, re.I)


def test_a_drill_that_needed_the_answer_is_called_done():
    tab = Tab(query="drill=1").enter("hint").enter("hint").play(*course.drill(1).best)
    assert tab.dialog("learn").buttons()["Drills"]["detail"] == f"1 of {course.count()} done"
