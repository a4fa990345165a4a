import pytest

from diavolo import Game, coach
from diavolo.app.saves import accuracy
from diavolo.app.saves.course import own_mistakes, practice_event
from diavolo.app.saves.store import Store
from diavolo.app.session.notices import past_game_event
from diavolo.coach import review
from diavolo.words import ENGLISH
from support import lines
from support.tab import Tab

_reviews_by_record = {}


def reviewed(game):
    record = game.rules.id, game.number, *game.moves
    if record not in _reviews_by_record:
        _reviews_by_record[record] = review.studied(game)
    return _reviews_by_record[record]


@pytest.fixture(autouse=True)
def each_game_is_studied_once(monkeypatch):
    """A study is repeatable, and slow."""

    def study(game):
        yield
        return reviewed(game)

    monkeypatch.setattr("diavolo.app.modes.review.findings.study", study)
    monkeypatch.setattr("diavolo.coach.review.study", study)


@pytest.fixture(scope="module")
def botched():
    return lines.played("dead-end")


@pytest.fixture
def reviewing(botched):
    return Tab.at_game(botched).enter("review").think()


def named_case(cases, name):
    case = next(case for case in cases("faults") if case["name"] == name)
    return Game.deal(case["game"], case["deal"]).replay(case["moves"])


def offered(tab):
    return [button["label"] for button in tab.view["notice"]["buttons"]]


def signs(tab):
    return [flag["sign"] for flag in tab.view["notice"]["timeline"]["flags"]]


def test_it_opens_with_the_accuracy_the_costliest_habit_and_a_way_to_practise(botched, reviewing):
    found = reviewed(botched)
    assert reviewing.title == f"Accuracy: {found.accuracy} out of 100"
    assert reviewing.told.startswith(ENGLISH.say("review.cost_most", habit=found.costliest_habit))
    assert reviewing.heard[-1] == f"{reviewing.title} {reviewing.told}"
    assert offered(reviewing) == ["Watch", "Practise", "Next"]
    assert reviewing.buttons()["Practise"]["event"] == practice_event(found.costliest_habit)
    timeline = reviewing.view["notice"]["timeline"]
    assert timeline["chances"] == [round(100 * chance) for chance in found.chances]
    assert timeline["axis"] == ["100%", "50%", "0%"]
    legend = {item["label"]: item["sign"] for item in timeline["legend"]}
    assert {
        "Winnable": "",
        "Lost": "",
        "Mistake": "1",
        "Losing move": "×",
    }.items() <= legend.items()


def test_next_visits_each_flag_once_and_then_ends(reviewing):
    assert signs(reviewing)[:3] == ["1", "2", "×"]
    titles = []
    for flag in reviewing.view["notice"]["timeline"]["flags"]:
        assert reviewing.press("Next").shown.move_count == flag["at"]
        titles.append(reviewing.title)
    assert [title.split()[0] for title in titles[:3]] == ["Biggest", "Second", "The"]
    assert reviewing.press("Next").title == "End of the review"
    assert ("Next" in offered(reviewing), offered(reviewing)[-1]) == (False, "Practise")
    assert reviewing.press("Done").view["isPlayersBoard"]


def test_the_better_move_is_shown_only_after_the_player_has_tried(botched, reviewing):
    mistake = reviewed(botched).mistakes[0]
    assert "Find a better move" in reviewing.press("Next").told
    assert reviewing.view["highlights"].keys() == {"alternative"}
    assert "the move that you made" in reviewing.play(mistake.played).told
    assert reviewing.reply["spoken"] == reviewing.told
    assert reviewing.shown.move_count == mistake.number
    assert reviewing.play(*mistake.better).told == f"Well done! {ENGLISH.say(mistake.reason)}"
    assert {"hint", "alternative"} <= reviewing.view["highlights"].keys()
    assert reviewing.game.moves == botched.moves


def test_the_hint_key_shows_the_answer(botched, reviewing):
    assert reviewing.press("Next").keys("h").told == ENGLISH.say(
        reviewed(botched).mistakes[0].reason
    )


def test_a_try_at_the_turning_point_is_judged_by_the_solver(botched, reviewing):
    search = reviewing.app.mode.turning_point
    before = botched.at(search.last_winnable)
    assert "Find a better move" in reviewing.seek(before.move_count).told
    for move in search.saving_line:
        if not reviewing.told.startswith("Well done!"):
            reviewing.play(move).think()
    assert reviewing.told.startswith("Well done!")
    assert "lost the game" in reviewing.told


def test_no_wrong_try_is_praised_or_shows_a_hidden_card(botched, reviewing):
    mistake = reviewed(botched).mistakes[0]
    before = botched.at(mistake.number)
    told = set()
    for move in before.position.legal_moves():
        if move != mistake.better[0] and not review.is_as_good_as(before, [move], mistake.better):
            told.add(reviewing.seek(mistake.number).play(move).think().told)
            hidden = [
                (pile.down for pile in each.position.tableau) for each in (before, reviewing.shown)
            ]
            assert [*hidden[0]] == [*hidden[1]]
            assert reviewing.shown.position.stock == before.position.stock
    assert told and not any(text.startswith("Well done") for text in told)


