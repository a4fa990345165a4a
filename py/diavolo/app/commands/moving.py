"""Making moves and taking them back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from diavolo.app import narration
from diavolo.app.attempts import challenges, days, help, results
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.commands import dealing
from diavolo.app.commands.host_messages import tell_host, tell_host_of_move, tell_host_of_win
from diavolo.app.saves import course
from diavolo.app.session.notices import Button
from diavolo.app.session.session import Session
from diavolo.core import Game, Move
from diavolo.core.autoplay import finished_runs, safe_move
from diavolo.core.moves import FOUNDATION, SEQUENCE, STOCK
from diavolo.core.scoring import score
from diavolo.words import Message, Sayable

_MAX_MOVES_ANNOUNCED = 4
UNDO_THAT = Button("table.undo_that", {"type": "undo"})


def make_moves(
    session: Session, moves: Sequence[Move], *, autoplay: bool = False, announce_moves: bool = True
) -> list[Game]:
    """Make some moves as one step, and return the game after each of them."""
    attempt, outbox, clock = session.attempt, session.outbox, session.clock
    if autoplay:
        moves = [*moves, *_safe_moves(session.game.replay(moves))]
    if session.game.rules.runs_leave and session.settings.is_on("runs"):
        moves = [*moves, *finished_runs(session.game.replay(moves).position)]
    if attempt.is_untouched:
        attempt.note_beginning(clock.now, clock.today)
    attempt.history.play(*moves)
    games = [game for game, _ in zip(session.game.backwards(), moves, strict=False)][::-1]
    if session.game.won:
        dealing.note_daily_deal_date(session)  # the deal may have been opened before its day came
    beat = challenges.score_to_beat(session.store, attempt.deal_id)
    is_first_win = results.record_move(session.store, attempt, clock.now, clock.today)
    if (
        attempt.day
        and days.marked(session.store, attempt.day, attempt.game.rules.id) == days.UNPLAYED
    ):
        days.mark(session.store, attempt.day, attempt.game.rules.id, days.BEGUN)
    _position_changed(session)
    if announce_moves:
        outbox.announce(*map(narration.last_move_message, games[:_MAX_MOVES_ANNOUNCED]))
    if announce_moves and len(games) > _MAX_MOVES_ANNOUNCED:
        outbox.announce(Message("table.more_moves", count=len(games) - _MAX_MOVES_ANNOUNCED))
    outbox.play_sound(sound_of(session.game))
    for game in games:
        tell_host_of_move(session, game)
    if session.game.won:
        win = results.win_of(session.store, attempt)
        session.set_just_won()
        course.note_win(session.store, session.game)
        session.notices.drop_those_about_game()
        won = "table.shared_spoken" if attempt.shared else "table.won_spoken"
        outbox.announce(Message(won, moves=win.result["moves"]))
        tell_host_of_win(session, win, is_first=is_first_win)
    elif beat is not None and challenges.score_to_beat(session.store, attempt.deal_id) is None:
        outcome = narration.challenge_outcome_message(session.game.rules, score(session.game), beat)
        session.show_response_notice(Message("table.beaten_in_play", outcome=outcome), tone="tip")
    return games


def _position_changed(session: Session) -> None:
    results.record_dollars(session.store, session.attempt, session.clock.now)
    session.position_changed()


def sound_of(game: Game) -> str:
    move = game.last_move
    if game.won:
        return "win"
    if move is None or STOCK in (move.source, move.target):
        return "draw"
    return "up" if move.target.kind in (FOUNDATION, SEQUENCE) else "move"


def _safe_moves(game: Game) -> Iterator[Move]:
    taken_back = {
        later.position.face_up(later.last_move.target)[-1]
        for later in game.backwards()
        if later.last_move and later.last_move.source.kind == FOUNDATION
    }
    position = game.position
    while move := safe_move(position, taken_back):
        yield move
        position = position.play(move)


def can_undo(attempt: Attempt) -> bool:
    return attempt.history.can_undo or (attempt.is_untouched and bool(attempt.earlier))


def undo(session: Session) -> None:
    attempt, after = session.attempt, session.game
    if attempt.history.can_undo:
        attempt.history.undo()
        help.add_undo(session.store, attempt.deal_id)
        step = narration.undo_step_message(session.game, after)
        _after_undo_or_redo(session, "undo", Message("table.did_undo", step=step))
    elif can_undo(attempt):
        dealing.resume(session, attempt.earlier[-1])
    else:
        session.refuse("table.nothing_to_undo")


def redo(session: Session) -> None:
    history, before = session.attempt.history, session.game
    if not history.can_redo:
        session.refuse("table.nothing_to_redo")
        return
    history.redo()
    if session.game.previous is before:
        told = Message("table.did_redo_move", told=narration.last_move_message(session.game))
    else:
        told = Message("table.did_redo", step=narration.undo_step_message(before, session.game))
    _after_undo_or_redo(session, "redo", told)


def _after_undo_or_redo(session: Session, way: str, told: Message) -> None:
    _position_changed(session)
    session.outbox.play_sound("move")
    session.outbox.announce(told)
    tell_host(session, way)


def rewind(session: Session, move_count: int, why: Sayable | str) -> None:
    session.attempt.history.rewind(move_count)
    help.add_undo(session.store, session.attempt.deal_id)
    _position_changed(session)
    session.show_response_notice(why, UNDO_THAT)
    tell_host(session, "return" if move_count else "restart")


def play_from(session: Session, move_count: int) -> None:
    if move_count < session.game.move_count:
        rewind(session, move_count, Message("notices.playing_from", number=move_count))


def restart(session: Session) -> None:
    """An attempt that has been won stays as it is, and a new one begins."""
    attempt, game = session.attempt, session.game
    if game.number and game.won and attempt.shared:
        dealing.open_deal(session, game.rules.id, game.number)
    elif game.number and not attempt.shared and results.has_been_won(session.store, attempt):
        dealing.deal(session, game.rules.id, game.number, day=attempt.day)
    elif game.move_count:
        rewind(session, 0, "notices.restarted")
        session.outbox.play_sound("deal")
    else:
        session.refuse("table.nothing_to_restart")
