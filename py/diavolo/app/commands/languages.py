"""Offers the player another language, and changes to that language's page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from diavolo.app.session.notices import Button, Notice
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.session import Session
from diavolo.core import addresses
from diavolo.words import Message
from diavolo.words.voice import match_language

if TYPE_CHECKING:
    from diavolo.app.protocol.events import Language, LanguageEvent


def language_button(language: Language) -> Button:
    name = Message("input.as_given", text=language["name"])
    return Button(name, {"type": "language", "code": language["code"]})


def offer_language(session: Session, chosen: str | None, liked: Sequence[str]) -> None:
    """If the page is not in the language that the player chose, offer that language. If they have
    chosen none, offer their browser's language, but only once.
    """
    page, spoken = session.page, _by_code(session)
    if page.framed:
        return
    suited = (match_language(code, spoken) for code in liked)
    wanted = chosen if chosen in spoken else next(filter(None, suited), None)
    if wanted is None or wanted == page.language:
        return
    if wanted != chosen:
        if session.store.has_seen("language"):
            return
        session.store.mark_seen("language")
    text = Message("input.as_given", text=spoken[wanted]["offer"])
    session.notices.enqueue(
        Notice(text, (language_button(spoken[wanted]),), "tip", language=wanted)
    )


def change_language(session: Session, event: LanguageEvent, query: str) -> None:
    """`query` is the part of the address that opens the same table again."""
    language = _by_code(session).get(event["code"])
    if event.get("unreachable"):
        session.show_dialog(OpenDialog("languages", error=Message("dialogs.language_unreached")))
    elif language:
        page, game = session.page, session.game
        session.show_dialog(None)
        session.save()
        own_page = addresses.page_address(game.rules, page.games[0]).removeprefix("./")
        address = language["folder"] + own_page + query
        session.outbox.change_language({"language": language["code"], "address": address})


def _by_code(session: Session) -> dict[str, Language]:
    return {language["code"]: language for language in session.page.languages}
