"""All the state of one open page that outlasts a mode."""

from __future__ import annotations

from collections.abc import Callable

from diavolo.app.attempts import results
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.late_parts import LateParts
from diavolo.app.saves.settings import OFF, Settings
from diavolo.app.saves.store import Store
from diavolo.app.session.clock import Clock
from diavolo.app.session.dead_end_check import DeadEndCheck
from diavolo.app.session.notices import Button, Notice, Notices, as_message
from diavolo.app.session.open_dialog import OpenDialog
from diavolo.app.session.outbox import Outbox
from diavolo.app.session.page import Page
from diavolo.app.session.selection import Selection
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
        self.selection = Selection()
        self.dead_end_check = DeadEndCheck()
        self.verdicts = Verdicts()
        self.clock = Clock()
        self.page = Page()
        self.dialog: OpenDialog | None = None
        # Until the page has been opened, this is a stand-in with no id.
        self.attempt = Attempt("", History(Game.deal(DEFAULT_GAME, 1)))
        # The id of an attempt that a link opened, and the link's `deal`: a number or `daily`.
        self.linked_deal = "", ""
        self.just_won = False  # the attempt was won during this time on the table
        self.mode_generation = 0  # a mode ends when this goes up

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

    @property
    def animates(self) -> bool:
        return not self.page.reduced_motion and self.settings["animation"] != OFF

    def note_page(self, page: Page) -> None:
        self.page = page

    def note_linked_deal(self, deal: str) -> None:
        self.linked_deal = self.attempt.id, deal

    def set_just_won(self) -> None:
        self.just_won = True

    def show_dialog(self, dialog: OpenDialog | None) -> None:
        self.dialog = dialog

    def take_outbox(self) -> Outbox:
        full, self.outbox = self.outbox, Outbox()
        return full

    def show_response_notice(
        self,
        text: Sayable | str,
        *buttons: Button,
        tone: str = "plain",
        places_at_fault: tuple[Place, ...] = (),
    ) -> None:
        self.notices.set_response(
            Notice(as_message(text), buttons, tone, places_at_fault=places_at_fault)
        )
        self.outbox.announce(text)
        self.outbox.redraw()

    def queue_notice(
        self, text: Sayable | str, *buttons: Button, tone: str = "warning", about_game: bool = False
    ) -> None:
        self.notices.enqueue(Notice(as_message(text), buttons, tone, about_game))
        self.outbox.announce(text)

    def refuse(self, why: Sayable | str, *at_fault: Place) -> None:
        self.show_response_notice(
            Message("table.refused", why=as_message(why)), tone="refusal", places_at_fault=at_fault
        )
        self.outbox.refuse()
        self.outbox.play_sound("refuse")

    def set_attempt(self, attempt: Attempt) -> None:
        self.attempt, self.verdicts, self.just_won = attempt, Verdicts(), False
        self.forget_position()

    def position_changed(self) -> None:
        self.forget_position()
        self.save()

    def forget_position(self) -> None:
        """Drop everything that was about the last position, so that no stale answer is shown."""
        self.mode_generation += 1
        self.selection.clear()
        self.dead_end_check.forget()
        self.notices.after_position_change(self.clock.at)
        self.outbox.redraw()

    def save(self) -> None:
        self.attempt.save(self.store, self.clock.now)
