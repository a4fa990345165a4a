"""The table inside another site's page."""

import pytest
from playwright.sync_api import expect

from diavolo import Game
from support import lines
from support.marks import slow
from support.player import STILL, Player, address

WIN = lines.played("diavolo")
HOST = """<!doctype html><title>Host</title><link rel="icon" href="data:,">
<body style="margin: 0"><input autofocus><div style="height: {above}px"></div>
<iframe src="{src}" title="Diavolo" width="{width}" height="560" {sandbox}></iframe>
<div style="height: 2000px"></div>
<script>heard = []; addEventListener("message", ({{ data }}) => heard.push(data));</script>"""
NO_STORAGE = """if (window !== top) Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); } });"""


@pytest.fixture
def hosted(plain_page, start_server, tmp_path):
    def host(game, *, width=900, above=0, sandbox="", blocked=False, touch=False):
        query, mark, fragment = address(game).partition("#")
        src = f"{start_server(cors=True).url}{query}&embed&theme=dark{mark}{fragment}"
        folder = tmp_path / "host"
        folder.mkdir()
        fields = {"src": src, "width": width, "above": above, "sandbox": sandbox}
        (folder / "index.html").write_text(HOST.format(**fields))
        page = plain_page(viewport={"width": 1000, "height": 700}, has_touch=touch, **STILL)
        if blocked:
            page.add_init_script(NO_STORAGE)
        page.goto(start_server(folder, host="localhost").url)
        player = Player(page, page.locator("iframe").element_handle().content_frame())
        player.game = game
        return player.ready()

    return host


def hears(page, what):
    found = page.wait_for_function("what => heard.findLast((m) => m.diavolo == what)", arg=what)
    return found.json_value()


def post(page, message):
    page.evaluate("message => frames[0].postMessage(message, '*')", message)


def test_a_tap_on_the_table_gives_it_the_keyboard(hosted):
    player = hosted(Game.deal("diavolo", 1), touch=True)
    expect(player.page.locator("input")).to_be_focused()
    player.play("d", by="touch")
    player.play("d", by="keyboard")


def test_a_host_hears_events_and_gives_commands(hosted):
    player = hosted(WIN.at(WIN.move_count - 2))
    page, html = player.page, player.frame.locator("html")
    expect(html).to_have_attribute("data-theme", "dark")
    expect(player.frame.locator("#guide")).to_be_hidden()
    expect(player.button("Full screen")).to_be_hidden()  # this frame doesn't allow it
    assert hears(page, "ready")["game"] == "diavolo"
    assert hears(page, "height")["height"] > 400
    player.play(*WIN.moves[-2:])
    assert hears(page, "win")["moves"] == hears(page, "move")["moves"] == WIN.move_count
    post(page, {"diavolo": "theme", "theme": "light"})
    expect(html).to_have_attribute("data-theme", "light")
    post(page, {"diavolo": "new-game", "game": "klondike", "deal": 4})
    player.sees(Game.deal("klondike", 4))
    post(page, {"diavolo": "erase"})
    assert "not a command" in hears(page, "error")["message"]
    player.play("d")
    player.frame.evaluate("location.reload()")
    page.wait_for_function("() => heard.filter((m) => m.diavolo == 'ready').length == 2")
    player.sees()


def test_it_takes_neither_the_hosts_focus_nor_its_scroll(hosted):
    page = hosted(WIN, above=1500).page
    post(page, {"diavolo": "new-game"})
    hears(page, "dealt")
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]


@pytest.mark.parametrize("how", [{"blocked": True}, slow({"sandbox": 'sandbox="allow-scripts"'})])
def test_it_plays_where_nothing_can_be_stored_and_says_so_once(hosted, how):
    player = hosted(WIN.at(0), width=320, **how)
    player.is_told("This browser can't save")
    player.play(*WIN.moves[:10])
    player.sees()
    player.menu("Choose a deal")
    player.frame.get_by_label("Deal number").fill("12")
    player.page.keyboard.press("Enter")
    player.sees(Game.deal("diavolo", 12))
    player.button("Resume it").click()
    player.sees(WIN.at(10))


def test_the_example_host_page_works(new_page, server):
    page = new_page(**STILL)
    page.goto(server.url + "embed-example.html")
    expect(page.locator("#events")).to_contain_text('"ready"')
    page.get_by_role("button", name="Dark").click()
    expect(page.frame_locator("iframe").locator("html")).to_have_attribute("data-theme", "dark")
    page.frame_locator("iframe").get_by_role("button", name="Full screen").click()
    page.wait_for_function("() => document.fullscreenElement?.tagName == 'IFRAME'")


@pytest.mark.parametrize(
    "how", [{"blocked": True}, {"sandbox": 'sandbox="allow-scripts"'}], ids=str
)
def test_with_no_storage_a_game_is_still_ones_own_in_another_language(hosted, how):
    player = hosted(Game.deal("diavolo", 1), **how)
    frame = player.frame
    player.play("d", "d")
    player.button("Menu").click()
    frame.locator("#language-button").click()
    player.button("Deutsch").click()
    frame.wait_for_selector("html[lang=de][data-state=playing]")
    player.sees()
    expect(frame.locator("#shared-label")).to_be_empty()
    frame.locator("#undo").click()
    player.sees(player.game.previous)
