"""Which game opens, and what a win earns: each case that a player has met."""

import json
from datetime import date

import pytest

from diavolo import Game
from diavolo.core.daily import daily_deal
from diavolo.core.scoring import score
from diavolo.solver import solve
from support import lines
from support.tab import Tab

DEAL = Game.deal("klondike", 1)
LINE = lines.solved(DEAL)
WON = DEAL.replay(LINE)
TODAYS = Game.deal("klondike", daily_deal("klondike", date(2027, 3, 10)).deal)
HOUR, YEAR = 3_600_000, 365 * 24 * 3_600_000


def at_deal(disk=None, extra="", **page):
    return Tab(disk, f"game=klondike&deal=1{extra}", **page)


def home(disk, **page):
    return Tab(disk, "game=klondike", **page)


def from_today(tab):
    return tab.dialog("daily-games").press("Draw one")


def card(tab):
    return tab.view["winCard"]


def is_shared(tab):
    return tab.view["board"].get("sharedLabel") == "Shared game"


def calendar(tab):
    days = tab.dialog("daily").blocks("calendar")[0]["days"]
    tab.send("dialog")
    return {int(day["text"]): day["status"] for day in days if day["status"] != "unplayed"}


def test_ones_own_link_opens_ones_own_game_and_so_does_every_later_way_in():
    line = lines.solved(TODAYS)
    disk = from_today(home({})).play(*line[:16]).disk
    assert Tab.at_game(TODAYS.replay(line[:10]), disk).view["moves"] == 16
    ways_in = [
        home(disk),
        from_today(Tab(disk)),
        home(disk).send("new").dialog("statistics").press("10 March's deal"),
        home(disk).send("new").dialog("new").press("Deal", value=str(TODAYS.number)),
    ]
    assert [(tab.view["moves"], is_shared(tab)) for tab in ways_in] == [(16, False)] * 4


def test_ones_own_link_is_ones_own_after_a_restart_too():
    disk = at_deal().play(*LINE[:16]).send("restart").disk
    tab = Tab.at_game(WON.at(10), disk)
    assert (is_shared(tab), tab.send("undo").view["moves"]) == (False, 16)


@pytest.mark.parametrize("way_in", ["challenge", "today", "home", "link"])
def test_a_friends_moves_never_stand_in_for_ones_own_game(way_in):
    disk = Tab.at_game(TODAYS.replay(lines.solved(TODAYS)[:20])).play("d").disk
    link = f"game=klondike&deal={TODAYS.number}"
    tab = {
        "challenge": lambda: Tab(disk, f"{link}&beat=100"),
        "today": lambda: from_today(Tab(disk)),
        "home": lambda: from_today(home(disk)),
        "link": lambda: Tab(disk, link),
    }[way_in]()
    assert (tab.view["moves"], is_shared(tab)) == (0, False)
    assert (tab.win().figures()["Won"], calendar(tab)) == ("1", {10: "won"})


def test_the_header_calls_a_shared_game_so_for_as_long_as_it_is_on_the_table():
    tab = Tab.at_game(WON.at(5))
    assert is_shared(tab) and is_shared(tab.send("dismiss").play(LINE[5]))
    assert is_shared(tab.reload()) and is_shared(tab.send("restart"))
    assert not is_shared(tab.send("new"))
    assert "Shared game" in tab.dialog("new").buttons()["Resume deal 1"]["detail"]


def test_a_line_that_show_me_has_shown_is_help_in_every_later_attempt():
    tab = from_today(home({})).ask().think().enter("show").think().send("undo")
    tab = from_today(tab.send("new")).win()
    assert "with help" in card(tab)["figures"]
    assert (card(tab)["honours"], calendar(tab)) == ([], {10: "begun"})
    assert "Show me" in card(tab)["text"]
    assert (tab.outcomes(), tab.figures().get("Best time")) == (["helped"], None)


def test_replaying_what_show_me_played_wins_nothing():
    tab = from_today(home({})).enter("show").think().press("Skip to the end").send("restart").win()
    assert (tab.outcomes(), calendar(tab)) == (["helped", "replay"], {10: "begun"})
    assert "with help" in card(tab)["figures"]


def test_making_show_mes_last_move_by_hand_wins_no_day():
    line = solve(TODAYS.position, 60, short=True).moves
    tab = from_today(home({})).enter("show").think()
    for _ in line[:-1]:
        tab.send("mode", name="show", do="step")
    assert tab.play(line[-1]).game.won
    assert (tab.outcomes(), calendar(tab)) == (["helped"], {10: "begun"})


