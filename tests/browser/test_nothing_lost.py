"""Saves, links and the first screen, in a real browser's storage."""

import json
import re

import pytest
from playwright.sync_api import expect

from diavolo import Game
from diavolo.app.narration import format_duration
from support import lines, saves
from support.player import DESKTOP, STILL, Player, faces

WIN = lines.played("diavolo")
PLACES = """() => Array.from(document.querySelectorAll("[data-pile], [data-card]"), (element) =>
  [element.dataset.card, JSON.stringify(element.getBoundingClientRect())])"""
CLOCK_FACES = """async (times) => {
  const main = document.querySelector("script[src$='/main.js']");
  const { showStatus } = await import(new URL("panels/status.js", main.src));
  const clock = document.querySelector("#clock");
  const board = { game: "diavolo", name: "Diavolo" };
  return times.map((ms) => (showStatus({ ...board, ms }, false), clock.textContent));
}"""


def visitor(new_page, **options):
    return Player(new_page(**DESKTOP, **STILL, **options))


def second_tab(player):
    return Player(player.page.context.new_page())


def test_a_closed_tab_loses_nothing_and_only_a_link_names_a_deal(new_page, server):
    player = visitor(new_page).open(server.url, WIN.at(0))
    expect(player.page).to_have_url(f"{server.url}?game=diavolo&deal={WIN.number}")
    player.play(*WIN.moves[:9])
    player.button("Undo").click()
    player.sees(WIN.at(8))
    player.reload().sees(WIN.at(8))
    back = second_tab(player)
    player.page.close()
    back.page.goto(server.url)
    back.ready().button("Redo").click()
    back.sees(WIN.at(9))
    back.button("New game").click()
    back.page.wait_for_selector("html[data-moves='0']")
    dealt = back.deal_number()
    assert dealt != WIN.number and "deal=" not in back.page.url
    back.button("Undo").click()
    back.sees(WIN.at(9))
    other = second_tab(back).open(server.url, Game.deal("diavolo", 2))
    other.play("d")
    back.reload().sees(WIN.at(9))


def test_the_table_is_dealt_before_python_and_nothing_jumps(new_page, server):
    player = visitor(new_page, service_workers="block")
    page, waiting = player.page, []
    page.context.route("**/worker.js", lambda route: waiting.append(route))

    def before_and_after(address, cards):
        with page.context.expect_event("request", lambda asked: asked.url.endswith("/worker.js")):
            page.goto(server.url + address)
        expect(page.locator("[data-pile]")).to_have_count(19)
        expect(page.locator("[data-card]")).to_have_count(cards)
        before = page.evaluate(PLACES)
        waiting.pop().continue_()
        player.ready().at_rest()
        return before, page.evaluate(PLACES)

    before, after = before_and_after("", 104)
    assert before == after
    player.game = Game.deal("diavolo", player.deal_number())
    player.play("d", "d")
    for address in ("", f"?DEAL=+{player.game.number}&Game=Diavolo+&utm_source=mail"):
        before, after = before_and_after(address, 104)
        assert before == after
        player.sees()
    before, after = before_and_after("?deal=5", 0)
    assert before == [place for place in after if place[0] is None]


def test_the_running_clock_reads_as_python_writes_a_time(new_page, server):
    times = [0, 999, 9_000, 59_999, 60_000, 754_000, 3_599_999, 3_600_000, 36_065_000, 400_000_000]
    shown = visitor(new_page).open(server.url).page.evaluate(CLOCK_FACES, times)
    assert shown == list(map(format_duration, times))


@pytest.mark.slow
def test_two_tabs_keep_both_results_and_follow_one_game(new_page, server):
    one = visitor(new_page).open(server.url, WIN.previous)
    two = second_tab(one).open(server.url, Game.deal("diavolo", 2))
    one.play(WIN.last_move)
    two.play("d")
    one.open(server.url, two.game.at(0)).sees(two.game)
    one.play("d")
    two.sees(one.game)
    two.menu("Statistics")
    expect(two.page.locator(".figures dd").nth(0)).to_have_text("2")
    expect(two.page.locator("dialog[open]")).to_contain_text("Shared game: 1")


