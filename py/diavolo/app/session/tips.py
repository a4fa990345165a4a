"""Tips for a player's first games. Each is shown once, for as long as it applies."""

from __future__ import annotations

from collections.abc import Iterator

from diavolo.app.move_choices import goes_to_foundation, legal_moves, sendable_runs
from diavolo.app.saves.settings import Settings
from diavolo.app.saves.store import Store
from diavolo.core import Game, Rules
from diavolo.core.moves import STOCK, TABLEAU
from diavolo.words import Message

WELCOME = "start"
# The keys are the names under which the tips are stored as seen.
TIPS = {
    WELCOME: "notices.tip_start",
    "run": "notices.tip_run",
    "either_or": "notices.tip_either_or",
    "pairs": "notices.tip_pairs",
    "last_pass": "notices.tip_last_pass",
    "space": "notices.tip_space",
    "any_space": "notices.tip_any_space",
    "mixed": "notices.tip_mixed",
    "open_space": "table.tip_open_space",
    "cells": "table.tip_cells",
    "carry_single": "table.tip_carry_single",
    "carry_any": "table.tip_carry_any",
    "dollars": "table.tip_dollars",
    "only_pass": "table.tip_only_pass",
}
_OPENING_MOVES = 3  # a tip about the game's rules applies until this many moves have been made


def tip_message(name: str, rules: Rules) -> Message:
    if name == WELCOME and not rules.has_stock:
        return Message("table.tip_start_no_stock")
    return Message(TIPS[name])


class Tips:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings
        self.latest: str | None = None
        # The move count at which the welcome is shown. None stands for the next one on screen.
        self._welcome_move: int | None = 0

    @property
    def showing(self) -> str | None:
        return self.latest if self.latest in self._unseen() else None

    def update(self, game: Game) -> str | None:
        """Keep the current tip if it still applies, or choose another. Returns a new tip's name."""
        wanted = self._unseen()
        if self.latest == WELCOME and self._welcome_move in (None, game.move_count):
            self._welcome_move = game.move_count
            return None
        applying = [name for name in _applicable_tips(game) if name in wanted] if wanted else []
        if not wanted or self.latest in applying:
            return None
        self.mark_seen()
        self.latest = applying[0] if applying else None
        return self.latest

    def extend_welcome(self) -> None:
        """Keep the welcome through the next event. Its button works only once Python has started,
        so no input from before then may end it."""
        if self.latest == WELCOME:
            self._welcome_move = None

    def mark_seen(self) -> None:
        if self.latest and self._welcome_move is not None:
            self._store.mark_seen(f"tip-{self.latest}")
            self.latest, self._welcome_move = None, 0

    def _unseen(self) -> list[str]:
        on = self._settings.is_on("tips")
        return [name for name in TIPS if on and not self._store.has_seen(f"tip-{name}")]


def _applicable_tips(game: Game) -> Iterator[str]:
    rules, position, moves = game.rules, game.position, legal_moves(game.position)
    if not game.move_count:
        yield WELCOME
    if game.move_count < _OPENING_MOVES:
        yield from _tips_about_rules(rules)
    if not game.move_count:
        return
    if sendable_runs(position, moves):
        yield "run"
    last = game.last_move
    if rules.foundations == rules.sequences and last and goes_to_foundation(last):
        can_go_up = {move.source for move in moves if goes_to_foundation(move)}
        built = (move for move in moves if move.target.kind == TABLEAU)
        if any(move.source in can_go_up and len(position.moved_cards(move)) == 1 for move in built):
            yield "either_or"
    if rules.by_colour and sum(map(len, position.foundations)) == 1:
        yield "pairs"
    if rules.redeals and position.redeals_left == 0 and len(position.waste) < 4:
        yield "last_pass"
    if last and last.source.kind == TABLEAU and not position.face_up(last.source):
        blocks_deal = position.face_down_count(STOCK) and position.space_to_fill()
        yield "space" if rules.kings_only else "any_space" if blocks_deal else "open_space"
    only_one_suit_moves = (rules.builds, rules.runs, rules.carries) == ("any", "suit", "run")
    if only_one_suit_moves and last and game.previous and last.target.kind == TABLEAU:
        before = game.previous.position
        onto = before.face_up(last.target)
        if onto and not rules.extends_run(onto, before.moved_cards(last)[0]):
            yield "mixed"


def _tips_about_rules(rules: Rules) -> Iterator[str]:
    """The one tip about what sets this game apart, if anything does."""
    if rules.score == "vegas":
        yield "dollars"
    elif rules.cells:
        yield "cells"
    elif rules.carries != "run":
        yield f"carry_{rules.carries}"
    elif rules.has_waste and rules.redeals == 0:
        yield "only_pass"
