"""A browser tab with no browser: it sends the app events and keeps what it is told to store."""

import itertools
import json
import random
from collections import defaultdict
from contextlib import contextmanager

from diavolo import Game, History, Move
from diavolo.app import App
from diavolo.app.attempts.attempt import Attempt
from diavolo.app.attempts.help import help_given
from diavolo.app.commands.dealing import put_on_table
from diavolo.app.modes.confirming_help import ConfirmingHelp
from diavolo.core.moves import DRAW, REDEAL
from diavolo.site.wheel import BROWSER_TOPICS
from diavolo.words import ENGLISH, Voice, catalogue
from support import lines
from support.page_storage import PageStorage, import_events

_time = itertools.count(1_800_000_000_000, 1000)
_seeds = itertools.count()


# English under another name, so that the app fails if it reaches for `ENGLISH` by itself.
_ENGLISH_ALONE = Voice("en-alone")


@contextmanager
def only_the_words_of(voice):
    """A page has only the words of its own language, and only the topics that the table speaks."""
    everything = catalogue.topic
    language = "en" if voice is _ENGLISH_ALONE else voice.language
    topics = (catalogue.LOCALE_TOPIC, *BROWSER_TOPICS)
    words = {(voice.language, name): everything(language, name) for name in topics}
    catalogue.topic = lambda language, name: words.get((language, name), {})
    try:
        yield
    finally:
        catalogue.topic = everything


