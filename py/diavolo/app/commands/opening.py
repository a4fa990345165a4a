"""Opening the page, and following a link."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from diavolo.app import links
from diavolo.app.commands import keeping, languages
from diavolo.app.commands.dealing import (
    asked_deal,
    graded_deal,
    has_grades,
    latest_sitting,
    resuming,
    saved_sitting,
)
from diavolo.app.narration import clock_name
from diavolo.app.saves import sittings
from diavolo.app.saves.sittings import UNFINISHED, Sitting
from diavolo.app.session.notices import NEWS, Offer
from diavolo.app.session.session import Page, Session
from diavolo.core import BadInput, BadNotation, Game, History, Rules
from diavolo.core.deals import deal_number
from diavolo.core.games import GAMES, game_among
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import LinkEvent, OpenEvent


def open_page(session: Session, event: OpenEvent) -> None:
    keeping.open_store(session, event)
    page = Page(
        game=event["game"],
        games=event.get("games", list(GAMES)),
        opening=event["opening"],
        language=event.get("language", session.page.language),
        languages=event.get("languages", ()),
        site=event["site"],
        release=event["release"],
        contact=event["contact"],
        browser=event["browser"],
        can_store=event["storage"],
        framed=event["framed"],
        embedded="embed" in links.parameters(event["query"]),
        visible=event["visible"],
        still=event["still"],
    )
    session.note_page(page)
    if felt := event.get("felt"):
        session.settings.set_default("felt", felt)
    follow_link(session, event, event.get("play"))
    session.outbox.play_sound("")
    keeping.tell_of_storage(session, event)
    if event["again"]:
        return
    languages.offer(session, event.get("chosen"), event.get("liked", ()))
    if not page.can_store:
        session.alert("notices.no_storage", tone="plain")
    # A resumed game's deal is stored data, which a host page may not read.
    fresh = session.sitting.started == session.now
    session.tell_host("ready", deal=session.game.number if fresh else None)


def follow_link(session: Session, event: OpenEvent | LinkEvent, own: str | None = None) -> None:
    """Open as much of the address as makes sense, and name what doesn't. `own` is the sitting
    that this tab showed before a reload."""
    query = {name: links.unpunctuated(v) for name, v in links.parameters(event["query"]).items()}
    moves = links.parameters(event["fragment"]).get("moves")
    game_id, number, linked, stopped, faults = session.page.game, None, None, None, []
    try:
        game_id = game_among(query.get("game") or game_id, session.page.games)
        number = asked_deal(session, game_id, query["deal"]) if query.get("deal") else None
        if moves:
            if number is None:
                raise BadNotation(Message("notices.moves_need_deal"))
            linked, stopped = links.read_moves(Game.deal(game_id, number), moves)
    except BadInput as error:
        faults.append(error.cause)
    faults += _take_from_the_host(session, query, links.raw_parameter(event["query"], "share"))

    last = latest_sitting(session, game_id)
    saves = (each for each in session.store.under("game") if each[1]["game"] in session.page.games)
    elsewhere = max(saves, key=lambda named: named[1]["touched"], default=None)
    if linked and linked.move_count:
        sitting = _linked_sitting(session, linked)
    else:
        faults += [stopped] if stopped else []
        saved = (
            saved_sitting(session, game_id, number, own)
            if number
            else _own(session, game_id, own) or last
        )
        if event.get("answered"):
            saved = None  # the player has begun the deal that the page showed
        sitting = saved or session.new_sitting(game_id, number or _first_deal(session, game_id))
    session.sit_at(sitting)
    if number:
        # Tomorrow, a bookmark of `deal=daily` must still say so.
        session.note_link(daily=query["deal"].lower() == "daily")
    if number and query.get("beat"):
        faults += _take_the_challenge(session, query)
    if moves and linked and linked.move_count:
        _tell_of_moves(session, linked, stopped, punctuated=moves != links.unpunctuated(moves))
    for fault in faults:
        session.alert(Message("notices.bad_link", cause=fault), passing=True)
    if sitting.name == own:
        _keep_the_way_back(session)
        return
    if moves and sitting.linked and not sitting.game.won:
        session.alert("notices.link_shared", tone=NEWS, passing=True)
    if last and last.name != sitting.name and last.under_way:
        same = last.game.number == sitting.game.number
        key = "notices.displaced_same" if same else "notices.displaced"
        _offer_resume(session, last.name, Message(key, deal=last.game.number))
    elif elsewhere and not query and sittings.standing(elsewhere[1]) == UNFINISHED:
        name, save = elsewhere
        if save["game"] != game_id == session.page.games[0]:
            other = Message("notices.other_game", game=Rules.named(save["game"]))
            _offer_resume(session, name, other)


def _take_from_the_host(session: Session, query: dict[str, str], share: str) -> Iterator[Sayable]:
    """The looks and the address for sharing. Gives the faults."""
    for name in links.HOST_LOOKS:
        try:
            if query.get(name):
                session.settings.override({name: links.read_look(name, query[name])})
        except BadInput as error:
            yield error.cause
    try:
        if share and session.page.framed:
            session.note_page(session.page._replace(share=links.read_share(share)))
    except BadInput as error:
        yield error.cause


def _take_the_challenge(session: Session, query: dict[str, str]) -> list[Sayable]:
    try:
        beat, seconds = (links.read_figure(query.get(name) or "0") for name in ("beat", "seconds"))
    except BadInput as error:
        return [error.cause]
    session.sitting.challenge(beat)
    session.save()
    time = clock_name(1000 * seconds)
    told = Message("notices.to_beat", score=beat, time=time, timed=seconds > 0)
    session.alert(told, tone="tip", passing=True)
    return []


def _keep_the_way_back(session: Session) -> None:
    """A new game can still be undone after a reload: it displaced the last one that was played."""
    saves = sittings.saves(session.store, session.game.rules.id)
    played = next(((name, save) for name, save in saves if save["steps"]), None)
    if played and not session.sitting.history.steps and not played[1]["won"]:
        session.recall_displaced(played[0])


def _own(session: Session, game_id: str, name: str | None) -> Sitting | None:
    sitting = Sitting.load(session.store, name) if name else None
    return sitting if sitting and sitting.game.rules.id == game_id else None


def _tell_of_moves(
    session: Session, linked: Game, stopped: Sayable | None, *, punctuated: bool
) -> None:
    count, moves = linked.move_count, session.game.moves
    if stopped:
        session.alert(Message("notices.link_in_part", count=count, cause=stopped), passing=True)
    elif moves != linked.moves:
        back = Offer("notices.back_to_link", {"type": "return", "to": count})
        offers = [back] if moves[:count] == linked.moves else []
        session.remark("notices.link_played_on", *offers)
    elif punctuated:
        session.remark("notices.link_punctuated")


def _offer_resume(session: Session, name: str, text: Message) -> None:
    session.alert(text, resuming(name), tone="plain", passing=True)


def _first_deal(session: Session, game_id: str) -> int:
    """The deal that the page has shown while Python loaded, so that nothing jumps."""
    opening = session.page.opening
    if opening and opening["game"] == game_id:
        return deal_number(opening["deal"])
    if not any(session.store.under("game")) and has_grades(game_id):
        with suppress(ConnectionError):  # the grades are out of reach
            return graded_deal(session, game_id, "easy")
    return session.random_deal()


def _linked_sitting(session: Session, linked: Game) -> Sitting:
    """The player's own game if it stands just there. Else the link's, which is named after the
    link, so that it is one game however often that is opened."""
    store, game_id, moves = session.store, linked.rules.id, linked.moves
    for name, save in sittings.saves(store, game_id):
        if (save["deal"], save["moves"]) == (linked.number, len(moves)):
            saved = Sitting.load(store, name)
            if saved and saved.game.moves == moves:
                return saved
    name = f"link-{game_id}-{linked.number}-{crc32(','.join(moves).encode()):x}"
    if saved := Sitting.load(store, name):
        return saved
    sitting = Sitting(name, History(linked.at(0)), session.now)
    sitting.join_at(moves)
    return sitting