def test_export_and_import(new_page, server, tmp_path):
    player = visitor(new_page).open(server.url, WIN.at(0))
    player.play(*WIN.moves[:30], by="keyboard")
    player.menu("Export and import")
    with player.page.expect_download() as download:
        player.button("Export to a file").click()
    text = download.value.path().read_text("utf-8")
    (tmp_path / "cut.json").write_text(text[:-9])
    (tmp_path / "whole.json").write_text(json.dumps(json.loads(text), indent=2), "utf-16")

    other = visitor(new_page).open(server.url, Game.deal("diavolo", 8))
    other.menu("Export and import")
    other.page.get_by_label("Import a file").set_input_files(tmp_path / "cut.json")
    expect(other.page.get_by_role("alert")).to_contain_text("Nothing was changed")
    other.page.get_by_label("Import a file").set_input_files(tmp_path / "whole.json")
    expect(other.page.get_by_role("alert")).to_contain_text("Imported 1 saved game")
    other.sees(WIN.at(30))


@pytest.mark.slow
def test_the_largest_imports_show_progress_and_never_restart_python(new_page, server, tmp_path):
    steps = " ".join((["d"] * 24 + ["r"]) * 600)
    past = {key: json.loads(text) for key, text in saves.results(35_000).items()}
    long = {"game": "klondike", "won": False, "steps": steps, "done": 15_000, "moves": 15_000}
    games = {
        key.replace("result/", "game/"): {**result, **long, "touched": result["started"]}
        for key, result in list(past.items())[:100]
    }
    player = visitor(new_page, service_workers="block").open(server.url)
    page, workers, file = player.page, [], tmp_path / "large.json"
    page.on("worker", lambda worker: workers.append(worker))
    dialog = page.get_by_role("dialog")
    player.menu("Export and import")
    for entries, done in ((games, "Imported 100 saved games"), (past, "35000 results")):
        about = {"format": "diavolo-solitaire", "version": 1, "aside": {}}
        file.write_text(json.dumps({**about, "entries": entries}))
        page.get_by_label("Import a file").set_input_files(file)
        expect(dialog).to_contain_text("Checking the file")
        expect(dialog).to_contain_text(done, timeout=600_000)
    assert not workers
    player.reload()
    stored = saves.stored(page)
    kinds = [key.partition("/")[0] for key, text in stored.items() if steps in text]
    assert (kinds, sum(key.startswith("result/") for key in stored)) == (["attempt"] * 100, 35_000)


def test_markup_in_a_link_stays_text_and_a_new_fragment_is_followed(new_page, server):
    player = visitor(new_page)
    player.page.goto(server.url + "?game=<img src=x onerror=alert(1)>")
    player.ready().is_told("no game called “<img src=x onerror=alert(1)>”")
    assert sum(map(len, player.shown().values())) == 104
    player.open(server.url, WIN.at(3)).sees()
    player.open(server.url, WIN.at(12)).sees()
    assert "#" not in player.page.url


@pytest.mark.slow
def test_the_longest_game_is_opened_saved_and_left(new_page, server):
    longest = Game.deal("klondike", 1).replay((["d"] * 24 + ["r"]) * 800)
    player = visitor(new_page).open(server.url, longest)
    player.play("d")
    player.reload().sees()
    for _ in range(2):
        player.page.keyboard.press("n")
    player.page.wait_for_selector("html[data-moves='0']")
    player.page.keyboard.press("d")
    player.page.wait_for_selector("html[data-moves='1']")


def test_the_dom_never_tells_a_face_down_card(new_page, server):
    player = visitor(new_page).open(server.url, WIN.at(0))
    player.play(*WIN.moves[:12])
    for _ in range(12):
        player.page.keyboard.press("z")
    player.sees(WIN.at(0))
    named = re.findall(r'="([A2-9TJQK][CDHS])"', player.page.locator("#table").inner_html())
    shown = {face for pile in faces(player.game.position).values() for face in pile}
    assert set(named) == shown - {"?"}
    assert player.page.locator("[data-card='?'] [aria-label]").count() == 1  # the stock's button