class Tab:
    has_room = True  # for an import
    today = "2027-03-10"
    clock_error = 0  # how many milliseconds the device's clock is ahead

    def __init__(self, disk=None, query="", fragment="", voice=ENGLISH, **page):
        self.storage = PageStorage({} if disk is None else disk)
        self.today = page.pop("today", self.today)
        self.clock_error = page.pop("clock_error", 0)
        self.reads_at_once = page.pop("reads_at_once", True)
        # The clock moves with each look at it, so thinking is bounded by steps and not by time.
        ticks = itertools.count()
        self.app = App(
            random.Random(next(_seeds)).randrange,
            page.pop("timer", lambda: next(ticks) / 2000),
            _ENGLISH_ALONE if voice is ENGLISH else voice,
            page.pop("missing_parts", ()),
        )
        self.at, self.heard, self.to_host = 0, [], []
        self.files, self._file, self._atomic, self._reads = [], "", [], []
        about = {"storage": True, "visible": True, "reducedMotion": True, "game": "diavolo"}
        about |= {"site": "https://cards.example/", "release": "r1", "browser": "Test/1"}
        about |= {"restarted": False, "previewed": None, "framed": False}
        self.send(
            "open",
            stored=self.storage.at_start(),
            query=_pairs(query),
            fragment=_pairs(fragment),
            **{**about, "contact": None, **page},
        )

    @staticmethod
    def at_game(game, disk=None, **page):
        query = f"game={game.rules.id}&deal={game.number}"
        return Tab(disk, query, f"moves={','.join(game.moves)}", **page)

    @staticmethod
    def at_position(position, **page):
        tab = Tab(query=f"game={position.rules.id}", **page)
        laid = Attempt(f"{position.rules.id}/1/laid", History(Game(position, 1)))
        put_on_table(tab.app.session, laid)
        tab.send("dialog")
        return tab

    @property
    def disk(self):
        return self.storage.disk

    def send(self, kind, after=1000, **details):
        self.at += after
        now = next(_time) + self.clock_error
        event = {"at": self.at, "now": now, "today": self.today, **details, "type": kind}
        reply = self.call(self.app.handle, json.dumps(event))
        while prefixes := reply.get("readFirst"):
            reply = self.call(self.app.handle, json.dumps(self.storage.read(prefixes)))
        return self._take(reply)

    def call(self, method, *arguments):
        with only_the_words_of(self.app.voice):
            return json.loads(method(*arguments) or "null")

    def _take(self, reply):
        self.reply, self.view = reply, reply["view"]
        self.heard.append(reply["spoken"])
        self.to_host += reply["host"]
        if piece := reply["download"]:
            self._file += piece["text"]
            if piece["name"]:
                self.files.append(self._file)
                self._file = ""
        self._reads += reply["reads"]
        if unexpected := self.storage.write(reply["writes"], reply["expected"]):
            self._tell(self.storage.changes(unexpected))
        if batch := reply["atomicWrites"]:
            self._store_atomically(batch)
        if self.reads_at_once:
            self.finish_reading()
        # What the test's own event caused matters more than the replies to the page's reports.
        self.reply = reply
        return self

    def _tell(self, event):
        self.send("stored", after=0, **{name: event[name] for name in event if name != "type"})

    def _store_atomically(self, batch):
        self._atomic.append(batch)
        if batch["last"]:
            batches, self._atomic = self._atomic, []
            for each in batches if self.has_room else ():
                self.storage.write(each["writes"], each["expected"], known=False)
                self._tell(self.storage.changes(each["writes"]))
            self.send("atomic-writes-done", after=0, ok=self.has_room)

    def finish_reading(self):
        """Send the entries that Python has asked for in the background."""
        while self._reads:
            prefix, at_once, self.reads_at_once = self._reads.pop(0), self.reads_at_once, False
            for event in self.storage.read_in_batches(prefix):
                self._tell(event)
            self.reads_at_once = at_once
        return self

    def deliver_part(self, name, arrived=True):
        return self._take(self.call(self.app.part_downloaded, name, arrived))

    def reload(self, **page):
        address, attempt_id = self.view["address"][1:], self.view["board"]["play"]
        same = {"today": self.today, "clock_error": self.clock_error, "play": attempt_id}
        return Tab(self.disk, address, **same | page)

    def play_quickly(self, *moves):
        """Like `play`, but only the first and last moves go through the table."""
        self.play(*moves[:1])
        for move in moves[1:-1]:
            self.app.session.attempt.history.play(move)
        return self.send("tick").play(*moves[1:][-1:])

    def win(self):
        """Play the rest of the solver's line for this deal, which the game must have kept to."""
        return self.play_quickly(*lines.solved(self.game)[self.game.move_count :])

    def outcomes(self):
        charts = self.dialog("statistics").blocks("chart")
        self.send("dialog")
        return charts[0]["bars"] if charts else []

    def think(self):
        while self.app.thinking:
            self.think_once()
        return self

    def think_once(self):
        """One slice; None if it had no reply."""
        reply = self.call(self.app.think)
        return reply and self._take(reply)

    def exported(self):
        return self.send("export").think().files.pop()

    def take_in(self, text):
        return self.choose_file(text).think()

    def choose_file(self, text, size=None):
        for kind, details in import_events(text, size):
            self.send(kind, after=0, **details)
        return self

    def sync(self):
        """What the page does when another tab has written."""
        self._tell(self.storage.changes())
        return self

    @property
    def game(self):
        return self.app.session.game

    @property
    def help(self):
        return help_given(self.app.session.store, self.app.session.attempt.deal_id)

    @property
    def shown(self):
        return self.app.mode.scene(self.app.session).shown

    @property
    def title(self):
        return (self.view["notice"] or {}).get("title")

    @property
    def told(self):
        return self.view["notice"]["text"] if self.view["notice"] else None

    def pile(self, name):
        return next(pile for pile in self.view["board"]["piles"] if pile["id"] == name)

    def grip(self, pile, size=1):
        cards = self.pile(pile)["cards"]
        if not cards:
            return {"pile": pile}
        return {"pile": pile, "index": len(cards) - size, "card": cards[-size]}

    def tap(self, pile, size=1, **details):
        return self.send("tap", **self.grip(pile, size), **details)

    def drop(self, pile, to, size=1):
        return self.send("drop", **self.grip(pile, size), to=to)

    def keys(self, *keys):
        for key in keys:
            self.send("key", key=key)
        return self

    def play(self, *moves):
        for move in map(Move.parse, moves):
            if move in (DRAW, REDEAL):
                self.tap("stock")
            else:
                self.drop(
                    str(move.source), str(move.target), len(self.shown.position.moved_cards(move))
                )
        return self

    def buttons(self):
        """Every button that can be pressed, by its label or, in the editor, its name."""
        found = (each for each in _within(self.view) if each.get("event"))
        return {each["label" if "label" in each else "name"]: each for each in found}

    def press(self, label, **details):
        event = dict(self.buttons()[label]["event"])
        return self.send(event.pop("type"), **event, **details)

    def enter(self, mode):
        """Accepts the warning about the solver's help, except for Can I still win? See `ask`."""
        self.send("mode", name=mode)
        is_warned = mode != "ask" and isinstance(self.app.mode, ConfirmingHelp)
        return self.send("mode", name=mode) if is_warned else self

    def ask(self):
        """Can I still win?, whatever it costs."""
        self.enter("ask")
        return self.press("Ask anyway") if "Ask anyway" in self.buttons() else self

    def run_out(self):
        """Let the table make whatever moves it has to show."""
        while self.think().view["tick"]:
            self.send("tick")
        return self

    def seek(self, number):
        return self.send("mode", name="review", do="seek", value=number)

    def dialog(self, name):
        return self.send("dialog", name=name)

    def blocks(self, kind):
        return [found for found in _within(self.view["dialog"]) if found.get("kind") == kind]

    def figures(self):
        """The dialog leaves out a figure that is zero or has no value. Such a one reads as "0"."""
        blocks = self.dialog("statistics").blocks("figures")
        found = defaultdict(lambda: "0", blocks[0]["items"] if blocks else ())
        self.send("dialog")
        return found


def _pairs(text):
    return [part.partition("=")[::2] for part in text.split("&") if part]


def _within(data):
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from _within(item)
