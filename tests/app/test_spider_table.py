"""What Spider asks of the table that the other games don't."""

from datetime import date

import pytest

from diavolo import Game, Rules, coach
from diavolo.app.session import verdicts
from diavolo.core.daily import daily_deal
from diavolo.core.rules import GAMES
from diavolo.deal_lists.grades import graded_deals
from diavolo.deal_lists.proven import proven_deals
from diavolo.words import ENGLISH
from support import lines
from support.tab import Tab
from support.tables import table

SPIDERS = ["spider-1", "spider-2", "spider-4"]
KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
ROW = "KD " * 10


def laid(**places):
    """Kings lie on the piles that are not given."""
    kings = {f"t{number}": "2C / KC" for number in range(1, 11)}
    return Tab.at_position(table("spider-4", **kings | places))


def families(tab):
    return {
        block["label"]: [(item["label"], item["event"]["game"]) for item in block["items"]]
        for block in tab.blocks("family")
    }


def test_the_picker_has_one_spider_and_one_klondike():
    tab = Tab().dialog("games")
    assert families(tab) == {
        "Klondike": [
            ("Draw one", "klondike"),
            ("Draw three", "klondike-3"),
            ("Vegas, draw one", "vegas"),
            ("Vegas, draw three", "vegas-3"),
        ],
        "Spider": list(zip(["One suit", "Two suits", "Four suits"], SPIDERS, strict=True)),
    }
    assert tab.press("Two suits").view["board"]["name"] == "Spider, two suits"


def test_a_site_with_one_of_a_family_offers_it_by_its_own_name():
    tab = Tab(games=["diavolo", "spider-2"]).dialog("games")
    assert not families(tab)
    assert tab.press("Spider, two suits").game.rules.id == "spider-2"


@pytest.mark.parametrize(
    ("piles", "move"),
    [
        ({"t2": "", "t3": "8H", "t4": "8S"}, "t1-t4"),
        ({"t2": "", "t3": "8S", "t4": "9S 8S"}, "t1-t4"),
        ({"t2": "", "t3": "8H"}, "t1-t3"),
        ({"t2": ""}, "t1-t2"),
    ],
)
def test_a_tap_prefers_the_same_suit_then_another_then_a_space(piles, move):
    assert laid(t1="2C / 7S 6S", **piles).tap("t1", 2).game.moves == [move]
    assert laid(t1="2C / 7S 6S", **piles).keys("1", "1").game.moves == [move]


def test_part_of_a_run_goes_into_a_space_by_drag_and_by_key():
    piles = {"t1": "2C / 8S 7S 6S", "t2": ""}
    assert laid(**piles).drop("t1", "t2", 2).game.moves == ["t1-t2:2"]
    tab = laid(**piles)
    assert tab.send("pick", **tab.grip("t1", 2)).keys("2").game.moves == ["t1-t2:2"]
    assert laid(**piles).keys("1", "2").game.moves == ["t1-t2"]


def test_what_moves_together_is_shown_and_said():
    tab = laid(t1="2C / 9H 8S 7S", t2="TH")
    assert tab.pile("t1")["movable"] == 2
    assert tab.pile("t1")["name"].endswith("the top 2 move together")
    assert tab.drop("t1", "t2", 3).told.startswith("This card is covered")


def test_only_four_suits_get_four_colours():
    boards = (Tab(query=f"game={game}").view["board"] for game in GAMES)
    assert [board["game"] for board in boards if board["fourColours"]] == ["spider-4"]


def test_the_stock_counts_its_deals():
    tab = Tab(query="game=spider-4&deal=1")
    captions = [tab.pile("stock")["caption"]]
    captions += [tab.play("d").pile("stock")["caption"] for _ in range(4)]
    assert captions == [*(f"{count} deals left" for count in (5, 4, 3, 2)), "Last deal"]
    assert tab.play("d").pile("stock")["style"] == "spent"


@pytest.mark.parametrize("deal", [lambda tab: tab.tap("stock"), lambda tab: tab.keys("d")])
def test_a_refused_deal_names_the_rule_and_marks_the_empty_piles(deal):
    tab = deal(laid(t1="7S 6S", t4="", t9="", stock=ROW))
    assert tab.told == "Every pile needs a card before you deal a row, and pile 4 is empty."
    assert (tab.view["highlights"]["blocking"], tab.game.moves) == (["t4", "t9"], [])
    assert "blocking" not in tab.play("t1-t4:1").view["highlights"]


@pytest.mark.parametrize("move", ["t2-t1", "d"])
def test_a_finished_run_leaves_in_the_step_that_finished_it(move):
    tab = laid(t1=f"2C / {KING_TO_TWO}", t2="2C / AS", stock="KD " * 9 + "AS").play(move)
    assert tab.game.moves == [move, "t1-s1"]
    assert tab.view["board"]["scoreLabel"] == "Score 598"
    assert tab.send("undo").view["board"]["scoreLabel"] == "Score 500"


