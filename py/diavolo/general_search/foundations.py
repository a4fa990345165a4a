"""The foundations of a state: which cards they take, which of those are safe, and what is left."""

from __future__ import annotations

from collections.abc import Iterable

from diavolo.core.cards import KING, SUITS
from diavolo.core.endgame import too_many_runs
from diavolo.core.position import Position
from diavolo.core.rules import Rules
from diavolo.core.safe_cards import has_safe_cards, ranks_behind
from diavolo.general_search.states import CARDS, ONE_CARD, CardNumbers

_PER_RANK = len(SUITS)
_BETWEEN_PILES, _BEFORE_RUNS = b"\xfe", b"\xfd"
_SAME_COLOUR = [[n for n in range(_PER_RANK) if CARDS[n].red == ace.red] for ace in CARDS[:4]]


def remembered_cards(rules: Rules, foundation: bytes) -> bytes:
    """The top card tells what lies under it, unless suits are mixed and can come back."""
    is_all_needed = rules.by_colour and rules.take_back and rules.suits_matter
    return foundation if is_all_needed else foundation[-1:]


def foundations_field(position: Position, numbers: CardNumbers) -> bytes:
    piles = [remembered_cards(position.rules, numbers.of_cards(up)) for up in position.foundations]
    return _joined(piles, numbers.of_cards(tuple(run[0] for run in position.sequences if run)))


def _joined(piles: Iterable[bytes], kings: Iterable[int]) -> bytes:
    return _BETWEEN_PILES.join(sorted(filter(None, piles))) + _BEFORE_RUNS + bytes(sorted(kings))


class Foundations:
    """One value of a state's first field, with all that a search asks about it."""

    def __init__(self, rules: Rules, field: bytes) -> None:
        self._rules = rules
        piles, self._kings = field.split(_BEFORE_RUNS)
        self.started = piles.split(_BETWEEN_PILES) if piles else []
        self.heights = [pile[-1] // _PER_RANK + 1 for pile in self.started]
        self.takes_run = len(self._kings) < rules.sequences
        self.won = sum(self.heights) == KING * rules.foundations and not self.takes_run
        self.wanted = self._foundations_by_next_card()
        self.safe = self._safe_cards() if has_safe_cards(rules) else b""
        self._after: dict[tuple[bytes, int], bytes] = {}

    def with_card(self, pile: bytes, card: int) -> bytes:
        if (field := self._after.get((pile, card))) is None:
            built = remembered_cards(self._rules, pile + ONE_CARD[card])
            field = self._after[pile, card] = self._with_pile_replaced(pile, built)
        return field

    def without_top_card(self, pile: bytes) -> bytes:
        lower = ONE_CARD[pile[-1] - _PER_RANK] if pile[-1] >= _PER_RANK else b""
        return self._with_pile_replaced(pile, pile[:-1] or lower)

    def with_run(self, king: int) -> bytes | None:
        """The result is None if this run is one too many, and so loses the game."""
        kings = self._kings + ONE_CARD[king]
        runs = tuple((CARDS[number],) for number in kings)
        if too_many_runs(Position(self._rules, (), (), runs, (), (), 0)):
            return None
        return _joined(self.started, kings)

    def _with_pile_replaced(self, old: bytes, new: bytes) -> bytes:
        piles = [*self.started, new]
        if old:
            piles.remove(old)
        return _joined(piles, self._kings)

    def _foundations_by_next_card(self) -> dict[int, list[bytes]]:
        rules, started = self._rules, self.started
        wanted: dict[int, list[bytes]] = {}
        for pile in dict.fromkeys(started):
            rank, suit = divmod(pile[-1] + _PER_RANK, _PER_RANK)
            for other in () if rank == KING else _SAME_COLOUR[suit] if rules.by_colour else (suit,):
                wanted.setdefault(rank * _PER_RANK + other, []).append(pile)
        for ace in range(_PER_RANK) if len(started) < rules.foundations else ():
            if rules.by_colour:  # each pair of foundations has room for one of each colour
                same = sum(CARDS[pile[-1]].red == CARDS[ace].red for pile in started)
                if same >= rules.foundations // 2:
                    continue
            wanted[ace] = [b""]
        return wanted

    def _safe_cards(self) -> bytes:
        heights: dict[str, list[int]] = {suit: [] for suit in SUITS}
        for pile, height in zip(self.started, self.heights, strict=True):
            heights[CARDS[pile[-1]].suit].append(height)
        decks, behind = self._rules.decks, ranks_behind(self._rules)
        lowest = {suit: min(each) if len(each) == decks else 0 for suit, each in heights.items()}
        safe = []
        for number in self.wanted:
            card = CARDS[number]
            for suit, ranks in behind[card.suit].items():
                if lowest[suit] < card.rank - ranks:
                    break
            else:
                safe.append(number)
        return bytes(safe)
