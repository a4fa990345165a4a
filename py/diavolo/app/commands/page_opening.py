"""Opening the page, and putting on the table what its address asks for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.attempts import challenges, choosing
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.commands import dealing, languages, storage_events
from diavolo.app.commands.host_messages import tell_host
from diavolo.app.commands.link_reading import Link, read_link
from diavolo.app.commands.next_deal import pick_deal
from diavolo.app.narration import format_duration, score_message, two_sentences
from diavolo.app.saves import entries
from diavolo.app.session.notices import NEWS_TONE, Button, dialog_button
from diavolo.app.session.page import Page
from diavolo.app.session.session import Session
from diavolo.core import Move, addresses
from diavolo.core.deals import parse_deal_number
from diavolo.core.rules import KNOWN_GAMES
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import LinkEvent, OpenEvent


def note_page(session: Session, event: OpenEvent) -> None:
    """The first half of opening the page. Unlike `open_page`, it never waits for storage."""
    page = Page(
        game=event["game"],
        games=event.get("games", list(KNOWN_GAMES)),
        shown_deal=event["previewed"],
        language=event.get("language", session.page.language),
        languages=event.get("languages", ()),
        site_url=event["site"],
        release=event["release"],
        contact=event["contact"],
        browser=event["browser"],
        can_store=event["storage"],
        installed=event.get("installed", False),
        in_foreign_frame=event.get("crossOrigin", False),
        framed=event["framed"],
        embedded="embed" in addresses.parameters(event["query"]),
        visible=event["visible"],
        reduced_motion=event["reducedMotion"],
    )
    session.note_page(page)
    if not page.is_branded:
        session.settings.offer_only_unbranded_backs()
    if felt := event.get("felt"):
        session.settings.set_default("felt", felt)
    storage_events.load(session.store, event["stored"], event.get("loaded", ()))


def open_page(session: Session, event: OpenEvent) -> None:
    store = session.store
    is_first_visit, saved_before = not store.under(entries.LATEST), store.under(entries.ATTEMPTS)
    # If the page has answered moves on a stored board, that attempt must stay on the table.
    key = event.get("recordingKey") if event.get("answered") else None
    follow_link(session, event, key["play"] if key else event.get("play"))
    store.request(entries.RESULTS)
    session.outbox.play_sound("")
    storage_events.report_storage_at_start(session, event, is_first_visit=is_first_visit)
    if event.get("eventDropped"):
        session.show_response_notice("notices.event_dropped", tone="warning")
    if event["restarted"]:
        return
    if "moved" in addresses.parameters(event["query"]):
        session.queue_notice(
            "notices.moved_here", dialog_button("notices.import", "data"), tone="plain"
        )
    languages.offer_language(
        session, event.get("chosenLanguage"), event.get("browserLanguages", ())
    )
    if not session.page.can_store:
        session.queue_notice("notices.no_storage", tone="plain")
    # The deal of a resumed game is stored data, which a host page may not read.
    is_resumed = session.attempt.key in saved_before
    tell_host(session, "ready", deal=None if is_resumed else session.game.number)


def follow_link(
    session: Session, event: OpenEvent | LinkEvent, tab_attempt: str | None = None
) -> None:
    """Open as much of the address as makes sense, and name what doesn't.

    `tab_attempt` is the id of the attempt that this tab showed before a reload.
    """
    link = read_link(session, event["query"], event["fragment"])
    latest = choosing.latest_attempt_of_game(session.store, link.game_id)
    of_other_game = _latest_of_other_game(session, link)
    # If the page has answered moves on a first deal, that deal must stay on the table.
    has_begun_first_deal = event.get("answered") and not event.get("recordingKey")
    saved = None if has_begun_first_deal else _saved_attempt(session, link, tab_attempt, latest)
    number = link.number or (None if saved else _first_deal(session, link.game_id))
    attempt = saved or dealing.new_attempt(session, link.game_id, number or 0, latest)
    dealing.put_on_table(session, attempt)
    session.settings.override(link.appearance)
    session.note_page(session.page._replace(share_url=link.share or session.page.share_url))
    if link.number:
        # Tomorrow, a bookmark of `deal=daily` must open tomorrow's deal.
        session.note_linked_deal("daily" if link.is_daily else str(link.number))
    _show_link_notices(session, link)
    if attempt.id != tab_attempt:
        _offer_game_under_way(session, latest, of_other_game)


def _saved_attempt(
    session: Session, link: Link, tab_attempt: str | None, latest: Attempt | None
) -> Attempt | None:
    store = session.store
    if link.played:
        return choosing.for_link(store, link.played)
    before = choosing.by_id(store, tab_attempt)
    if before and before.game.rules.id == link.game_id and not link.challenge:
        # After midnight `deal=daily` means another deal, but a reload keeps the game in play.
        is_daily_in_play = link.is_daily and before.day and before.is_unfinished
        if is_daily_in_play or link.number in (None, before.game.number):
            return before
    if link.number:
        return choosing.own_attempt_at_deal(store, link.game_id, link.number)
    # If storage doesn't answer, the board that the page has drawn tells which attempt was the
    # latest. That attempt starts empty, and gets its moves as soon as they can be read.
    shown = session.page.shown_deal
    is_of_game = shown is not None and shown["game"] == link.game_id
    return latest or (choosing.by_id(store, shown.get("play")) if shown and is_of_game else None)


def _latest_of_other_game(session: Session, link: Link) -> Attempt | None:
    """The site's home page offers the game that was played last, if that is another one."""
    game_id = choosing.last_played_game_id(session.store, session.page.games)
    is_home = not link.names_a_game and link.game_id == session.page.games[0]
    if not is_home or game_id is None or game_id == link.game_id:
        return None
    return choosing.latest_attempt_of_game(session.store, game_id)