def test_a_setting_keeps_a_finished_run_down_until_it_is_tapped():
    tab = laid(t1=f"2C / {KING_TO_TWO}", t2="2C / AS").send("set", name="runs", value="off")
    assert tab.play("t2-t1").pile("t1")["glow"] == 13
    assert tab.tap("t1", 13).game.moves == ["t2-t1", "t1-s1"]


@pytest.mark.parametrize("game_id", SPIDERS)
def test_a_whole_game_is_scored_saved_and_counted(game_id):
    won = lines.played(game_id)
    tab = Tab.at_game(won.at(0)).send("set", name="runs", value="off").play(*won.moves[:60])
    tab = Tab(tab.disk, f"game={game_id}").play(*won.moves[60:])
    assert tab.view["board"]["won"]
    assert tab.figures()["Best score"] == f"{500 - won.move_count + 800:,}"


@pytest.mark.parametrize(("game_id", "suits"), list(zip(SPIDERS, (1, 2, 4), strict=True)))
def test_the_counter_has_the_packs_own_suits_and_copies(game_id, suits):
    game = lines.played(game_id).at(120)
    tables = Tab.at_game(game).dialog("counter").blocks("table")
    rows = [row[1:] for each in tables for row in each["rows"]]
    assert len(tables) == suits
    assert {sum(row) for row in rows} == {8 // suits}
    hidden = len(game.position.stock) + sum(len(pile.down) for pile in game.position.tableau)
    assert sum(row[-1] for row in rows) == hidden


def test_the_coach_thinks_between_inputs_and_a_second_press_plays_nothing_unseen():
    # The coach remembers its lines, so this is a deal that no other test asks about.
    tab = Tab(query="game=spider-2&deal=7071").enter("hint").enter("hint")
    assert (tab.told, tab.game.moves) == ("Looking for a good move…", [])
    plan = coach.plan(tab.game)
    assert tab.think().view["highlights"]["hint"]["pile"] == str(plan.moves[0].source)
    assert tab.enter("hint").game.moves == list(plan.moves)
    assert tab.help.hints == 1


@pytest.mark.parametrize("key", ["d", "escape", "w", "1"])
def test_any_play_ends_the_coachs_thought(key):
    tab = Tab(query="game=spider-2&deal=1").play("d").enter("hint").keys(key).think()
    assert "hint" not in tab.view["highlights"]
    assert tab.told != "Looking for a good move…"
    assert tab.help.hints == 0


@pytest.mark.parametrize("game_id", [*SPIDERS, "rouge-et-noir"])
def test_a_winnable_deal_comes_from_the_list_with_no_wait(game_id):
    tab = Tab(query=f"game={game_id}&deal=1").dialog("new").press("Winnable deal")
    assert tab.game.number in proven_deals(Rules.named(game_id))
    assert tab.told == "This deal can be won."


@pytest.mark.parametrize(
    "deal",
    [
        proven_deals(GAMES["spider-1"])[0],
        daily_deal("spider-1", date(2027, 3, 10)).deal,
        graded_deals("spider-1", "hard")[0],
    ],
)
def test_a_deal_offered_as_winnable_is_never_unknown_however_slow_the_device(deal, monkeypatch):
    spend = verdicts.Verdicts.add_time_spent
    monkeypatch.setattr(verdicts.Verdicts, "add_time_spent", lambda self, _: spend(self, 0.25))
    tab = Tab.at_game(Game.deal("spider-1", deal)).ask().think()
    assert tab.view["notice"]["tone"] == "winnable"
    assert tab.enter("show").think().press("Skip to the end").game.won


def test_a_review_steps_through_the_game_and_gives_hints_there():
    game = lines.played("spider-1").at(20)
    tab = Tab.at_game(game).enter("review").think().seek(5)
    assert tab.view["notice"]["tone"] == "winnable"
    move = coach.plan(game.at(5)).moves[0]
    assert tab.enter("hint").think().view["highlights"]["hint"]["pile"] == str(move.source)
    assert tab.enter("hint").game.moves[:6] == [*game.moves[:5], move]


def test_a_review_stops_where_a_row_was_dealt_while_the_coach_had_a_plan():
    game = Game.deal("spider-1", 1)
    while "d" not in game.moves:
        game = game.play(coach.plan(game).moves[0])
    game = game.play("d")
    tab = Tab.at_game(game).enter("review").think()
    early = game.at(game.move_count - 1)
    assert [flag["at"] for flag in tab.view["notice"]["timeline"]["flags"]] == [early.move_count]
    plan = coach.plan(early)
    assert tab.told.startswith("You dealt a row too early once.")
    assert tab.press("Next").play(plan.moves[0]).told == f"Well done! {ENGLISH.say(plan)}"
    assert tab.shown.moves == early.moves
    assert tab.press("Try again from here").enter("hint").game.moves == [*early.moves, *plan.moves]


def test_only_the_cards_between_the_ends_of_a_run_may_be_folded():
    pile = Tab.at_game(lines.played("long-pile")).pile("t1")
    middles = [" ".join(pile["cards"][index] for index in middle) for middle in pile["foldable"]]
    assert middles == ["3S", "7C", "3D 2D", "3C 2C", "TC"]
