"""`diavolo survey`."""

from __future__ import annotations

import argparse
import json
import multiprocessing
import os
import signal
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from diavolo.cli.answers import add_json_argument, report_bad_input
from diavolo.cli.solve import parse_seconds
from diavolo.core import BadInput, Game, Rules
from diavolo.core.deals import LAST_DEAL, parse_deal_number
from diavolo.core.rules import DEFAULT_GAME, GAMES
from diavolo.solver import search
from diavolo.solver.solving import run_with_time_limit
from diavolo.words import Message, Voice

MAX_DEALS = 1_000_000
MAX_JOBS = 256
_Z_SCORE_95 = statistics.NormalDist().inv_cdf(0.975)
_MAX_DEALS_LISTED = 12
_LABEL_WIDTH = 9


class DealOutcome(NamedTuple):
    deal: int
    verdict: str
    seconds: float


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = f"{', '.join(GAMES)} (default: %(default)s)"
    add("--game", metavar="ID", default=DEFAULT_GAME, help=games)
    add("--first", metavar="N", default=1, help="the first deal (default: %(default)s)")
    deals = f"how many deals, at most {MAX_DEALS} (default: %(default)s)"
    add("--deals", metavar="N", type=partial(_parse_count, MAX_DEALS), default=1000, help=deals)
    limit = "the solver's processor time for each deal (default: %(default)s)"
    add("--seconds", metavar="S", type=parse_seconds, default=2.0, help=limit)
    add("--coach", action="store_true", help="follow the coach's hints instead of solving")
    jobs = "how many processes (default: one for each core)"
    add(
        "--jobs",
        metavar="N",
        type=partial(_parse_count, MAX_JOBS),
        default=_usable_cores(),
        help=jobs,
    )
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    try:
        rules, first = Rules.named(args.game), parse_deal_number(args.first)
        if first + args.deals - 1 > LAST_DEAL:
            cause = Message("cli.past_last_deal", count=args.deals, first=first, last=LAST_DEAL)
            raise BadInput(cause)
    except BadInput as error:
        return report_bad_input(args, error)
    play = (
        partial(_follow_hints, rules) if args.coach else partial(_solve_deal, rules, args.seconds)
    )
    played = _play_deals_in_parallel(play, range(first, first + args.deals), args.jobs)
    outcomes = sorted(_with_progress(played, args.deals, args.voice))
    report: dict[str, Any] = {"game": rules.public_id, "first": first, "deals": args.deals}
    report |= _coach_report(outcomes) if args.coach else _solver_report(outcomes, args.seconds)
    report["median_seconds"] = round(statistics.median(each.seconds for each in outcomes), 4)
    print(json.dumps(report) if args.json else _report_as_text(report, args.voice))
    return 0


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a proportion. It is accurate even near 0 and 1."""
    middle = (count + _Z_SCORE_95**2 / 2) / (total + _Z_SCORE_95**2)
    half = (
        _Z_SCORE_95
        * (count * (total - count) / total + _Z_SCORE_95**2 / 4) ** 0.5
        / (total + _Z_SCORE_95**2)
    )
    return round(max(middle - half, 0), 6), round(min(middle + half, 1), 6)


def _solve_deal(game: Rules, limit: float, deal: int) -> DealOutcome:
    # Measure processor time, so that a busy machine gives the same figures.
    start = time.process_time()
    verdict = run_with_time_limit(
        search(Game.deal(game, deal).position), limit, time.process_time
    ).verdict
    return DealOutcome(deal, verdict, time.process_time() - start)


def _follow_hints(game: Rules, deal: int) -> DealOutcome:
    from diavolo.coach import follow

    start = time.process_time()
    won = follow(Game.deal(game, deal)).won
    return DealOutcome(deal, "won" if won else "ended", time.process_time() - start)


def _play_deals_in_parallel(
    play: Callable[[int], DealOutcome], deals: range, jobs: int
) -> Iterator[DealOutcome]:
    if min(jobs, len(deals)) == 1:
        yield from map(play, deals)
        return
    # The workers ignore Ctrl+C. This process handles it, and then ends them.
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.Pool(min(jobs, len(deals)), signal.signal, ignore_ctrl_c) as pool:
        yield from pool.imap_unordered(play, deals)


def _with_progress(
    outcomes: Iterator[DealOutcome], total: int, voice: Voice
) -> Iterator[DealOutcome]:
    """Show progress on standard error: in place on a terminal, otherwise a line now and then."""
    live, tally = sys.stderr.isatty(), Counter[str]()
    start = shown = time.monotonic()
    for done, outcome in enumerate(outcomes, 1):
        tally[outcome.verdict] += 1
        now = time.monotonic()
        if done in (1, total) or now - shown > (0.2 if live else 5):
            shown = now
            counts = ", ".join(
                voice.say("cli.tally", verdict=verdict, count=count)
                for verdict, count in tally.most_common()
            )
            spent = f"{now - start:.0f}"
            line = voice.say("cli.progress", done=done, total=total, seconds=spent, tallies=counts)
            print(line, end="\r" if live and done < total else "\n", file=sys.stderr, flush=True)
        yield outcome


def _solver_report(outcomes: list[DealOutcome], limit: float) -> dict[str, Any]:
    lost = [each.deal for each in outcomes if each.verdict == "lost"]
    unknown = [each.deal for each in outcomes if each.verdict == "unknown"]
    total = len(outcomes)
    won = total - len(lost) - len(unknown)
    return {
        "player": "solver",
        "seconds": limit,
        "winnable": won,
        "lost": len(lost),
        "unknown": len(unknown),
        # The low end takes every unknown deal for lost, and the high end for winnable.
        "interval": [wilson_interval(won, total)[0], wilson_interval(total - len(lost), total)[1]],
        "lost_deals": lost,
        "unknown_deals": unknown,
    }


def _coach_report(outcomes: list[DealOutcome]) -> dict[str, Any]:
    won = sum(each.verdict == "won" for each in outcomes)
    return {"player": "coach", "won": won, "interval": list(wilson_interval(won, len(outcomes)))}


def _report_as_text(report: dict[str, Any], voice: Voice) -> str:
    player, first, total = report["player"], report["first"], report["deals"]
    surveyed = {"game": Rules.named(report["game"]), "first": first, "last": first + total - 1}
    limit = f"{report.get('seconds', 0):g}"
    lines = [voice.say("cli.survey", player=player, seconds=limit, **surveyed)]
    verdicts = ("winnable", "lost", "unknown") if player == "solver" else ("won",)
    labels = {verdict: voice.say("cli.verdict", verdict=verdict) for verdict in verdicts}
    width = max(_LABEL_WIDTH, *map(len, labels.values()))
    for verdict, label in labels.items():
        deals = report.get(f"{verdict}_deals", [])
        named = " ".join(map(str, deals[:_MAX_DEALS_LISTED])) + " …" * (
            len(deals) > _MAX_DEALS_LISTED
        )
        count = report[verdict]
        lines.append(f"  {label:<{width}}{count:>7}{count / total:>9.2%}  {named}".rstrip())
    low, high = (f"{share:.2%}" for share in report["interval"])
    lines.append(voice.say("cli.interval", player=player, low=low, high=high))
    lines.append(voice.say("cli.median", milliseconds=f"{report['median_seconds'] * 1000:.0f}"))
    return "\n".join(lines)


def _parse_count(most: int, text: str) -> int:
    digits = text.strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) < 20 and 0 < int(digits) <= most):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most}")
    return int(digits)


def _usable_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)  # Linux alone says which cores are ours
    return len(usable(0)) if usable else os.cpu_count() or 1