def _first_deal(session: Session, game_id: str) -> int:
    """The deal that the page has shown while Python loaded, so that nothing jumps."""
    shown = session.page.shown_deal
    if shown and shown["game"] == game_id:
        return parse_deal_number(shown["deal"])
    return pick_deal(session, KNOWN_GAMES[game_id]).number


def _show_link_notices(session: Session, link: Link) -> None:
    attempt, won_before = session.attempt, dealing.earlier_win_message(session)
    if link.challenge:
        score, seconds = link.challenge
        challenges.set_score_to_beat(session.store, attempt.deal_id, score, session.clock.now)
        time = format_duration(1000 * seconds)
        beat = score_message(attempt.game.rules, score)
        text: Sayable = Message("notices.to_beat", score=beat, time=time, timed=seconds > 0)
        if not attempt.game.won:  # otherwise the win card compares the two scores
            text = two_sentences(text, won_before) if won_before else text
            session.queue_notice(text, tone="tip", about_game=True)
    elif won_before and attempt.is_untouched:
        session.queue_notice(won_before, tone=NEWS_TONE, about_game=True)
    if link.played:
        _show_linked_moves_notice(session, link, link.played.moves)
    for cause in link.faults:
        session.queue_notice(Message("notices.bad_link", cause=cause), about_game=True)
    if link.played and attempt.shared and not attempt.game.won:
        session.queue_notice("notices.link_shared", tone=NEWS_TONE, about_game=True)


def _show_linked_moves_notice(session: Session, link: Link, linked_moves: list[Move]) -> None:
    count, moves = len(linked_moves), session.game.moves
    if link.moves_fault:
        text = Message("notices.link_in_part", count=count, cause=link.moves_fault)
        session.queue_notice(text, about_game=True)
    elif moves != linked_moves:
        back = Button(
            Message("notices.back_to_link", number=count), {"type": "return", "to": count}
        )
        session.show_response_notice(
            "notices.link_played_on", *([back] if moves[:count] == linked_moves else [])
        )
    elif link.was_punctuated:
        session.show_response_notice("notices.link_punctuated")


def _offer_game_under_way(
    session: Session, latest: Attempt | None, of_other_game: Attempt | None
) -> None:
    if latest and latest.id != session.attempt.id and latest.is_unfinished:
        is_same_deal = latest.deal_id == session.attempt.deal_id
        key = "notices.displaced_same" if is_same_deal else "notices.displaced"
        key = "notices.kept" if latest.day else key  # the player never saw a daily deal's number
        offered, text = latest, Message(key, deal=latest.game.number)
    elif of_other_game and of_other_game.is_unfinished:
        offered, text = of_other_game, Message("notices.other_game", game=of_other_game.game.rules)
    else:
        return
    session.queue_notice(text, dealing.resume_button(offered.id), tone="plain", about_game=True)
