"""Making moves and taking them back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from diavolo.app import narration
from diavolo.app.commands import dealing
from diavolo.app.saves import days
from diavolo.app.session.notices import Offer
from diavolo.app.session.session import Session
from diavolo.core import Game, Move
from diavolo.core.autoplay import finished_runs, safe_move
from diavolo.core.moves import FOUNDATION, SEQUENCE, STOCK
from diavolo.core.scoring import score
from diavolo.words import Message, Sayable

_TOLD_IN_FULL = 4
UNDO_THAT = Offer("table.undo_that", {"type": "undo"})


def make(
    session: Session, moves: Sequence[Move], *, autoplay: bool = False, own: bool = True
) -> list[Game]:
    """Make moves as one step, and give the game after each. Moves that are not the player's `own`
    have been shown already, so they are not read out. Nor do they win a day."""
    sitting, outbox = session.sitting, session.outbox
    if autoplay:
        moves = [*moves, *_safe_moves(session.game.replay(moves))]
    if session.game.rules.runs_leave and session.settings.on("runs"):
        moves = [*moves, *finished_runs(session.game.replay(moves).position)]
    sitting.history.play(*moves)
    games = [game for game, _ in zip(session.game.backwards(), moves, strict=False)][::-1]
    first_win = sitting.count(session.store, session.now)
    _mark_the_day(session, won=own and session.game.won)
    session.changed()
    outbox.announce(*map(narration.told, games[: _TOLD_IN_FULL * own]))
    if own and len(games) > _TOLD_IN_FULL:
        outbox.announce(Message("table.more_moves", count=len(games) - _TOLD_IN_FULL))
    outbox.play_sound(sound_of(session.game))
    for game in games:
        session.tell_host("move", move=game.last_move, moves=game.move_count)
    if session.game.won:
        session.notices.drop_passing()
        won = "table.shared_spoken" if sitting.linked else "table.won_spoken"
        outbox.announce(Message(won, moves=session.game.move_count))
        session.tell_host(
            "win",
            moves=session.game.move_count,
            seconds=sitting.ms // 1000,
            score=score(session.game),
            hints=sitting.hints,
            helped=sitting.helped,
            daily=bool(sitting.daily),
            first=first_win,
        )
    return games


def _mark_the_day(session: Session, *, won: bool) -> None:
    day, game = session.sitting.daily, session.game
    if day and won:
        days.mark_won(session.store, day, game.rules.id, session.today)
    elif day and days.marked(session.store, day, game.rules.id) == days.UNPLAYED:
        days.mark(session.store, day, game.rules.id, days.BEGUN)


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


def undo(session: Session) -> None:
    after = session.game
    if session.sitting.history.can_undo:
        session.sitting.undo()
        step = narration.step_name(session.game, after)
        _stepped(session, "undo", Message("table.did_undo", step=step))
    elif session.can_undo and session.displaced is not None:
        dealing.resume(session, session.displaced)
    else:
        session.refuse("table.nothing_to_undo")


def redo(session: Session) -> None:
    history, before = session.sitting.history, session.game
    if not history.can_redo:
        session.refuse("table.nothing_to_redo")
        return
    history.redo()
    if session.game.previous is before:
        told = Message("table.did_redo_move", told=narration.told(session.game))
    else:
        told = Message("table.did_redo", step=narration.step_name(before, session.game))
    _stepped(session, "redo", told)


def _stepped(session: Session, way: str, told: Message) -> None:
    session.changed()
    session.outbox.play_sound("move")
    session.outbox.announce(told)
    session.tell_host(way, moves=session.game.move_count)


def rewind(session: Session, move_count: int, why: Sayable | str) -> None:
    session.sitting.rewind(move_count)
    session.changed()
    session.remark(why, UNDO_THAT)
    session.tell_host("return" if move_count else "restart", moves=move_count)


def play_from(session: Session, move_count: int) -> None:
    if move_count < session.game.move_count:
        rewind(session, move_count, Message("notices.playing_from", number=move_count))


def restart(session: Session) -> None:
    game = session.game
    if game.won and game.number:
        dealing.deal(session, game.rules.id, game.number, day=session.sitting.daily)
    elif game.move_count:
        rewind(session, 0, "notices.restarted")
        session.outbox.play_sound("deal")
    else:
        session.refuse("table.nothing_to_restart")
