"""A browser tab with no browser: it sends the app events and keeps what it is told to store."""

import itertools
import json
import random

from diavolo import Game, History, Move
from diavolo.app import App
from diavolo.app.saves.sittings import Sitting
from diavolo.core.moves import DRAW, REDEAL
from diavolo.words import ENGLISH

_time = itertools.count(1_800_000_000_000, 1000)
_seeds = itertools.count()


class Tab:
    has_room = True  # for what is to be stored whole
    today = "2027-03-10"

    def __init__(self, disk=None, query="", fragment="", voice=ENGLISH, **page):
        self.disk = {} if disk is None else disk
        self.today = page.pop("today", self.today)
        # The clock moves with each look at it, so thinking is bounded by steps and not by time.
        ticks = itertools.count()
        self.app = App(random.Random(next(_seeds)).randrange, lambda: next(ticks) / 2000, voice)
        self.at, self.heard, self.to_host = 0, [], []
        about = {"storage": True, "visible": True, "still": True, "game": "diavolo"}
        about |= {"site": "https://cards.example/", "release": "r1", "browser": "Test/1"}
        about |= {"again": False, "opening": None, "framed": False}
        self.send(
            "open",
            stored=dict(self.disk),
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
        tab.app.session.sit_at(Sitting("laid", History(Game(position, 1)), 0))
        tab.send("dialog")
        return tab

    def send(self, kind, after=1000, **details):
        self.at += after
        event = {"at": self.at, "now": next(_time), "today": self.today, **details, "type": kind}
        return self._take(self.app.handle(json.dumps(event)))

    def _take(self, text):
        self.reply = json.loads(text)
        self.view = self.reply["view"]
        self.heard.append(self.reply["spoken"])
        self.to_host += self.reply["host"]
        self._write(self.reply["store"])
        if (whole := self.reply["whole"]) is not None:
            if self.has_room:
                self._write(whole)
                self.send("stored", after=0, stored=whole)
            self.send("stored-whole", after=0, ok=self.has_room)
        return self

    def _write(self, writes):
        for key, value in writes.items():
            if value is None:
                self.disk.pop(key, None)
            else:
                self.disk[key] = value

    def think(self):
        while self.app.thinking:
            self.think_once()
        return self

    def think_once(self):
        """One slice; None if it had no reply."""
        reply = self.app.think()
        return reply and self._take(reply)

    def exported(self):
        return self.send("export").reply["download"]["text"]

    def take_in(self, text):
        return self.send("import", size=len(text), text=text).think()

    def sync(self):
        """What the page does when another tab has written."""
        return self.send("stored", stored=dict(self.disk))

    @property
    def game(self):
        return self.app.session.game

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
                self.drop(str(move.source), str(move.target), len(self.shown.position.moving(move)))
        return self

    def offers(self):
        """Every button in the view, by its label."""
        return {found["label"]: found for found in _within(self.view) if "event" in found}

    def press(self, label, **details):
        event = dict(self.offers()[label]["event"])
        return self.send(event.pop("type"), **event, **details)

    def enter(self, mode):
        return self.send("mode", name=mode)

    def ask(self):
        """Can I still win?, whatever it costs."""
        self.enter("ask")
        return self.press("Ask anyway") if "Ask anyway" in self.offers() else self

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
        found = dict(self.dialog("statistics").blocks("figures")[0]["items"])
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
