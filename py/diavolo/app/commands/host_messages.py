"""What the table tells a page that has put it in an iframe."""

from __future__ import annotations

from diavolo.app.attempts.results import REPLAY, Win, is_for_dollars
from diavolo.app.session.session import Session
from diavolo.core import Game
from diavolo.core.scoring import score


def tell_host(session: Session, name: str, **details: object) -> None:
    if session.page.framed:
        game = session.game
        about = {"game": game.rules.public_id, "deal": game.number}
        about |= {"moves": game.move_count, "won": game.won}
        session.outbox.tell_host({"diavolo": name, **about, **details})


def tell_host_of_move(session: Session, game: Game) -> None:
    """A game for dollars seldom ends in a win, so each of its moves also gives the score."""
    dollars = {"score": score(game)} if is_for_dollars(game.rules) else {}
    tell_host(session, "move", move=game.last_move, moves=game.move_count, won=game.won, **dollars)


def tell_host_of_table(session: Session) -> None:
    """The player has put another game on the table, or another tab has played on in this one."""
    tell_host(session, "table")


def tell_host_of_win(session: Session, win: Win, *, is_first: bool) -> None:
    result = win.result
    tell_host(
        session,
        "win",
        **{name: result[name] for name in ("moves", "score", "hints", "helped", "undone")},
        seconds=result["ms"] // 1000,
        daily=bool(result["day"]),
        first=is_first and win.outcome != REPLAY,
        outcome=win.outcome,
    )
