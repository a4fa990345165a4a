"""The dialog with a link to an entered table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from diavolo.app.modes.mode import Mode
from diavolo.app.modes.position.card_picker import WithOwnDialog
from diavolo.app.modes.position.stored_table import StoredTable
from diavolo.app.session.session import Session
from diavolo.core import Game
from diavolo.formats.game_links import table_link
from diavolo.words import Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import CopyBlock
    from diavolo.app.protocol.replies import Dialog


class SharingTable(WithOwnDialog):
    def __init__(
        self, session: Session, stored: StoredTable, shown: Game, go_back: Callable[[], Mode]
    ) -> None:
        super().__init__(session, shown)
        self.address, self._table, self._go_back = stored.address, stored.table, go_back
        self.layout_id = stored.name

    def dialog(self, session: Session, voice: Voice) -> Dialog:
        link: CopyBlock = {
            "kind": "copy",
            "label": voice.say("editor.link_about"),
            "text": table_link(session.page.site_url, self._table),
            "rows": 3,
            "button": voice.say("dialogs.copy_game_link"),
            "copied": voice.say("dialogs.copied"),
            "failed": voice.say("dialogs.copy_failed"),
            "share": voice.say("dialogs.share_with"),
        }
        return {"name": "share", "title": voice.say("dialogs.title_share"), "blocks": [link]}

    def dismiss(self, session: Session) -> Mode:
        return self._go_back()
