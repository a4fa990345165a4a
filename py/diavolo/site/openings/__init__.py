"""The deals of a first visit: each one's board, and Python's replies to its first moves."""

from __future__ import annotations

import functools
import zlib
from collections.abc import Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

from diavolo.app.protocol.json_text import encode
from diavolo.app.view.board import empty_board, first_deal_board
from diavolo.coach import graded_deals
from diavolo.core import Game, Rules
from diavolo.core.deals import LAST_RANDOM_DEAL
from diavolo.core.rules import GAMES
from diavolo.site import cache, wheel
from diavolo.site.openings.book import book
from diavolo.site.openings.prompter import Prompter, as_json
from diavolo.site.paths import read_tree
from diavolo.words import Voice

BOOK = ".book"
# A book grows with the positions that two moves reach, and a table with nothing to do is dull.
_FIRST_MOVES, _MOST_POSITIONS = 3, 12


def opening_counts(games: Sequence[str]) -> dict[str, int]:
    """Most first visits are to the site's own game, which is the first."""
    return dict.fromkeys(games, 1) | {games[0]: 2}


def opening_files(games: Sequence[str] = tuple(GAMES), language: str = "en") -> dict[str, bytes]:
    """By their names in a language's `openings` folder."""
    key = cache.digest(_makers(), wheel.spoken_words(language), *games)
    return read_tree(cache.made_once("openings", key, partial(_write, games, Voice(language))))


def _makers() -> str:
    return cache.digest(wheel.browser_sources(), read_tree(Path(__file__).parent))


def _write(games: Sequence[str], voice: Voice, folder: Path) -> None:
    for game, count in opening_counts(games).items():
        rules = GAMES[game]
        (folder / f"{game}-empty.json").write_bytes(encode(empty_board(rules, voice)).encode())
        for nth, number in enumerate(deals(rules, count)):
            board = first_deal_board(rules, number, voice)
            (folder / f"{game}-{nth}.json").write_bytes(encode(board).encode())
            prompter, cued = _rehearsed(rules, number)
            # Deflated here, it is small whatever the server does.
            packed = zlib.compress(prompter.spoken(cued, voice).encode(), 9)
            (folder / f"{game}-{nth}{BOOK}").write_bytes(packed)


@functools.cache
def _rehearsed(rules: Rules, number: int) -> tuple[Prompter, str]:
    prompter = Prompter()
    return prompter, as_json(book(rules, number, prompter))


@functools.cache
def deals(rules: Rules, count: int) -> list[int]:
    """A newcomer's first game is an easy one, if any of those suits a book."""
    numbers = chain(graded_deals(rules.id, "easy"), range(1, LAST_RANDOM_DEAL))
    return list(islice(filter(partial(_suits, rules), numbers), count))


def _suits(rules: Rules, number: int) -> bool:
    dealt = Game.deal(rules.id, number).position
    first = [dealt.play(move) for move in dealt.legal_moves()]
    second = {position.play(move) for position in first for move in position.legal_moves()}
    return len(first) >= _FIRST_MOVES and len(first) + len(second) <= _MOST_POSITIONS
