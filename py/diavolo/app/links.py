"""The page's addresses: reading what a link asks for, and writing links."""

from __future__ import annotations

import re
from collections.abc import Sequence

from diavolo.app.saves.settings import LOOK
from diavolo.core import BadInput, BadNotation, Game, Rules
from diavolo.core.records import check_move_count
from diavolo.core.rules import DEFAULT_GAME
from diavolo.words import Message, Sayable, quoted

# The looks that an address or a host page may choose.
HOST_LOOKS = ("theme", "felt")
_OF_A_DEAL = ("game", "deal", "beat", "seconds")
_WEB_ADDRESS = r"(?i)https?://[^\s/?#@<>\"]+([/?#][^\s<>\"]*)?"
_LONGEST_SHARE = 500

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
    check_move_count(text.count(",") + 1)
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


def read_figure(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise BadNotation(Message("notices.bad_figure", text=quoted(text)))
    return int(text)


def read_share(given: object) -> str:
    """A host page's own address, as a link may hand it out."""
    url = given.strip() if isinstance(given, str) else ""
    if len(url) > _LONGEST_SHARE or not (url.isprintable() and re.fullmatch(_WEB_ADDRESS, url)):
        raise BadNotation(Message("notices.bad_share", text=quoted(given), limit=_LONGEST_SHARE))
    return url


def raw_parameter(pairs: Sequence[Sequence[str]], name: str) -> str:
    """A value that is itself an address, and so may hold a `?`."""
    return next((value for key, value in pairs if key.strip().lower() == name), "")


def with_query(address: str, query: str) -> str:
    """The address with a deal's query in place of any that it had, and the rest of it kept."""
    rest, mark, fragment = address.partition("#")
    path, _, own = rest.partition("?")
    kept = [part for part in own.split("&") if part and part.partition("=")[0] not in _OF_A_DEAL]
    return f"{path}?{'&'.join([*kept, query.removeprefix('?')])}{mark}{fragment}"


def page_address(rules: Rules, default: str = DEFAULT_GAME) -> str:
    """The game's own page, which holds its how-to-play."""
    return "./" if rules.id == default else f"{rules.id}.html"


def deal_query(game: Game) -> str:
    return f"?game={game.rules.id}&deal={game.number}"


def game_link(site: str, game: Game) -> str:
    """A link that replays the game so far."""
    link = with_query(site, deal_query(game))
    return f"{link.partition('#')[0]}#moves={','.join(game.moves)}" if game.move_count else link
