"""Games won through the page, by each kind of input."""

import pytest
from playwright.sync_api import expect

from diavolo import GAMES
from diavolo.core.scoring import score
from support import lines
from support.games import NON_SPIDER_GAMES, POLICY_GAMES
from support.marks import slow, slow_except
from support.player import DESKTOP, PHONE, STILL, Player

RELATIVES = list(NON_SPIDER_GAMES)[1:]


def win(player, site, game_id, by):
    won = lines.played(game_id)
    player.open(site, won.at(0)).play(*won.moves, by=by)
    player.sees(won)
    expect(player.page.locator("html")).to_have_attribute("data-state", "won")
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()


@pytest.mark.parametrize(
    ("by", "screen"), [slow("mouse", DESKTOP), ("touch", PHONE), slow("keyboard", DESKTOP)]
)
def test_diavolo_is_won(new_page, server, by, screen):
    win(Player(new_page(**screen, **STILL)), server.url, "diavolo", by)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", RELATIVES)
def test_a_relative_is_played_and_saved(new_page, server, game_id):
    won, player = lines.played(game_id), Player(new_page(**PHONE, **STILL))
    player.open(server.url, won.at(0)).play(*won.moves[:15], by="touch")
    player.play(*won.moves[15:40], by="keyboard")
    player.sees()
    player.reload().sees()
    expect(player.page.locator("#guide h2").first).to_contain_text(GAMES[game_id].name)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", RELATIVES)
def test_a_relative_is_won(new_page, server, game_id):
    win(Player(new_page(**DESKTOP, **STILL)), server.url, game_id, "mouse")


@pytest.mark.parametrize("game_id", slow_except({"freecell"}, list(POLICY_GAMES)))
def test_a_game_with_other_policies_is_played_and_saved(new_page, server, game_id):
    won, player = lines.played(game_id), Player(new_page(**PHONE, **STILL))
    player.open(server.url, won.at(0)).play(*won.moves[:8], by="touch")
    player.play(*won.moves[8:24], by="keyboard")
    player.sees()
    player.reload().sees()
    totals = [f"Total −${-score(player.game)}"] if GAMES[game_id].score == "vegas" else []
    expect(player.page.locator("#running-total")).to_have_text(totals)


@pytest.mark.slow
def test_freecell_is_won(new_page, server):
    win(Player(new_page(**PHONE, **STILL)), server.url, "freecell", "touch")


def test_the_picker_and_the_relatives_own_pages_lead_to_each_game(new_page, server):
    player = Player(new_page(**DESKTOP, **STILL))
    page = player.page
    page.goto(server.url + "klondike.html")
    expect(player.ready().frame.locator("[data-pile^=t]")).to_have_count(7)
    player.pile("stock").click()
    page.locator("#choose-game").click()
    page.get_by_role("button", name="Rouge et Noir").click()
    expect(page.locator("[data-pile^=t]")).to_have_count(10)
    expect(page.locator("#guide h2").first).to_contain_text("Rouge et Noir")
    page.locator("#guide a[href='klondike.html']").click()
    page.wait_for_selector("html[data-state=playing][data-moves='1']")
