"""A game for dollars: its score, the running total, and challenges with a negative score."""

from diavolo.core.moves import FOUNDATION
from support import lines
from support.tab import Tab

WIN = lines.played("vegas")
QUERY = f"game=vegas&deal={WIN.number}"
# How many moves of that win it takes to send up one card, two cards, and so on.
SENT_AFTER = [nth for nth, move in enumerate(WIN.moves, 1) if move.target.kind == FOUNDATION]


def by_hand(disk=None, query=QUERY, **page):
    return Tab(disk, query, **page).send("set", name="autoplay", value="off")


def send_up(tab, cards):
    return tab.play(*WIN.moves[tab.game.move_count : SENT_AFTER[cards - 1]])


def figures(tab):
    return tab.view["board"]["scoreLabel"], tab.view["board"].get("totalLabel")


def test_the_total_follows_each_card_undo_and_restart():
    tab = by_hand()
    assert figures(tab) == ("−$52", None)
    assert figures(send_up(tab, 2)) == ("−$42", "Total −$42")
    assert figures(tab.send("undo")) == ("−$47", "Total −$47")
    assert figures(tab.send("redo")) == ("−$42", "Total −$42")
    assert figures(tab.send("restart")) == ("−$52", "Total −$52")


def test_a_deal_counts_from_its_first_move_and_keeps_its_dollars_when_it_is_left():
    disk = send_up(by_hand(), 2).disk
    tab = by_hand(disk, "game=vegas&deal=900")
    assert figures(tab) == ("−$52", "Total −$94")
    assert tab.dialog("statistics").figures()["Running total"] == "−$42"
    assert figures(tab.send("dialog").send("choose", value=901)) == ("−$52", "Total −$94")
    assert figures(tab.play("d")) == ("−$52", "Total −$94")
    assert figures(tab.reload()) == ("−$52", "Total −$94")
    assert figures(Tab(disk, "game=vegas-3")) == ("−$52", None)


def test_a_replay_and_a_shared_game_add_nothing():
    tab = by_hand().play_quickly(*WIN.moves)
    assert figures(tab) == ("$208", "Total $208")
    assert figures(send_up(tab.send("restart"), 1)) == ("−$47", "Total $208")
    shared = Tab(tab.disk, "game=vegas&deal=900", "moves=d").play("d")
    assert figures(Tab(shared.disk, "game=vegas&deal=901")) == ("−$52", "Total $156")


def test_the_total_survives_export_and_import_in_any_order():
    tab = send_up(by_hand(), 1)
    earlier = tab.exported()
    later = send_up(tab, 3).exported()
    for files in ([earlier, later], [later, earlier, later]):
        other = by_hand(query="game=vegas&deal=900")
        for text in files:
            other.take_in(text)
        assert figures(other.send("dialog"))[1] == "Total −$37"


def test_two_tabs_show_one_total():
    first = send_up(by_hand(), 1)
    second = by_hand(first.disk, "game=vegas&deal=900").play("d")
    send_up(first, 2)
    for tab in (first, second, first, second):
        tab.sync()
    assert figures(first)[1] == figures(second)[1] == "Total −$94"


def test_a_loss_can_be_shared_and_beaten_without_a_win():
    text = send_up(by_hand(), 1).dialog("share").blocks("copy")[0]["text"]
    assert text.startswith(f"I made −$47 in Vegas Klondike, deal {WIN.number}. Can you beat that?")
    friend = by_hand(query=text.partition("/?")[2])
    assert figures(friend.reload())[0] == "−$52 (beat −$47)"
    assert figures(send_up(friend, 1))[0] == "−$47 (beat −$47)"
    assert figures(send_up(friend, 2))[0] == "−$42"
    assert friend.told == "You beat the score of −$47!"


def test_only_dollars_can_be_negative():
    tab = Tab(query="game=klondike&deal=1&beat=-47")
    assert "is not a score or time to beat" in tab.told
    assert figures(tab) == ("Score 0", None)


def test_a_host_hears_the_dollars_with_each_move():
    tab = send_up(by_hand(framed=True), 1)
    assert tab.to_host[-1]["score"] == -47
