"""Two tabs are used at random, and are held to a small model of the rules for attempts.

The model shares no code with the app. Every game keeps to one winning line, so a position is only a
number of moves. The model has no clock: it orders things by counting.
"""

import itertools
import json
from dataclasses import dataclass, field
from datetime import date, timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from diavolo import Game
from diavolo.core.daily import daily_deal
from support import lines
from support.tab import Tab

TODAY = date(2027, 3, 10)
DAILY = daily_deal("klondike", TODAY).deal
DEALS = 1, 2, DAILY
tabs, deals = st.sampled_from([0, 1]), st.sampled_from(DEALS)
years_wrong = st.sampled_from([0, 0, -1, 1])


def line(deal):
    return lines.solved(Game.deal("klondike", deal))


@dataclass(eq=False)
class Attempt:
    deal: int
    shared: bool = False
    steps: list = field(
        default_factory=lambda: [0]
    )  # the position at the start and after each step
    done: int = 0
    won: bool = False
    begun: int = 0
    on_table: int = 0  # when a table last had it
    touched: int = 0
    outcome: str = ""
    told: frozenset = frozenset()  # the help that counted for its win

    @property
    def position(self):
        return self.steps[self.done]

    def step_to(self, position):
        self.steps[self.done + 1 :] = [position]
        self.done += 1


