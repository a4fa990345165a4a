"""Statistics, the clock, the deal of the day, sharing and what a host page may do."""

import json
from datetime import date

import pytest

from diavolo import GAMES, Game, __version__
from diavolo.core.daily import FIRST_CHECKED_DAY, daily_choices, daily_deal
from diavolo.solver import solve
from support import lines
from support.tab import Tab

WIN = lines.played("diavolo")


def won(disk=None):
    return Tab(disk, "deal=1").play(*WIN.moves)


def bars(tab):
    return tab.dialog("statistics").blocks("chart")[0]["bars"]


def test_a_game_counts_once_from_its_first_move():
    tab = Tab(query="deal=1")
    assert tab.send("new").figures()["Played"] == "0"
    assert tab.play("d").send("undo").play("d").send("restart").play("d").figures()["Played"] == "1"
    assert Tab(tab.disk).play("d").figures()["Played"] == "1"


def test_undo_after_a_win_and_winning_again_adds_nothing():
    tab = won()
    figures = tab.figures()
    assert (figures["Won"], figures["Won without undo"]) == ("1", "1")
    assert figures["Fewest moves"] == str(WIN.move_count)
    del figures["Time played"]
    assert tab.send("undo").figures().items() >= figures.items()
    assert tab.play(WIN.last_move).figures().items() >= figures.items()


def test_a_streak_ends_when_another_game_is_begun_in_place_of_a_started_one():
    tab = Tab(query="game=klondike&deal=1").win().send("choose", value=2).win()
    assert tab.send("choose", value=3).play("d").send("new").figures()["Streak"] == "2"
    figures = tab.play("d").figures()
    assert (figures["Streak"], figures["Best streak"], figures["Win rate"]) == ("0", "2", "67%")
    assert bars(tab) == ["won", "won", "lost", "playing"]
    assert tab.press("Resume deal 3").game.moves == ["d"]
    assert tab.dialog("statistics").press("Deal 1").view["winCard"]["title"] == "You won!"


def test_a_left_game_parts_two_wins_on_every_device():
    tab = Tab(query="game=klondike&deal=1").win().send("choose", value=3).play("d")
    tab.send("choose", value=2).win()
    clean = Tab(query="game=klondike&deal=9").play("d").take_in(tab.exported())
    assert clean.figures()["Best streak"] == tab.figures()["Best streak"] == "1"


def test_a_game_open_in_another_tab_is_no_loss():
    one = Tab(won().disk, "deal=2").play("d")
    two = Tab(one.disk).send("new").play("d")
    one.sync()
    assert bars(one) == bars(two.sync()) == ["won", "playing", "playing"]
    assert (two.figures()["Streak"], two.figures()["Win rate"]) == ("1", "100%")
    assert bars(two.send("new").play("d")) == ["won", "lost", "lost", "playing"]


@pytest.mark.parametrize(
    ("wins", "played", "percent"),
    [(250, 251, 99), (251, 251, 100), (1, 300, 1), (0, 3, 0), (2, 3, 67)],
)
def test_only_all_is_100_percent_and_only_none_is_0(wins, played, percent):
    result = next(json.loads(text) for key, text in won().disk.items() if key[:7] == "result/")
    disk = {
        f"result/diavolo/{deal}/a": json.dumps(
            {**result, "deal": deal, "won": deal <= wins, "begun": deal, "held": deal}
        )
        for deal in range(1, played + 2)  # the last one is in play
    }
    assert Tab(disk).figures().get("Win rate") == (f"{percent}%" if wins else None)


def test_statistics_are_per_game():
    assert won().send("switch", game="klondike").figures()["Played"] == "0"


@pytest.mark.parametrize("short_by", [0, 1, 30])
def test_a_link_to_someone_elses_daily_gives_no_win_streak_or_day(short_by):
    daily = Game.deal("diavolo", daily_deal("diavolo", date(2027, 3, 10)).deal)
    line = solve(daily.position, seconds=60).moves
    tab = Tab.at_game(daily.replay(line[: len(line) - short_by]))
    if not short_by:
        assert (tab.view["winCard"]["title"], tab.figures()["Played"]) == ("Shared game won", "0")
        tab.send("undo")
    assert tab.play(*line[tab.view["moves"] :]).view["winCard"]["title"] == "Shared game won"
    assert "You won" not in " ".join(tab.heard)
    assert tab.figures().keys().isdisjoint(("Won", "Streak", "Win rate"))
    days = tab.dialog("daily").blocks("calendar")[0]["days"]
    assert {day["status"] for day in days} == {"unplayed"}


def test_a_link_to_ones_own_win_is_ones_own():
    assert Tab.at_game(WIN, won().disk).view["winCard"]["title"] == "You won!"


def test_the_clock_starts_with_the_first_move_and_stops_while_hidden():
    tab = Tab(query="deal=1").tap("stock", after=60_000).tap("stock", after=2000)
    tab.send("visibility", after=1000, visible=False)
    assert tab.view["clockRuns"] is False
    tab.send("visibility", after=600_000, visible=True).tap("stock", after=4000)
    assert tab.view["board"]["ms"] == Tab(tab.disk).view["board"]["ms"] == 7000


