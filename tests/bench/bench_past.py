"""A start with a long past, and one that moves the first release's saves, beside a newcomer's.
Then the longest event that Python takes with that past, in CPython."""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from diavolo.site.build import build
from support import chromium, saves
from support.player import Player
from support.server import Server
from support.stopwatch import timed_visit
from support.tab import Tab
from support.targets import report

LONG_PAST, EARLIER_PAST, REQUIRED_RATIO = 20_000, 500, 1.2
LONGEST_EVENT_MS = 100
MOMENTS = "First screen", "Playable", "First move answered"
STOPWATCH = """
  const playable = when("html[data-state=playing]");
  window.moments = Promise.all([when("[data-card]"), playable, playable.then(() => {
    const answered = when(`html[data-moves="${+document.documentElement.dataset.moves + 1}"]`);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "d", bubbles: true }));
    return answered;
  })]);
"""


def visitor(playwright, profile, server):
    """A browser that has been here once, so that all have the site and its code cached alike."""
    context = chromium.launch_plain(playwright, profile)
    player = Player(context.pages[0]).open(server.url)
    player.play("d")
    player.page.wait_for_selector("html[data-offline=ready]", state="attached")
    player.page.wait_for_timeout(4000)  # for the browser to cache the code that it compiled
    player.step_away(server.url)
    return player.page


def start(blank, server):
    page = timed_visit(blank.context, server, STOPWATCH)
    moments = page.evaluate("moments")
    saves.until(lambda: not saves.earlier(page))
    page.close()
    return moments


def measure(playwright, folder, server, runs):
    newcomer, veteran, mover = (visitor(playwright, folder / name, server) for name in "abc")
    saves.stored(veteran, server.url, put=saves.attempts(LONG_PAST))
    rounds = []
    for nth in range(runs):
        unmoved = {f"{key}{nth}": text for key, text in saves.results(EARLIER_PAST).items()}
        saves.earlier(mover, server.url, put=unmoved)
        rounds.append([start(blank, server) for blank in (newcomer, veteran, mover)])
    base, *others = (
        [statistics.median(times) for times in zip(*starts, strict=True)]
        for starts in zip(*rounds, strict=True)
    )
    labels = f"{LONG_PAST:,} attempts", f"{EARLIER_PAST} to move"
    for label, times in zip(labels, others, strict=True):
        for moment, taken, other in zip(MOMENTS, times, base, strict=True):
            figure = f"{taken:.0f} ms; newcomer {other:.0f} ms; ratio {taken / other:.2f}"
            yield report(f"{moment}, {label}", figure, taken / other <= REQUIRED_RATIO)


class TimedTab(Tab):
    longest = 0.0

    def call(self, method, *arguments):
        def timed(*given):
            start = time.perf_counter()
            reply = method(*given)
            TimedTab.longest = max(TimedTab.longest, time.perf_counter() - start)
            return reply

        return super().call(timed, *arguments)


def measure_events():
    past, tab, file = saves.attempts(LONG_PAST), None, ""

    def start():
        nonlocal tab
        tab = TimedTab(past, "deal=1", timer=time.perf_counter)

    def export():
        nonlocal file
        file = tab.exported()

    actions = {
        "Start": start,
        "A hint and a win": lambda: tab.enter("hint").think().win().think(),
        "Today": lambda: tab.dialog("daily").think(),
        "Statistics": lambda: tab.dialog("statistics").think(),
        "Choose a deal": lambda: tab.dialog("new").press("Show 50 more").press("Easy"),
        "Export": export,
        "Reset": lambda: tab.send("reset").think(),
        "Import": lambda: TimedTab(timer=time.perf_counter).take_in(file),
    }
    for name, action in actions.items():
        TimedTab.longest = 0.0
        action()
        taken = 1000 * TimedTab.longest
        yield report(f"Longest event: {name}", f"{taken:.0f} ms", taken <= LONGEST_EVENT_MS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="the median of this many is reported")
    parser.add_argument("--events", action="store_true", help="measure only the events")
    arguments = parser.parse_args()
    runs, events_are_quick = arguments.runs, all(list(measure_events()))
    if arguments.events:
        return int(not events_are_quick)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build(folder / "site")
        with Server(folder / "site", compress=True, max_age=600) as server:
            return int(not all([*measure(playwright, folder, server, runs), events_are_quick]))


if __name__ == "__main__":
    sys.exit(main())
