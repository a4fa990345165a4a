"""Firefox and WebKit: a whole game, a reload, offline, frames, and a start that goes wrong."""

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from diavolo.core.moves import DRAW, REDEAL
from diavolo.site.build import build
from diavolo.words import ENGLISH
from support import lines, wasm_gc
from support.other_browsers import firefox, webkit
from support.player import AT_REST, CARDS, address, faces

pytestmark = pytest.mark.slow
# A point on the part that shows of the card which leads `size` cards, or on an empty place.
GRIP = """([pile, index, size]) => {
  const card = document.querySelector(`[data-in=${pile}][data-index="${index}"]`);
  const box = (card ?? document.querySelector(`[data-pile=${pile}]`)).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.width * (size > 1 ? 0.07 : 0.5)].map(Math.round);
}"""


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as browser:
        browser.set_window_size(1200, 860)
        print(browser.capabilities["browserName"], browser.capabilities["browserVersion"])
        yield browser


def wait_for(driver, attribute, value):
    def reached(_):
        # Firefox answers with nothing while a page is being left; the next has no root at first.
        page = driver.execute_script("return {...document.documentElement?.dataset}") or {}
        assert page.get("state") != "failed", driver.find_element(By.ID, "boot").text
        return page.get(attribute) == value

    WebDriverWait(driver, 90, 0.02).until(reached, f"data-{attribute} never became {value}")


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def draw(driver, moves):
    webdriver.ActionChains(driver).click(find(driver, "[data-pile=stock]")).perform()
    wait_for(driver, "moves", str(moves))


def reload(driver):
    """As a player does. Firefox's driver would go round the service worker, as Shift+F5 does."""
    driver.execute_script("document.documentElement.dataset.state = 'left'; location.reload()")


def call(driver, function, argument=None):
    return driver.execute_script(f"return ({function})(arguments[0])", argument)


def play(driver, game, moves):
    """With the mouse: a click for the stock, and a drag for all else."""
    for move in moves:
        call(driver, AT_REST)
        piles = faces(game.position)
        actions = webdriver.ActionChains(driver, duration=0)
        mouse = actions.w3c_actions.pointer_action
        if move in (DRAW, REDEAL):
            # A flurry of taps never starts a new pass.
            mouse.pause(0.45 if move == REDEAL else 0).click(find(driver, "[data-pile=stock]"))
        else:
            ends = (str(move.source), len(game.position.moved_cards(move))), (str(move.target), 1)
            start, end = (call(driver, GRIP, [at, len(piles[at]) - n, n]) for at, n in ends)
            mouse.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()
        game = game.play(move)
        wait_for(driver, "moves", str(game.move_count))
    return game


def test_a_whole_game_with_a_reload_and_its_end_offline(driver, start_server):
    server, won = start_server(), lines.played("diavolo")
    game, third = won.at(0), won.move_count // 3
    driver.get(server.url + address(game))
    wait_for(driver, "state", "playing")
    game = play(driver, game, won.moves[:third])
    wait_for(driver, "offline", "ready")
    for moves in (won.moves[third : 2 * third], won.moves[2 * third :]):
        reload(driver)
        wait_for(driver, "state", "playing")
        assert call(driver, CARDS) == faces(game.position)
        game = play(driver, game, moves)
        server.stop()
    wait_for(driver, "state", "won")
    assert call(driver, CARDS) == faces(won.position)

    driver.get(server.url + "?game=klondike&deal=5")
    wait_for(driver, "state", "playing")
    draw(driver, 1)


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        *((files, 404) for files in ("table.js", "page.css", "blocks.js", "start.js", "*.js")),
        ("table/*.js", "cut"),
        pytest.param("table/*.js", b"<h1>Sign in to this network</h1>", id="table/*.js-html"),
    ],
)
def test_a_missing_file_is_told_and_retry_works(driver, start_server, files, fault):
    server = start_server()
    server.faults[f"*/{files}"] = fault
    driver.get(server.url)
    WebDriverWait(driver, 30, 0.1).until(lambda _: find(driver, "#retry").is_displayed())
    assert find(driver, "#boot-stage").text == ENGLISH.say("page.fail_download")
    server.faults.clear()
    driver.execute_script("onclick = () => (document.documentElement.dataset.state = 'left')")
    find(driver, "#retry").click()
    wait_for(driver, "state", "playing")


@pytest.mark.parametrize(
    ("agent", "run"),
    [(wasm_gc.IPAD_18, set()), (wasm_gc.IPAD_26, wasm_gc.MODULES)],
    ids=["iPad 18", "iPad 26"],
)
def test_webkit_before_26_plays_without_wasm_gc(start_server, agent, run):
    server = start_server()
    modules_run = wasm_gc.watch(server)
    with webkit(f"--user-agent={agent}") as driver:
        driver.get(server.url + "?deal=1")
        wait_for(driver, "state", "playing")
        draw(driver, 1)
        find(driver, "#hint").click()
        WebDriverWait(driver, 30, 0.1).until(lambda _: find(driver, "[data-highlight^=hint]"))
    assert modules_run() == run


@pytest.mark.parametrize("sandbox", ["", "sandbox=allow-scripts"], ids=["plain", "sandboxed"])
def test_in_another_sites_frame_and_then_offline(driver, start_server, tmp_path, sandbox):
    server, host = start_server(tmp_path / "site"), start_server(tmp_path, host="localhost")
    build(server.folder, site_url=server.url)  # WebKit needs the origin named in the policy
    frame = f'<iframe {sandbox} src="{server.url}?embed&deal=1" width=800 height=600></iframe>'
    (tmp_path / "index.html").write_text(f"<!doctype html>{frame}")
    driver.get(host.url)
    driver.switch_to.frame(0)
    wait_for(driver, "state", "playing")
    draw(driver, 1)

    driver.get(server.url)
    wait_for(driver, "offline", "ready")
    server.stop()
    reload(driver)
    wait_for(driver, "state", "playing")
