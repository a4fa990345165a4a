"""Describes moves and piles in words, for notices and for screen readers."""

from __future__ import annotations

from collections.abc import Sequence

from diavolo.core import Game, Move, Position, Rules
from diavolo.core.cards import KING, Cards, top_run_length
from diavolo.core.moves import DRAW, REDEAL, TABLEAU, Place
from diavolo.words import Message, Sayable

_MINUTE, _HOUR, _DAY = 60_000, 3_600_000, 86_400_000


def cards_message(cards: Cards) -> Sayable:
    if len(cards) == 1:
        return cards[0]
    if len(cards) == KING == top_run_length(cards, "any"):
        return Message("table.finished_run", card=cards[0])
    return Message("table.run", card=cards[0], count=len(cards) - 1)


def target_message(position: Position, place: Place) -> Sayable:
    pile = position.face_up(place)
    if pile and place.kind == TABLEAU:
        return Message("table.onto", place=place, card=pile[-1])
    return place


def move_message(position: Position, move: Move) -> Message:
    """Describes a move before it is made: `7 of hearts from the waste to pile 3 on 8 of spades`."""
    if move == DRAW and position.rules.deals_rows:
        return Message("table.to_deal")
    if move in (DRAW, REDEAL):
        return Message("table.to_draw" if move == DRAW else "table.to_redeal")
    cards, target = cards_message(position.moved_cards(move)), target_message(position, move.target)
    return Message("table.move", cards=cards, source=move.source, target=target)


def line_message(key: str, position: Position, line: Sequence[Move]) -> Message:
    """A message about a line of moves. It is given their number, and the last of them."""
    for move in line[:-1]:
        position = position.play(move)
    return Message(key, count=len(line), move=move_with_source(position, line[-1]))


def move_with_source(position: Position, move: Move) -> Message:
    """For example `the 7 of hearts from pile 2 to pile 3`. The pile tells two equal cards apart."""
    if move in (DRAW, REDEAL):
        return move_message(position, move)
    card = position.moved_cards(move)[0]
    return Message("table.move_in_full", card=card, source=move.source, target=move.target)


def stock_message(position: Position) -> Message:
    """Says how many cards and passes are left, or that the stock is used up."""
    if not position.stock and not (position.waste and position.redeals_left != 0):
        return Message("table.stock_spent")
    if passes := passes_message(position):
        return Message("table.cards_and_passes", count=len(position.stock), passes=passes)
    return Message("table.cards_left", count=len(position.stock))


def passes_message(position: Position) -> Message | None:
    """Says how many passes are left, counting this one. None if the game has no limit."""
    rules, redeals = position.rules, position.redeals_left
    if rules.deals_rows:
        return Message("table.rows_left", count=position.deals_left)
    if redeals is None:
        return None
    if not redeals:
        return Message("table.last_pass" if rules.redeals else "table.only_pass")
    return Message("table.passes_left", count=redeals + bool(position.stock))


def last_move_message(game: Game) -> Message | None:
    """Describes the move that led to this game, and the card that it uncovered."""
    move, after = game.last_move, game.position
    if move is None or game.previous is None:
        return None
    before = game.previous.position
    if move == REDEAL:
        return Message("table.redealt", stock=stock_message(after))
    if move == DRAW:
        drawn = list(before.stock[len(after.stock) :][::-1])
        key = "table.dealt_row" if after.rules.deals_rows else "table.drew"
        return Message(key, cards=drawn, stock=stock_message(after))
    left, made = after.face_up(move.source), move_message(before, move)
    if not left:
        return Message("table.emptied", move=made, place=move.source)
    turned = after.face_down_count(move.source) < before.face_down_count(move.source)
    return Message("table.turned" if turned else "table.uncovered", move=made, card=left[-1])


def undo_step_message(before: Game, after: Game) -> Message:
    """Describes the step that has just been undone or redone."""
    if after.previous is before and after.last_move:
        return move_message(before.position, after.last_move)
    if after.move_count > before.move_count:
        return Message("table.moves", count=after.move_count - before.move_count)
    if after.move_count:
        return Message("table.step_back", number=after.move_count)
    return Message("table.step_restart")


def score_message(rules: Rules, points: int) -> Message:
    """A score with no word before it: `1,250`, or `-$52` in a game for dollars."""
    if rules.score == "vegas":
        return Message("table.dollars", amount=abs(points), is_loss=points < 0)
    return Message("table.points", score=points)


def score_label(rules: Rules, points: int, beat: int | None = None) -> Message:
    """A score for a line of figures: `Score 1,250`. Dollars need no word to explain them."""
    if rules.score != "vegas":
        key = "table.score" if beat is None else "table.score_to_beat"
        return Message(key, score=points, beat=beat)
    dollars = score_message(rules, points)
    if beat is None:
        return dollars
    return Message("table.dollars_to_beat", dollars=dollars, beat=score_message(rules, beat))


def challenge_outcome_message(rules: Rules, points: int, beat: int) -> Message:
    """Says how a score compares with the score to beat."""
    way = "beaten" if points > beat else "short" if points < beat else "tied"
    by = abs(points - beat)
    if rules.score != "vegas":
        return Message("table.against", way=way, beat=beat, by=by)
    return Message(
        "table.against_dollars",
        way=way,
        beat=score_message(rules, beat),
        by=score_message(rules, by),
    )


def two_sentences(first: Sayable, second: Sayable) -> Message:
    """Joins two whole sentences into one notice."""
    return Message("notices.in_turn", first=first, second=second)


def hides_cards(rules: Rules) -> bool:
    return rules.has_stock or any(rules.face_down_counts)


def help_warning(rules: Rules) -> str:
    """The key of the warning that the solver's help keeps a win out of the win rate."""
    return "notices.help_costs" if hides_cards(rules) else "notices.help_costs_open"


def message_with_day(key: str, iso_day: str, **values: object) -> Message:
    return Message(key, day=iso_day, **values)


def time_ago_message(ms: int) -> Message:
    units = {"table.days_ago": _DAY, "table.hours_ago": _HOUR, "table.minutes_ago": _MINUTE}
    for key, length in units.items():
        if ms >= length:
            return Message(key, count=ms // length)
    return Message("table.just_now")


def format_duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
