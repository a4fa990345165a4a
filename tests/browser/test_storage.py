"""The browser's storage when it is shared, old, full, damaged or long."""

import json
import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from diavolo import Game
from support import saves
from support.marks import slow
from support.player import DESKTOP, STILL, Player

_FIXTURE = (Path(__file__).parents[1] / "app/saves/storage-1.json").read_text("utf-8")
VERSION_1 = json.loads(_FIXTURE.replace(":18000000", ":17100000"))  # dated before any real clock
KLONDIKE = Game.deal("klondike", 1)
# While `window.jammed`, every writing transaction is kept waiting behind this one.
JAM = """async (name) => {
  const opening = indexedDB.open(name);
  await new Promise((opened) => (opening.onsuccess = opened));
  const entries = opening.result.transaction("entries", "readwrite").objectStore("entries");
  const spin = () => window.jammed && (entries.get("").onsuccess = spin);
  window.jammed = true;
  await new Promise((held) => (entries.get("").onsuccess = () => held(spin())));
}"""
# The nth transaction that writes is the page's last: it is undone, or else never heard of again.
CUT = """([nth, commits]) => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (names, mode, options) {
    const made = transaction.call(this, names, mode, options);
    if (mode !== "readwrite" || --nth) return made;
    for (const end of ["oncomplete", "onabort"]) Object.defineProperty(made, end, { set() {} });
    made.addEventListener(commits ? "complete" : "abort", () => (window.cut = true));
    const store = made.objectStore(names[0]);
    store.put = (...given) => {
      delete store.put;
      if (!commits) queueMicrotask(() => made.abort());
      return store.put(...given);
    };
    return made;
  };
}"""
# While `window.silent` is a transaction's mode, none in that mode is ever heard of again.
SILENCE = """(mode) => {
  const { transaction } = IDBDatabase.prototype;
  window.silent = mode;
  IDBDatabase.prototype.transaction = function (names, mode, options) {
    if (mode !== window.silent) return transaction.call(this, names, mode, options);
    const deaf = new Proxy({}, { get: () => () => ({}) });
    return { objectStore: () => deaf, abort() {} };
  };
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
DURABILITIES = """window.durabilities = new Set();
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (text, key) {
  if (key.startsWith("attempt/")) durabilities.add(this.transaction.durability);
  return put.call(this, text, key);
};"""
SPY = """window.asked = 0;
StorageManager.prototype.persisted = async () => false;
StorageManager.prototype.persist = async () => (window.asked++, false);"""
NEWER_IN_UTF_16 = '{"format": "diavolo-solitaire", "version": 99}'.encode("utf-16")
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


def visitor(new_page, **options):
    return Player(new_page(**DESKTOP, **STILL, service_workers="block", **options))


def beside(player):
    return Player(player.page.context.new_page())


def figure(player, name):
    return player.page.locator(".figures dt").get_by_text(name, exact=True).locator("..//dd")


def seconds(player):
    minutes, rest = player.page.locator("#clock").inner_text().split(":")
    return 60 * int(minutes) + int(rest)


def kill(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    for process in sorted(processes, key=lambda each: each["type"] != "browser"):
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)


@pytest.mark.parametrize("kills", [1, slow(20)])
def test_a_move_shown_half_a_second_before_a_kill_survives(plain_page, server, kills):
    game = KLONDIKE
    for nth in range(kills + 1):
        player = Player(plain_page(**DESKTOP, **STILL, service_workers="block"))
        page = player.page
        page.add_init_script(DURABILITIES)
        page.goto(server.url + "?game=klondike" + ("" if nth else "&deal=1"))
        player.ready().sees(game)
        if nth == kills:
            break
        for _ in range(20):
            player.play("d" if player.game.position.stock else "r", by="keyboard")
        half_a_second_on = time.monotonic() + 0.5
        # The system's buffers outlive a kill. Only this tells that a power cut is survived too.
        assert page.evaluate("[...durabilities]") == ["strict"]
        time.sleep(max(0, half_a_second_on - time.monotonic()))
        with page.context.expect_event("close"):
            kill(page.context.browser)
        game = player.game


def test_a_move_that_the_disk_has_not_yet_taken_and_the_clock_survive_a_reload(new_page, server):
    player = visitor(new_page).open(server.url, KLONDIKE)
    player.play("d")
    player.page.evaluate(JAM, f"diavolo:{server.prefix}:saves")
    player.play("d", "d")
    saves.until(lambda: seconds(player) >= 3)
    shown = seconds(player)
    player.page.reload()
    expect(player.page.locator("#clock")).not_to_be_empty()
    assert seconds(player) >= shown
    player.ready().sees()
    saves.until(lambda: saves.own_save(player.page)["ms"] >= 1000 * shown)
    assert not [key for key in player.page.evaluate("Object.keys(localStorage)") if "unwr" in key]


def test_a_hidden_page_leaves_its_unwritten_moves_for_the_next(new_page, server):
    """A phone often ends a hidden page with no `pagehide`."""
    player = visitor(new_page).open(server.url, KLONDIKE)
    player.play("d")
    saves.until(lambda: saves.own_save(player.page)["done"] == 1)
    player.page.evaluate(SILENCE, "readwrite")
    player.play("d", "d")
    player.page.evaluate(HIDE)
    beside(player).open(server.url, KLONDIKE).sees(player.game)


def test_a_read_that_never_settles_is_noticed_and_stops_no_saving(new_page, server):
    player = visitor(new_page).open(server.url, KLONDIKE)
    page = player.page
    player.play("d")
    page.evaluate(SILENCE, "readonly")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # which starts a read
    player.play("d", "d")
    saves.until(lambda: saves.own_save(page)["done"] == 3)
    expect(page.get_by_text("Not saved", exact=True)).to_be_visible()
    player.button("New game").click()
    page.wait_for_selector("html[data-moves='0']")
    player.button("Undo").click()
    player.sees()
    page.evaluate("window.silent = null")
    player.is_told("all your moves are saved")


@pytest.mark.parametrize("rounds", [3, slow(20)])
def test_two_tabs_that_move_at_once_lose_nothing_and_agree(new_page, server, rounds):
    one = visitor(new_page).open(server.url, KLONDIKE)
    one.play("d", "d")
    two = beside(one).open(server.url, KLONDIKE)
    two.sees(one.game)
    for nth in range(rounds):
        # Both write over the same save, each before it can hear of the other.
        one.page.evaluate(JAM, f"diavolo:{server.prefix}:saves")
        drawing, undoing = (one, two) if nth % 2 else (two, one)
        before = drawing.game
        drawing.play("d", by="keyboard")
        undoing.page.keyboard.press("z")
        undoing.sees(before.previous)
        one.page.evaluate("window.jammed = false")
        undoing.sees(drawing.game)
        saves.until(lambda: not any(key.startswith("rival/") for key in saves.stored(one.page)))
        drawing.sees()
    assert saves.own_save(one.page)["done"] == 2 + rounds
    assert sum(key.startswith("attempt/") for key in saves.stored(one.page)) == 1


@pytest.mark.slow
def test_drawing_while_the_game_loads_in_a_second_tab_loses_no_move(new_page, server):
    one = visitor(new_page).open(server.url, KLONDIKE)
    one.play("d")
    two = beside(one)
    for _ in range(17):
        two.page.goto(one.page.url, wait_until="commit")
        after_loading = 3
        while after_loading:
            one.play("d" if one.game.position.stock else "r", by="keyboard")
            after_loading -= two.page.locator("html[data-state=playing]").count()
        two.sees(one.game)
        one.sees()


# The first write moves the saves to IndexedDB, and later ones convert them. A write that is cut off
# is undone, or else never heard of again.
EARLY_CUTS, LATE_CUTS = [[1, False], [1, True]], [[2, False], [2, True], [3, False], [3, True]]


def names(*stores):
    """The last part of every key. Converting an entry changes the rest."""
    return {(key[:6] == "result", key.rpartition("/")[2]) for store in stores for key in store}


@pytest.mark.parametrize("cuts", [EARLY_CUTS, slow(LATE_CUTS)])
def test_a_migration_cut_off_at_any_write_loses_nothing(new_page, server, cuts):
    old = VERSION_1 | saves.results(600) | {"game/spoiled": "{oops"}
    player = visitor(new_page)
    page = player.page
    player.step_away(server.url)
    saves.earlier(page, server.url, put=old)
    for cut in cuts:
        doomed = beside(player).page
        doomed.add_init_script(f"({CUT})({json.dumps(cut)})")
        doomed.goto(server.url)
        doomed.wait_for_function("() => window.cut")
        doomed.close()
        left, moved = saves.earlier(page, server.url), saves.stored(page, server.url)
        assert names(left, moved) >= names(old)
    page.goto(server.url)
    player.ready().sees(Game.deal("diavolo", 7).replay("dd"))
    expect(page.locator("html")).to_have_attribute("data-felt", "green")
    player.menu("Statistics")
    expect(figure(player, "Played")).to_have_text("602")
    saves.until(lambda: not saves.earlier(page))
    moved = saves.stored(page)
    assert names(moved) >= names(old) and moved["game/spoiled"] == "{oops"

    # A kill can bring back what localStorage had been told to forget.
    page.keyboard.press("Escape")
    player.button("Undo").click()
    player.sees(player.game.previous)
    saves.earlier(page, put=VERSION_1)
    player.reload().sees()


def test_damaged_storage_is_kept_and_told(new_page, server):
    player = visitor(new_page).open(server.url)
    player.play("d")
    page, junk = player.page, '{"format": 1, "piles": "<img src=x>"}'
    spoiled = {key: junk for key in saves.stored(page) if key.startswith("attempt/")}
    player.step_away(server.url)
    page.evaluate("junk => Object.keys(localStorage).forEach((k) => localStorage[k] = junk)", junk)
    saves.stored(page, server.url, put=spoiled)
    page.goto(server.url)
    player.ready().is_told("damaged")
    page.keyboard.press("d")
    page.wait_for_selector("html[data-moves='1']")
    assert spoiled and spoiled.items() <= saves.stored(page).items()


@pytest.mark.slow
def test_a_full_disk_is_told_while_it_lasts_and_takes_an_import_whole_or_not_at_all(
    plain_page, server, tmp_path
):
    player = Player(plain_page(**DESKTOP, **STILL, service_workers="block"))
    page, past = player.page, saves.results(2000)
    file = tmp_path / "past.json"
    entries = {key: json.loads(text) for key, text in past.items()}
    about = {"format": "diavolo-solitaire", "version": 1, "aside": {}}
    file.write_text(json.dumps({**about, "entries": entries}))
    devtools = page.context.new_cdp_session(page)

    def allow(**quota):
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, **quota})

    def take_in(outcome, played):
        player.menu("Export and import")
        page.get_by_label("Import a file").set_input_files(file)
        expect(page.get_by_role("dialog")).to_contain_text(outcome)
        page.keyboard.press("Escape")
        player.menu("Statistics")
        expect(figure(player, "Played")).to_have_text(played)
        page.keyboard.press("Escape")

    allow(quotaSize=1)
    player.open(server.url).play("d", "d")
    player.is_told("can't save your moves")
    player.button("Dismiss").click()
    player.play("d")
    take_in("Nothing was changed", "1")
    expect(page.get_by_text("Not saved", exact=True)).to_be_visible()

    allow(quotaSize=200_000)  # room for the game, and for a part of the file
    player.is_told("all your moves are saved")
    expect(page.locator("#unsaved-label")).to_be_hidden()
    assert saves.own_save(page)["done"] == 3
    take_in("Nothing was changed", "1")
    assert not names(past) & names(saves.stored(page))

    allow()
    take_in("Imported", "2,001")
    assert names(past) <= names(saves.stored(page))


def choose_file(player, file):
    player.menu("Export and import")
    player.page.get_by_label("Import a file").set_input_files(file)


@pytest.mark.parametrize("count", [600, slow(42_000)])
def test_whatever_is_exported_can_be_imported(new_page, server, tmp_path, count):
    old = visitor(new_page).open(server.url, KLONDIKE)
    old.play("d", "d")
    saves.stored(old.page, put=saves.results(count))
    old.reload().menu("Export and import")
    with old.page.expect_download(timeout=180_000) as download:
        old.button("Export to a file").click()
    download.value.save_as(file := tmp_path / "export.json")
    assert (file.stat().st_size > 10_000_000) == (count == 42_000)

    new = visitor(new_page).open(server.url, Game.deal("klondike", 2))
    choose_file(new, file)
    expect(new.page.get_by_role("dialog")).to_contain_text("Imported", timeout=180_000)
    new.sees(old.game)
    assert sum(key.startswith("result/") for key in saves.stored(new.page)) == count + 1


def test_the_import_dialog_outlasts_a_cancelled_picker_and_names_a_bad_file(new_page, server):
    player = visitor(new_page).open(server.url)
    dialog, picker = player.page.get_by_role("dialog"), player.page.get_by_label("Import a file")
    player.menu("Export and import")
    picker.dispatch_event("cancel", {"bubbles": True})
    files = {"wrong kind of file": b"{", "not an export": b"[1]", "newer version": NEWER_IN_UTF_16}
    for cause, contents in files.items():
        picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": contents})
        expect(dialog).to_contain_text(cause)


def test_what_is_announced_while_a_dialog_is_open_is_inside_it(new_page, server):
    player = visitor(new_page).open(server.url)
    player.menu("Settings")
    player.page.evaluate("void (IDBDatabase.prototype.transaction = () => { throw Error() })")
    player.page.get_by_role("switch").first.click()
    expect(player.page.locator("dialog[open] [aria-live]")).to_contain_text("can't save your moves")


def test_an_installed_iphone_app_says_that_it_starts_empty(new_page, server):
    player = visitor(new_page, user_agent=IPHONE)
    player.page.add_init_script("navigator.standalone = true")
    player.open(server.url).is_told("aren't in this app yet")


def test_persistence_is_asked_for_once_and_safaris_week_is_told(new_page, server):
    player = visitor(new_page, user_agent=IPHONE)
    player.page.add_init_script(SPY)
    player.open(server.url, KLONDIKE).play(*"dddd", by="keyboard")
    assert player.page.evaluate("asked") == 0
    player.play(*"d" * 16, by="keyboard")
    player.is_told("stay away for a week")
    assert player.page.evaluate("asked") == 1
