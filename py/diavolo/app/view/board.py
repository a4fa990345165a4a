"""The part of a view that can be drawn before Python has started."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.move_choices import legal_moves, needs_four_colour_deck
from diavolo.app.view import piles
from diavolo.core import Game, Position, Rules
from diavolo.core.cards import KING
from diavolo.core.scoring import score
from diavolo.words import ENGLISH, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Board, Pile, TallestPile

# A page shows a stored board only if it has this format, so raise it when a board's shape changes.
BOARD_FORMAT = 1
_LONG_PILE_CARDS = 30
_CARRIED_OUT_OF_ORDER = 2  # how much taller piles get where cards out of order can move together


def board(game: Game, voice: Voice = ENGLISH, attempt_id: str = "", ms: int = 0) -> Board:
    rules = game.rules
    return {
        "format": BOARD_FORMAT,
        "game": rules.id,
        "deal": game.number,
        "name": voice.say(rules),
        "dealLabel": voice.say("table.deal", deal=game.number) if game.number else "",
        "scoreLabel": voice.say(narration.score_label(rules, score(game))),
        "moves": game.move_count,
        "movesLabel": voice.say("table.moves", count=game.move_count),
        "won": game.won,
        "tallest": _tallest_pile(rules),
        "fourColours": needs_four_colour_deck(rules),
        "piles": _piles(game.position, voice),
        "play": attempt_id,
        "ms": ms,
    }


def _tallest_pile(rules: Rules) -> TallestPile:
    """A whole run, on about half of the other cards that a pile is dealt face up."""
    down = rules.face_down_counts
    dealt_up = max(size - hidden for size, hidden in zip(rules.piles, down, strict=True))
    up = KING + dealt_up // 2 + _CARRIED_OUT_OF_ORDER * (rules.carries == "any")
    tallest: TallestPile = {"down": max(down), "up": up}
    return {**tallest, "often": _LONG_PILE_CARDS} if rules.wins_by_runs_only else tallest


@lru_cache(maxsize=32)
def _piles(position: Position, voice: Voice) -> list[Pile]:
    """This is cached, because many events move no card and an undo returns to a known position."""
    return piles.describe(position, legal_moves(position), voice)


def first_deal_board(rules: Rules, number: int, voice: Voice = ENGLISH) -> Board:
    """The board of a deal before its first move. The build writes these into the site."""
    return board(Game.deal(rules, number), voice)


def empty_board(rules: Rules, voice: Voice = ENGLISH) -> Board:
    """A table with no cards. The page shows it for a link, until Python has dealt that deal."""
    dealt = first_deal_board(rules, 1, voice)
    dealt["piles"] = [pile.copy() for pile in dealt["piles"]]
    for pile in dealt["piles"]:
        pile.update({"cards": [], "names": [], "movable": 0, "to": {}, "count": None})
        pile.update({"caption": "", "name": voice.say("page.loading")})
    return {**dealt, "deal": None, "dealLabel": "", "movesLabel": "", "scoreLabel": ""}
