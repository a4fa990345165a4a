"""The two-deck solver against its targets, in processor time. `--memory` also fills each cap."""

import argparse
import json
import multiprocessing
import resource
import statistics
import sys
import time
from collections import Counter
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TESTS))

from diavolo import Game  # noqa: E402
from diavolo.core.records import record_from_json  # noqa: E402
from diavolo.solver import dead_end, search  # noqa: E402
from diavolo.solver.best_first import best_first  # noqa: E402
from diavolo.solver.diavolo.depth_first import depth_first_search  # noqa: E402
from diavolo.solver.diavolo.states import state_of  # noqa: E402
from diavolo.solver.double_klondike.states import KlondikeStates  # noqa: E402
from diavolo.solver.rouge_et_noir.states import RougeEtNoirStates  # noqa: E402
from diavolo.solver.solving import run_with_time_limit  # noqa: E402
from support.games import NON_SPIDER_GAMES  # noqa: E402
from support.small_tables import greedy_game_positions  # noqa: E402
from support.targets import report  # noqa: E402

CASES = TESTS.parent.parent / "shared" / "cases" / "diavolo-endings.jsonl"
SECONDS = 2
TWO_DECKS = [game for game, rules in NON_SPIDER_GAMES.items() if rules.decks == 2]
clock = time.process_time


def timed(position):
    start = clock()
    return run_with_time_limit(search(position), SECONDS, clock), clock() - start


def fresh_deals(deals):
    runs = [timed(Game.deal("diavolo", number).position) for number in range(1, deals + 1)]
    lines = [len(moves) for (verdict, moves, _), _ in runs if verdict == "winnable"]
    median = statistics.median(seconds for _, seconds in runs) * 1000
    print(f"       median line: {statistics.median(lines):.0f} moves")
    return [
        report("fresh deals won, 99.5%", f"{len(lines)} of {deals}", len(lines) >= 0.995 * deals),
        report("their median time, 50 ms", f"{median:.1f} ms", median <= 50),
    ]


def endings(name, positions, answers):
    verdicts = [timed(position)[0].verdict for position in positions]
    wrong = sum({verdicts[at], answer} == {"winnable", "lost"} for at, answer in enumerate(answers))
    tally = Counter(verdicts)
    decided = len(verdicts) - tally["unknown"]
    figure = f"{decided} of {len(verdicts)} {dict(tally)}"
    figure += f", {wrong} contradicted" if answers else ""
    return report(f"{name} decided, 90%", figure, decided >= 0.9 * len(verdicts) and not wrong)


def own_endings(games):
    """The start of the last pass, and where a plain player sees no move left."""
    for number in range(1, games + 1):
        positions = list(greedy_game_positions("diavolo", number))
        yield from [each for each in positions if each.redeals_left == 0][:1]
        if not positions[-1].won:
            yield positions[-1]


def slice_times(slices, limit):
    times, start = [], clock()
    for _ in zip(range(limit), slices, strict=False):
        times.append(clock() - start)
        start = clock()
    return [*times, clock() - start]


def pauses(game):
    positions = [Game.deal(game, number).position for number in range(1, 9)]
    times = sorted(each for at in positions for each in slice_times(search(at), 8000))
    usual, longest = times[len(times) * 999 // 1000] * 1000, times[-1] * 1000
    figure = f"{usual:.2f} ms (longest {longest:.1f} ms)"
    return report(f"{game}, 99.9% of slices within 1 ms", figure, usual <= 1)


def dead_ends(game, games):
    times, stuck = [], Counter()
    for number in range(1, games + 1):
        positions = list(greedy_game_positions(game, number))
        for position in [*positions[::10], positions[-1]]:
            start = clock()
            found = run_with_time_limit(dead_end(position, True), 60, clock)
            times.append(clock() - start)
        if not position.won:
            stuck["announced" if found else timed(position)[0].verdict] += 1
    figure = f"median {statistics.median(times) * 1000:.2f} ms, longest {max(times):.2f} s"
    return report(
        f"{game}, dead ends in 0.5 s", f"{figure}; stuck: {dict(stuck)}", max(times) < 0.5
    )


def fill_cap(game):
    """Search with no goal until the cap: the growth in megabytes, and the longest slice."""
    position, longest = Game.deal(game, 1).position, 0
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    if game == "diavolo":
        slices = depth_first_search(state_of(position), lambda state: False)
    else:
        slices = best_first(
            (RougeEtNoirStates if position.rules.deals_rows else KlondikeStates)(position),
            lambda _: False,
        )
    going = True
    while going:
        start = clock()
        going = next(slices, "ended") is None
        longest = max(longest, clock() - start)
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return grown / (2**20 if sys.platform == "darwin" else 2**10), longest


def memory(game):
    with multiprocessing.Pool(1) as fresh:
        peak, longest = fresh.apply(fill_cap, [game])
    figure = f"{peak:.0f} MB; longest slice, freeing it all included, {longest * 1000:.0f} ms"
    return report(f"{game}, memory within 150 MB", figure, peak <= 150)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="fresh deals")
    parser.add_argument("--games", type=int, default=20, help="plain games, for their endings")
    parser.add_argument("--memory", action="store_true")
    args = parser.parse_args()
    # Memory first, while the process is small.
    held = [memory(game) for game in TWO_DECKS if args.memory]
    held += fresh_deals(args.deals)
    held.append(endings("endings of plain games", own_endings(5 * args.games), []))
    if CASES.is_file():
        records = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
        positions = [record_from_json(record).position for record in records]
        held.append(endings("outside endings", positions, [each["verdict"] for each in records]))
    else:
        print("       outside endings: skipped, as the cases are not beside this checkout")
    held += [pauses(game) for game in TWO_DECKS]
    held += [dead_ends(game, args.games) for game in NON_SPIDER_GAMES]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
