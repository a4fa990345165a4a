"""An entered table, together with the name under which it is saved."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.saves import entered_tables
from diavolo.app.session.session import Session
from diavolo.formats.entered_table import EnteredTable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import ModeEvent

MODE_NAME = "position"


class StoredTable(NamedTuple):
    name: str
    table: EnteredTable

    @staticmethod
    def new(session: Session, table: EnteredTable) -> StoredTable:
        """It is not saved until `saved_as` is called."""
        return StoredTable(f"{session.random_below(16**8):08x}", table)

    @property
    def address(self) -> str:
        return f"{MODE_NAME}={self.name}"

    def saved_as(self, session: Session, table: EnteredTable) -> StoredTable:
        entered_tables.save(session.store, self.name, table.encode(), session.clock.now)
        return self._replace(table=table)


def open_event(name: str = "") -> ModeEvent:
    """Opens the saved table of that name or, with no name, the choice of a game."""
    return {"type": "mode", "name": MODE_NAME, "link": name}
