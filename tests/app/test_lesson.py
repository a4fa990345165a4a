import pytest

from diavolo import Move
from diavolo.app.modes.lesson import STEPS, ending_position
from diavolo.core.validation import check_position
from diavolo.solver import solve
from support.tab import Tab

THE_END = "t6-t4", "t4-s4", "t6-f1", "d", "w-f1", "d", "w-f1"


def up_to(name, tab=None):
    tab = tab or Tab(query="lesson")
    for step in STEPS[: [step.name for step in STEPS].index(name)]:
        tab.play(step.move) if step.move else tab.press("Go on")
    return tab


def test_a_first_visit_is_welcomed_with_the_goal_and_offered_the_lesson():
    tab = Tab()
    assert (tab.title, len(tab.told.splitlines())) == ("Like Klondike, except…", 3)
    assert tab.view["isPlayersBoard"]
    assert tab.press("Learn in 3 minutes").view["board"]["dealLabel"] == "Step 1 of 12"
    assert Tab(query="game=klondike").title is None


def test_the_lesson_is_won_and_leaves_the_game_and_the_statistics_alone():
    tab = Tab(query="deal=1").play("d", "d")
    before = {key: text for key, text in tab.disk.items() if key.startswith(("game/", "result/"))}
    up_to("win", tab.enter("lesson")).play(*THE_END)
    assert (tab.view["state"], tab.view["winCard"]["title"]) == ("won", "You know the rules!")
    assert {
        key: tab.disk[key] for key in tab.disk if key.startswith(("game/", "result/"))
    } == before
    assert (tab.press("Back to my game").view["moves"], tab.view["state"]) == (2, "playing")
    assert tab.enter("lesson").view["board"]["dealLabel"] == "Step 1 of 12"


def test_taps_alone_on_what_is_lit_get_through_it():
    tab = Tab(query="lesson")
    for _ in range(40):
        if tab.view["state"] == "won":
            break
        if "Go on" in tab.buttons():
            tab.press("Go on")
        mark = tab.view["highlights"].get("hint") or tab.enter("hint").view["highlights"]["hint"]
        if "selected" in tab.tap(mark["pile"], mark["size"]).view["highlights"]:
            tab.tap(mark["to"][0])
        assert not tab.reply["refused"], tab.told
    assert tab.view["state"] == "won"


@pytest.mark.parametrize("name", [step.name for step in STEPS])
def test_it_resumes_at_each_step_and_every_other_move_gets_a_reason_and_another_try(name):
    tab = up_to(name)
    title, position = tab.title, tab.shown.position
    again = Tab(tab.send("dismiss").disk, "lesson")
    assert (again.title, again.shown.position) == (title, position)
    task = again.told.splitlines()[-1]
    taken = 0
    for move in position.legal_moves():
        if again.play(move).shown.position != position:
            taken += 1
            assert again.send("undo").title == title
        else:
            assert again.reply["refused"]
            assert again.told.endswith(task)
            assert again.view["notice"]["tone"] == "refusal"
    assert bool(taken) == (name != "jump")


def test_the_aces_may_go_to_either_pair():
    tab = up_to("ace").play("t6-f4")
    assert "other pair" in tab.play("t9-f1").told
    assert tab.play("t9-f3", "d", "w-f4").title == "The other half makes runs"


def test_resuming_leaves_every_card_where_the_player_put_it():
    tab = up_to("ace").play("t6-f4", "t9-f3", "d", "w-f4")
    assert tab.reload().shown.position == tab.shown.position
    assert tab.reload().send("undo").shown.position.foundations[3]
    tab.press("Go on").play("t2-s4")
    assert tab.reload().shown.position == tab.shown.position


def test_it_states_the_rule_of_the_kings_and_leads_on_to_the_next_stage():
    assert "two under red kings, and two under black" in up_to("jump").told
    tab = up_to("win").play(*THE_END)
    assert tab.view["winCard"]["buttons"][0]["label"] == "Next stage"
    assert tab.press("Next stage").title == "Keep a card down"


def test_the_wrong_choice_really_loses_unless_the_card_comes_back():
    check_position(ending_position())
    reached, queue = set(), [up_to("back").shown.position]
    for position in queue:
        for move in position.legal_moves():
            if move.source.kind != "f" and (after := position.play(move)) not in reached:
                reached.add(after)
                queue.append(after)
    assert len(reached) > 5
    assert not any(position.won for position in reached)


def test_no_move_that_the_last_step_allows_can_spoil_it():
    def alike(position):
        return position._replace(tableau=tuple(sorted(position.tableau)))

    queue = [alike(up_to("win").shown.position)]
    for position in queue:
        assert solve(position).verdict == "winnable"
        moves = [Move.parse(move) for move in position.legal_moves() if move.source.kind != "f"]
        queue += {alike(position.play(move)) for move in moves}.difference(queue)
    assert len(queue) > 10


def test_another_tabs_move_and_the_tools_do_not_end_it():
    other = Tab(query="deal=1").play("d")
    tab = up_to("pair", Tab(other.disk, "lesson"))
    other.play("d")
    tab.sync().send("new").enter("ask").think()
    assert (tab.title, tab.view["address"]) == ("Foundations come in pairs", "?lesson")
    assert tab.send("dismiss").view["moves"] == 2


def test_a_site_without_diavolo_says_that_it_has_no_lesson():
    tab = Tab(query="lesson", game="klondike", games=["klondike"])
    assert "which this site doesn't have" in tab.told
    assert not {"Learn", "Puzzles"} & tab.dialog("menu").buttons().keys()


def test_a_tap_asks_which_way_only_where_that_is_the_question():
    assert up_to("suit").tap("w").title == "The other half makes runs"
    assert "selected" in up_to("choice").tap("w").view["highlights"]
    assert up_to("win").play(*THE_END[:-1]).tap("w").view["state"] == "won"


@pytest.mark.parametrize("step, card", [("run", "king in pile 2"), ("choice", "red jack")])
def test_the_task_names_its_card_after_a_stray_move(step, card):
    tab = up_to(step).play("d")
    assert tab.reply["refused"] and card in tab.told
