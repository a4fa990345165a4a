"""The page's addresses: reading what a link asks for, and writing links."""

from __future__ import annotations

import re
from collections.abc import Sequence

from diavolo.app.saves.settings import LOOK
from diavolo.core import BadInput, BadNotation, Game, Rules
from diavolo.core.games import DEFAULT_GAME
from diavolo.core.records import check_length
from diavolo.words import Message, Sayable, quoted

# The looks that an address or a host page may choose.
HOST_LOOKS = ("theme", "felt")


# What follows a link at the end of a sentence, and is often taken for part of it.
_PUNCTUATION = ".!;)…"
_BEGINNING_OF_A_MOVE = r"(?i)(w|[tf][0-9]*)(-[tfs]?)?"


def parameters(pairs: Sequence[Sequence[str]]) -> dict[str, str]:
    """A query or fragment by lower-case name. Trackers sometimes append with a second `?`."""
    found: dict[str, str] = {}
    for name, value in pairs:
        found.setdefault(name.strip().lower(), value.partition("?")[0].strip())
    return found


def unpunctuated(value: str) -> str:
    return value.rstrip(_PUNCTUATION)


def read_moves(start: Game, text: str) -> tuple[Game, Sayable | None]:
    """The game after as many of the moves as can be played, and what stopped it."""
    check_length(text.count(",") + 1)
    game = start
    moves = list(filter(str.strip, unpunctuated(text).split(",")))
    for move in moves:
        try:
            game = game.replay([move], first=game.move_count + 1)
        except BadInput as error:
            is_last = game.move_count + 1 == len(moves)
            if is_last and re.fullmatch(_BEGINNING_OF_A_MOVE, move.strip()):
                return game, Message("notices.link_cut_short")
            return game, error.cause
    return game, None


def read_look(name: str, given: object) -> str:
    value = given.strip().lower() if isinstance(given, str) else None
    if value is None or value not in LOOK[name]:
        choices = list(LOOK[name])
        raise BadNotation(
            Message("notices.bad_look", name=name, text=quoted(given), choices=choices)
        )
    return value


def page_address(rules: Rules, default: str = DEFAULT_GAME) -> str:
    """The game's own page, which holds its how-to-play."""
    return "./" if rules.id == default else f"{rules.id}.html"


def deal_query(game: Game) -> str:
    return f"?game={game.rules.id}&deal={game.number}"


def game_link(site: str, game: Game) -> str:
    """A link that replays the game so far."""
    return site + deal_query(game) + (f"#moves={','.join(game.moves)}" if game.move_count else "")
