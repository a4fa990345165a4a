"""All the state of one open page that outlasts a mode."""

from __future__ import annotations

from collections.abc import Callable

from diavolo.app.attempts import results
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.late_parts import LateParts
from diavolo.app.saves.settings import Settings
from diavolo.app.saves.store import Store
from diavolo.app.session.clock import Clock
from diavolo.app.session.grip import Grip
from diavolo.app.session.lookout import Lookout
from diavolo.app.session.notices import Notice, Notices, Offer, sayable
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.outbox import Outbox
from diavolo.app.session.page import Page
from diavolo.app.session.tasks import Tasks
from diavolo.app.session.tips import Tips
from diavolo.app.session.verdicts import Verdicts
from diavolo.core import Game, History, Position
from diavolo.core.moves import Place
from diavolo.core.rules import DEFAULT_GAME
from diavolo.words import Message, Sayable


class Session:
    def __init__(self, random_below: Callable[[int], int], late_parts: LateParts) -> None:
        self.random_below = random_below
        self.late_parts = late_parts
        self.store = Store()
        self.settings = Settings(self.store)
        self.tips = Tips(self.store, self.settings)
        self.tasks = Tasks(self.store)
        self.notices = Notices()
        self.outbox = Outbox()
        self.grip = Grip()
        self.lookout = Lookout()
        self.verdicts = Verdicts()
        self.clock = Clock()
        self.page = Page()
        self.dialog: OpenDialog | None = None
        # Until the page has been opened, this is a stand-in with no id.
        self.attempt = Attempt("", History(Game.deal(DEFAULT_GAME, 1)))
        # The id of an attempt that a link opened, and the link's `deal`: a number or `daily`.
        self.linked_deal = "", ""
        self.just_won = False  # the attempt was won during this time on the table
        self.clearings = 0  # a mode ends when this goes up

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def position(self) -> Position:
        return self.attempt.game.position

    @property
    def clock_runs(self) -> bool:
        begun = results.has_result(self.store, self.attempt)
        return begun and self.page.visible and not (self.game.won or self.dialog)

    def note_page(self, page: Page) -> None:
        self.page = page

    def note_linked_deal(self, deal: str) -> None:
        self.linked_deal = self.attempt.id, deal

    def note_win(self) -> None:
        self.just_won = True

    def show_dialog(self, dialog: OpenDialog | None) -> None:
        self.dialog = dialog

    def take_outbox(self) -> Outbox:
        full, self.outbox = self.outbox, Outbox()
        return full

    def remark(
        self,
        text: Sayable | str,
        *offers: Offer,
        tone: str = "plain",
        points_at: tuple[Place, ...] = (),
    ) -> None:
        self.notices.set_remark(Notice(sayable(text), offers, tone, points_at=points_at))
        self.outbox.announce(text)
        self.outbox.redraw()

    def alert(
        self, text: Sayable | str, *offers: Offer, tone: str = "warning", passing: bool = False
    ) -> None:
        self.notices.alert(Notice(sayable(text), offers, tone, passing))
        self.outbox.announce(text)

    def refuse(self, why: Sayable | str, *at_fault: Place) -> None:
        self.remark(Message("table.refused", why=sayable(why)), tone="refusal", points_at=at_fault)
        self.outbox.refuse()
        self.outbox.play_sound("refuse")

    def set_attempt(self, attempt: Attempt) -> None:
        self.attempt, self.verdicts, self.just_won = attempt, Verdicts(), False
        self.clear()

    def changed(self) -> None:
        self.clear()
        self.save()

    def clear(self) -> None:
        """Drop everything that was about the last position, so that no stale answer is shown."""
        self.clearings += 1
        self.grip.release()
        self.lookout.forget()
        self.notices.move_on(self.clock.at)
        self.outbox.redraw()

    def save(self) -> None:
        self.attempt.save(self.store, self.clock.now)
