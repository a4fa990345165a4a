"""Positions and records to and from their JSON forms."""

from __future__ import annotations

from typing import Any

from diavolo.core import deals
from diavolo.core.cards import UNKNOWN, Card, Cards
from diavolo.core.errors import BadNotation, BadPosition
from diavolo.core.game import Game
from diavolo.core.position import Pile, Position
from diavolo.core.rules import DEFAULT_GAME, Rules
from diavolo.core.validation import check_position
from diavolo.words import Message, quoted

MAX_RECORD_BYTES = 1_000_000
MAX_MOVES = 20_000


def position_to_json(position: Position) -> dict[str, Any]:
    return {
        "game": position.rules.public_id,
        "tableau": [
            {"down": _card_codes(down), "up": _card_codes(up)} for down, up in position.tableau
        ],
        "foundations": [_card_codes(cards) for cards in position.foundations],
        "sequences": [_card_codes(cards) for cards in position.sequences],
        **({"cells": [_card_codes(cards) for cards in position.cells]} if position.cells else {}),
        "stock": _card_codes(position.stock),
        "waste": _card_codes(position.waste),
        "redeals_left": position.redeals_left,
    }


def record_to_json(game: Game) -> dict[str, Any]:
    if game.number is None:
        return {"position": position_to_json(game.at(0).position), "moves": game.moves}
    return {"game": game.rules.public_id, "deal": game.number, "moves": game.moves}


def position_from_json(data: object) -> Position:
    fields = _object_fields(data, "position")
    rules = Rules.named(fields.get("game", DEFAULT_GAME))
    piles = [_object_fields(pile, "pile") for pile in _list_field(fields, "tableau")]
    position = Position(
        rules,
        tuple(Pile(_cards_field(pile, "down"), _cards_field(pile, "up")) for pile in piles),
        _card_lists_field(fields, "foundations"),
        _card_lists_field(fields, "sequences"),
        _cards_field(fields, "stock"),
        _cards_field(fields, "waste"),
        _redeals_field(fields, rules),
        _card_lists_field(fields, "cells") if rules.cells or fields.get("cells") else (),
    )
    check_position(position)
    return position


def record_from_json(data: object) -> Game:
    """The game after a record's moves. A bare position counts as a record."""
    fields = _object_fields(data, "record")
    moves = [] if fields.get("moves") is None else _list_field(fields, "moves")
    check_move_count(len(moves))
    return _starting_game(fields).replay(moves)


def check_move_count(move_count: int) -> None:
    if move_count > MAX_MOVES:
        raise BadNotation(Message("input.too_many_moves", limit=MAX_MOVES, count=move_count))


def _starting_game(fields: dict[str, object]) -> Game:
    if "position" not in fields and "tableau" not in fields:
        if "deal" not in fields:
            raise BadNotation(Message("input.no_start"))
        rules = Rules.named(fields.get("game", DEFAULT_GAME))
        return Game.deal(rules, deals.parse_deal_number(fields["deal"]))
    position = position_from_json(fields.get("position", fields))
    if "game" in fields and Rules.named(fields["game"]) != position.rules:
        raise BadNotation(Message("input.two_games"))
    if fields.get("deal") is not None:
        number = deals.parse_deal_number(fields["deal"])
        if position != deals.deal(position.rules, number):
            raise BadNotation(Message("input.two_starts", deal=number))
    return Game(position)


def parse_card_or_unknown(text: object) -> Card:
    return UNKNOWN if isinstance(text, str) and text.strip() == UNKNOWN.code else Card.parse(text)


def _card_codes(cards: Cards) -> list[str]:
    return [card.code for card in cards]


def _object_fields(data: object, what: str) -> dict[str, object]:
    """An object's entries, whatever the letter case and spacing of its keys."""
    if not isinstance(data, dict):
        raise BadNotation(Message("input.not_object", what=what, text=quoted(data)))
    # A key spelled exactly wins over one that only differs from it in case.
    return {**{str(key).strip().lower(): value for key, value in data.items()}, **data}


def _list_field(fields: dict[str, object], key: str) -> list[object]:
    if key not in fields:
        raise BadNotation(Message("input.missing", key=key))
    items = fields[key]
    if not isinstance(items, list):
        raise BadNotation(Message("input.not_list", key=key, text=quoted(items)))
    return items


def _cards_field(fields: dict[str, object], key: str) -> Cards:
    return tuple(map(parse_card_or_unknown, _list_field(fields, key)))


def _card_lists_field(fields: dict[str, object], key: str) -> tuple[Cards, ...]:
    return tuple(
        _cards_field({f"{key}[…]": cards}, f"{key}[…]") for cards in _list_field(fields, key)
    )


def _redeals_field(fields: dict[str, object], rules: Rules) -> int | None:
    if "redeals_left" not in fields and rules.redeals:
        raise BadNotation(Message("input.missing", key="redeals_left"))
    left = fields.get("redeals_left", rules.redeals)
    if rules.redeals is None:
        if left is None:
            return None
    else:
        for count in range(rules.redeals + 1):
            if left in (count, str(count)) and not isinstance(left, bool):  # 2, 2.0 or "2"
                return count
    limit = "null" if rules.redeals is None else rules.redeals
    raise BadPosition(Message("input.bad_redeals", limit=limit, game=rules, text=quoted(left)))
