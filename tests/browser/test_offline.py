"""One visit is enough, and a new release arrives whole or not at all."""

import re

import pytest
from playwright.sync_api import expect

from diavolo import GAMES
from diavolo.site import build
from diavolo.site.paths import read_tree
from diavolo.words import ENGLISH
from diavolo.words.catalogue import languages
from support.player import STILL, Player
from support.visits import draw, keep_asking, moves_made, visit, wait_for

STORED = """async (name) => {
  const requests = await (await caches.open(name)).keys();
  return requests.map((request) => new URL(request.url).pathname).sort();
}"""
# Resolves once the browser has either taken the server's release on, or given it up.
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const arriving = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(arriving.state)) {
    await new Promise((changed) => arriving.addEventListener("statechange", changed));
  }
  return arriving.state;
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site with another wheel and another folder of scripts, on the same Pyodide."""
    folder = tmp_path_factory.mktemp("next")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "__version__", "99.0.0")
        build.build(folder)
    return folder


def visit_until_stored(page, address):
    visit(page, address)
    wait_for(page, "offline", "ready")
    return page


def release_of(folder):
    return next((folder / "r").iterdir()).name


def release_shown(page):
    """The one release that the page's own files came from."""
    names = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    (release,) = {name.split("/r/")[1].split("/")[0] for name in names if "/r/" in name}
    return release


def stored(page, server):
    paths = page.evaluate(STORED, f"diavolo:{server.prefix}:site")
    return [path.removeprefix(server.prefix) for path in paths]


def files_of(folder):
    """Less the other languages, and the books, which serve only a first visit."""
    others = "|".join(language for language in languages() if language != "en")
    left_out = re.compile(rf"(^|/)({others})(/|\.words)|service-worker\.js$|\.replies$")
    return sorted(name for name in read_tree(folder) if not left_out.search(name))


def test_after_one_visit_everything_works_with_the_server_stopped(plain_page, start_server, site):
    server = start_server(cors=False)
    page = visit_until_stored(plain_page(), server.url)
    page.get_by_role("button", name="Dismiss").click()  # the first tip
    expect(page.locator("body")).to_contain_text(ENGLISH.say("notices.offline"))
    assert stored(page, server) == files_of(site)
    assert len(server.downloads("*.wasm")) == 1
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    server.stop()
    draw(page)

    page.reload()
    wait_for(page, "state", "playing")
    assert moves_made(page) == 1
    draw(visit(page.context.new_page(), f"{server.url}?game=klondike-3&deal=77&utm_source=x"))

    page.context.close()
    page = visit_until_stored(plain_page(), server.url)
    assert moves_made(page) == 1
    draw(visit(page, f"{server.url}{list(GAMES)[1]}.html"))


def test_an_update_interrupts_nothing_and_fetches_only_what_changed(
    new_page, start_server, site, next_release
):
    server = start_server(max_age=600)  # as GitHub Pages does, so the browser holds stale pages
    old = visit_until_stored(new_page(), server.url)
    draw(old)
    old.evaluate("window.sameDocument = true; caches.open('a neighbour')")
    server.folder = next_release
    server.served.clear()
    keep_asking(old)
    old.evaluate("dispatchEvent(new Event('online'))")
    expect(old.locator("body")).to_contain_text(ENGLISH.say("notices.update"))
    assert not [sent for sent in server.served if "pyodide" in sent.path or "stdlib" in sent.path]
    server.stop()

    new = visit_until_stored(old.context.new_page(), server.url + "?game=klondike")
    assert (release_shown(old), release_shown(new)) == (release_of(site), release_of(next_release))
    with old.expect_worker():  # the old page can still start its own Python
        old.workers[0].evaluate("() => { setTimeout(close) }")
    wait_for(old, "state", "playing")
    draw(old)
    assert old.evaluate("window.sameDocument")

    old.close()
    visit_until_stored(new, server.url + "?game=diavolo")
    assert moves_made(new) == 2
    assert stored(new, server) == files_of(next_release)
    assert "a neighbour" in new.evaluate("caches.keys()")


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["cut", "stale"])
def test_half_an_update_changes_nothing(new_page, start_server, site, next_release, fault):
    server = start_server()
    page = visit_until_stored(new_page(strict=False), server.url)
    server.folder = next_release
    stale = {"klondike.html": (site / "klondike.html").read_bytes()}
    server.faults = {"*/diavolo*.whl": "cut"} if fault == "cut" else stale
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    server.stop()
    draw(visit_until_stored(page, server.url))
    assert release_shown(page) == release_of(site)

    server.faults.clear()
    server.start()
    assert page.evaluate(CHECK_FOR_UPDATE) == "activated"
    assert release_shown(visit(page, server.url)) == release_of(next_release)


@pytest.mark.slow
def test_a_first_download_cut_off_is_not_called_ready_and_resumes(new_page, start_server, site):
    server, page = start_server(), new_page(strict=False)
    server.faults["licenses.txt"] = "cut"
    draw(visit(page, server.url))
    page.evaluate("""async () => {
      const { installing } = await navigator.serviceWorker.register("service-worker.js");
      while (installing && installing.state !== "redundant") {
        await new Promise((changed) => installing.addEventListener("statechange", changed));
      }
    }""")
    assert page.locator("html").get_attribute("data-offline") != "ready"
    server.faults.clear()
    wait_for(page, "offline", "ready")  # by itself, with no reload
    assert stored(page, server) == files_of(site)
    server.stop()
    assert moves_made(visit(page, server.url)) == 1


@pytest.mark.slow
def test_evicted_files_are_fetched_again(new_page, start_server, site):
    server = start_server()
    page = visit_until_stored(new_page(), server.url)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    visit_until_stored(page, server.url)
    assert stored(page, server) == files_of(site)


def test_a_site_that_has_moved_says_so_and_the_games_can_come_along(
    new_page, start_server, tmp_path
):
    old, new = start_server(), start_server(host="localhost", prefix="/")
    player = Player(new_page(strict=False, **STILL)).open(old.url)
    player.play("d", "d")
    wait_for(player.page, "offline", "ready")
    old.moved_to = new.url
    player.reload().is_told("This site has moved")
    with player.page.expect_download() as download:
        player.button("Export to a file").click()
    download.value.save_as(tmp_path / "games.json")
    player.page.keyboard.press("Escape")
    with player.page.context.expect_page() as opened:
        player.page.get_by_role("link", name="Open the new address").click()
    there = Player(opened.value).ready()
    assert there.page.url.startswith(new.url)
    there.button("Import").click()
    there.page.get_by_label("Import a file").set_input_files(tmp_path / "games.json")
    there.sees(player.game)
