"""The solver and the coach, as the table offers them."""

import pytest

import diavolo.solver
from diavolo import GAMES, Game
from diavolo.deal_lists.grades import GRADES, graded_deals
from diavolo.solver import Solution
from support import lines
from support.games import NON_SPIDER_GAMES
from support.tab import Tab


@pytest.fixture(scope="module")
def slipped():
    """A lost game, and the number of moves after which it could still be won."""
    game, fatal = lines.before_a_losing_run()
    lost = game.play(fatal)
    ace = next(move for move in lost.position.legal_moves() if move.target.kind == "f")
    return lost.play(ace), game.move_count


@pytest.fixture
def solver_that_never_ends(monkeypatch):
    def search(_):
        while True:
            yield

    monkeypatch.setattr(diavolo.solver, "search", search)


def test_can_i_still_win_answers_yes_and_no(slipped):
    assert Tab(query="deal=1").ask().think().told.startswith("Yes")
    assert Tab.at_game(slipped[0]).ask().think().told.startswith("No")


def test_running_out_of_time_is_dont_know_and_no_help(solver_that_never_ends):
    tab = Tab(query="deal=1").ask().think()
    assert tab.told.startswith("I don't know")
    assert not tab.help.helped


def test_a_stale_answer_is_dropped_and_an_idle_table_does_not_think():
    tab = Tab(query="deal=1").ask()
    tab.app.think()
    tab.play("d").think()
    assert not any("still be won" in words for words in tab.heard)
    assert not tab.app.thinking
    assert not tab.dialog("menu").app.thinking


def test_the_light_is_off_until_turned_on_and_then_follows_the_game(slipped):
    tab = Tab.at_game(slipped[0]).think()
    assert tab.view["winnableLight"] is None
    assert (
        tab.send("set", name="light", value="on").think().view["winnableLight"]["state"] == "lost"
    )
    assert tab.send("undo").send("undo").view["winnableLight"]["state"] == "busy"
    assert tab.think().view["winnableLight"]["state"] == "winnable"


def test_take_me_back_goes_to_the_last_winnable_position_and_can_be_undone(slipped):
    game, last_winnable = slipped
    tab = Tab.at_game(game).enter("back").think()
    assert tab.view["moves"] == last_winnable
    assert tab.send("undo").game.moves == game.moves


def test_a_review_marks_the_losing_move_and_the_one_that_keeps_the_win(slipped):
    game, last_winnable = slipped
    tab = Tab.at_game(game).enter("review").think().seek(last_winnable)
    timeline = tab.view["notice"]["timeline"]
    assert [timeline[key] - last_winnable for key in ("value", "lastWinnable", "firstLost")] == [
        0,
        0,
        1,
    ]
    assert tab.press("Show answer").told.startswith("The king of")
    assert tab.view["highlights"]["alternative"]["size"] == 13
    assert "lost the game" in tab.told
    kept = game.at(last_winnable).replay(tab.app.mode.turning_point.saving_line)
    assert Tab.at_game(kept).ask().think().told.startswith("Yes")
    assert "can't be won" in tab.press("Later move").told
    assert tab.seek(5).seek(last_winnable).press("Try again from here")
    assert tab.view["moves"] == last_winnable


@pytest.mark.parametrize("undecided", [range(21, 22), range(21, 30), range(10, 15), range(41)])
def test_a_review_convicts_a_move_only_on_proof(monkeypatch, undecided):
    game = Game.deal("diavolo", 1).replay("d" * 40)

    def search(position):
        yield
        drawn = len(position.waste)
        verdict = "unknown" if drawn in undecided else "winnable" if drawn <= 20 else "lost"
        move = position.legal_moves()[-1]
        return Solution(verdict, (move,) if verdict == "winnable" else ())

    monkeypatch.setattr(diavolo.solver, "search", search)
    monkeypatch.setattr(
        "diavolo.app.session.verdicts.Verdicts._implied_by_previous_position", lambda *_: None
    )
    tab = Tab.at_game(game).enter("review").think().seek(20)
    if "Show answer" in tab.buttons():
        tab.press("Show answer")
    assert ("lost the game" in tab.told) == (21 not in undecided)
    assert (tab.app.session.attempt.corrections.losing_move(game.at(20).position) is None) == (
        21 in undecided
    )
    assert tab.view["notice"]["timeline"]["lastWinnable"] == (-1 if 0 in undecided else 20)


