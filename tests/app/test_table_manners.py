"""New game, the menu and the order of the notices."""

import pytest

from diavolo.app.session.tips import TIPS
from diavolo.core.deals import LAST_DEAL
from support import lines
from support.tab import Tab


def test_new_game_is_one_press_and_each_press_is_undone():
    tab = Tab(query="deal=1").play("d", "d").keys("n")
    first = tab.game.number
    assert (tab.view["dialog"], tab.view["moves"]) == (None, 0)
    assert tab.keys("n").game.number != first
    assert tab.send("undo").game.number == first
    assert (tab.send("undo").game.number, tab.game.moves) == (1, ["d", "d"])


def test_a_new_game_can_be_undone_after_a_reload():
    tab = Tab(query="deal=1").play("d", "d").keys("n")
    reloaded = Tab(tab.disk, play=tab.view["board"]["play"])
    assert (reloaded.game.number, reloaded.view["enabled"]["undo"]) == (tab.game.number, True)
    assert (reloaded.send("undo").game.number, reloaded.game.moves) == (1, ["d", "d"])


def test_a_hint_that_nobody_has_seen_is_not_played():
    tab = Tab(query="deal=1").send("key", key="h", queued=True).send("key", key="h", queued=True)
    assert (tab.game.moves, tab.view["notice"]["tone"]) == ([], "hint")
    assert tab.keys("h").game.move_count == 1


def test_a_flurry_of_new_games_still_leads_back_to_the_one_under_way():
    tab = Tab(query="deal=1").play("d").keys(*"n" * 9)
    assert tab.press("Resume it").game.number == 1
    tab.keys(*"n" * 9)
    while not tab.game.moves:
        assert tab.view["enabled"]["undo"]
        tab.send("undo")
    assert tab.game.number == 1


def test_a_new_game_offers_the_other_ways_to_deal():
    assert "Winnable deal" in Tab().keys("n").press("Choose a deal").buttons()


def test_a_random_deal_has_a_short_number_and_every_number_still_works():
    tab = Tab(query=f"deal={LAST_DEAL}")
    assert tab.game.number == LAST_DEAL
    tab.dialog("new").press("Random deal")
    assert all(1 <= tab.send("new").game.number <= 99_999 for _ in range(50))


def test_the_menu_leads_with_three_things():
    lead, *rest = Tab().dialog("menu").blocks("buttons")
    assert (lead["style"], len(lead["items"])) == ("lead", 3)
    assert {block["style"] for block in rest} == {"grid", "links"}


def test_notices_come_one_at_a_time_and_the_most_useful_first():
    disk = Tab(query="deal=1").play("d").disk
    disk = {key: text for key, text in disk.items() if "tip-" not in key}
    tab = Tab(disk, "deal=2&felt=plaid").send("offline", update=True)
    for expected in ("wrong with this link", "deal 1 is saved", "Half of two decks", "new version"):
        assert expected in tab.told
        assert ("new version" in tab.told) == (expected == "new version")
        tab.send("dismiss")
    assert tab.told is None


@pytest.mark.parametrize("has_stock", [True, False])
def test_the_tip_about_an_empty_pile_speaks_of_dealing_only_while_there_is_a_stock(has_stock):
    whole = lines.played("spider-1")
    game = next(
        game
        for game in map(whole.at, range(1, whole.move_count))
        if bool(game.position.stock) == has_stock
        and game.last_move.source.kind == "t"
        and not game.position.face_up(game.last_move.source)
    )
    tab = Tab.at_game(game.previous).send("set", name="autoplay", value="off")
    for name in TIPS.keys() - {"any_space", "open_space"}:
        tab.app.session.store.mark_seen(f"tip-{name}")
    told = tab.play(str(game.last_move)).told
    assert "empty pile" in told
    assert ("before you deal" in told) == has_stock


def test_news_that_waited_behind_a_tip_is_not_dropped_unread():
    tab = Tab(query="deal=1").send("offline", update=True)
    assert "new version" in tab.tap("stock", after=60_000).told
