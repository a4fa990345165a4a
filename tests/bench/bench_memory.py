"""What the tab holds through whole games, beside a page with only Pyodide. It needs Linux."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from diavolo import Game
from diavolo.site import downloads
from diavolo.site.build import build
from diavolo.site.paths import write_tree
from diavolo.solver import solve
from support import chromium
from support.player import DESKTOP, Player
from support.server import Server
from support.targets import report

PEAK_RATIO, GROWTH = 1.4, 1.1
BARE = {
    "index.html": b"""<!doctype html><link rel="icon" href="data:,"><script>
      new Worker("worker.js", { type: "module" }).onmessage = () => {
        document.documentElement.dataset.state = "playing";
      };</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
      self.pyodide = await loadPyodide();
      postMessage(pyodide.runPython("'ready'"));""",
}


def tab_megabytes(browser):
    """The most that the tab's process has had resident, and what it has now."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = []
    for process in (each for each in found if each["type"] == "renderer"):
        lines = Path(f"/proc/{process['id']}/status").read_text().splitlines()
        status = dict(line.split(":", 1) for line in lines)
        tabs.append([int(status[name].split()[0]) / 1000 for name in ("VmHWM", "VmRSS")])
    return max(tabs)


def only_pyodide(browser, server):
    page = browser.new_context(**DESKTOP).new_page()
    page.goto(server.url)
    Player(page).ready()
    time.sleep(4)  # the optimising compiler is still at work
    sizes = tab_megabytes(browser)
    page.context.close()
    return sizes


def play_out(player):
    """A hint, a question to the solver, the win and its celebration, then the next deal."""
    page, following = player.page, Game.deal("diavolo", player.game.number + 1)
    page.keyboard.press("h")
    page.wait_for_selector("#notice[data-tone=hint]")
    page.keyboard.press("a")
    player.is_told("won't count in your win rate")
    player.button("Ask anyway").click()
    page.wait_for_selector("#notice[data-tone=winnable]")
    for move in solve(player.game.position, seconds=30).moves:
        player.make(move, "keyboard")
    page.wait_for_selector("html[data-state=won]")
    time.sleep(2)
    player.menu("Choose a deal")
    page.get_by_label("Deal number").fill(str(following.number))
    page.keyboard.press("Enter")
    player.sees(following)


def whole_games(browser, server, games):
    """The peak; and what is left after a collection, half way and at the end."""
    page = browser.new_context(**DESKTOP).new_page()
    page.set_default_timeout(120_000)
    player, left = Player(page).open(server.url), {}
    page.wait_for_selector("html[data-offline=ready]")
    for played in range(1, games + 1):
        play_out(player)
        if played in (games // 2, games):
            page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
            time.sleep(2)  # for the freed pages to be given back
            peak, left[played] = tab_megabytes(browser)
    return peak, left


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    games = max(2, parser.parse_args().games)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, bare = Path(folder, "site"), Path(folder, "bare")
        build(site)
        write_tree(bare, downloads.npm_files(downloads.PYODIDE) | BARE)
        with Server(site) as ours, Server(bare) as stock:
            browser = chromium.launch(playwright)
            least, at_rest = only_pyodide(browser, stock)
            peak, left = whole_games(browser, ours, games)
    report("A page with only Pyodide", f"peak {least:.0f} MB, then {at_rest:.0f} MB")
    figure = f"{peak:.0f} MB; ratio {peak / least:.2f}"
    held = report(f"The tab's peak, within {PEAK_RATIO} times", figure, peak <= PEAK_RATIO * least)
    figure = "; ".join(f"{size:.0f} MB after {played} games" for played, size in left.items())
    held &= report("Kept, within 10%", figure, left[games] <= GROWTH * left[games // 2])
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
