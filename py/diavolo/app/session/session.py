"""The owner of all that outlasts a mode, and the few ways in which its game can change."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from diavolo.app.grades import grade_of
from diavolo.app.saves import days, sittings, statistics
from diavolo.app.saves.settings import Settings
from diavolo.app.saves.sittings import UNFINISHED, Sitting
from diavolo.app.saves.store import Store
from diavolo.app.session.grip import Grip
from diavolo.app.session.lookout import Lookout
from diavolo.app.session.notices import Notice, Notices, Offer, sayable
from diavolo.app.session.outbox import Outbox
from diavolo.app.session.tips import Tips
from diavolo.app.session.verdicts import Verdicts
from diavolo.core import Game, History, Move, Position
from diavolo.core.deals import LAST_RANDOM_DEAL
from diavolo.core.finishing import can_finish
from diavolo.core.games import DEFAULT_GAME, GAMES, TAUGHT_GAME
from diavolo.core.moves import Place
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import Language, Opening, Stamp


class Page(NamedTuple):
    """What the page has said of itself."""

    game: str = DEFAULT_GAME
    games: Sequence[str] = tuple(GAMES)  # that the site offers, its own first
    opening: Opening | None = None
    language: str = "en"
    languages: Sequence[Language] = ()
    site: str = ""
    share: str = ""  # a host page's address, for links to hand out in place of the site's
    release: str = ""
    contact: str | None = None
    browser: str = ""
    can_store: bool = True
    failing: bool = False  # storage takes no writes
    persisted: bool | None = None  # whether the browser has promised to keep it, once asked
    installed: bool = False
    foreign: bool = False  # in a frame of another origin's page
    framed: bool = False
    embedded: bool = False
    visible: bool = True
    still: bool = False  # the player wants no motion
    offline: bool = False  # the whole site is cached

    @property
    def teaches(self) -> bool:
        return TAUGHT_GAME.id in self.games


class OpenDialog(NamedTuple):
    name: str
    month: str = ""  # of the calendar
    day: str = ""  # chosen on it
    everything: bool = False  # a long list is shown whole
    typed: str = ""
    done: Sayable | None = None
    error: Sayable | None = None
    notes: Sequence[Sayable] = ()
    offers: Sequence[Offer] = ()  # the answers to its last note
    move: Move | None = None  # the one that it asks about


class Session:
    def __init__(self, chance: Callable[[int], int]) -> None:
        self.chance = chance  # a random number below its argument
        self.store = Store()
        self.settings = Settings(self.store)
        self.tips = Tips(self.store, self.settings)
        self.notices = Notices()
        self.outbox = Outbox()
        self.grip = Grip()
        self.lookout = Lookout()
        self.verdicts = Verdicts(self.is_promised)
        self.page = Page()
        self.dialog: OpenDialog | None = None
        self.at, self.now, self.today = 0, 0, ""  # from the last event's `Stamp`
        self.input_was_held = False
        self.sitting = Sitting("", History(Game.deal(DEFAULT_GAME, 1)), 0)
        self._displaced: list[str] = []  # by one new deal after another, the latest last
        self.named_by_link = ""  # the sitting whose deal the address names
        self.named_daily = False  # as `deal=daily`
        self.clearings = 0  # a mode ends when the table is next cleared

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def position(self) -> Position:
        return self.sitting.game.position

    @property
    def displaced(self) -> str | None:
        """The sitting that Undo returns to from a new one."""
        kept = (name for name in self._displaced[::-1] if f"game/{name}" in self.store.entries)
        return next(kept, None)

    @property
    def left_unfinished(self) -> str | None:
        """The game that was under way before this new deal, and any untouched ones between."""
        save = self.store.entries.get(f"game/{self._displaced[0]}") if self._displaced else None
        return self._displaced[0] if save and sittings.standing(save) == UNFINISHED else None

    @property
    def can_undo(self) -> bool:
        history = self.sitting.history
        return history.can_undo or (not history.steps and self.displaced is not None)

    @property
    def clock_runs(self) -> bool:
        begun = self.sitting.is_counted(self.store)
        return begun and self.page.visible and not (self.game.won or self.dialog)

    def is_promised(self, game: Game) -> bool:
        """Whether it is at the start of a deal that is known to be winnable."""
        if game.move_count:
            return False
        from diavolo.core.daily import daily_deal
        from diavolo.core.proven import proven_deals

        day = date.fromisoformat(self.sitting.daily or self.today)
        is_daily = daily_deal(game.rules.id, day) == (game.number, True)
        return is_daily or game.number in proven_deals(game.rules) or bool(grade_of(game))

    def keep_time(self, stamp: Stamp, *, stopped: bool) -> None:
        if self.clock_runs and not stopped:
            self.sitting.add_time(max(0, stamp["at"] - self.at))
        # Never the same moment twice, so that saves and results keep their order.
        self.at, self.now, self.today = stamp["at"], max(stamp["now"], self.now + 1), stamp["today"]
        self.input_was_held = stamp.get("held", False)

    def note_page(self, page: Page) -> None:
        self.page = page

    def note_link(self, *, daily: bool) -> None:
        self.named_by_link, self.named_daily = self.sitting.name, daily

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

    def tell_host(self, what: str, **details: object) -> None:
        if self.page.framed:
            about = {"game": self.game.rules.id, "deal": self.game.number}
            self.outbox.tell_host({"diavolo": what, **about, **details})

    def random_deal(self) -> int:
        """Any short number but that of the deal on the table."""
        return ((self.game.number or 0) + self.chance(LAST_RANDOM_DEAL - 1)) % LAST_RANDOM_DEAL + 1

    def new_sitting(self, game_id: str, number: int) -> Sitting:
        name = f"{self.now:x}-{self.chance(16**6):06x}"
        return Sitting(name, History(Game.deal(game_id, number)), self.now)

    def sit_at(self, sitting: Sitting, *, undoable: bool = False) -> None:
        """Put another game on the table. The one it displaces stays in the store."""
        if self.sitting.under_way:
            self.save()
            self.now += 1
        earlier = [] if self.sitting.history.steps else self._displaced
        if undoable:
            self._displaced = [*earlier, self.sitting.name]
        else:
            self._displaced = earlier[
                : earlier.index(sitting.name) if sitting.name in earlier else 0
            ]
        self.dialog = None
        self.lookout.warn_again()
        self.notices.drop_passing()
        self.take_up(sitting)
        if not (sitting.daily or sitting.linked):
            sitting.mark_daily(days.recent_day_of(self.game.rules.id, self.game.number, self.today))
        self.save()
        sittings.tidy(self.store, self.game.rules.id)
        self.outbox.play_sound("deal")
        self.outbox.announce(Message("table.seated", game=self.game.rules, deal=self.game.number))

    def recall_displaced(self, name: str) -> None:
        """Let Undo lead to that sitting from this one, as it did before a reload."""
        self._displaced = [name]

    def take_up(self, sitting: Sitting) -> None:
        """Go on with a game as it stands elsewhere, with no ceremony."""
        self.sitting, self.verdicts = sitting, Verdicts(self.is_promised)
        self.clear()

    def changed(self) -> None:
        self.clear()
        self.save()

    def clear(self) -> None:
        """Drop all that was about the position before: a stale answer is never shown."""
        self.clearings += 1
        self.grip.release()
        self.lookout.forget()
        self.notices.move_on(self.at)
        self.outbox.redraw()

    def save(self) -> None:
        self.sitting.save(self.store, self.now)

    @contextmanager
    def keeping_in_play(self) -> Iterator[None]:
        """While results come from another tab: the game on this table is no loss."""
        store, key, game_id = self.store, self.sitting.result_key, self.game.rules.id
        was_in_play = store.complete and statistics.is_in_play(store, key)
        yield
        if was_in_play and key in store.entries and not statistics.is_in_play(store, key):
            store.put(key, {**store.entries[key], "held": statistics.latest_start(store, game_id)})

    @property
    def help_would_count(self) -> bool:
        """Not where the game is marked already, or there is nothing left to be helped with."""
        return not (self.sitting.helped or self.game.won or can_finish(self.game))

    def accept_help(self) -> None:
        if self.help_would_count:
            self.sitting.mark_helped()
            self.save()
