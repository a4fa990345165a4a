"""Starting Python: what is fetched, what is shown meanwhile, and every way that it can fail."""

import pytest
from playwright.sync_api import expect

from diavolo import cli
from diavolo.site import archives, downloads
from diavolo.words import ENGLISH
from support import lines, saves
from support.marks import slow
from support.player import STILL, Player
from support.visits import click_stock, draw, moves_made, visit, wait_for

DOWNLOAD_LIMIT = 5_800_000
# The watchdog counts ticks of one second. This lets a test make them pass when it chooses.
HAND_WOUND_TICKS = """
  const ticks = new Map();
  const { setInterval: start, clearInterval: stop } = window;
  window.setInterval = (tick, ms, ...rest) => {
    const ours = ms === 1000 && new Error().stack.includes("supervisor.js");
    if (!ours) return start(tick, ms, ...rest);
    const id = start(() => {}, 1e9);
    ticks.set(id, tick);
    return id;
  };
  window.clearInterval = (id) => (ticks.delete(id), stop(id));
  window.watchdogs = () => ticks.size;
  window.passSeconds = (n) => { while (n--) for (const tick of [...ticks.values()]) tick(); };
"""
KEEP_WORKERS = """
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...args) { super(...args); workers.push(this); }
  };
"""


def expect_failure(page, kind, detail):
    wait_for(page, "state", "failed")
    expect(page.locator("#boot")).to_contain_text(ENGLISH.say(f"page.fail_{kind}"))
    expect(page.locator("#boot")).to_contain_text(detail)


def test_a_first_visit_on_a_plain_server(new_page, start_server):
    server = start_server(compress=True, cors=False)
    server.types[".wasm"] = "application/octet-stream"
    page = visit(new_page(service_workers="block"), server.url)
    for name in ("*.wasm", "*/micropip*", "*/diavolo*.whl"):
        assert len(server.downloads(name)) == 1
    first = [sent for sent in server.served if not sent.path.endswith(".pack")]
    assert sum(sent.size for sent in first) < DOWNLOAD_LIMIT
    draw(page)


def test_play_goes_on_without_the_parts_that_think_and_they_can_come_later(new_page, start_server):
    server = start_server()
    server.faults["*.pack"] = 503
    page = visit(new_page(strict=False, service_workers="block"), server.url + "?deal=1")
    draw(page)
    page.locator("#hint").click()
    expect(page.locator("#notice")).to_contain_text(ENGLISH.say("notices.not_fetched"))
    draw(page)
    server.faults.clear()
    page.locator("#hint").click()
    expect(page.locator("#notice")).to_have_attribute("data-tone", "hint")


def test_a_download_that_hangs_holds_up_no_move_and_is_given_up(new_page, start_server):
    server, won = start_server(), lines.played("klondike")
    server.faults["*.pack"] = "stall"
    player = Player(new_page(strict=False, service_workers="block", **STILL))
    player.page.add_init_script(KEEP_WORKERS)
    player.open(server.url, won.previous).button("Hint").click()
    player.is_told("still downloading")
    player.play(won.last_move)
    expect(player.page.locator("#win-card")).to_be_visible()
    saves.until(lambda: saves.own_save(player.page)["won"])
    player.button("Review").click()
    player.is_told(ENGLISH.say("notices.not_fetched"))
    assert player.page.evaluate("workers.length") == 1


def test_progress_follows_the_bytes_and_a_slow_line_is_no_stall(new_page, start_server):
    server = start_server(bytes_per_second=400_000)
    page = new_page(service_workers="block")
    page.add_init_script(HAND_WOUND_TICKS)
    page.goto(server.url, wait_until="commit")
    shown = 0
    for _ in range(5):  # well over a minute in all, but never 20 s without a byte
        moved = "(shown) => document.querySelector('#boot progress')?.value > shown"
        page.wait_for_function(moved, arg=shown)
        shown = page.evaluate("passSeconds(19), document.querySelector('#boot progress').value")
    assert shown < 0.85
    server.bytes_per_second = None
    wait_for(page, "state", "playing")
    page.wait_for_function("() => watchdogs() === 0")  # an idle table has no timer of ours


