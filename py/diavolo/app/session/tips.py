"""Tips for a player's first games. Each is shown once, for as long as it applies."""

from __future__ import annotations

from collections.abc import Iterator

from diavolo.app.move_choices import goes_to_foundation, legal_moves, sendable_runs
from diavolo.app.saves.settings import Settings
from diavolo.app.saves.store import Store
from diavolo.core import Game
from diavolo.core.moves import TABLEAU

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
}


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
    position, moves = game.position, legal_moves(game.position)
    if not game.move_count:
        yield WELCOME
        return
    if sendable_runs(position, moves):
        yield "run"
    if position.rules.by_colour:
        can_go_up = {move.source for move in moves if goes_to_foundation(move)}
        built = (move for move in moves if move.target.kind == TABLEAU)
        if any(move.source in can_go_up and len(position.moved_cards(move)) == 1 for move in built):
            yield "either_or"
        if sum(map(len, position.foundations)) == 1:
            yield "pairs"
    if position.rules.redeals and position.redeals_left == 0 and len(position.waste) < 4:
        yield "last_pass"
    last = game.last_move
    if last and last.source.kind == TABLEAU and not position.face_up(last.source):
        yield "space" if position.rules.kings_only else "any_space"
    if last and game.previous and last.target.kind == TABLEAU:
        before = game.previous.position
        onto = before.face_up(last.target)
        if onto and not position.rules.extends_run(onto, before.moved_cards(last)[0]):
            yield "mixed"
