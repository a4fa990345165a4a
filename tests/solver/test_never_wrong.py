"""Each verdict on a small table is checked: a win by its replay, a loss by trying every move."""

from collections import Counter

import pytest

from diavolo import Game
from diavolo.core.cards import DECK
from diavolo.core.endgame import too_many_runs
from diavolo.generators import run_to_end
from diavolo.solver import double_klondike, search
from diavolo.solver.diavolo import depth_first
from diavolo.solver.diavolo.states import is_certain_win, state_of
from diavolo.solver.rouge_et_noir.states import RougeEtNoirStates
from support.marks import slow
from support.small_tables import TooManyPositions, greedy_game_positions, reachable, small_position
from support.tables import cards, suit_up_to, table


def check_verdicts(game, seeds, limit):
    tally = Counter()
    for seed in seeds:
        position = small_position(game, seed)
        verdict, moves, _ = run_to_end(search(position))
        if verdict == "winnable":
            assert Game(position).replay(moves).won, seed
        else:
            assert (verdict, moves) == ("lost", ()), seed
            try:
                assert not any(each.won for each in reachable(position, limit)), seed
            except TooManyPositions:
                continue
        tally[verdict] += 1
    assert min(tally["winnable"], tally["lost"]) > len(seeds) / 10


SIZES = [(range(160), 300), slow(range(160, 2500), 2000)]


@pytest.mark.parametrize(("seeds", "limit"), SIZES)
@pytest.mark.parametrize("game", ["diavolo", "rouge-et-noir", "double-klondike"])
def test_verdicts_agree_with_brute_force(game, seeds, limit):
    check_verdicts(game, seeds, limit)


@pytest.mark.parametrize(("seeds", "limit"), SIZES)
def test_double_klondike_agrees_with_the_talon_taken_in_any_order(monkeypatch, seeds, limit):
    monkeypatch.setattr(double_klondike, "_TIME_SLICES_FOR_SHORT_WIN", 0)
    check_verdicts("double-klondike", seeds, limit)


def verdict_of(position):
    return run_to_end(depth_first.depth_first_search(state_of(position), is_certain_win)).verdict


def test_attempts_cut_short_lose_no_win(monkeypatch):
    positions = [small_position("diavolo", seed) for seed in range(100)]
    whole = [verdict_of(position) for position in positions]
    monkeypatch.setattr(depth_first, "_FIRST_ATTEMPT_STEPS", 1)
    assert [verdict_of(position) for position in positions] == whole


def test_an_earlier_cursor_is_never_worse():
    """The table of lost states takes a loss at one cursor for a loss at every later one."""
    turned = 0
    for seed in range(150):
        position, wins = small_position("diavolo", seed), []
        while True:
            wins.append(verdict_of(position) == "winnable")
            if not (turns := {"d", "r"} & set(position.legal_moves())):
                break
            position = position.play(turns.pop())
        assert wins == sorted(wins, reverse=True), seed
        turned += wins[0] != wins[-1]
    assert turned > 2


# Tables that a rule would call lost if it went one step further than its argument allows.
@pytest.mark.parametrize(
    ("game", "seeds"),
    [
        pytest.param("diavolo", [4536], id="lost late is not lost early"),
        pytest.param("diavolo", [160, 197, 261, 361], id="a run sent is another state"),
        pytest.param("diavolo", [420, 717, 2152], id="the last space may be wanted"),
        pytest.param("diavolo", [270, 688, 1126, 2279], id="either king may be kept up"),
        pytest.param("double-klondike", [1825, 1875, 1923, 2085], id="talon cards come down"),
        pytest.param("double-klondike", [4, 10, 75], id="a card just above the safe ones"),
        pytest.param("double-klondike", [35, 76, 189, 275], id="cards are taken back"),
    ],
)
def test_narrow_wins_are_found(monkeypatch, game, seeds):
    monkeypatch.setattr(double_klondike, "_TIME_SLICES_FOR_SHORT_WIN", 0)
    for seed in seeds:
        position = small_position(game, seed)
        assert Game(position).replay(run_to_end(search(position)).moves).won, seed


def test_a_talon_card_comes_down_when_its_twin_is_covered(monkeypatch):
    """Only a black 8 from the stock can take the 7 that lies on all that the foundations need."""
    monkeypatch.setattr(double_klondike, "_TIME_SLICES_FOR_SHORT_WIN", 0)
    places = {"t1": "7S 7S 7C 7C 6H 6H 6D 6D / 7D", "t2": "8S 7H", "t3": "9H", "t4": "8H"}
    for number, suit in enumerate("CSDH" * 2, 1):
        places[f"f{number}"] = suit_up_to(6 if suit in "CS" else 5, suit)
    rest = Counter(DECK * 2) - Counter(cards(" ".join(places.values()).replace("/", "")))
    position = table("double-klondike", stock=" ".join(c.code for c in rest.elements()), **places)
    assert Game(position).replay(run_to_end(search(position)).moves).won


def test_rouge_et_noir_has_the_real_moves():
    def alike(state):
        """After the last row is dealt, the order of the piles is of no account."""
        header, *piles = state.split(b"\xff")
        return header, *(piles if header[0] else sorted(piles))

    positions = [small_position("rouge-et-noir", seed) for seed in range(150)]
    for position in positions + list(greedy_game_positions("rouge-et-noir", 1)):
        graph = RougeEtNoirStates(position)
        real = [position.play(move) for move in position.legal_moves()]
        expected = {
            alike(RougeEtNoirStates(each).start) for each in real if not too_many_runs(each)
        }
        found = {alike(state) for _, _, state, _, _ in graph.children(graph.start)}
        assert found | {alike(graph.start)} == expected | {alike(graph.start)}
