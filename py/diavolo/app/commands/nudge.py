"""The nudge: once in a game, a player who seems stuck is told what sort of move the coach sees.

It comes from the coach, so it uses only the cards that the player has seen. It names no card, so it
doesn't count as a hint.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from itertools import takewhile

from diavolo.app.late_parts import COACH
from diavolo.app.move_choices import goes_to_foundation, is_pointless, legal_moves
from diavolo.app.session.notices import mode_button
from diavolo.app.session.session import Session
from diavolo.core import Game, Move, Position
from diavolo.core.auto_finish import can_finish
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE
from diavolo.core.talon import talon_of
from diavolo.generators import run_until
from diavolo.words import Message

# A player who still has an obvious move is taken to be stuck only after a pause this long.
PAUSE_MS = 15_000
_NUDGED_MARKS = "nudged"
_ATTEMPTS_KEPT = 20


class Nudge:
    """The nudge for one position. It asks the coach in the background, and then waits its turn."""

    def __init__(self) -> None:
        self._search: Generator[None, None, None] | None = None
        self._is_searched = False
        self._text: Message | None = None
        self._waits_for_pause = False

    def has_work(self, session: Session) -> bool:
        return not self._is_searched and session.late_parts.has(*COACH) and _is_wanted(session)

    def work(self, session: Session, time_is_up: Callable[[], bool]) -> None:
        self._search = self._search or self._ask_coach(session)
        run_until(self._search, time_is_up, unfinished=None)

    @property
    def tick_ms(self) -> int | None:
        return PAUSE_MS if self._waits_for_pause else None

    def note_pause(self) -> None:
        self._waits_for_pause = False

    def show_if_ready(self, session: Session) -> None:
        if self._text and not self._waits_for_pause and _is_wanted(session):
            latest = [*session.store.marks(_NUDGED_MARKS)[1 - _ATTEMPTS_KEPT :], _mark(session)]
            session.store.put_marks(_NUDGED_MARKS, latest)
            session.show_response_notice(self._text, mode_button("page.hint", "hint"), tone="tip")

    def _ask_coach(self, session: Session) -> Generator[None, None, None]:
        from diavolo import coach

        game = session.game
        plan = yield from coach.planning(game)
        self._is_searched = True
        if plan.moves and not can_finish(game):
            self._text = Message("notices.nudge", way=_way_forward(plan.moves))
            self._waits_for_pause = _may_be_playing_on(game)
            session.outbox.redraw()


def _is_wanted(session: Session) -> bool:
    game = session.game
    return (
        session.settings.is_on("nudge")
        and (_is_stock_spent(game.position) or _has_idled_for_a_pass(game))
        and not (game.won or session.dead_end_check.is_dead_end)
        and not session.attempt.had_hint_for_last_move
        and _mark(session) not in session.store.marks(_NUDGED_MARKS)
    )


def _mark(session: Session) -> str:
    """The last part of the attempt's id. These sort in the order in which they were made."""
    return session.attempt.id.rpartition("/")[2]


def _is_stock_spent(position: Position) -> bool:
    can_redeal = position.waste and position.redeals_left != 0
    return position.rules.has_stock and not (position.stock or can_redeal)


def _has_idled_for_a_pass(game: Game) -> bool:
    """Whether the player has gone through the whole stock and played nothing."""
    position = game.position
    if not (position.rules.has_waste and game.last_move in (DRAW, REDEAL)):
        return False
    moves = (earlier.last_move for earlier in game.backwards())
    draws = list(takewhile((DRAW, REDEAL).__contains__, moves)).count(DRAW)
    return draws * position.rules.draw >= len(talon_of(position))


def _may_be_playing_on(game: Game) -> bool:
    """A player who has idled for a pass has passed over every move, except with the last card."""
    if _has_idled_for_a_pass(game):
        return bool(game.position.moves_from(WASTE))
    return _has_obvious_move(game)


def _has_obvious_move(game: Game) -> bool:
    """Whether a card can go up, the waste's card can be played, or a pile's cards can all move."""
    position = game.position

    def is_obvious(move: Move) -> bool:
        if goes_to_foundation(move) or move.source == WASTE:
            return True
        clears = position.moved_cards(move) == position.face_up(move.source)
        return move.source.kind == TABLEAU and clears and not is_pointless(position, move)

    return any(map(is_obvious, legal_moves(position)))


def _way_forward(plan: Sequence[Move]) -> str:
    """The sort of move that the plan begins with. Taking a card back is the one that players miss
    most, so it is named wherever it comes in the plan."""
    if any(move.source.kind == FOUNDATION and move.target.kind == TABLEAU for move in plan):
        return "back"
    first = plan[0]
    if first in (DRAW, REDEAL):
        return "stock"
    if first.source == WASTE:
        return "waste"
    return "up" if goes_to_foundation(first) else "piles"
