"""The kind of deal that New game gives: a grade, any winnable deal, or a random one."""

import json

import pytest

from diavolo.app.late_parts import PACKAGES
from diavolo.app.saves import deal_kinds
from diavolo.app.saves.deal_kinds import WINNABLE_KIND, listed_deals
from diavolo.core.rules import GAMES
from diavolo.deal_lists.grades import GRADED_GAMES, grade_of, graded_deals
from diavolo.site import first_deals
from diavolo.solver import solve
from support.tab import Tab


def grade(tab):
    return grade_of(tab.game.rules.id, tab.game.number)


def with_results(game_id, deals, *, won):
    """A new player's storage, with a result for each of those deals."""
    tab = Tab(query=f"game={game_id}&deal=1").play("d")
    result = json.loads(tab.disk.pop(f"result/{tab.view['board']['play']}"))
    for nth, deal in enumerate(deals, 1):
        orders = {"begun": nth, "held": nth, "ended": nth * won}
        entry = result | orders | {"deal": deal, "won": won}
        tab.disk[f"result/{game_id}/{deal}/a"] = json.dumps(entry)
    return tab.disk


@pytest.mark.parametrize("game_id", GRADED_GAMES)
def test_each_game_deals_its_own_hard_deals(game_id):
    tab = Tab(query=f"game={game_id}&deal=1").dialog("new").press("Hard")
    assert (tab.game.rules.id, grade(tab)) == (game_id, "hard")


@pytest.mark.parametrize("game_id", GRADED_GAMES)
def test_a_new_player_starts_on_easy_and_stays_there_with_no_late_part(game_id):
    tab = Tab(game=game_id, missing_parts=PACKAGES)
    assert [grade(tab), grade(tab.send("new")), grade(tab.reload().send("new"))] == ["easy"] * 3
    numbers = first_deals.first_deal_numbers(GAMES[game_id], 2)
    assert [grade_of(game_id, number) for number in numbers] == ["easy"] * 2


@pytest.mark.parametrize("game_id", [each for each in GAMES if each not in GRADED_GAMES])
def test_with_no_grades_a_new_player_gets_the_listed_winnable_deals(game_id):
    if not (listed := listed_deals(GAMES[game_id], WINNABLE_KIND)):
        pytest.skip("this game ships no list of winnable deals")
    tab = Tab(game=game_id, missing_parts=PACKAGES)
    first = first_deals.first_deal_numbers(GAMES[game_id], 1)
    assert {*first, tab.game.number, tab.send("new").game.number} <= set(listed)


def test_the_choice_is_kept_for_each_game():
    tab = Tab().dialog("new").press("Hard").send("switch", game="klondike")
    assert grade(tab) == "easy"
    tab.dialog("new").press("Medium").send("choose", value=7).send("switch", game="diavolo")
    assert grade(Tab(tab.disk).send("new")) == "hard"
    assert grade(Tab(tab.disk, game="klondike").send("new")) == "medium"
    buttons = Tab(tab.disk).dialog("new").buttons()
    assert [label for label in buttons if buttons[label].get("current")] == ["Hard"]


@pytest.mark.parametrize("game_id", ["diavolo", "spider-2"])
def test_winnable_and_random_are_kept_too(game_id):
    tab = Tab(game=game_id, missing_parts=PACKAGES).dialog("new").press("Winnable deal").send("new")
    assert tab.game.number in listed_deals(GAMES[game_id], WINNABLE_KIND)
    assert tab.told == "This deal can be won."
    tab.dialog("new").press("Random deal")
    assert tab.reload(game=game_id).send("new").told == "A random deal."


def test_someone_who_played_before_kinds_were_stored_keeps_random_deals():
    disk = Tab().disk
    del disk["setting/deal-kind-diavolo"]
    assert Tab(disk).send("new").told == "A random deal."


def test_a_stored_kind_that_the_game_does_not_have_is_ignored():
    tab = Tab()
    key = "setting/deal-kind-diavolo"
    tab.disk[key] = tab.disk[key].replace("easy", "fiendish")
    assert grade(Tab(tab.disk).send("new")) == "easy"


def test_a_grade_that_is_used_up_gives_way_to_other_winnable_deals():
    easy = graded_deals("klondike", "easy")
    tab = Tab(with_results("klondike", easy[1:], won=False), game="klondike").send("new")
    assert tab.game.number == easy[0]
    assert grade(tab.send("new")) in ("medium", "hard")
    assert tab.told.startswith("This deal can be won.")


def test_with_no_list_the_next_winnable_deal_is_found_before_it_is_wanted(monkeypatch):
    monkeypatch.setattr(deal_kinds, "graded_deals", lambda *_: ())
    monkeypatch.setattr(deal_kinds, "proven_deals", lambda *_: ())
    tab = Tab(game="klondike").send("new")
    assert (tab.told, "Easy" in tab.dialog("new").buttons()) == ("A random deal.", False)
    tab.press("Winnable deal")
    while tab.told != "This deal can be won.":
        tab.think_once()
    assert tab.send("new").told.startswith("No winnable deal was ready")
    tab.think().play("d").think()
    later = Tab(tab.disk, game="klondike", missing_parts=PACKAGES).send("new")
    assert later.told.startswith("This deal can be won.")
    assert solve(later.game.position).verdict == "winnable"


def easy_win(earlier_wins, harder_wins=0):
    first, *others = graded_deals("klondike", "easy")
    deals = [*others[:earlier_wins], *graded_deals("klondike", "medium")[:harder_wins]]
    return Tab(with_results("klondike", deals, won=True), f"game=klondike&deal={first}").win()


def win_card_labels(tab):
    return [button["label"] for button in tab.view["winCard"]["buttons"]]


def test_the_third_win_earns_the_next_grade():
    assert "Try Medium" not in win_card_labels(easy_win(1))
    tab = easy_win(2)
    assert win_card_labels(tab)[:2] == ["Try Medium", "Next deal"]
    assert tab.view["winCard"]["text"].startswith("You have won 3 easy deals.")
    assert [grade(tab.press("Try Medium")), grade(tab.send("new"))] == ["medium"] * 2


def test_a_player_who_stays_is_not_pressed_to_move_up():
    assert win_card_labels(easy_win(3))[:2] == ["Next deal", "Try Medium"]
    assert "Try Medium" not in win_card_labels(easy_win(3, harder_wins=1))