def test_a_deal_can_be_chosen_by_number():
    tab = Tab().dialog("new").press("Deal", value="twelve")
    assert "“twelve” is not a deal number" in tab.blocks("field")[0]["error"]
    assert (tab.press("Deal", value=" 12 ").game.number, tab.view["dialog"]) == (12, None)
    assert tab.dialog("new").press("Deal", value="1,234 567").game.number == 1234567
    assert (
        "“1,2” is not" in tab.dialog("new").press("Deal", value="1,2").blocks("field")[0]["error"]
    )


def test_the_calendar_deals_each_day_and_marks_those_won():
    today = daily_deal("diavolo", date(2027, 3, 10)).deal
    tab = Tab().dialog("daily").press("Today's deal")
    assert tab.game.number == today
    tab.play(*solve(tab.game.position, 20).moves)
    days = tab.dialog("daily").blocks("calendar")[0]["days"]
    assert [day["text"] for day in days if day["status"] == "won"] == ["10"]
    assert [day["enabled"] for day in days] == [True] * 10 + [False] * 21
    assert tab.press("Earlier month").blocks("calendar")[0]["label"] == "February 2027"


def test_the_page_claims_a_winnable_deal_of_the_day_only_where_it_was_checked():
    def claim(today):
        return Tab(today=today).dialog("daily").blocks("text")[-1]["text"]

    unchecked = FIRST_CHECKED_DAY + min(len(daily_choices(rules)) for rules in GAMES.values())
    assert "each can be won" in claim(str(date.fromordinal(unchecked - 1)))
    assert "proven" not in claim(str(date.fromordinal(unchecked)))


def test_a_shared_link_and_a_report_replay_the_game():
    tab = Tab(query="deal=9", contact="https://cards.example/issues").play("d", "d")
    link = "https://cards.example/?game=diavolo&deal=9"
    texts = [block["text"] for block in tab.dialog("share").blocks("copy")]
    assert texts == [link, f"{link}#moves=d,d"]
    (report,) = tab.dialog("feedback").blocks("copy")
    assert all(part in report["text"] for part in (__version__, "Test/1", texts[1]))
    assert report["link"]["href"] == "https://cards.example/issues"
    assert "link" not in Tab().dialog("feedback").blocks("copy")[0]


def test_the_waste_can_be_looked_through():
    tab = Tab(query="deal=9").play("d", "d", "d").dialog("waste")
    shown = [card["face"] for card in tab.blocks("cards")[0]["cards"]]
    assert shown == [card.code for card in tab.game.position.waste]


def command(tab, message):
    return tab.send("host", text=json.dumps(message))


def test_a_host_hears_of_ready_moves_and_the_win():
    tab = Tab.at_game(WIN.previous, framed=True).play(WIN.last_move)
    assert [message["diavolo"] for message in tab.to_host] == ["ready", "move", "win"]
    assert (tab.to_host[1]["move"], tab.to_host[2]["moves"]) == (WIN.last_move, WIN.move_count)
    assert Tab().play("d").to_host == []


def test_a_host_can_deal_and_theme_but_neither_read_nor_erase():
    disk = Tab(query="deal=77").play("d").disk
    tab = Tab(disk, "embed", framed=True)
    played = {key: json.loads(text) for key, text in disk.items()}
    assert command(tab, {"diavolo": "theme", "theme": "Dark"}).view["appearance"]["theme"] == "dark"
    for _ in range(120):
        command(tab, {"diavolo": "new-game", "game": "diavolo", "deal": 5})
    assert (tab.game.number, tab.view["moves"]) == (5, 0)
    assert "77" not in json.dumps(tab.to_host)
    assert all(
        json.loads(disk[key]).get("steps") == was.get("steps") for key, was in played.items()
    )
    assert Tab(disk).view["appearance"]["theme"] == "system"


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"diavolo": "export"}, "“export” is not a command"),
        ({"diavolo": ["new-game"]}, "is not a command"),
        ({"diavolo": "new-game", "game": 5}, "no game called"),
        ({"diavolo": "new-game", "deal": 1.5}, "not a deal number"),
        ({"diavolo": "theme", "theme": "neon"}, "is not a theme"),
        ({"diavolo": "theme", "pad": "x" * 1000}, "1,000 characters"),
    ],
)
def test_a_bad_message_is_answered_with_its_cause(message, cause):
    tab = command(Tab(query="deal=3", framed=True), message)
    assert cause in tab.to_host[-1]["message"]
    assert tab.game.number == 3


@pytest.mark.parametrize(
    "typed",
    ["١٢٣٤", "۱۲۳۴", "１２３４", "1.234", "1\u202f234", "١٬٢٣٤", "1'234"],
)
def test_a_deal_number_is_read_in_the_players_own_digits_and_grouping(typed):
    assert Tab().dialog("new").press("Deal", value=typed).game.number == 1234


@pytest.mark.parametrize("typed", ["1.5", "12.34", "1²"])
def test_a_fraction_is_not_taken_for_a_deal_number(typed):
    (field,) = Tab().dialog("new").press("Deal", value=typed).blocks("field")
    assert "is not a deal number" in field["error"]
