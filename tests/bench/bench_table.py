"""How quickly the table answers, in a real browser."""

import argparse
import itertools
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from diavolo import Game, Move
from diavolo.core.moves import DRAW, REDEAL, TABLEAU
from diavolo.site.build import build
from support import chromium, lines
from support.player import DESKTOP, PHONE, STILL, Player
from support.server import Server
from support.targets import report

WIN = lines.played("diavolo")
PAINT_MARGIN_MS = 16  # over the time of a page of one line
PAUSE = 0.35  # seconds between a quick player's moves
ONE_LINE = """<meta name=viewport content=width=device-width>
<p onpointerdown="this.textContent++" style="margin: 0; padding: 20px">0</p>"""
# The page notes its own times, so that the test driver's delays are not counted.
STOPWATCH = """
  window.times = { view: [], paint: [], searching: [] };
  const post = Worker.prototype.postMessage, sent = [];
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", { set(listener) {
    set.call(this, (event) => {
      if (event.data.solicited) times.view.push(performance.now() - sent.shift());
      listener(event);
    });
  } });
  Worker.prototype.postMessage = function (text) {
    if (typeof text === "string") sent.push(performance.now()); // not the word to start
    post.call(this, text);
  };
  // The browser's own measure of a press, up to the frame on screen that shows the card pressed.
  // It reports nothing under 16 ms.
  new PerformanceObserver((list) => {
    const presses = list.getEntries().filter(({ name }) => name === "pointerdown");
    times.paint.push(...presses.map(({ duration }) => duration));
  }).observe({ type: "event", durationThreshold: 16 });
  addEventListener("pointerdown", ({ timeStamp }) => {
    if (document.querySelector("[data-verdict=busy]")) times.searching.push(timeStamp);
  }, true);
  window.countFrames = (ms) => new Promise((done) => {
    const stamps = [];
    const next = (now) => stamps.push(now) && now - stamps[0] < ms
      ? requestAnimationFrame(next) : done((1000 * (stamps.length - 1)) / (now - stamps[0]));
    requestAnimationFrame(next);
  });
"""
WORKER_STOPWATCH = """() => {
  const answer = self.onmessage;
  self.worked = [];
  self.onmessage = (event) => {
    const start = performance.now();
    answer(event);
    worked.push(performance.now() - start);
  };
}"""


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def spread(times):
    return f"median {statistics.median(times):.1f} ms, 95th percentile {p95(times):.1f} ms"


def seated(browser, server, game, **options):
    page = browser.new_context(**options).new_page()
    page.add_init_script(STOPWATCH)
    player = Player(page).open(server.url, game)
    page.wait_for_selector("html[data-offline=ready]")
    page.wait_for_timeout(1500)
    take(player, "view")
    return player


def take(player, name):
    return player.page.evaluate("name => times[name].splice(0)", name)


def unhurried(player, moves, by, pause):
    """At a quick player's pace. The driver's own scripts stay out of the page while it answers."""
    for move in moves:
        player.make(Move.parse(move), by)
        time.sleep(pause)


def event_to_view(browser, server):
    player = seated(browser, server, WIN.at(0), **DESKTOP)
    (worker,) = player.page.workers
    worker.evaluate(WORKER_STOPWATCH)
    unhurried(player, WIN.moves[:150], "keyboard", pause=0.3)
    player.sees()
    times, worked = take(player, "view"), worker.evaluate("worked")
    player.page.context.close()
    report("event to view, from the page and back", spread(times))
    return report("event to view, in the worker, within 5 ms", spread(worked), p95(worked) <= 5)


def late_against_early(browser, server):
    def to_and_fro(position):
        moves = [m for m in position.legal_moves() if m.source.kind == m.target.kind == TABLEAU]
        trips = ((move, f"{move.target}-{move.source}") for move in moves)
        legal = (trip for trip in trips if trip[1] in position.play(trip[0]).legal_moves())
        return [trip for trip in legal if position.play(trip[0]).play(trip[1]) == position]

    start = lines.first(WIN, to_and_fro)
    trip = to_and_fro(start.position)[0]
    games = [start.replay(trip * max(0, (count - start.move_count) // 2)) for count in (30, 3000)]
    players = [seated(browser, server, game, **DESKTOP, **STILL) for game in games]
    for _, player in itertools.product(range(30), players):
        unhurried(player, trip, "keyboard", pause=0.08)
    early, late = (statistics.median(take(player, "view")) for player in players)
    for player in players:
        player.page.context.close()
    name = f"move {games[1].move_count} against move {games[0].move_count}, within 1.5 times"
    return report(name, f"{late:.2f} / {early:.2f} ms = {late / early:.2f}", late <= 1.5 * early)


def slowed_presses(page, presses):
    """How long each press takes to be painted, with the CPU slowed four times."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    time.sleep(1)
    page.evaluate("times.paint = []; times.searching = []")
    for press in presses:
        press()
        time.sleep(PAUSE)
    times = page.evaluate("times.paint")
    return times + [16] * (len(presses) - len(times))


def input_to_paint(browser, server):
    page = browser.new_context(**PHONE).new_page()
    page.set_content(f"<script>{STOPWATCH}</script>{ONE_LINE}")
    least = slowed_presses(page, [partial(page.touchscreen.tap, 20, 20)] * 60)
    page.context.close()
    held = report("input to paint, CPU slowed four times, on a page of one line", spread(least))
    for label, start, moves in (
        ("", WIN.at(0), WIN.moves[:80]),
        (", while the solver runs", *long_thought()),
    ):
        player = seated(browser, server, start, **PHONE)
        if label:
            player.menu("Settings")
            player.page.get_by_role("switch", name="whether I can still win").click()
            player.accept_help()
            player.page.wait_for_selector("#winnable-light[data-verdict]", state="attached")
            player.page.keyboard.press("Escape")
        presses = [partial(player.make, Move.parse(move), "touch") for move in moves]
        times = slowed_presses(player.page, presses)
        player.sees()
        busy = len(take(player, "searching"))
        player.page.context.close()
        figure = spread(times)
        figure += f" ({busy} of {len(moves)} inputs came in mid-search)" if label else ""
        name = f"input to paint, CPU slowed four times{label}, within {PAINT_MARGIN_MS} ms of that"
        held &= report(name, figure, p95(times) <= p95(least) + PAINT_MARGIN_MS)
    return held


def long_thought():
    """Drawing through the last pass of an untouched deal keeps the solver searching."""
    one_pass = [DRAW] * 59
    return Game.deal("diavolo", 1).replay([*one_pass, REDEAL] * 2), one_pass


def frame_rate(browser, server):
    player = seated(browser, server, lines.at_the_finish(), **DESKTOP)
    page, rates = player.page, {}
    player.button("Finish the game").click()
    rates["gliding"] = page.evaluate("countFrames(1000)")
    page.wait_for_selector("html[data-state=won]")
    rates["the win"] = page.evaluate("countFrames(4000)")
    player.button("Next deal").click()
    page.wait_for_selector("html[data-state=playing]")
    rates["dealing"] = page.evaluate("countFrames(800)")
    page.context.close()
    figure = ", ".join(f"{name} {rate:.0f}" for name, rate in rates.items())
    return report("frames a second", figure)


PARTS = {
    "view": event_to_view,
    "late": late_against_early,
    "paint": input_to_paint,
    "frames": frame_rate,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    chosen = parser.parse_args().only
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder) / "site")
        with Server(Path(folder) / "site") as server:
            browser = chromium.launch(playwright)
            held = [PARTS[name](browser, server) for name in chosen]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
