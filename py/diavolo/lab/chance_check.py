"""Check the review on fresh games: `python -m diavolo.lab.chance_check`. Needs `cc`.

The estimate was fitted to none of these deals, and to no player here but `regular`.
"""

from __future__ import annotations

import argparse
from collections.abc import Collection, Iterator, Sequence
from random import Random
from statistics import fmean, stdev

from diavolo.coach.hints import follow
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review import chances, studied
from diavolo.coach.review.ordinary import play_on
from diavolo.coach.review.table import Table, number_of, shift_of
from diavolo.core import Game, Move
from diavolo.core.endgame import finish_is_certain
from diavolo.core.games import DIAVOLO
from diavolo.lab import habits
from diavolo.lab.playouts import packed, shares_won

FIRST_DEAL = 700_001
# In turn. The coach has one turn in ten, as it is slow.
PLAYERS = ("coach", *("beginner", "regular", "some habits", "erring") * 2, "careless")
ERRORS = {"erring": 0.08, "careless": 0.5}  # the share of turns given to any legal move
EVERY = 10  # moves between the points at which the ordinary player takes over
PAIRS = 1000


def with_habits(game: Game, kept: Collection[str], errors: float = 0) -> Game:
    lot = Random(game.number)
    while not (game.won or finish_is_certain(game.position)):
        moves = habits._Turn(Knowledge.of(game), kept).moves()
        if not moves:
            break
        erring = lot.random() < errors
        game = game.replay([lot.choice(game.position.legal_moves())] if erring else moves)
    return game


def played(player: str, deal: int) -> Game:
    game, lot = Game.deal(DIAVOLO.id, deal), Random(deal)
    if player == "coach":
        return follow(game)
    some = [habit for habit in habits.HABITS if lot.random() < 0.5]
    kept = {"beginner": (), "some habits": some}.get(player, habits.HABITS)
    return with_habits(game, kept, ERRORS.get(player, 0))


def as_dealt(game: Game) -> Table:
    """The table with every card as it really lies."""
    seen, position = Knowledge.of(game), game.position
    cards = [card for pile in position.tableau for card in pile.down]
    cards += position.stock[: seen.stock_unseen]
    return Table.of(seen).dealt([*map(number_of, cards)])


def takeovers(game: Game) -> Iterator[tuple[float, bool]]:
    """The chance given, and whether the ordinary player wins from there, short of a sure finish."""
    given = chances(game)
    for count in range((game.number or 0) // len(PLAYERS) % EVERY, len(given), EVERY):
        table = as_dealt(game.at(count))
        if not table.cleared:
            play_on(table)
            yield given[count], table.cleared


def fifths(points: Sequence[tuple[float, bool]]) -> Iterator[tuple[int, float, float]]:
    """For each fifth of the range: its points, their mean chance, and the share won."""
    for fifth in range(5):
        if part := [point for point in points if min(int(5 * point[0]), 4) == fifth]:
            yield len(part), fmean(each for each, _ in part), fmean(won for _, won in part)


def gains(choices: Sequence[tuple[Game, Sequence[Move], Sequence[Move]]]) -> list[float]:
    """How much more the first line wins than the second, over the same shuffles of unseen cards."""
    tables = [b"", b""]
    for deal, (game, *lines) in enumerate(choices):
        table, lot = Table.of(Knowledge.of(game)), Random(deal)
        unseen, parts = table.unseen(), (list[bytes](), list[bytes]())
        for _ in range(PAIRS):
            dealt = table.dealt(lot.sample(unseen, len(unseen)))
            for part, line in zip(parts, lines, strict=True):
                part.append(packed(dealt.after(tuple(map(shift_of, line)))))
        tables = [so_far + b"".join(part) for so_far, part in zip(tables, parts, strict=True)]
    leads = [one - other for one, other in zip(*(shares_won(t, 1) for t in tables), strict=True)]
    return [fmean(leads[at : at + PAIRS]) for at in range(0, len(leads), PAIRS)]


def check_chances(games: Sequence[tuple[str, Game]]) -> None:
    points = [(player, point) for player, game in games for point in takeovers(game)]
    for name in "all", *dict.fromkeys(PLAYERS):
        parts = fifths([point for player, point in points if name in ("all", player)])
        told = "; ".join(f"{given:.1%} won {won:.1%} of {count}" for count, given, won in parts)
        print(f"{name}: {told}", flush=True)


def check_mistakes(games: Sequence[tuple[str, Game]]) -> None:
    reviews = [(player, game, studied(game)) for player, game in games]
    for name in dict.fromkeys(player for player, _ in games):
        counts = [len(review.mistakes) for player, _, review in reviews if player == name]
        print(f"{name}: {sum(counts)} mistakes named in {len(counts)} games")
    named = [(game, each) for _, game, review in reviews for each in review.mistakes]
    if len(named) > 1:
        found = gains([(game.at(each.number), each.better, [each.played]) for game, each in named])
        margin = 1.96 * stdev(found) / len(found) ** 0.5
        print(
            f"the better move won more in {sum(gain > 0 for gain in found)} of {len(found)}, "
            f"by {100 * fmean(found):.1f} ± {100 * margin:.1f} points on average; "
            f"the review said {100 * fmean(each.cost for _, each in named):.1f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the review on fresh games.")
    parser.add_argument("--games", type=int, default=500, help="default: %(default)s")
    parser.add_argument("--reviews", type=int, default=60, help="default: %(default)s")
    args = parser.parse_args()
    players = [PLAYERS[at % len(PLAYERS)] for at in range(args.games)]
    games = [(player, played(player, FIRST_DEAL + at)) for at, player in enumerate(players)]
    check_chances(games)
    check_mistakes(games[: args.reviews])


if __name__ == "__main__":
    main()