def test_a_won_game_reviews_without_a_search(solver_that_never_ends):
    tab = Tab.at_game(lines.played("diavolo")).enter("review").think()
    assert "None of your moves lost" in tab.seek(tab.game.move_count).told


def test_show_me_plays_a_win_with_pause_and_step_and_is_counted_apart():
    tab = Tab(query="deal=1").enter("show").think().send("tick")
    assert tab.press("Pause").view["tick"] is None
    assert tab.send("tick").press("Next move").view["moves"] == 2
    tab.press("Play")
    while tab.view["tick"]:
        tab.send("tick")
    assert tab.view["state"] == "won"
    figures = tab.figures()
    assert (figures["Won"], figures["Won with help"]) == ("0", "1")


def test_closing_show_me_offers_the_way_back():
    tab = Tab(query="deal=1").play("d").enter("show").think().send("tick").send("tick")
    assert tab.send("dismiss").press("Back to where I was").game.moves == ["d"]


def test_help_is_no_help_once_the_finish_is_certain():
    assert not Tab.at_game(lines.at_the_finish()).ask().think().help.helped


def test_a_dead_end_is_announced_unasked_with_five_ways_out():
    game = lines.played("dead-end")
    tab = Tab.at_game(game).think()
    assert "can no longer be won" in tab.told
    offered = [action["label"] for action in tab.view["notice"]["buttons"]]
    assert offered == ["New game", "Review", "Take me back"]
    assert not tab.help.helped
    assert "can no longer be won" not in (Tab.at_game(game.at(30)).think().told or "")


def test_a_loss_is_help_unless_it_was_announced_anyway(slipped):
    tab = Tab.at_game(lines.played("dead-end")).think().ask().think()
    assert (tab.told.startswith("No."), tab.help.helped) == (True, False)
    assert Tab.at_game(slipped[0]).ask().think().help.helped


def test_a_dismissed_dead_end_stays_away_until_a_hint_is_asked_for():
    tab = Tab.at_game(lines.played("dead-end")).send("set", name="tips", value="off").think()
    assert tab.send("dismiss").play("d").think().told.startswith("This game came from a link")
    assert "can no longer be won" in tab.enter("hint").told


def test_a_hint_cancels_the_question_that_would_write_over_it():
    tab = Tab(query="deal=1").ask().enter("hint")
    why = tab.told
    assert tab.think().told == why


def test_a_deal_that_was_never_winnable_is_called_that():
    tab = Tab(query="game=klondike&deal=20").ask().think()
    assert "could never be won" in tab.told
    assert "Winnable deal" in tab.buttons()


def test_a_winnable_deal_is_one_that_the_solver_has_won():
    tab = Tab().dialog("new").press("Winnable deal").think()
    assert "can be won" in tab.told
    assert tab.ask().think().told.startswith("Yes")


def test_no_deal_is_called_winnable_without_a_proof(solver_that_never_ends, monkeypatch):
    monkeypatch.setattr("diavolo.app.saves.deal_kinds.graded_deals", lambda *_: ())
    tab = Tab(query="deal=1").dialog("new").press("Winnable deal").think()
    assert (tab.game.number, "No winnable deal was found" in tab.told) == (1, True)


@pytest.mark.parametrize("grade", GRADES)
def test_a_graded_deal_comes_without_thinking(grade):
    tab = Tab().dialog("new").press(grade.title())
    assert tab.game.number in graded_deals("diavolo", grade)


@pytest.mark.parametrize("game_id", NON_SPIDER_GAMES)
def test_the_counter_accounts_for_every_card(game_id):
    tab = Tab.at_game(lines.played(game_id).at(100)).dialog("counter")
    rows = [row for table in tab.blocks("table") for row in table["rows"]]
    rules = GAMES[game_id]
    assert [sum(row[1:]) for row in rows] == [52 * rules.decks // len(rows)] * len(rows)
    labels = [table["label"] for table in tab.blocks("table")]
    assert labels == (
        ["Red", "Black"] if rules.by_colour else ["Spades", "Hearts", "Clubs", "Diamonds"]
    )
