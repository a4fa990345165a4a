"""Two devices are played on at random, and their record is held to what was really played."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from diavolo.app.attempts.results import outcomes_by_game
from diavolo.app.attempts.statistics import tally
from diavolo.app.saves.store import Store
from support import lines
from support.tab import Tab

WIN = lines.played("klondike")
devices = st.sampled_from([0, 1])


def record(disk):
    """The games, whatever they are called, and every figure."""
    store = Store()
    store.load(disk)
    games = {(key.rstrip("+"), save["steps"]) for key, save in store.under("attempt/").items()}
    played = outcomes_by_game(store).get("klondike", [])
    return {game for game in games if game[1]}, [outcome for outcome, _ in played], tally(played)


def opened(disk=None):
    return Tab(disk, "game=klondike")


def figures(tab):
    """Without the time played, which grows while a game is on the table."""
    return {name: figure for name, figure in tab.figures().items() if name != "Time played"}


def settled_figures(tab):
    moving = "Win rate", "Streak", "Best streak"
    return {name: figure for name, figure in figures(tab).items() if name not in moving}


def bring(tab, text):
    return tab.take_in(text).send("dialog")


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.tabs = [opened(), opened()]
        self.begun, self.won = [set(), set()], [set(), set()]

    def note(self, device):
        tab = self.tabs[device]
        is_shared = "sharedLabel" in tab.view["board"]
        counted = tab.view["board"]["play"].rstrip("+") if is_shared else tab.game.number
        self.begun[device].add(counted)
        if tab.game.won and not is_shared:
            self.won[device].add(counted)

    @rule(device=devices, which=st.integers(0, 9))
    def move(self, device, which):
        tab = self.tabs[device]
        if not tab.game.won:
            moves = sorted(tab.game.position.legal_moves())
            tab.play(moves[which % len(moves)])
            self.note(device)

    @rule(device=devices)
    def win(self, device):
        tab = self.tabs[device]
        tab.send("choose", value=WIN.number).send("restart").play_quickly(*WIN.moves)
        self.note(device)

    @rule(device=devices, step=st.sampled_from(["undo", "redo", "restart", "new"]))
    def press(self, device, step):
        self.look(device, lambda tab: tab.send(step))

    @rule(device=devices, which=st.integers(0, 9))
    def resume(self, device, which):
        names = sorted(
            key.removeprefix("attempt/")
            for key in self.tabs[device].disk
            if key.startswith("attempt/")
        )
        self.look(device, lambda tab: tab.send("resume", play=names[which % len(names)]))

    @rule(device=devices)
    def reopen(self, device):
        self.look(device, lambda tab: opened(tab.disk))

    @rule(device=devices, moves=st.sampled_from([1, WIN.move_count]))
    def follow_a_link(self, device, moves):
        self.look(device, lambda tab: Tab.at_game(WIN.at(moves), tab.disk))

    def look(self, device, action):
        """What makes no move changes no figure, except that the game on the table is no loss."""
        before = settled_figures(self.tabs[device])
        self.tabs[device] = action(self.tabs[device])
        assert settled_figures(self.tabs[device]) == before

    @rule(device=devices)
    def import_into_a_clean_browser(self, device):
        tab = self.tabs[device]
        clean = bring(Tab(), tab.exported())
        assert record(clean.disk)[1:] == record(tab.disk)[1:]
        assert lines_of(clean) == lines_of(tab)

    @rule(device=devices)
    def carry_over(self, device):
        source, target = self.tabs[device], self.tabs[1 - device]
        before, text = lines_of(target) | lines_of(source), source.exported()
        once = dict(bring(target, text).disk)
        assert lines_of(target) == longest(before)
        assert bring(target, text).disk == once
        source.send("dialog")
        self.begun[1 - device] |= self.begun[device]
        self.won[1 - device] |= self.won[device]

    @rule(device=devices)
    def carry_both_ways(self, device):
        self.carry_over(device)
        self.carry_over(1 - device)
        self.carry_over(device)  # the game on the first table has been kept in play since
        one, other = self.tabs
        assert (lines_of(one), figures(one)) == (lines_of(other), figures(other))
        settled = [record(tab.disk) for tab in self.tabs]
        self.carry_over(1 - device)
        self.carry_over(device)
        assert [record(tab.disk) for tab in self.tabs] == settled

    @invariant()
    def each_game_counts_once(self):
        for tab, begun, won in zip(self.tabs, self.begun, self.won, strict=True):
            figures = record(tab.disk)[2]
            assert (figures.played, figures.won) == (len(begun), len(won))


def lines_of(tab):
    return longest(record(tab.disk)[0])


def longest(games):
    """Without those that another of the same name only continues."""
    return {
        (name, steps)
        for name, steps in games
        if not any(other == name and more.startswith(f"{steps} ") for other, more in games)
    }


TestDevices = Devices.TestCase
TestDevices.settings = settings(stateful_step_count=20, max_examples=settings().max_examples // 2)
