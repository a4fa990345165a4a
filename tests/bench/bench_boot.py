"""Time to a playable table, beside stock Pyodide installing the same wheel with stock micropip."""

import argparse
import statistics
import sys
import tempfile
from itertools import takewhile
from pathlib import Path

from playwright.sync_api import sync_playwright

from diavolo.site import downloads
from diavolo.site.build import build
from diavolo.site.paths import write_tree
from support import chromium
from support.player import PHONE
from support.server import Server
from support.stopwatch import timed_visit
from support.targets import report

REQUIRED_RATIO, DOWNLOAD_LIMIT = 0.40, 5_600_000
FIRST_SCREEN_BYTES, FIRST_SCREEN_MS, TEN_MEGABITS = 150_000, 1000, 1_250_000
FIRST_MOVE_MS, RETURNING_MOVE_MS = 1000, 500

BASELINE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.state = "playing";
};
</script>"""
BASELINE_WORKER = """import {{ loadPyodide }} from "./pyodide.mjs";
const here = new URL("./", location).href;
const pyodide = await loadPyodide({{ packageBaseUrl: here }});
await pyodide.loadPackage(here + "{micropip}");
await pyodide.pyimport("micropip").install(here + "{wheel}");
pyodide.pyimport("diavolo.app").App();
postMessage("ready");"""
STOPWATCH = """
  window.playable = when("html[data-state=playing]");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.answered = when("html[data-moves='1']").then(painted).then(() => performance.now());
  window.answeredAgain = when("html[data-moves='2']").then(painted).then(() => performance.now());
  window.dealt = when("[data-card]").then(async (drawn) => {
    await painted();
    const fetched = performance.getEntries().filter((entry) => entry.startTime <= drawn);
    const bytes = fetched.reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
    const { x, y } = document.querySelector("[data-pile=stock]").getBoundingClientRect();
    return { ms: performance.now(), bytes, stock: [x + 20, y + 20] };
  });
"""
# The page presses the stock itself, so that the test driver's delay is not counted.
PRESS_STOCK_AT_ONCE = """
  dealt.then(({ stock: [clientX, clientY] }) => {
    for (const type of ["pointerdown", "pointerup"]) {
      const press = new PointerEvent(type, { bubbles: true, clientX, clientY });
      document.elementFromPoint(clientX, clientY).dispatchEvent(press);
    }
  });
"""


def write_baseline(folder, site):
    wheel, micropip = next(site.rglob("diavolo*.whl")), downloads.fetch(downloads.MICROPIP)
    worker = BASELINE_WORKER.format(micropip=micropip.name, wheel=wheel.name)
    files = {"index.html": BASELINE_PAGE.encode(), "worker.js": worker.encode()}
    files |= {file.name: file.read_bytes() for file in (wheel, micropip)}
    write_tree(folder, downloads.npm_files(downloads.PYODIDE) | files)


def cold_and_warm(playwright, server, stores_itself):
    """Milliseconds on a first visit, and in a new tab after it; and the first visit's bytes."""
    with tempfile.TemporaryDirectory() as profile:
        context = chromium.launch_plain(playwright, Path(profile))
        context.pages[0].wait_for_timeout(2000)  # a browser is busy as it starts
        server.served.clear()
        page = timed_visit(context, server, STOPWATCH)
        cold = page.evaluate("playable")
        # The page asks for its late parts at the moment when it becomes playable.
        before_play = takewhile(lambda sent: not sent.path.endswith(".pack"), server.served)
        fetched = sum(sent.size for sent in before_play)
        if stores_itself:
            page.wait_for_selector("html[data-offline=ready]", state="attached")
        page.wait_for_timeout(4000)  # for the browser to cache the code that it compiled
        page.close()
        warm = timed_visit(context, server, STOPWATCH).evaluate("playable")
        context.close()
    return cold, warm, fetched


def first_screen(playwright, site, compress):
    """A visitor on a slow line, who taps the stock as soon as it is there."""
    with Server(site, compress=compress, bytes_per_second=TEN_MEGABITS) as server:
        browser = chromium.launch(playwright)
        context = browser.new_context(**PHONE)
        page = timed_visit(context, server, STOPWATCH)
        seen = page.evaluate("dealt")
        page.touchscreen.tap(*seen["stock"])
        seen |= {moment: page.evaluate(moment) for moment in ("answered", "playable")}
        browser.close()
    return seen


def returning_first_move(playwright, site):
    """Milliseconds until a returning player, who taps the stock at once, sees that move."""
    with (
        Server(site, compress=True, max_age=600) as server,
        tempfile.TemporaryDirectory() as profile,
    ):
        context = chromium.launch_plain(playwright, Path(profile))
        page = timed_visit(context, server, STOPWATCH)
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        page.mouse.click(*page.evaluate("dealt")["stock"])
        page.wait_for_timeout(5000)  # the next visit's replies are recorded in a pause
        page.close()
        page = timed_visit(context, server, STOPWATCH + PRESS_STOCK_AT_ONCE)
        answered = page.evaluate("answeredAgain")
        context.close()
    return answered


def measure(playwright, site, baseline, runs):
    options = {"compress": True, "max_age": 600}  # as GitHub Pages serves
    with Server(site, **options) as ours, Server(baseline, **options) as stock:
        rounds = [
            (*cold_and_warm(playwright, ours, True), *cold_and_warm(playwright, stock, False))
            for _ in range(runs)
        ]
    cold, warm, fetched, *stock = (
        statistics.median(column) for column in zip(*rounds, strict=True)
    )
    for label, time, other in (("cold", cold, stock[0]), ("warm", warm, stock[1])):
        figure = f"{time:.0f} ms; baseline {other:.0f} ms; ratio {time / other:.2f}"
        yield report(f"Playable, {label}", figure, time / other <= REQUIRED_RATIO)
    figure = f"{fetched / 1e6:.2f} MB; baseline {stock[2] / 1e6:.2f} MB"
    yield report("Fetched by then, gzipped", figure, fetched <= DOWNLOAD_LIMIT)
    answered = statistics.median(returning_first_move(playwright, site) for _ in range(runs))
    yield report(
        "A returning player's first move", f"{answered:.0f} ms", answered <= RETURNING_MOVE_MS
    )
    for compress in (True, False):
        seen = first_screen(playwright, site, compress)
        figure = f"{seen['ms']:.0f} ms, {seen['bytes'] / 1000:.0f} KB"
        figure += f"; playable at {seen['playable'] / 1000:.1f} s"
        holds = seen["ms"] < FIRST_SCREEN_MS and seen["bytes"] <= FIRST_SCREEN_BYTES
        line = f"at 10 Mbit/s, {'gzipped' if compress else 'uncompressed'}"
        yield report(f"Dealt table {line}", figure, holds)
        figure = f"{seen['answered']:.0f} ms"
        yield report(f"First move answered {line}", figure, seen["answered"] <= FIRST_MOVE_MS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is reported")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, baseline = Path(folder, "site"), Path(folder, "baseline")
        build(site)
        write_baseline(baseline, site)
        return int(not all(list(measure(playwright, site, baseline, runs))))


if __name__ == "__main__":
    sys.exit(main())
