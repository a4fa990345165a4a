"""Commands from a page that has put the table in an iframe. None reads or erases what is stored."""

from __future__ import annotations

from diavolo.app import links
from diavolo.app.commands import dealing
from diavolo.app.commands.host_messages import tell_host
from diavolo.app.commands.next_deal import random_deal
from diavolo.app.protocol.json_text import Json, decode
from diavolo.app.session.session import Session
from diavolo.core import BadInput, BadNotation
from diavolo.core.rules import parse_game_id
from diavolo.words import Message, quoted

MAX_MESSAGE_CHARACTERS = 1000


def run_host_command(session: Session, text: str) -> None:
    try:
        _run(session, _parse_message(text))
    except BadInput as error:
        session.outbox.tell_host({"diavolo": "error", "message": error.message})


def _parse_message(text: str) -> Json:
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise BadNotation(Message("notices.message_too_long", limit=MAX_MESSAGE_CHARACTERS))
    message = decode(text)
    if not isinstance(message, dict):
        raise BadNotation(Message("notices.message_not_json"))
    return message


def _run(session: Session, message: Json) -> None:
    command = message.get("diavolo")
    if command == "new-game":
        game_id = parse_game_id(message.get("game", session.game.rules.id), session.page.games)
        asked = message["deal"] if "deal" in message else random_deal(session)
        dealing.deal(session, game_id, dealing.requested_deal_number(session, game_id, asked))
        tell_host(session, "dealt")
    elif command == "theme":
        names = [name for name in links.HOST_APPEARANCE_SETTINGS if name in message] or ["theme"]
        session.settings.override(
            {name: links.read_appearance_setting(name, message.get(name)) for name in names}
        )
    elif command == "share":
        session.note_page(session.page._replace(share_url=links.read_share_url(message.get("url"))))
    else:
        raise BadNotation(Message("notices.unknown_command", text=quoted(command)))
