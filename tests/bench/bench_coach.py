"""Time from pressing H to the hint being in the page, over games that follow the hints."""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from diavolo.coach import plan
from diavolo.coach.model.tuning import tuned_game_with_same_moves
from diavolo.core import GAMES, Game
from diavolo.core.autoplay import finished_runs
from diavolo.generators import run_to_end
from diavolo.site.build import build
from diavolo.solver import dead_end
from support import chromium
from support.player import DESKTOP, STILL, Player
from support.server import Server
from support.targets import report

LIMIT_MS, LONG_SEARCH_LIMIT_MS, MAX_PLANS = 400, 1000, 150
# The page notes its own times, so that the test driver's delays are not counted.
HINT_TIMER_SCRIPT = """() => {
  const notice = document.querySelector("#notice");
  let pressed = 0;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  window.times = [];
  new MutationObserver(() => {
    if (!pressed || notice.hidden || notice.dataset.tone !== "hint") return;
    times.push(performance.now() - pressed);
    pressed = 0;
  }).observe(notice, { attributes: true, subtree: true, childList: true, characterData: true });
}"""


def games_after_each_plan(game):
    """The game after each plan. At a proven dead end the page says so in place of a hint."""
    for _ in range(MAX_PLANS):
        if game.won or run_to_end(dead_end(game.position, game.redealt)):
            return
        if not (moves := plan(game).moves):
            return
        game = game.replay(moves)
        if game.rules.runs_leave:
            game = game.replay(finished_runs(game.position))
        yield game


def hint_times(browser, server, game):
    """The milliseconds for each hint. The page must make the same moves as CPython's coach."""
    page = browser.new_context(**DESKTOP, **STILL).new_page()
    player = Player(page).open(server.url, game)
    page.evaluate(HINT_TIMER_SCRIPT)
    for count, table in enumerate(games_after_each_plan(game), 1):
        page.keyboard.press("h")
        page.wait_for_function("count => times.length === count", arg=count)
        page.keyboard.press("h")
        player.sees(table)
    times = page.evaluate("times")
    page.context.close()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1, help="how many of each game")
    parser.add_argument("--game", choices=GAMES, action="append", help="default: all")
    args, met_targets = parser.parse_args(), True
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(site := Path(folder, "site"))
        browser = chromium.launch(playwright)
        with Server(site) as server:
            for game_id in args.game or GAMES:
                games = [Game.deal(game_id, number + 1) for number in range(args.deals)]
                times = [time for game in games for time in hint_times(browser, server, game)]
                high = statistics.quantiles(times, n=20)[-1]
                figure = f"median {statistics.median(times):.0f} ms, 95th percentile {high:.0f} ms"
                figure += f", longest {max(times):.0f} ms"
                limit = (
                    LIMIT_MS if tuned_game_with_same_moves(games[0].rules) else LONG_SEARCH_LIMIT_MS
                )
                met_targets &= report(f"{game_id}, {len(times)} hints", figure, high <= limit)
    return int(not met_targets)


if __name__ == "__main__":
    sys.exit(main())
