"""A player of the first release, when today's site takes its place."""

import pytest

from diavolo import Game
from support import releases, saves
from support.player import DESKTOP, STILL, Player
from support.visits import keep_asking, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    return releases.build(releases.FIRST, tmp_path_factory.mktemp("first"))


def opened(page, address, game, site):
    player = Player(page)
    page.goto(address)
    player.ready().sees(game)
    main = page.locator("script[src$='/main.js']").get_attribute("src")
    assert (site / main).is_file()
    return player


@pytest.mark.parametrize("nth", range(1, 11))
def test_the_update_arrives_and_the_games_open(plain_page, start_server, site, first_release, nth):
    server = start_server(first_release, max_age=600)  # as GitHub Pages serves
    old = Player(plain_page(**DESKTOP, **STILL))
    old.open(server.url, Game.deal("klondike", nth)).play(*"ddd")
    klondike = old.game
    old.open(server.url, Game.deal("diavolo", nth)).play(*"dd")
    wait_for(old.page, "offline", "ready")

    if nth % 2:
        server.folder = site
        old.reload()
    else:  # with requests just as the new service worker wants to take over
        keep_asking(old.page)
        server.folder = site
        old.page.evaluate("dispatchEvent(new Event('online'))")
    # On the screen it may wait its turn behind another notice.
    old.page.locator("#spoken").get_by_text("A new release is ready").wait_for(state="attached")
    if nth > 5:
        server.stop()

    new = opened(old.page.context.new_page(), server.url, old.game, site)
    old.play("d")  # the old tab plays on, in localStorage
    old.page.close()
    new.reload().sees(old.game)
    new.play("d")
    saves.until(lambda: saves.own_save(new.page)["done"] == 4)
    new.page.context.close()

    server.stop()
    page = plain_page(**DESKTOP, **STILL)
    opened(page, server.url, new.game, site)
    opened(page, server.url + "?game=klondike", klondike, site)
    saves.until(lambda: not saves.earlier(page))
    assert sum(key.startswith("result/") for key in saves.stored(page)) == 2