class Model:
    def __init__(self):
        self.attempts, self.links, self.tables, self.latest = [], {}, [None, None], None
        self.told = {deal: set() for deal in DEALS}
        self.day_won = False
        self.tick = itertools.count(1).__next__

    def own(self, deal):
        played = [it for it in self.attempts if it.deal == deal and not it.shared and it.begun]
        return sorted(played, key=lambda it: -it.touched)

    def put(self, tab, attempt):
        if (leaving := self.tables[tab]) and leaving.begun and not leaving.won:
            self.touch(leaving)
        if attempt not in self.attempts:
            self.attempts.append(attempt)
        self.tables[tab], attempt.on_table = attempt, self.tick()
        self.touch(attempt)

    def touch(self, attempt):
        attempt.touched = self.tick()
        self.latest = self.latest if attempt.shared else attempt

    def open_deal(self, tab, deal):
        untouched = self.latest if self.latest and self.latest.deal == deal else Attempt(deal)
        self.put(tab, next(iter(self.own(deal)), untouched))

    def open_link(self, tab, deal, moves):
        own = (it for it in self.own(deal) if max(it.steps) >= moves)
        linked = Attempt(deal, shared=True, steps=list(range(moves + 1)), done=moves)
        self.put(tab, next(own, None) or self.links.setdefault((deal, moves), linked))

    def move(self, attempt, position, *, clock_is_right):
        attempt.begun = attempt.begun or self.tick()
        for each in self.tables:
            each.on_table = self.tick()
        attempt.step_to(position)
        self.touch(attempt)
        if position == len(line(attempt.deal)):
            told = attempt.told = frozenset(self.told[attempt.deal])
            is_replay = any(it.won for it in self.own(attempt.deal))
            own_outcome = "replay" if is_replay else "helped" if "solver" in told else "won"
            attempt.won, attempt.outcome = True, "shared" if attempt.shared else own_outcome
            is_daily = attempt.deal == DAILY and not attempt.shared
            self.day_won |= is_daily and clock_is_right and "shown" not in told

    def outcomes(self):
        begun = sorted((it for it in self.attempts if it.begun), key=lambda it: it.begun)
        last = max((it.begun for it in begun if not it.shared), default=0)
        for it in begun:
            if it.won or it.shared:
                yield it.outcome or "shared"
            elif any(other.won for other in self.own(it.deal)):
                yield "replay"
            else:
                yield "playing" if it.on_table >= last else "lost"


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.years_wrong, self.old_export = 0, None
        self.start(Model(), {})

    def start(self, model, disk):
        self.model, self.disk, self.tabs = model, disk, [None, None]
        for tab in (0, 1):
            self.follow_deal_link(tab, DEALS[tab], "")

    def visit(self, tab, query="", fragment=""):
        self.tabs[tab], self.model.tables[tab] = None, None
        clock = self.clock()
        self.tabs[tab] = Tab(self.disk, f"game=klondike{query}", fragment, framed=True, **clock)

    def clock(self):
        error = timedelta(days=365 * self.years_wrong)
        return {"today": str(TODAY + error), "clock_error": int(1000 * error.total_seconds())}

    @rule(years=years_wrong)
    def clock_jumps(self, years):
        self.years_wrong = years
        for tab in self.tabs:
            vars(tab).update(self.clock())

    @rule(tab=tabs, deal=deals, extra=st.sampled_from(["", "&beat=900"]))
    def follow_deal_link(self, tab, deal, extra):
        self.visit(tab, f"&deal={deal}{extra}")
        self.model.open_deal(tab, deal)

    @rule(tab=tabs, deal=deals, moves=st.sampled_from([1, 3]))
    def follow_link_with_moves(self, tab, deal, moves):
        self.visit(tab, f"&deal={deal}", f"moves={','.join(line(deal)[:moves])}")
        self.model.open_link(tab, deal, moves)

    @rule(tab=tabs)
    def come_back_to_the_site(self, tab):
        self.visit(tab)
        self.model.put(tab, self.model.latest)

    @rule(tab=tabs, deal=deals)
    def choose_from_today_or_by_number(self, tab, deal):
        if deal == DAILY and not self.years_wrong:
            self.tabs[tab].dialog("daily").press("Draw one")
        else:
            self.tabs[tab].dialog("new").press("Deal", value=str(deal))
        self.model.open_deal(tab, deal)

    @rule(tab=tabs, to_the_end=st.booleans())
    def play(self, tab, to_the_end):
        attempt = self.model.tables[tab]
        moves = line(attempt.deal)[attempt.position :][: None if to_the_end else 2]
        if attempt.won or self.has_a_twin(attempt):
            return
        self.tabs[tab].play_quickly(*moves)
        for _ in moves:
            self.model.move(attempt, attempt.position + 1, clock_is_right=not self.years_wrong)
        if attempt.won:
            self.check_the_win(self.tabs[tab], attempt)

    @rule(
        tab=tabs,
        deal=deals,
        years=years_wrong,
        mode=st.sampled_from(["", "hint", "show"]),
        to_the_end=st.booleans(),
    )
    def have_a_game(self, tab, deal, years, mode, to_the_end):
        """Several steps in a likely order, which chance alone would seldom put together."""
        self.clock_jumps(years)
        self.choose_from_today_or_by_number(tab, deal)
        self.each_tab_shows_what_the_model_has()
        if mode:
            self.get_help(tab, mode)
        self.play(tab, to_the_end)

    def has_a_twin(self, attempt):
        """Two tabs can each start an attempt at one deal. `test_two_devices.py` covers that."""
        others = (
            it for it in {*self.model.own(attempt.deal), *self.model.tables} if it is not attempt
        )
        twins = [it for it in others if it.deal == attempt.deal and not (it.shared or it.won)]
        return bool(twins) and not attempt.shared

    def check_the_win(self, tab, attempt):
        told, card = tab.to_host[-1], tab.view["winCard"]
        facts = told["hints"] > 0, told["undone"], told["helped"]
        assert facts == tuple(each in attempt.told for each in ("hint", "undo", "solver"))
        assert told["outcome"] == attempt.outcome
        for honour, spoiler in {"No hints": "hint", "No undo": "undo"}.items():
            is_earned = attempt.outcome == "won" and spoiler not in attempt.told
            assert (honour in card["honours"]) == is_earned

    @rule(tab=tabs)
    def undo(self, tab):
        attempt = self.model.tables[tab]
        if attempt.done and not attempt.won:
            self.tabs[tab].send("undo")
            attempt.done -= 1
            self.model.told[attempt.deal].add("undo")
            self.model.touch(attempt)

    @rule(tab=tabs)
    def restart(self, tab):
        attempt = self.model.tables[tab]
        self.tabs[tab].send("restart")
        if attempt.won and attempt.shared:
            self.model.open_deal(tab, attempt.deal)
        elif attempt.won:
            self.model.put(tab, Attempt(attempt.deal))
        elif attempt.position:
            attempt.step_to(0)
            self.model.told[attempt.deal].add("undo")
            self.model.touch(attempt)

    @rule(tab=tabs, mode=st.sampled_from(["hint", "show"]))
    def get_help(self, tab, mode):
        attempt = self.model.tables[tab]
        if not attempt.won:
            self.tabs[tab].enter(mode).think().send("undo" if mode == "show" else "dismiss")
            self.model.told[attempt.deal] |= {"solver", "shown"} if mode == "show" else {"hint"}

    @rule(tab=tabs)
    def export_and_import_an_older_file(self, tab):
        """An older file adds nothing, and takes nothing back."""
        attempt = self.model.tables[tab]
        older, self.old_export = self.old_export, self.tabs[tab].exported()
        self.model.touch(attempt)
        if older and attempt.begun and not self.has_been_rewritten(older):
            self.tabs[tab].take_in(older)
        self.tabs[tab].send("dialog")

    def has_been_rewritten(self, older):
        """A file with moves that were since undone brings those back, as a second way."""
        entries = json.loads(older)["entries"].items()
        return any(
            not json.loads(self.disk[key])["steps"].startswith(entry["steps"])
            for key, entry in entries
            if entry.get("steps")
        )

    @rule()
    def move_to_a_new_device(self):
        file, model = self.tabs[0].exported(), self.model
        model.touch(model.tables[0])
        clean = Tab(**self.clock()).take_in(file)
        model.attempts = [it for it in model.attempts if len(it.steps) > 1]
        unfinished = [it for it in model.attempts if not (it.won or it.shared)]
        model.tables, model.latest, self.old_export = [None, None], None, None
        if unfinished:
            model.touch(max(unfinished, key=lambda it: it.touched))
        self.start(model, clean.disk)

    @invariant()
    def each_tab_shows_what_the_model_has(self):
        for tab in [*self.tabs, *self.tabs]:
            tab.sync()
        for tab, attempt in zip(self.tabs, self.model.tables, strict=True):
            shown = tab.game.number, tab.view["moves"], "sharedLabel" in tab.view["board"]
            assert shown == (attempt.deal, attempt.position, attempt.shared)
        tab = self.tabs[0]
        assert tab.outcomes() == list(self.model.outcomes())
        day = tab.send("dialog", name="daily", day=str(TODAY)).blocks("calendar")[0]["days"][9]
        assert (day["status"] == "won") == self.model.day_won
        tab.send("dialog")


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(stateful_step_count=25, max_examples=2 * settings().max_examples)
