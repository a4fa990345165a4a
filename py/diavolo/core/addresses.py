"""Reads and writes the parts of a page's address that name a game, a deal and its moves."""

from __future__ import annotations

import re
from collections.abc import Sequence

from diavolo.core.errors import BadInput
from diavolo.core.game import Game
from diavolo.core.records import check_move_count
from diavolo.core.rules import DEFAULT_GAME, Rules
from diavolo.words import Message, Sayable

_DEAL_PARAMETERS = ("game", "deal", "beat", "seconds")
# A link at the end of a sentence is often copied with one of these marks.
_TRAILING_PUNCTUATION = ".!;)…"
_PARTIAL_MOVE_PATTERN = r"(?i)(w|[tfc][0-9]*)(-[tfsc]?|-t[0-9]+:)?"


def parameters(pairs: Sequence[Sequence[str]]) -> dict[str, str]:
    """The values of a query or a fragment, by their names in lower case.

    Some trackers add their own parameters after a second `?`, so a value ends there.
    """
    found: dict[str, str] = {}
    for name, value in pairs:
        found.setdefault(name.strip().lower(), value.partition("?")[0].strip())
    return found


def without_trailing_punctuation(value: str) -> str:
    return value.rstrip(_TRAILING_PUNCTUATION)


def read_moves(start: Game, text: str) -> tuple[Game, Sayable | None]:
    """Play as many of the moves as possible. Returns the game, and why the rest can't be played."""
    check_move_count(text.count(",") + 1)
    game = start
    moves = list(filter(str.strip, without_trailing_punctuation(text).split(",")))
    for move in moves:
        try:
            game = game.replay([move], first=game.move_count + 1)
        except BadInput as error:
            is_last = game.move_count + 1 == len(moves)
            if is_last and re.fullmatch(_PARTIAL_MOVE_PATTERN, move.strip()):
                return game, Message("notices.link_cut_short")
            return game, error.cause
    return game, None


def raw_parameter(pairs: Sequence[Sequence[str]], name: str) -> str:
    """The whole value of a parameter. This is for an address, which may itself contain a `?`."""
    return next((value for key, value in pairs if key.strip().lower() == name), "")


def with_query(address: str, query: str) -> str:
    """Put a deal's parameters into an address. They replace any others that name a deal."""
    rest, mark, fragment = address.partition("#")
    path, _, own = rest.partition("?")
    kept = [
        part for part in own.split("&") if part and part.partition("=")[0] not in _DEAL_PARAMETERS
    ]
    return f"{path}?{'&'.join([*kept, query.removeprefix('?')])}{mark}{fragment}"


def page_address(rules: Rules, default: str = DEFAULT_GAME) -> str:
    """The address of a game's own page, which has that game's instructions."""
    return "./" if rules.id == default else f"{rules.public_id}.html"


def deal_query(game: Game) -> str:
    return f"?game={game.rules.public_id}&deal={game.number}"


def game_link(site: str, game: Game) -> str:
    """A link that replays the game so far."""
    link = with_query(site, deal_query(game))
    return f"{link.partition('#')[0]}#moves={','.join(game.moves)}" if game.move_count else link