def test_show_me_is_help_even_when_the_win_is_certain():
    tab = at_deal().play_quickly(*LINE[:-2]).enter("show").think().press("Skip to the end")
    assert tab.outcomes() == ["helped"]


def test_help_before_the_first_move_and_after_a_win_counts_for_later_attempts():
    tab = at_deal(framed=True).enter("hint").think()
    tab.send("host", text=json.dumps({"diavolo": "new-game", "deal": 1})).win()
    assert "1 hint" in card(tab)["figures"]
    tab.enter("review").send("dismiss")
    assert "solver" not in card(tab)["figures"]
    assert "with help" in card(tab.send("restart").win())["figures"]


def test_one_deal_won_five_times_is_one_win_and_four_replays():
    tab = at_deal(framed=True).win()
    for _ in range(4):
        assert "already won this deal" in tab.send("restart").told
        tab.win()
    assert ("replay" in card(tab)["text"], card(tab)["honours"]) == (True, [])
    assert tab.outcomes() == ["won"] + ["replay"] * 4
    assert [tab.figures()[name] for name in ("Played", "Won", "Streak")] == ["1", "1", "1"]
    wins = [(each["first"], each["outcome"]) for each in tab.to_host if each["diavolo"] == "win"]
    assert wins == [(True, "won")] + [(False, "replay")] * 4


@pytest.mark.parametrize("wakes", [True, False])
def test_an_undo_in_one_tab_counts_for_a_win_in_another_that_was_asleep(wakes):
    awake = at_deal().play_quickly(*LINE[:-1])
    asleep = at_deal(awake.disk)
    awake.sync().send("undo").send("redo")
    (asleep.sync() if wakes else asleep).play(LINE[-1])
    assert "No undo" not in card(asleep)["honours"]
    assert (asleep.figures()["Won"], asleep.figures()["Won without undo"]) == ("1", "0")


def test_the_card_the_shared_text_the_host_and_the_statistics_agree():
    tab = at_deal(framed=True).play(LINE[0]).enter("hint").think().send("dismiss").win()
    for _ in range(2):  # and again after the last move has been undone and made later
        told, text = tab.to_host[-1], tab.dialog("share").blocks("copy")[0]["text"]
        time = f"0:{told['seconds']:02}"
        assert card(tab)["figures"] == f"Score {score(WON)} · {len(LINE)} moves · {time} · 1 hint"
        assert f"{score(WON)} points in {time}, with 1 hint" in text
        assert (told["score"], told["hints"], told["undone"]) == (score(WON), 1, False)
        assert "No undo" in card(tab)["honours"]
        assert tab.figures()["Won without undo"] == "1"
        tab.send("undo").send("tick", after=20_000).play(LINE[-1])


def test_the_game_on_the_table_is_in_play_whatever_was_begun_after_it():
    tab = at_deal().play("d", "d").send("choose", value=2).play("d").send("choose", value=1)
    assert tab.outcomes()[0] == home(tab.disk).outcomes()[0] == "playing"
    assert tab.send("new").play("d").outcomes() == ["lost", "lost", "playing"]


def test_a_clock_that_was_a_year_ahead_changes_no_order():
    ahead = home({}, clock_error=YEAR).play("d").send("new").play("d")
    tab = home(ahead.disk)
    for number in lines.WINNABLE_KLONDIKES[:5]:
        tab = home(tab.send("choose", value=number).win().disk)
        assert tab.game.number == number
    assert tab.figures()["Streak"] == "5"


@pytest.mark.parametrize(("hours", "state"), [(0.2, "won"), (23.9, "won"), (24.1, "late")])
def test_a_daily_begun_on_its_day_counts_if_it_is_won_within_24_hours(hours, state):
    disk = from_today(home({})).play(lines.solved(TODAYS)[0]).disk
    tab = home(disk, today="2027-03-11", clock_error=int(hours * HOUR)).win()
    assert calendar(tab) == {10: state}
    assert ("Day 1 of a streak" in card(tab)["honours"]) == (state == "won")
    assert ("within 24 hours" in card(tab)["text"]) == (state == "late")


def test_a_daily_begun_after_its_day_is_late():
    tab = (
        home({}, today="2027-03-11").dialog("daily").press("10 March 2027").press("10 March's deal")
    )
    assert calendar(tab.win()) == {10: "late"}