@pytest.mark.parametrize(
    ("file", "fault", "kind", "detail"),
    [
        slow("*.wasm", 404, "download", "pyodide.asm.wasm: HTTP 404"),
        slow("*.wasm", "cut", "download", "pyodide.asm.wasm"),
        ("*.wasm", b"<h1>Sign in to this network</h1>", "download", "pyodide.asm.wasm"),
        slow("*/python_stdlib*", 500, "download", "HTTP 500"),
        slow("*/pyodide.asm.mjs", 404, "download", "pyodide.asm.mjs"),
        slow("*/micropip*", 404, "download", "micropip"),
        ("*/diavolo*.whl", "cut", "download", ".whl"),
        ("*/worker.js", 404, "download", "worker.js"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_failed_download_is_named_and_retry_mends_it(
    new_page, start_server, file, fault, kind, detail
):
    server, page = start_server(), new_page(strict=False, service_workers="block")
    server.faults[file] = fault
    page.goto(server.url)
    expect_failure(page, kind, detail)
    server.faults.clear()
    page.click("#retry")
    wait_for(page, "state", "playing")


def test_a_damaged_wheel_fails_with_the_cause(new_page, start_server, site):
    server, page = start_server(), new_page(strict=False)
    server.faults["*/diavolo*.whl"] = bytes(next(site.rglob("diavolo*.whl")).stat().st_size)
    page.goto(server.url)
    expect_failure(page, "crash", "BadZipFile")


def test_a_stalled_download_is_given_up(new_page, start_server):
    server, page = start_server(), new_page(service_workers="block", strict=False)
    server.faults["*.wasm"] = "stall"
    page.add_init_script(HAND_WOUND_TICKS)
    page.goto(server.url, wait_until="commit")
    page.wait_for_function("() => document.querySelector('#boot progress')?.value > 0")
    page.evaluate("passSeconds(20)")
    expect_failure(page, "timeout", "download")


def test_a_browser_without_webassembly_is_told_so(new_page, start_server, site):
    server, page = start_server(), new_page(strict=False)
    server.faults["*/start.js"] = (
        b"delete self.WebAssembly;" + next(site.rglob("start.js")).read_bytes()
    )
    page.goto(server.url)
    expect_failure(page, "unsupported", "WebAssembly")


@pytest.mark.slow
def test_what_micropip_installed_is_kept_unless_it_is_damaged(new_page, start_server):
    server = start_server()
    page = visit(new_page(service_workers="block"), server.url)
    kept = "caches.open(`diavolo:${location.pathname}:installed`)"
    page.evaluate(f"""async () => {{
      while (!(await (await {kept}).keys()).length) await new Promise(requestAnimationFrame);
    }}""")
    server.served.clear()
    draw(visit(page, server.url))
    assert not [sent for sent in server.served if "micropip" in sent.path]

    page.evaluate(f"{kept}.then(async (c) => c.put((await c.keys())[0], new Response('damaged')))")
    draw(visit(page, server.url))
    assert [sent for sent in server.served if "micropip" in sent.path]


@pytest.mark.slow
def test_the_stock_build_plays_with_no_patch(new_page, start_server, tmp_path):
    assert cli.main(["build", str(tmp_path), "--stock-pyodide"]) == 0
    server = start_server(tmp_path)
    page = visit(new_page(service_workers="block"), server.url)
    draw(page)

    fetched = [tmp_path / sent.path for sent in server.downloads("python/*")]
    (ours,) = (file for file in fetched if file.name.startswith("diavolo"))
    assert "diavolo/__init__.py" in archives.unzipped(ours.read_bytes())
    published = downloads.npm_files(downloads.PYODIDE)
    published[downloads.MICROPIP.file_name] = downloads.fetch(downloads.MICROPIP).read_bytes()
    as_published = {file.name for file in fetched if file.read_bytes() == published.get(file.name)}
    assert (
        as_published
        == {file.name for file in fetched} - {ours.name, "en.words"}
        > {"python_stdlib.zip"}
    )
    for source in page.workers[0].evaluate("[fetch, WebAssembly.instantiateStreaming].map(String)"):
        assert "[native code]" in source
    assert page.evaluate("caches.keys()") == []


@pytest.fixture
def after_one_move(new_page, server):
    def start(*scripts, strict=True):
        page = new_page(strict=strict, service_workers="block")
        for script in (KEEP_WORKERS, *scripts):
            page.add_init_script(script)
        draw(visit(page, server.url + "?deal=1"))
        return page

    return start


def expect_restart(page, workers):
    page.wait_for_function("(count) => workers.length === count", arg=workers)
    wait_for(page, "state", "playing")


def test_a_killed_worker_comes_back_unasked_with_the_game(after_one_move):
    page = after_one_move()
    page.evaluate("workers[0].terminate()")
    expect_restart(page, 2)
    page.workers[-1].evaluate("() => { setTimeout(close) }")
    expect_restart(page, 3)
    assert moves_made(page) == 1
    draw(page)


def test_an_event_that_kills_the_worker_is_not_sent_to_the_next(after_one_move):
    page = after_one_move(strict=False)
    page.evaluate("document.querySelector('#hint').dataset.name = 'no_such_mode'")
    page.click("#hint")
    expect_restart(page, 2)
    expect(page.locator("#notice")).to_contain_text(ENGLISH.say("notices.event_dropped"))
    draw(page)
    assert page.evaluate("workers.length") == 2


@pytest.mark.slow
def test_without_locks_a_dead_worker_is_noticed_by_the_move_that_it_misses(after_one_move):
    page = after_one_move(HAND_WOUND_TICKS, "navigator.locks.request = () => Promise.reject()")
    page.evaluate("workers[0].terminate()")
    click_stock(page)
    page.evaluate("passSeconds(6)")
    wait_for(page, "moves", "2")


@pytest.mark.slow
def test_a_fault_in_python_restarts_it_and_three_end_in_retry(after_one_move):
    page = after_one_move(strict=False)
    for workers in (2, 3):
        page.evaluate("workers.at(-1).postMessage('not JSON')")
        expect_restart(page, workers)
    assert "JSONDecodeError" in page.context.problems[0]
    page.evaluate("workers.at(-1).postMessage('not JSON')")
    expect_failure(page, "crash", "JSONDecodeError")
    page.click("#retry")
    expect_restart(page, 4)
    assert moves_made(page) == 1
