"""What a page that holds the table in a frame can tell it, and learn."""

import json

import pytest

from diavolo.core.scoring import score
from support import lines
from support.tab import Tab


def command(tab, name, **fields):
    return tab.send("host", text=json.dumps({"diavolo": name, **fields}))


def followed(messages):
    """The table as a host has it from the messages alone."""
    table = {}
    for message in messages:
        table = {"moves": 0} if message["diavolo"] in ("ready", "dealt") else table
        table |= {name: message[name] for name in ("game", "deal", "moves") if name in message}
    return table["game"], table["deal"], table["moves"]


def test_a_host_can_follow_the_table_from_messages_alone():
    tab = Tab(query="deal=1", framed=True)
    for act in (
        lambda: tab.play("d", "d"),
        lambda: tab.send("restart"),
        lambda: tab.send("undo"),
        lambda: tab.send("new"),
        lambda: tab.send("undo"),
        lambda: tab.send("switch", game="klondike"),
        lambda: tab.play("d", "d", "d").enter("review").seek(1).press("Try again from here"),
        lambda: tab.enter("winnable").think(),
        lambda: command(tab, "new-game", game="diavolo", deal="daily"),
        lambda: tab.enter("lesson").play("t7-t1").send("dismiss"),
    ):
        act()
        assert followed(tab.to_host) == (tab.game.rules.id, tab.game.number, tab.game.move_count)
    assert tab.view["board"]["dealLabel"] == "Today's deal"


def test_a_win_tells_how_it_was_won_and_whether_it_is_the_games_first():
    game = lines.played("klondike")
    tab = Tab(query=f"game=klondike&deal={game.number}", framed=True).enter("hint").send("dismiss")
    tab.play(*game.moves).send("undo").play(game.moves[-1])
    first, second = (message for message in tab.to_host if message["diavolo"] == "win")
    told = {"score": score(game), "hints": 1, "helped": False, "daily": False, "first": True}
    assert told.items() <= first.items()
    assert second["first"] is False


def test_share_hands_out_the_hosts_address():
    tab = Tab(query="deal=7&share=https://host.example/play?page=2#top", framed=True)
    link = tab.dialog("share").blocks("copy")[0]["text"]
    assert link == "https://host.example/play?page=2&game=diavolo&deal=7#top"
    assert "share=https%3A%2F%2Fhost.example" in tab.view["address"]
    link = command(tab, "share", url="https://host.example/?deal=3").blocks("copy")[0]["text"]
    assert link == "https://host.example/?game=diavolo&deal=7"


def test_only_a_frame_takes_an_address_to_share():
    tab = Tab(query="deal=7&share=https://other.example/").dialog("share")
    assert tab.blocks("copy")[0]["text"].startswith("https://cards.example/")


@pytest.mark.parametrize(
    "url", ["javascript:x", "https://", "https://a b", 7, "https://a/" + "x" * 500]
)
def test_an_address_that_cannot_be_shared_is_refused(url):
    tab = command(Tab(framed=True), "share", url=url)
    assert "is not an address to share" in tab.to_host[-1]["message"]
    assert tab.dialog("share").blocks("copy")[0]["text"].startswith("https://cards.example/")


def test_the_players_choice_of_theme_outlasts_the_hosts():
    tab = Tab(query="embed&theme=dark&felt=blue", framed=True).send(
        "set", name="theme", value="light"
    )
    again = command(Tab(tab.disk, "embed&theme=dark&felt=blue", framed=True), "theme", theme="dark")
    assert (again.view["appearance"]["theme"], again.view["appearance"]["felt"]) == (
        "light",
        "blue",
    )
    assert again.view["lockedAppearance"] == ["theme"]


def test_the_embed_dialog_has_the_line_to_paste():
    line = (
        Tab(query="game=klondike")
        .dialog("about")
        .press("Embed this game")
        .blocks("copy")[0]["text"]
    )
    assert line.startswith('<iframe src="https://cards.example/?game=klondike&amp;embed"')
    assert 'allow="fullscreen' in line


def test_every_message_says_how_many_moves_the_game_has_and_whether_it_is_won():
    def last(tab):
        return tuple(tab.to_host[-1][name] for name in ("diavolo", "moves", "won"))

    game = lines.played("klondike")
    tab = Tab(query=f"game=klondike&deal={game.number}", framed=True).play_quickly(*game.moves)
    assert last(tab.send("undo")) == ("undo", game.move_count - 1, False)
    assert last(Tab(dict(tab.disk), "game=klondike", framed=True)) == (
        "ready",
        game.move_count - 1,
        False,
    )
    assert last(tab.send("redo")) == ("redo", game.move_count, True)