def solve_puzzle(tab):
    for _ in range(20):
        if tab.title == "Solved!" or card(tab):
            break
        hint = tab.enter("hint").enter("hint").view["highlights"]["hint"]
        (
            tab.drop(hint["pile"], hint["to"][0], hint["size"]) if hint["to"] else tab.tap("stock")
        ).think()
    return tab.run_out()


def test_a_puzzle_keeps_its_day_through_midnight_and_a_reload():
    tab = Tab(query="puzzle").reload(today="2027-03-11", clock_error=HOUR)
    assert calendar(solve_puzzle(tab)) == {10: "won"}
    past = Tab().dialog("daily").press("3 March 2027").press("Puzzle").reload()
    assert calendar(solve_puzzle(past)) == {3: "late"}


def test_a_score_to_beat_stays_with_its_deal_until_it_is_beaten():
    beat = score(WON) + 1
    tab = at_deal(extra=f"&beat={beat}").play("d").send("restart")
    tab = at_deal(tab.send("switch", game="spider-1").disk).win()
    assert card(tab)["honours"][0] == f"You missed the score of {beat} by 1"
    assert tab.send("restart").view["board"]["scoreLabel"] == f"Score 0/{beat}"
    tab = at_deal(tab.disk, "&beat=5")
    assert (
        card(tab)["honours"][0] == "You beat the score of 5"
    )  # at once, since the deal has been won
    assert tab.press("Play again").view["board"]["scoreLabel"] == "Score 0"


def test_a_finished_deal_chosen_again_shows_its_result():
    tab = at_deal().win()
    figures = card(tab)["figures"]
    tab.send("new").send("choose", value=1)
    assert (card(tab)["figures"], {"Share", "Play again"} <= tab.buttons().keys()) == (
        figures,
        True,
    )
    assert (tab.press("Play again").game.number, tab.view["moves"]) == (1, 0)


@pytest.mark.parametrize("leaves", ["unfinished", "won"])
def test_new_game_can_be_undone_after_the_tab_was_closed(leaves):
    tab = at_deal().win() if leaves == "won" else at_deal().play("d")
    moves = tab.game.moves
    assert home(tab.send("new").disk).send("undo").game.moves == moves


def test_a_frame_remembers_the_last_game_as_the_full_page_does():
    disk = Tab(query="embed", framed=True).send("switch", game="spider-1").play("d").disk
    assert Tab(disk, "embed&theme=dark", framed=True).press("Resume it").game.moves == ["d"]


def test_every_game_keeps_its_moves_however_many_follow():
    tab = at_deal().win().send("choose", value=2).play(*"d" * 20)
    for number in range(3, 110):
        tab.send("choose", value=number).play("d")
    tab = home(tab.disk).dialog("new")
    while more := [label for label in tab.buttons() if label.startswith("Show")]:
        tab.press(more[0])
    assert tab.press("Resume deal 2").view["moves"] == 20
    assert tab.send("choose", value=1).game.moves == list(LINE)


def test_a_reload_after_midnight_keeps_the_daily_deal_in_play_and_a_bookmark_moves_on():
    tab = Tab(query="game=klondike&deal=daily").play("d", "d")
    assert tab.reload(today="2027-03-11").game.moves == ["d", "d"]
    bookmarked = Tab(tab.disk, "game=klondike&deal=daily", today="2027-03-11")
    assert bookmarked.game.number != tab.game.number
    assert str(tab.game.number) not in bookmarked.told


def test_a_challenge_on_a_won_deal_is_told_by_the_win_card_alone():
    tab = at_deal(at_deal().win().disk, "&beat=5")
    assert ("5" in card(tab)["honours"][0], tab.told) == (True, None)


def test_show_me_warns_that_it_costs_the_day_and_today_then_says_how_the_deal_was_won():
    tab = from_today(home({})).ask().think().press("Show me")
    assert "won't count for your streak" in tab.told
    assert tab.press("Use it anyway").run_out().game.won
    assert "Won with Show me" in tab.dialog("daily").buttons()["Today's deal"]["detail"]


def test_a_won_shared_game_offers_ones_own_from_the_start():
    tab = Tab.at_game(WON.at(30)).win().press("Play from the start")
    assert (is_shared(tab), tab.game.number, tab.game.moves) == (False, WON.number, [])