def test_trying_again_keeps_the_better_move_on_offer(botched, reviewing):
    reviewing.press("Next").press("Show answer")
    at, better = reviewing.shown.move_count, reviewing.view["highlights"]["hint"]
    assert reviewing.press("Try again from here").view["moves"] == at
    assert reviewing.view["highlights"]["hint"] == better
    assert reviewing.send("dismiss").enter("hint").view["highlights"]["hint"] == better
    assert reviewing.send("undo").game.moves == botched.moves


def test_closing_it_keeps_the_better_move_on_offer(reviewing):
    better = reviewing.press("Next").press("Show answer").view["highlights"]["hint"]
    assert reviewing.send("dismiss").press("Try it").view["highlights"]["hint"] == better


def test_nothing_is_put_down_to_luck_or_tried_again_once_the_game_is_lost(cases):
    game = named_case(cases, "luck-after-loss")
    tab = Tab.at_game(game).enter("review").think()
    first_lost = tab.view["notice"]["timeline"]["firstLost"]
    assert first_lost <= reviewed(game).bad_luck.number
    assert "?" not in signs(tab)
    for number in range(first_lost, game.move_count, 7):
        assert not {"Try again from here", "Retry"} & {*offered(tab.seek(number))}
    for flag in tab.view["notice"]["timeline"]["flags"]:
        if "Show answer" in offered(tab.seek(flag["at"])):
            tab.press("Show answer")
        assert ("Try again from here" in offered(tab)) == (flag["at"] < first_lost)


def test_many_small_losses_of_one_kind_are_a_finding(cases):
    tab = Tab.at_game(named_case(cases, "praised-draw")).enter("review").think()
    assert tab.told.startswith("What cost most: passing over cards")
    flag = next(each for each in tab.view["notice"]["timeline"]["flags"] if each["sign"] == "!")
    assert "similar" in tab.seek(flag["at"]).title


@pytest.mark.parametrize("game_id", ["klondike", "freecell", "yukon", "spider-1"])
def test_a_game_with_no_accuracy_has_a_summary_and_an_end(game_id):
    game = Game.deal(game_id, 1)
    tab = Tab.at_game(game.play(game.position.legal_moves()[-1])).enter("review").think()
    assert (tab.title, tab.view["notice"]["timeline"]["axis"]) == ("Review", [])
    for _ in range(len(signs(tab)) + 1):
        tab.press("Next")
    assert tab.title == "End of the review"


def left_for_another_game(game):
    tab = Tab(query=f"game={game.rules.id}&deal={game.number}").play_quickly(*game.moves)
    attempt_id = tab.app.session.attempt.id
    return tab.send("new").think().play("d"), attempt_id


def open_past_game(tab, attempt_id):
    event = dict(past_game_event(attempt_id))
    return tab.send(event.pop("type"), **event)


def test_a_past_game_is_watched_while_the_players_own_game_waits():
    game = lines.played("klondike")
    tab, attempt_id = left_for_another_game(game)
    stored, own = dict(tab.disk), tab.game
    assert open_past_game(tab, attempt_id).think().told == f"You won in {game.move_count} moves."
    assert tab.view["board"]["dealLabel"] == f"Past game: deal {game.number}"
    assert tab.press("Watch").shown.move_count == 0
    assert tab.send("tick").send("tick").shown.moves == game.moves[:2]
    assert tab.reply["spoken"] and tab.view["tick"]
    assert tab.press("Pause").view["tick"] is None
    assert "can't be changed" in tab.play(game.moves[2]).told
    assert tab.keys("n", "r").seek(game.move_count - 3).press("Watch").run_out().shown.won
    assert tab.view["winCard"] is None
    assert tab.send("dismiss").shown is own
    assert tab.disk == stored


def test_a_lost_past_game_is_reviewed_after_a_warning_and_no_result_changes(botched):
    tab, attempt_id = left_for_another_game(botched)
    tab = Tab(tab.disk)
    stored = dict(tab.disk)
    assert "hidden cards" in open_past_game(tab, attempt_id).told
    assert tab.disk == stored
    assert tab.press("Review").think().title.startswith("Accuracy")
    assert offered(tab.press("Next").press("Show answer")) == ["Watch", "Next"]
    changed = {key for key in tab.disk if tab.disk[key] != stored.get(key)}
    assert changed == {f"deal/diavolo/{botched.number}/help"}
    assert not tab.send("dismiss").help.helped


