"""The deals that a first visit gets. For each, the build writes its board and the recorded replies
to its first moves, so that play can begin before Python has started."""

from __future__ import annotations

import functools
import zlib
from collections.abc import Sequence
from pathlib import Path

from diavolo.app.protocol.json_text import encode
from diavolo.app.recording.recorder import Recorder
from diavolo.app.recording.rewindable_app import RewindableApp
from diavolo.app.saves.deal_kinds import kind_for_new_players, listed_deals
from diavolo.app.view.board import empty_board, first_deal_board
from diavolo.core import Game, Rules
from diavolo.core.deals import LAST_RANDOM_DEAL
from diavolo.core.rules import GAMES
from diavolo.generators import run_to_end
from diavolo.site import cache, wheel
from diavolo.site.first_deals.placeholder_voice import PlaceholderVoice
from diavolo.site.paths import read_tree
from diavolo.words import Voice
from diavolo.words.catalogue import to_json

REPLIES_EXTENSION = ".replies"
RECORDED_MOVES = 3
# A first deal needs a few moves to be interesting. But the recording grows with the number of
# positions in which every input is tried, so that is limited.
_MIN_FIRST_MOVES, _MAX_POSITIONS = 3, 12
_MAX_STORED_POSITIONS = 35  # this limits the size of the file
_MAX_CANDIDATES = 100


def first_deal_counts(games: Sequence[str]) -> dict[str, int]:
    """How many first deals each game has. The default game gets the most visits, so it has two."""
    return dict.fromkeys(games, 1) | {games[0]: 2}


def first_deal_files(games: Sequence[str] = tuple(GAMES), language: str = "en") -> dict[str, bytes]:
    """The boards and recorded replies for one language, by file name."""
    sources = wheel.browser_sources(), read_tree(Path(__file__).parent)
    key = cache.digest(*sources, wheel.catalogue_bundle(language), repr([*map(Rules.named, games)]))
    write = functools.partial(_write_files, games, Voice(language))
    return read_tree(cache.cached_folder("first-deals", key, write))


def _write_files(games: Sequence[str], voice: Voice, folder: Path) -> None:
    for game, count in first_deal_counts(games).items():
        rules = Rules.named(game)
        (folder / f"{game}-empty.json").write_bytes(encode(empty_board(rules, voice)).encode())
        for nth, number in enumerate(first_deal_numbers(rules, count)):
            board = first_deal_board(rules, number, voice)
            (folder / f"{game}-{nth}.json").write_bytes(encode(board).encode())
            placeholders, recording = _record_with_placeholders(rules, number)
            # Deflate it here, because the server may not compress it.
            packed = zlib.compress(placeholders.translate(recording, voice).encode(), 9)
            (folder / f"{game}-{nth}{REPLIES_EXTENSION}").write_bytes(packed)


@functools.cache
def _record_with_placeholders(rules: Rules, number: int) -> tuple[PlaceholderVoice, str]:
    placeholders = PlaceholderVoice()
    app = RewindableApp(placeholders)
    app.open(game=rules.id, previewed={"game": rules.id, "deal": number})
    recording = Recorder(app).record(recorded_moves(rules, number), every_input=True)
    return placeholders, to_json(run_to_end(recording))


@functools.cache
def first_deal_numbers(rules: Rules, count: int) -> list[int]:
    """Of the deals that new players get, those that offer a choice and are recorded furthest."""

    def rank(number: int) -> tuple[bool, int]:
        has_choice = len(Game.deal(rules, number).position.legal_moves()) >= _MIN_FIRST_MOVES
        return has_choice, recorded_moves(rules, number)

    listed = listed_deals(rules, kind_for_new_players(rules)) or range(1, LAST_RANDOM_DEAL)
    return sorted(listed[:_MAX_CANDIDATES], key=rank, reverse=True)[:count]


def recorded_moves(rules: Rules, number: int) -> int:
    """How many moves deep a deal is recorded, so that every game costs the build about the same."""
    dealt = Game.deal(rules, number).position
    # Every card that can be picked up is tried on every pile, so a position with more costs more.
    cost = max(sum(len(dealt.movable(place)) for place in dealt.places()) // len(rules.piles), 1)
    latest, reached = {dealt}, 0
    for moves in range(RECORDED_MOVES):
        if cost * reached > _MAX_POSITIONS:
            return moves
        latest = {position.play(move) for position in latest for move in position.legal_moves()}
        reached += len(latest)
        if moves and reached > _MAX_STORED_POSITIONS:
            return moves
    return RECORDED_MOVES
