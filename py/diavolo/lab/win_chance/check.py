"""Check the review on fresh games: `python -m diavolo.lab.win_chance.check`. Needs `cc`.

The estimate was fitted to none of these deals, and to none of these players except `regular`.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, stdev

from diavolo.coach.hints import follow
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review import NotableMove, studied, win_chances
from diavolo.coach.review.compact_table import CompactTable, card_code, compact_move
from diavolo.coach.review.ordinary_player import play_out
from diavolo.core import Game, Move
from diavolo.core.rules import DIAVOLO
from diavolo.lab import habit_player
from diavolo.lab.win_chance.playouts import pack_table, playout_win_rates

FIRST_DEAL = 700_001
# The players take the deals in this order. The coach is slow, so it plays one deal in ten.
PLAYER_ROTATION = ("coach", *("beginner", "regular", "some habits", "erring") * 2, "careless")
RANDOM_MOVE_RATES = {"erring": 0.08, "careless": 0.5}
MOVES_BETWEEN_CHECKED_POSITIONS = 10
PLAYOUT_PAIRS = 1000


def game_played_by(player: str, deal: int) -> Game:
    game, rng = Game.deal(DIAVOLO.id, deal), Random(deal)
    if player == "coach":
        return follow(game)
    some = [habit for habit in habit_player.GOOD_HABITS if rng.random() < 0.5]
    habits = {"beginner": (), "some habits": some}.get(player, habit_player.GOOD_HABITS)
    return habit_player.play_with_habits(game, habits, RANDOM_MOVE_RATES.get(player, 0))


def table_with_real_cards(game: Game) -> CompactTable:
    """The game's table with every hidden card filled in as it really lies."""
    seen, position = Knowledge.of(game), game.position
    cards = [card for pile in position.tableau for card in pile.down]
    cards += position.stock[: seen.stock_unseen]
    return CompactTable.of(seen).with_unseen_dealt([*map(card_code, cards)])


def estimates_and_playout_results(game: Game) -> Iterator[tuple[float, bool]]:
    """At intervals in a game, the estimated chance and whether the ordinary player wins from there.

    Positions whose finish is already certain are left out.
    """
    estimates = win_chances(game)
    first = (game.number or 0) // len(PLAYER_ROTATION) % MOVES_BETWEEN_CHECKED_POSITIONS
    for count in range(first, len(estimates), MOVES_BETWEEN_CHECKED_POSITIONS):
        table = table_with_real_cards(game.at(count))
        if not table.finish_is_certain:
            play_out(table)
            yield estimates[count], table.finish_is_certain


def calibration_bins(points: Sequence[tuple[float, bool]]) -> Iterator[tuple[int, float, float]]:
    """For each fifth of the range of chances: the points in it, their mean, and the share won."""
    for fifth in range(5):
        if part := [point for point in points if min(int(5 * point[0]), 4) == fifth]:
            yield len(part), fmean(each for each, _ in part), fmean(won for _, won in part)


def measured_advantages(
    choices: Sequence[tuple[Game, Sequence[Move], Sequence[Move]]],
) -> list[float]:
    """For each game and pair of lines, how much more often the first line wins.

    Both lines are played out over the same shuffles of the unseen cards.
    """
    tables = [b"", b""]
    for deal, (game, *lines) in enumerate(choices):
        table, rng = CompactTable.of(Knowledge.of(game)), Random(deal)
        unseen, parts = table.unseen_cards(), (list[bytes](), list[bytes]())
        for _ in range(PLAYOUT_PAIRS):
            dealt = table.with_unseen_dealt(rng.sample(unseen, len(unseen)))
            for part, line in zip(parts, lines, strict=True):
                part.append(pack_table(dealt.after(tuple(map(compact_move, line)))))
        tables = [so_far + b"".join(part) for so_far, part in zip(tables, parts, strict=True)]
    rates = [playout_win_rates(packed, 1) for packed in tables]
    leads = [one - other for one, other in zip(*rates, strict=True)]
    return [fmean(leads[at : at + PLAYOUT_PAIRS]) for at in range(0, len(leads), PLAYOUT_PAIRS)]


def check_chances(games: Sequence[tuple[str, Game]]) -> None:
    points = [
        (player, point) for player, game in games for point in estimates_and_playout_results(game)
    ]
    for name in "all", *dict.fromkeys(PLAYER_ROTATION):
        parts = calibration_bins([point for player, point in points if name in ("all", player)])
        summary = "; ".join(f"{mean:.1%} won {won:.1%} of {count}" for count, mean, won in parts)
        print(f"{name}: {summary}", flush=True)


def check_mistakes(games: Sequence[tuple[str, Game]]) -> None:
    reviews = [(player, game, studied(game)) for player, game in games]
    for name in dict.fromkeys(player for player, _ in games):
        counts = [len(review.mistakes) for player, _, review in reviews if player == name]
        print(f"{name}: {sum(counts)} mistakes named in {len(counts)} games")
    named = [(game, each) for _, game, review in reviews for each in review.mistakes]
    _check_better_moves("large mistakes", named)
    examples = [(game, each.example) for _, game, review in reviews for each in review.repeated]
    _check_better_moves("examples of repeated mistakes", examples)


def _check_better_moves(label: str, named: Sequence[tuple[Game, NotableMove]]) -> None:
    if len(named) > 1:
        choices = [(game.at(each.number), each.better, [each.played]) for game, each in named]
        found = measured_advantages(choices)
        margin = 1.96 * stdev(found) / len(found) ** 0.5
        print(
            f"{label}: the better move won more in "
            f"{sum(gain > 0 for gain in found)} of {len(found)}, "
            f"by {100 * fmean(found):.1f} ± {100 * margin:.1f} points on average; "
            f"the review said {100 * fmean(each.cost for _, each in named):.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the review on fresh games.")
    parser.add_argument("--games", type=int, default=500, help="default: %(default)s")
    parser.add_argument("--reviews", type=int, default=60, help="default: %(default)s")
    args = parser.parse_args()
    players = [PLAYER_ROTATION[at % len(PLAYER_ROTATION)] for at in range(args.games)]
    games = [(player, game_played_by(player, FIRST_DEAL + at)) for at, player in enumerate(players)]
    check_chances(games)
    check_mistakes(games[: args.reviews])


if __name__ == "__main__":
    main()
