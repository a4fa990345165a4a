import json
from datetime import UTC, date, datetime

import pytest

from diavolo import Game
from diavolo.core.daily import daily_deal
from diavolo.core.rules import GAMES
from diavolo.solver import solve
from support.tab import Tab


def win(tab):
    return tab.play(*solve(tab.game.position, 20).moves)


def daily(disk, day):
    return Tab(disk, "game=klondike&deal=daily", today=f"2027-03-{day:02}")


def streak(tab):
    return tab.dialog("daily").blocks("text")[0]["text"]


@pytest.mark.parametrize("asked", ["daily", " Daily."])
def test_the_address_opens_todays_deal_and_the_header_says_so(asked):
    tab = Tab(query=f"game=klondike&deal={asked}").play("d")
    assert tab.game.number == daily_deal("klondike", date(2027, 3, 10)).deal
    assert tab.view["board"]["dealLabel"] == "Today's deal"
    assert tab.view["address"] == "?game=klondike&deal=daily"
    assert Tab(tab.disk, "game=klondike&deal=daily").view["moves"] == 1


def test_overnight_the_badge_returns_and_the_game_in_play_stays():
    tab = Tab(query="game=klondike&deal=1")
    assert tab.view["today"]["unplayed"]
    tab.dialog("daily").press("Draw one").play("d")
    assert not Tab(dict(tab.disk), "game=klondike&deal=1").view["today"]["unplayed"]
    tab.today = "2027-03-11"
    assert tab.send("midnight").view["today"]["unplayed"]
    assert (tab.view["board"]["dealLabel"], tab.view["moves"]) == ("10 March's deal", 1)


def test_one_screen_has_every_games_deal_and_the_puzzle():
    offers = Tab().dialog("daily").buttons()
    chosen = [offer["event"] for offer in offers.values() if offer["event"]["type"] == "choose"]
    assert {event["game"]: event["value"] for event in chosen} == {
        game: daily_deal(game, date(2027, 3, 10)).deal for game in GAMES
    }
    assert offers["Puzzle"]["detail"] == "Not played"


def test_a_day_won_late_is_marked_and_mends_no_streak():
    disk = {}
    win(daily(disk, 7))
    assert "2 days in a row" in win(daily(disk, 8)).view["winCard"]["honours"]
    assert streak(daily(disk, 9)) == "A streak of 2 days. Win one today to keep it."
    tab = win(daily(disk, 10))
    win(tab.dialog("daily").press("9 March 2027").press("Draw one"))
    assert streak(tab) == "A streak of 1 day. See you tomorrow!"
    assert {"8 March 2027, won", "9 March 2027, won late"} <= tab.buttons().keys()


def test_days_won_with_an_earlier_release_count_and_outlast_a_reset():
    def result(day, begun):
        about = {"game": "klondike", "deal": daily_deal("klondike", date(2027, 3, day)).deal}
        started = int(datetime(2027, 3, begun, 12, tzinfo=UTC).timestamp() * 1000)
        how = dict.fromkeys(("undone", "helped", "linked"), False)
        figures = {"started": started, "ms": 1, "moves": 99, "won": True, "version": 1}
        return json.dumps(about | how | figures)

    tab = Tab({"result/a": result(9, 9), "result/b": result(8, 10)})
    for _ in range(2):
        assert streak(tab).startswith("A streak of 1 day.")
        assert "8 March 2027, won late" in tab.buttons()
        tab.send("reset").think()


def test_a_link_with_the_days_moves_wins_no_day():
    game = Game.deal("klondike", daily({}, 10).game.number)
    line = solve(game.position, 20).moves
    tab = Tab.at_game(game.replay(line[:-1])).play(line[-1])
    assert streak(tab).startswith("Win any")


def test_the_statistics_call_a_days_deal_by_its_day():
    tab = Tab(query="game=klondike&deal=1")
    noon = int(datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp() * 1000)
    tab.send("new", now=noon).send("choose", value=daily_deal("klondike", date(2027, 3, 10)).deal)
    assert "10 March's deal" in tab.play("d").dialog("statistics").buttons()
