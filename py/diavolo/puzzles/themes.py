"""The ideas that puzzles teach. A puzzle's lesson is worked out from its trap and its crux."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from diavolo.core.cards import Card, RankAndColour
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


class PuzzleLesson(Fact):
    """What a puzzle teaches. The fields are the placeholders of its sentence in `puzzles.ftl`.

    In every lesson, `card` is the key card, which the trap leaves stuck.
    """

    theme = ""  # this has no annotation, because an annotation would make it a field


class KeepCardDownLesson(PuzzleLesson, key="puzzles.keep_down"):
    """Don't send `kept` up, because `guest` needs to lie on it."""

    theme = "keep_down"
    kept: Card
    guest: Card
    card: Card


class TakeCardBackLesson(PuzzleLesson, key="puzzles.take_back"):
    """Take `host` back from a foundation, so that `guest` can go on it from the waste."""

    theme = "take_back"
    host: Card
    guest: Card
    card: Card


class WhichRunToSendLesson(PuzzleLesson, key="puzzles.which_king"):
    """Send the run under the `free` king, and not the one under the `kept` king."""

    theme = "which_king"
    free: RankAndColour
    kept: RankAndColour
    card: Card


class AvoidThirdRunLesson(PuzzleLesson, key="puzzles.third_king"):
    """Don't send the run under the `kept` king, because it would be the third of that colour."""

    theme = "which_king"
    kept: RankAndColour
    card: Card


class StockOrderLesson(PuzzleLesson, key="puzzles.stock_order"):
    """Don't play `rival` yet. It would do no harm if `helper` came before `card` in the stock."""

    theme = "stock_order"
    card: Card
    helper: Card
    rival: Card


class SavePlaceForTwinLesson(PuzzleLesson, key="puzzles.save_place"):
    """Don't put `rival` on `host`, because its twin `card` needs that place."""

    theme = "save_place"
    host: Card
    card: Card
    rival: Card


class DelaySendingRunLesson(PuzzleLesson, key="puzzles.keep_run"):
    """Don't send the finished run yet, because the win needs its cards."""

    theme = "keep_run"
    card: Card


class _PlayedMove(NamedTuple):
    move: Move
    card: Card | None  # the bottom card of those that move
    onto: Card | None


def lesson_of(
    position: Position, traps: Sequence[Move], crux: Sequence[Move], card: Card, helper: Card | None
) -> PuzzleLesson | None:
    """The lesson, or None if the crux doesn't plainly show why the first trap loses."""
    trap, played = traps[0], _played_moves(position, crux)
    if trap == DRAW:
        return _take_back_lesson(played, card)
    if trap.target.kind == SEQUENCE:
        used = any(trap.source in (move.source, move.target) for move in crux)
        return _finished_run_lesson(position, traps, card) if used else None
    moved = position.moved_cards(trap)[0]
    if helper:
        waits = all(each.card != moved for each in played)
        return StockOrderLesson(card, helper, moved) if waits else None
    for move, guest, onto in played:
        if guest and trap.target.kind == FOUNDATION and (move.target, onto) == (trap.source, moved):
            return KeepCardDownLesson(moved, guest, card)
        if onto and guest == card and (move.target, card.kind) == (trap.target, moved.kind):
            return SavePlaceForTwinLesson(onto, card, moved)
    return None


def _played_moves(position: Position, moves: Sequence[Move]) -> list[_PlayedMove]:
    played = []
    for move in moves:
        cards = () if move == DRAW else position.moved_cards(move)
        onto = position.face_up(move.target)
        played.append(_PlayedMove(move, cards[0] if cards else None, onto[-1] if onto else None))
        position = position.play(move)
    return played


def _take_back_lesson(played: list[_PlayedMove], card: Card) -> PuzzleLesson | None:
    """The lesson applies if, before any draw, the waste's card goes on one that was taken back."""
    taken = []
    for move, moved, onto in played:
        if not moved:
            break
        if move.source.kind == FOUNDATION:
            taken.append(moved)
        elif move.source == WASTE:
            fits = move.target.kind == TABLEAU and onto in taken
            return TakeCardBackLesson(onto, moved, card) if onto and fits else None
    return None


def _finished_run_lesson(position: Position, traps: Sequence[Move], card: Card) -> PuzzleLesson:
    king = position.moved_cards(traps[0])[0].kind
    if sends_losing_run(position, traps[0]):
        return AvoidThirdRunLesson(king, card)
    for move in position.legal_moves():
        if move.target.kind == SEQUENCE and move not in traps:
            return WhichRunToSendLesson(position.moved_cards(move)[0].kind, king, card)
    return DelaySendingRunLesson(card)