@pytest.mark.parametrize("attempt_id", ["diavolo/5/gone", "chess/1/a", "nonsense", ""])
def test_a_past_game_that_is_not_stored_says_so(attempt_id):
    assert "not stored" in open_past_game(Tab(query="deal=1"), attempt_id).told
    assert "not stored" in Tab(query=f"review={attempt_id}").told


def test_a_game_that_is_left_gets_its_accuracy_and_its_mistakes_become_drills(botched):
    tab, attempt_id = left_for_another_game(botched)
    store, found = Tab(tab.disk).app.session.store, reviewed(botched)
    assert accuracy.recent(store, "diavolo") == [found.accuracy]
    assert accuracy.of_attempt(store, attempt_id) == found.accuracy
    drills = {each.id for each in own_mistakes(store)}
    assert drills == {f"{botched.number}@{each.number}" for each in found.mistakes}


def test_a_game_that_is_taken_up_again_is_studied_again(botched):
    tab, attempt_id = left_for_another_game(botched.at(10))
    store = tab.app.session.store
    [early] = accuracy.recent(store, "diavolo")
    tab.send("resume", play=attempt_id).play_quickly(*botched.moves[10:40]).send("new").think()
    assert accuracy.of_attempt(store, attempt_id) == reviewed(botched.at(40)).accuracy > early


def test_damaged_accuracy_marks_are_left_out_and_the_longer_of_two_games_counts():
    store = Store()
    store.put_marks("accuracy-diavolo", ["a:30:12", "a:190:64", "b", "c:x:1", "d:9:101", "e:9:7"])
    assert accuracy.recent(store, "diavolo") == [64, 7]
    accuracy.forget(store, "diavolo")
    assert accuracy.recent(store, "diavolo") == []


def test_a_move_goes_on_from_any_point(botched, reviewing):
    assert reviewing.seek(70).play(botched.moves[70]).game.moves == botched.moves[:71]
    assert reviewing.view["isPlayersBoard"]


def test_the_tools_act_on_the_position_shown():
    game, fatal = lines.before_a_losing_run()
    tab = Tab.at_game(game.play(fatal)).send("set", name="light", value="on")
    assert (
        tab.enter("review").think().seek(game.move_count + 1).view["winnableLight"]["state"]
        == "lost"
    )
    assert tab.enter("ask").think().told.startswith("No")
    assert tab.send("undo").think().view["winnableLight"]["state"] == "winnable"
    assert tab.enter("ask").think().told.startswith("Yes")
    plan = coach.plan(game.at(0))
    if not tab.app.session.attempt.corrections.better_line(game.at(0).position):
        assert tab.seek(0).enter("hint").told == ENGLISH.say(plan)
    assert tab.game.move_count == game.move_count + 1
    assert tab.seek(0).enter("hint").enter("hint").game.moves == list(plan.moves)


def test_it_is_offered_at_a_win_and_at_a_dead_end():
    assert "Review" in Tab.at_game(lines.played("diavolo")).buttons()
    assert "Review" in Tab.at_game(lines.played("dead-end")).think().buttons()


def test_the_statistics_name_the_habit_that_costs_most(botched):
    tab = Tab(query=f"deal={botched.number}").play(*botched.moves).send("new")
    assert not tab.dialog("statistics").think().app.thinking
    habits = [ENGLISH.say(f"review.habit_{habit}") for habit in review.HABITS]
    assert sum(block["text"] in habits for block in tab.blocks("text")) == 1


def showing():
    return Tab(query="deal=1").play("d").enter("show").think().send("tick").send("tick")


def test_show_me_can_be_sped_up_or_skipped():
    tab = showing()
    pace = tab.view["tick"]
    assert tab.press("Faster").view["tick"] < pace / 2
    assert tab.press("Skip to the end").view["state"] == "won"
    assert tab.send("undo").game.moves == ["d"]


def test_a_tap_an_undo_or_a_reload_in_show_me_leaves_a_way_back():
    assert showing().view["moves"] == 3
    assert showing().send("undo").shown.moves == ["d"]
    assert Tab(showing().disk).game.moves == ["d"]
    tapped = showing().tap("stock")
    assert (tapped.view["tick"], tapped.view["moves"]) == (None, 4)
    assert tapped.press("Back to where I was").game.moves == ["d"]


def test_bad_luck_is_told_with_the_card_on_show(botched, reviewing):
    luck = reviewed(botched).bad_luck
    assert reviewing.seek(luck.number + 1).title.startswith("Bad luck at move")
    assert reviewing.shown.position.face_up(luck.reason.place)[-1].kind == luck.reason.card
    assert "hint" not in reviewing.view["highlights"]


def test_next_waits_for_the_first_finding_and_then_goes_to_it(botched, reviewing):
    tab = Tab.at_game(botched).enter("review").press("Next").press("Next")
    assert (tab.title, tab.view["notice"]["tone"]) == ("Review", "busy")
    assert "Done" not in offered(tab)
    assert tab.think().title == reviewing.press("Next").title
    assert "Show answer" in offered(tab)
