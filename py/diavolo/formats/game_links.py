"""Reads a link to a game, and writes one."""

from __future__ import annotations

import re
from datetime import date
from urllib.parse import parse_qsl

from diavolo.core import BadNotation, Game, Rules, addresses
from diavolo.core.daily import daily_deal
from diavolo.core.deals import parse_deal_number
from diavolo.core.rules import DEFAULT_GAME, KNOWN_GAMES, public_id
from diavolo.formats.entered_table import FIELD_SEPARATOR, EnteredTable
from diavolo.words import Message

_LINK_PATTERN = r"(?i)<?(https?://\S*|[^\s{\[]*[?#&](game|deal|position|moves)=\S*)"


def is_link(text: str) -> bool:
    return bool(re.fullmatch(_LINK_PATTERN, text.strip()))


def read_link(link: str, today: date) -> Game:
    """Nothing is fetched: the link itself says which game it is."""
    address, _, fragment = link.strip().strip("<>").replace("&amp;", "&").partition("#")
    path, _, query = address.partition("?")
    parts = {
        name: addresses.without_trailing_punctuation(value)
        for name, value in addresses.parameters(parse_qsl(f"{query}&{fragment}")).items()
    }
    if "position" in parts:
        if FIELD_SEPARATOR not in parts["position"]:
            raise BadNotation(Message("editor.not_saved_here"))
        table = EnteredTable.decode(parts["position"])
        return table.starting_game().replay(table.moves)
    if "deal" not in parts:
        raise BadNotation(Message("reading.link_without_deal"))
    page = path.rpartition("/")[2].lower().removesuffix(".html")
    rules = Rules.named(
        parts.get("game") or (page if page in map(public_id, KNOWN_GAMES) else DEFAULT_GAME)
    )
    is_daily = parts["deal"].lower() == "daily"
    number = daily_deal(rules.id, today).deal if is_daily else parse_deal_number(parts["deal"])
    game, fault = addresses.read_moves(Game.deal(rules, number), parts.get("moves", ""))
    if fault:
        raise BadNotation(fault)
    return game


def table_link(site: str, table: EnteredTable) -> str:
    return f"{site.partition('#')[0]}#position={table.encode()}"


def link_to(site: str, game: Game) -> str:
    """A link that opens the game where it stands, with every move there to be undone."""
    if game.number:
        return addresses.game_link(site, game)
    return table_link(site, EnteredTable(game.at(0).position, tuple(game.moves)))
