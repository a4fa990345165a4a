"""The ideas that puzzles teach. A puzzle's theme and lesson are read off its trap and its crux."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from diavolo.core.cards import Card, Kind
from diavolo.core.endgame import sends_losing_run
from diavolo.core.moves import DRAW, FOUNDATION, SEQUENCE, TABLEAU, WASTE, Move
from diavolo.core.position import Position
from diavolo.words import Fact, Message


class Theme(NamedTuple):
    name: Message
    idea: Message


THEMES = {
    theme: Theme(Message(name), Message(idea))
    for theme, name, idea in (
        ("keep_down", "puzzles.theme_keep_down", "puzzles.idea_keep_down"),
        ("take_back", "puzzles.theme_take_back", "puzzles.idea_take_back"),
        ("which_king", "puzzles.theme_which_king", "puzzles.idea_which_king"),
        ("stock_order", "puzzles.theme_stock_order", "puzzles.idea_stock_order"),
        ("save_place", "puzzles.theme_save_place", "puzzles.idea_save_place"),
        ("keep_run", "puzzles.theme_keep_run", "puzzles.idea_keep_run"),
    )
}


class Lesson(Fact):
    theme = ""  # unannotated, as it is no field


class KeepDown(Lesson, key="puzzles.keep_down"):
    theme = "keep_down"
    kept: Card
    guest: Card
    card: Card  # here and below, the one that the trap leaves stuck


class TakeBack(Lesson, key="puzzles.take_back"):
    theme = "take_back"
    host: Card
    guest: Card
    card: Card


class WhichKing(Lesson, key="puzzles.which_king"):
    theme = "which_king"
    free: Kind
    kept: Kind
    card: Card


class ThirdKing(Lesson, key="puzzles.third_king"):
    theme = "which_king"
    kept: Kind
    card: Card


class StockOrder(Lesson, key="puzzles.stock_order"):
    theme = "stock_order"
    card: Card
    helper: Card  # were the two to change places in the stock, the trap would be none
    rival: Card


class SavePlace(Lesson, key="puzzles.save_place"):
    theme = "save_place"
    host: Card
    card: Card
    rival: Card


class KeepRun(Lesson, key="puzzles.keep_run"):
    theme = "keep_run"
    card: Card


class _Played(NamedTuple):
    move: Move
    card: Card | None  # the lowest of those that it carries
    onto: Card | None


def lesson_of(
    position: Position, traps: Sequence[Move], crux: Sequence[Move], card: Card, helper: Card | None
) -> Lesson | None:
    """None where the crux doesn't show plainly why the first trap is one."""
    trap, played = traps[0], _played(position, crux)
    if trap == DRAW:
        return _take_back(played, card)
    if trap.target.kind == SEQUENCE:
        used = any(trap.source in (move.source, move.target) for move in crux)
        return _run(position, traps, card) if used else None
    moved = position.moving(trap)[0]
    if helper:
        waits = all(each.card != moved for each in played)
        return StockOrder(card, helper, moved) if waits else None
    for move, guest, onto in played:
        if guest and trap.target.kind == FOUNDATION and (move.target, onto) == (trap.source, moved):
            return KeepDown(moved, guest, card)
        if onto and guest == card and (move.target, card.kind) == (trap.target, moved.kind):
            return SavePlace(onto, card, moved)
    return None


def _played(position: Position, moves: Sequence[Move]) -> list[_Played]:
    played = []
    for move in moves:
        cards = () if move == DRAW else position.moving(move)
        onto = position.face_up(move.target)
        played.append(_Played(move, cards[0] if cards else None, onto[-1] if onto else None))
        position = position.play(move)
    return played


def _take_back(played: list[_Played], card: Card) -> Lesson | None:
    """The waste's card is laid on one that was taken back, before any draw."""
    taken = []
    for move, moved, onto in played:
        if not moved:
            break
        if move.source.kind == FOUNDATION:
            taken.append(moved)
        elif move.source == WASTE:
            fits = move.target.kind == TABLEAU and onto in taken
            return TakeBack(onto, moved, card) if onto and fits else None
    return None


def _run(position: Position, traps: Sequence[Move], card: Card) -> Lesson:
    king = position.moving(traps[0])[0].kind
    if sends_losing_run(position, traps[0]):
        return ThirdKing(king, card)
    for move in position.legal_moves():
        if move.target.kind == SEQUENCE and move not in traps:
            return WhichKing(position.moving(move)[0].kind, king, card)
    return KeepRun(card)
