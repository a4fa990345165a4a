"""Reads what the page's address asks for. It changes nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from diavolo.app import links
from diavolo.app.commands.dealing import requested_deal_number
from diavolo.app.session.session import Session
from diavolo.core import BadInput, BadNotation, Game, Rules, addresses
from diavolo.core.rules import parse_game_id
from diavolo.words import Message, Sayable


class Link(NamedTuple):
    game_id: str
    names_a_game: bool  # it has a `game` or a `deal`
    number: int | None
    is_daily: bool
    played: Game | None  # the deal after those of the link's moves that can be played, if any can
    moves_fault: Sayable | None  # why the rest of its moves can't be played
    was_punctuated: bool  # a full stop or the like followed its moves
    challenge: tuple[int, int] | None  # a score to beat, and the seconds that it took
    appearance: dict[str, str]
    share: str
    faults: list[Sayable]  # why each of its other parts was left out


def read_link(
    session: Session, query_pairs: Sequence[Sequence[str]], fragment_pairs: Sequence[Sequence[str]]
) -> Link:
    query = {
        name: addresses.without_trailing_punctuation(text)
        for name, text in addresses.parameters(query_pairs).items()
    }
    moves = addresses.parameters(fragment_pairs).get("moves", "")
    game_id, number, played, moves_fault, challenge = session.page.game, None, None, None, None
    appearance, share = {}, ""
    faults: list[Sayable] = []
    with _noting_fault(faults):
        game_id = parse_game_id(query.get("game") or game_id, session.page.games)
        number = (
            requested_deal_number(session, game_id, query["deal"]) if query.get("deal") else None
        )
        if moves and number is None:
            raise BadNotation(Message("notices.moves_need_deal"))
        if moves and number:
            played, moves_fault = addresses.read_moves(Game.deal(game_id, number), moves)
    if played and not played.move_count:
        played = None
        faults += [moves_fault] if moves_fault else []
    for name in links.HOST_APPEARANCE_SETTINGS:
        with _noting_fault(faults):
            if query.get(name):
                appearance[name] = links.read_appearance_setting(name, query[name])
    with _noting_fault(faults):
        if session.page.framed and (given := addresses.raw_parameter(query_pairs, "share")):
            share = links.read_share_url(given)
    with _noting_fault(faults):
        if number and query.get("beat"):
            seconds = query.get("seconds") or "0"
            challenge = (
                links.read_score_to_beat(query["beat"], Rules.named(game_id)),
                links.read_challenge_number(seconds),
            )
    return Link(
        game_id=game_id,
        names_a_game=bool(query.get("game") or query.get("deal")),
        number=number,
        is_daily=query.get("deal", "").lower() == "daily",
        played=played,
        moves_fault=moves_fault,
        was_punctuated=moves != addresses.without_trailing_punctuation(moves),
        challenge=challenge,
        appearance=appearance,
        share=share,
        faults=faults,
    )


@contextmanager
def _noting_fault(faults: list[Sayable]) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        faults.append(error.cause)
